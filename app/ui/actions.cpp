#include "ui/actions.h"

#include "ui/live.h"

#include <QWidget>

namespace clatelier {

QAction *Actions::add(const char *id, const Text &title, const QList<QKeySequence> &shortcuts,
                      const std::function<void()> &command)
{
    auto *action = new QAction(m_window);
    action->setObjectName(QLatin1StringView(id));
    action->setShortcuts(shortcuts);
    QObject::connect(action, &QAction::triggered, m_window, command);
    onLanguageChange(m_window, [action, title] {
        action->setText(title.toString());
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        action->setToolTip(keys.isEmpty() ? QString() : u"%1 (%2)"_s.arg(action->iconText(), keys));
    });
    m_window->addAction(action);
    m_actions.append(action);
    return action;
}

QAction *Actions::at(const char *id) const
{
    const auto found = std::ranges::find(m_actions, QString::fromLatin1(id), &QAction::objectName);
    if (found == m_actions.end())
        throw std::out_of_range(id);
    return *found;
}

} // namespace clatelier
