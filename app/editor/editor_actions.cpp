// The part of EditorPane that offers its commands: actions, their keys and the context menu.
#include "editor/editor_pane.h"

#include "editor/code_assistant.h"
#include "editor/find_bar.h"
#include "editor/line_marks.h"
#include "ui/actions.h"
#include "ui/projector.h"

#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>

namespace clatelier {

namespace {

constexpr auto zoomKey = "editor/zoom"_L1;
constexpr auto wrapKey = "editor/wrapLines"_L1;
constexpr int leastZoom = -4;
constexpr int mostZoom = 20;

struct EditorCommand
{
    const char *id;
    Text title;
    QList<QKeySequence> keys;
    std::function<void()> run;
};

int savedZoom()
{
    // On a projector all type has one size, and Presenter looks after it.
    return isProjecting() ? 0 : std::clamp(QSettings().value(zoomKey).toInt(), leastZoom, mostZoom);
}

bool isTextField(const QWidget *widget)
{
    return qobject_cast<const QLineEdit *>(widget) != nullptr ||
           qobject_cast<const QPlainTextEdit *>(widget) != nullptr ||
           qobject_cast<const QTextEdit *>(widget) != nullptr;
}

} // namespace

void EditorPane::addFileAndViewActions()
{
    const auto stepTab = [this](int step) {
        raise(m_tabs[(m_tabBar->currentIndex() + step + m_tabs.size()) % m_tabs.size()].document);
    };
    const auto toggleWrap = [this] {
        if (!isProjecting())
            QSettings().setValue(wrapKey, m_actions.at("view.wrapLines")->isChecked());
        applyViewSettings();
    };
    const auto toggleBreakpoint = [this] {
        currentEditor()->lineMarks().toggleBreakpoint(currentEditor()->placeOf(currentEditor()->caret()).line);
    };
    const std::vector<EditorCommand> commands = {
        {"file.save", Text::tr("Save"), {Qt::CTRL | Qt::Key_S}, [this] { save(m_current); }},
        {"file.saveAs", Text::tr("Save as…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [this] { saveAs(m_current); }},
        {"file.close", Text::tr("Close file"), {Qt::CTRL | Qt::Key_W}, [this] { close(m_current); }},
        {"edit.find", Text::tr("Find…"), {Qt::CTRL | Qt::Key_F}, [this] { m_findBar->open(false); }},
        {"edit.replace", Text::tr("Replace…"), {Qt::CTRL | Qt::Key_H}, [this] { m_findBar->open(true); }},
        {"edit.findNext", Text::tr("Find next"), {Qt::Key_F3}, [this] { m_findBar->findNext(); }},
        {"edit.findPrevious",
         Text::tr("Find previous"),
         {Qt::SHIFT | Qt::Key_F3},
         [this] { m_findBar->findPrevious(); }},
        {"edit.goToLine", Text::tr("Go to line…"), {Qt::CTRL | Qt::Key_L}, [this] { goToLine(); }},
        {"view.zoomIn",
         Text::tr("Larger code"),
         {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
         [this] { setZoom(savedZoom() + 1); }},
        {"view.zoomOut", Text::tr("Smaller code"), {Qt::CTRL | Qt::Key_Minus}, [this] { setZoom(savedZoom() - 1); }},
        {"view.zoomReset", Text::tr("Normal code size"), {Qt::CTRL | Qt::Key_0}, [this] { setZoom(0); }},
        {"view.wrapLines", Text::tr("Wrap long lines"), {Qt::ALT | Qt::Key_Z}, toggleWrap},
        {"view.nextTab",
         Text::tr("Next file"),
         {Qt::CTRL | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageDown},
         [stepTab] { stepTab(1); }},
        {"view.previousTab",
         Text::tr("Previous file"),
         {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageUp},
         [stepTab] { stepTab(-1); }},
        {"debug.toggleBreakpoint", Text::tr("Set or remove a breakpoint"), {Qt::Key_F9}, toggleBreakpoint},
    };
    for (const EditorCommand &command : commands)
        m_ownActions.append(m_actions.add(command.id, command.title, command.keys, command.run));
    m_actions.at("view.wrapLines")->setCheckable(true);
    followViewSettings();
}

void EditorPane::addEditActions()
{
    // Chosen from a menu, these serve whichever text field has the focus.
    const auto inText = [this](const char *slot) {
        return [this, slot] {
            QWidget *focused = window()->focusWidget();
            QMetaObject::invokeMethod(isTextField(focused) ? focused : currentEditor(), slot);
        };
    };
    const auto inEditor = [this](const auto &command) {
        return [this, command] {
            currentEditor()->setFocus();
            command();
        };
    };
    const std::vector<EditorCommand> commands = {
        {"edit.undo", Text::tr("Undo"), {Qt::CTRL | Qt::Key_Z}, inText("undo")},
        {"edit.redo", Text::tr("Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, inText("redo")},
        {"edit.cut", Text::tr("Cut"), {Qt::CTRL | Qt::Key_X}, inText("cut")},
        {"edit.copy", Text::tr("Copy"), {Qt::CTRL | Qt::Key_C}, inText("copy")},
        {"edit.paste", Text::tr("Paste"), {Qt::CTRL | Qt::Key_V}, inText("paste")},
        {"edit.selectAll", Text::tr("Select all"), {Qt::CTRL | Qt::Key_A}, inText("selectAll")},
        {"edit.goToDefinition", Text::tr("Go to definition"), {Qt::Key_F12}, inEditor([this] {
             m_assistant->goToDefinition();
         })},
        {"edit.complete", Text::tr("Complete the word"), {Qt::CTRL | Qt::Key_Space}, inEditor([this] {
             m_assistant->complete();
         })},
        {"edit.showHelp", Text::tr("Explain this word"), {Qt::Key_F1}, inEditor([this] { m_assistant->showHelp(); })},
        {"edit.toggleComment", Text::tr("Comment or uncomment"), {Qt::CTRL | Qt::Key_Slash}, inEditor([this] {
             currentEditor()->toggleComment();
         })},
        {"edit.quickFix", Text::tr("Quick fix"), {Qt::ALT | Qt::Key_Return, Qt::ALT | Qt::Key_Enter}, inEditor([this] {
             quickFix();
         })},
        {"edit.toggleFold", Text::tr("Fold or unfold"), {Qt::CTRL | Qt::Key_Period}, inEditor([this] {
             currentEditor()->toggleFold();
         })},
    };
    for (const EditorCommand &command : commands) {
        QAction *action = m_actions.add(command.id, command.title, command.keys, command.run);
        // Their keys work in the editor alone: a table or a field elsewhere has its own Ctrl+C.
        qobject_cast<QWidget *>(action->parent())->removeAction(action);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        m_pages->addAction(action);
        m_ownActions.append(action);
    }
}

void EditorPane::enableActions()
{
    for (QAction *action : std::as_const(m_ownActions))
        action->setEnabled(m_current != nullptr && (!m_isPutAway || action->objectName().startsWith("file."_L1)));
    if (m_current != nullptr && m_current->custody() == Document::Custody::Lent)
        m_actions.at("file.close")->setEnabled(false);
}

void EditorPane::showEvent(QShowEvent * /*event*/)
{
    m_isPutAway = false;
    enableActions();
}

void EditorPane::hideEvent(QHideEvent * /*event*/)
{
    // When the whole window goes, its actions may be gone already.
    m_isPutAway = !isWindow() && !isVisibleTo(window());
    if (m_isPutAway)
        enableActions();
}

void EditorPane::showMenu(const QPoint &globalPoint)
{
    CodeEditor *editor = currentEditor();
    editor->setFocus();
    auto *menu = new QMenu(editor);
    menu->setObjectName("editorMenu"_L1);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [this, menu](const char *id, bool isPossible) {
        const QAction *action = m_actions.at(id);
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        menu->addAction(action->text() + u'\t' + keys, action, &QAction::trigger)->setEnabled(isPossible);
    };
    const Findings findings = editor->findingsOnLine(editor->placeOf(editor->caret()).line);
    const bool isOnWord = editor->wordAt(editor->caret()).size() > 0;
    offer("edit.quickFix", std::ranges::any_of(findings, [](const Finding &each) { return each.fix.has_value(); }));
    offer("edit.showHelp", isOnWord || !findings.empty());
    offer("edit.goToDefinition", isOnWord);
    menu->addSeparator();
    offer("edit.undo", editor->isUndoAvailable());
    offer("edit.redo", editor->isRedoAvailable());
    menu->addSeparator();
    offer("edit.cut", editor->selection().size() > 0);
    offer("edit.copy", editor->selection().size() > 0);
    offer("edit.paste", true);
    offer("edit.selectAll", true);
    menu->addSeparator();
    offer("edit.toggleComment", true);
    offer("edit.toggleFold", true);
    offer("debug.toggleBreakpoint", true);
    menu->popup(globalPoint);
}

void EditorPane::goToLine()
{
    const CodeEditor *editor = currentEditor();
    QInputDialog dialog(this);
    dialog.setWindowTitle(tr("Go to line"));
    dialog.setLabelText(tr("Line, from 1 to %1:").arg(editor->lines()));
    dialog.setIntRange(1, editor->lines());
    dialog.setIntValue(editor->placeOf(editor->caret()).line);
    dialog.setOkButtonText(tr("Go"));
    dialog.setCancelButtonText(tr("Cancel"));
    if (dialog.exec() == QDialog::Accepted)
        showPlace({{}, dialog.intValue()});
}

void EditorPane::quickFix()
{
    const CodeEditor *editor = currentEditor();
    const int caret = editor->caret();
    for (const Findings &findings : {editor->findingsAt(caret), editor->findingsOnLine(editor->placeOf(caret).line)}) {
        for (const Finding &finding : findings) {
            if (finding.fix) {
                applyFix(*finding.fix);
                return;
            }
        }
    }
    m_assistant->say(Text::tr("There is no quick fix on this line."));
}

void EditorPane::setZoom(int zoom)
{
    if (!isProjecting())
        QSettings().setValue(zoomKey, std::clamp(zoom, leastZoom, mostZoom));
    applyViewSettings();
}

void EditorPane::followViewSettings()
{
    m_actions.at("view.wrapLines")->setChecked(QSettings().value(wrapKey, true).toBool());
    applyViewSettings();
}

void EditorPane::applyViewSettings()
{
    const int zoom = savedZoom();
    const bool wraps = m_actions.at("view.wrapLines")->isChecked();
    for (const Document *document : documents()) {
        CodeEditor &editor = document->editor();
        editor.setWrapMode(wraps ? CodeEditor::WrapWord : CodeEditor::WrapNone);
        if (editor.send(CodeEditor::SCI_GETZOOM) != zoom)
            editor.zoomTo(zoom);
    }
}

} // namespace clatelier
