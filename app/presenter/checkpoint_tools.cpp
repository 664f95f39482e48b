#include "presenter/checkpoint_tools.h"

#include "editor/editor_pane.h"
#include "playground/playground_page.h"
#include "reader/diff_view.h"
#include "ui/actions.h"
#include "ui/buttons.h"
#include "ui/file_dialogs.h"
#include "ui/live.h"
#include "ui/projector.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace clatelier {

namespace {

/// The source if nothing else differs; else each file that does, under its name.
ChangedFile changesAsOne(const ClassScene &before, const ClassScene &after)
{
    const std::vector<ChangedFile> changes = changesBetween(before, after);
    if (changes.empty() || changes.back().name == after.fileName)
        return {after.fileName, before.code, after.code};
    ChangedFile all{changes.front().name};
    for (const ChangedFile &file : changes) {
        const QString heading = (all.after.isEmpty() ? u"── %1 ──\n"_s : u"\n── %1 ──\n"_s).arg(file.name);
        all.before += heading + file.before;
        all.after += heading + file.after;
    }
    return all;
}

} // namespace

CheckpointTools::CheckpointTools(Actions &actions, PlaygroundPage &playground, Workbench &lesson)
    : m_actions(actions),
      m_playground(playground),
      m_deck(playground),
      m_strip(new QWidget),
      m_count(makeLabel({}, "heading"))
{
    addCommands(actions, lesson);
    fillStrip();
    connect(&playground, &PlaygroundPage::checkpointsWanted, &m_deck, &CheckpointDeck::open);
    connect(&m_deck, &CheckpointDeck::changed, this, &CheckpointTools::refresh);
    connect(&m_deck, &CheckpointDeck::opened, this, [this] { m_playground.showView(m_changes); });
    refresh();
}

void CheckpointTools::addCommands(Actions &actions, Workbench &lesson)
{
    actions.add("checkpoint.add", Text::tr("&Make a checkpoint"), {Qt::CTRL | Qt::SHIFT | Qt::Key_K},
                [this, &lesson] { m_deck.add(lesson.isVisible() ? lesson : m_playground); });
    actions.add("checkpoint.next", Text::tr("&Next checkpoint"), {Qt::ALT | Qt::Key_PageDown},
                [this] { m_deck.step(1); });
    actions.add("checkpoint.previous", Text::tr("P&revious checkpoint"), {Qt::ALT | Qt::Key_PageUp},
                [this] { m_deck.step(-1); });
    actions.add("checkpoint.open", Text::tr("&Open checkpoints…"), {}, [this] { askWhatToOpen(); });
    actions.add("checkpoint.save", Text::tr("S&ave checkpoints…"), {}, [this] { askWhereToSave(); });
    actions.add("checkpoint.close", Text::tr("&Close checkpoints"), {}, [this] { m_deck.close(); });
}

void CheckpointTools::fillStrip()
{
    m_strip->setObjectName(u"checkpointStrip"_s);
    m_count->setObjectName(u"checkpointCount"_s);
    m_count->setWordWrap(false);
    const auto arrow = [this](const char *id, const QString &sign) {
        QAction *action = m_actions.at(id);
        auto *button = new QToolButton;
        button->setObjectName(action->objectName());
        button->setText(sign);
        button->setStyleSheet(u"QToolButton { padding: 0 8px; }"_s);
        const auto follow = [button, action] {
            button->setAccessibleName(action->iconText());
            button->setToolTip(action->toolTip());
        };
        follow();
        connect(action, &QAction::changed, button, follow);
        connect(button, &QToolButton::clicked, action, &QAction::trigger);
        return button;
    };
    auto *row = new QHBoxLayout(m_strip);
    row->setContentsMargins(10, 0, 4, 0);
    row->addWidget(arrow("checkpoint.previous", u"←"_s));
    row->addWidget(m_count);
    row->addWidget(arrow("checkpoint.next", u"→"_s));
}

