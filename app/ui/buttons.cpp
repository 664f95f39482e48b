#include "ui/buttons.h"

#include "ui/live.h"

#include <QAction>
#include <QPushButton>

namespace clatelier {

QPushButton *makeButton(const char *name, const Text &label, const std::function<void()> &command)
{
    auto *button = new QPushButton;
    button->setObjectName(QLatin1StringView(name));
    onLanguageChange(button, [button, label] { button->setText(label.toString()); });
    QObject::connect(button, &QPushButton::clicked, button, command);
    return button;
}

QPushButton *makeButton(QAction *action)
{
    auto *button = new QPushButton;
    button->setObjectName(action->objectName());
    // A click must leave the cursor in the editor.
    button->setFocusPolicy(Qt::TabFocus);
    const auto follow = [button, action] {
        button->setText(action->iconText());
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
        button->setCheckable(action->isCheckable());
        button->setChecked(action->isChecked());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace clatelier
