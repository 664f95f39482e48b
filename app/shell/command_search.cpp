#include "shell/command_search.h"

#include "ui/live.h"

#include <QAction>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace clatelier {

CommandSearch::CommandSearch(const QList<QAction *> &actions, QWidget *parent)
    : Dialog(parent), m_actions(actions), m_query(new QLineEdit), m_matches(new QTreeWidget)
{
    m_matches->setColumnCount(2);
    m_matches->setHeaderHidden(true);
    m_matches->setRootIsDecorated(false);
    m_matches->setFocusPolicy(Qt::NoFocus);
    m_matches->header()->setStretchLastSection(false);
    m_matches->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_matches->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_query);
    layout->addWidget(m_matches);
    resize(480, 420);
    onLanguageChange(this, [this] {
        setWindowTitle(tr("Find a command"));
        m_query->setPlaceholderText(tr("Type part of a command's name"));
        m_query->setAccessibleName(windowTitle());
        list();
    });
    // The list never has the focus, so a screen reader hears of it through the field.
    connect(m_matches, &QTreeWidget::currentItemChanged, m_query, [this](const QTreeWidgetItem *item) {
        m_query->setAccessibleDescription(item == nullptr ? QString() : item->text(0));
    });
    connect(m_query, &QLineEdit::textChanged, this, &CommandSearch::list);
    connect(m_query, &QLineEdit::returnPressed, this, &CommandSearch::trigger);
    connect(m_matches, &QTreeWidget::itemClicked, this, &CommandSearch::trigger);
}

void CommandSearch::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        QDialog::keyPressEvent(event);
        return;
    }
    const int row = m_matches->currentIndex().row() + (event->key() == Qt::Key_Up ? -1 : 1);
    if (QTreeWidgetItem *item = m_matches->topLevelItem(row))
        m_matches->setCurrentItem(item);
}

void CommandSearch::list()
{
    m_matches->clear();
    const QStringList words = m_query->text().split(u' ', Qt::SkipEmptyParts);
    for (QAction *action : std::as_const(m_actions)) {
        const QString name = action->iconText();
        if (!action->isEnabled() || !std::ranges::all_of(words, [&name](const QString &word) {
                return name.contains(word, Qt::CaseInsensitive);
            }))
            continue;
        auto *item = new QTreeWidgetItem(m_matches, {name, action->shortcut().toString(QKeySequence::NativeText)});
        item->setData(0, Qt::UserRole, QVariant::fromValue(action));
    }
    if (m_matches->topLevelItemCount() > 0) {
        m_matches->setCurrentItem(m_matches->topLevelItem(0));
        return;
    }
    auto *nothing = new QTreeWidgetItem(m_matches, {tr("Nothing matches")});
    nothing->setDisabled(true);
    m_query->setAccessibleDescription(nothing->text(0));
}

void CommandSearch::trigger()
{
    const QTreeWidgetItem *item = m_matches->currentItem();
    if (item == nullptr || item->isDisabled())
        return;
    // Later, when the focus is back where the command expects it.
    QMetaObject::invokeMethod(item->data(0, Qt::UserRole).value<QAction *>(), &QAction::trigger, Qt::QueuedConnection);
    accept();
}

} // namespace clatelier