void CheckpointTools::makeChangesView()
{
    m_changes = new QWidget;
    m_changes->setObjectName(u"checkpointChanges"_s);
    m_diff = new DiffView;
    auto *buttons = new QWidget;
    auto *row = new QHBoxLayout(buttons);
    row->addStretch();
    for (const char *id : {"checkpoint.save", "checkpoint.close"})
        row->addWidget(makeButton(m_actions.at(id)));
    auto *column = new QVBoxLayout(m_changes);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_diff, 1);
    column->addWidget(buttons);
    m_playground.addView(m_changes, Text::tr("Changes", "title of a tab"));
    // The audience is there for the code.
    onThemeChange(m_changes, [buttons] { buttons->setVisible(!isProjecting()); });
}

void CheckpointTools::askWhatToOpen()
{
    const QString path = QFileDialog::getOpenFileName(&m_playground, m_actions.at("checkpoint.open")->iconText(),
                                                      documentsFolder(), tr("Checkpoints (*.checkpoints)"));
    if (path.isEmpty())
        return;
    Q_EMIT m_playground.wanted();
    m_deck.open(path);
}

void CheckpointTools::askWhereToSave()
{
    const QString stem = QFileInfo(m_deck.checkpoints().front().scene.fileName).completeBaseName();
    const QString path = clatelier::askWhereToSave(&m_playground, m_actions.at("checkpoint.save")->iconText(),
                                                   stem + u'.' + checkpointEnding, tr("Checkpoints (*.checkpoints)"));
    if (!path.isEmpty() && m_deck.saveTo(path))
        Q_EMIT m_playground.activityChanged(Text::tr("A copy is saved as %1.").args(QDir::toNativeSeparators(path)));
}

void CheckpointTools::refresh()
{
    const Checkpoints &all = m_deck.checkpoints();
    for (const char *id : {"checkpoint.next", "checkpoint.previous", "checkpoint.save", "checkpoint.close"})
        m_actions.at(id)->setEnabled(!all.empty());
    m_strip->setVisible(!all.empty());
    if (m_changes == nullptr && !all.empty())
        makeChangesView();
    if (m_changes != nullptr)
        m_playground.setViewOffered(m_changes, !all.empty());
    if (all.empty())
        return;
    const std::size_t at = m_deck.position();
    const Text title = all[at].title.isEmpty() ? Text::tr("Now", "the code at this checkpoint")
                                               : Text::verbatim(all[at].title.left(120));
    setLiveText(m_count, Text::tr("Checkpoint %1 of %2").args(static_cast<int>(at) + 1, static_cast<int>(all.size())));
    const ChangedFile shown = changesAsOne(all[at == 0 ? 0 : at - 1].scene, all[at].scene);
    m_diff->setLanguage(codeLanguageOf(shown.name, shown.after));
    if (at == 0)
        m_diff->setSource(title, shown.after);
    else
        m_diff->setSources(Text::tr("Before", "the code at the previous checkpoint"), shown.before, title, shown.after);
    m_diff->showFirstChange();
}

void CheckpointTools::setClickerOn(bool isOn)
{
    isOn ? qApp->installEventFilter(this) : qApp->removeEventFilter(this);
}

bool CheckpointTools::eventFilter(QObject *watched, QEvent *event)
{
    // A shortcut would not do: editors and lists claim these keys.
    if (event->type() != QEvent::KeyPress || m_deck.checkpoints().empty() || !m_playground.isVisible())
        return false;
    const auto *press = static_cast<QKeyEvent *>(event);
    const auto *widget = qobject_cast<QWidget *>(watched);
    if (widget == nullptr || widget->window() != m_playground.window() ||
        (press->modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier ||
        (press->key() != Qt::Key_PageDown && press->key() != Qt::Key_PageUp))
        return false;
    if (!press->isAutoRepeat())
        m_deck.step(press->key() == Qt::Key_PageDown ? 1 : -1);
    return true;
}

} // namespace clatelier
