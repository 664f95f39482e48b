// Which of a workbench's columns and views are in sight, at the desk and on a projector.
#include "playground/workbench.h"

#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "editor/problems_view.h"
#include "ui/live.h"

#include <QScreen>
#include <QScrollArea>
#include <QTabWidget>

namespace clatelier {

void Workbench::setPresenting(bool presents)
{
    if (presents == isPresenting())
        return;
    takeRoomFromMessages();
    const QByteArray desk = std::exchange(m_deskLayout, presents ? saveLayout() : QByteArray());
    m_sideReplacesCode = false;
    if (presents)
        m_messageTabs->setCurrentWidget(m_problems);
    // The column then grows until the names of all views fit.
    m_viewTabs->setUsesScrollButtons(!presents);
    arrangeColumns();
    arrangeMessages();
    m_editor->followViewSettings();
    if (presents) {
        const QSize room = screen()->size();
        setSizes(QList<int>(count(), room.width() / 2));
        m_editorColumn->setSizes({room.height() * 3 / 5, room.height() * 2 / 5});
    } else {
        restoreLayout(desk);
    }
}

void Workbench::toggleSideColumn()
{
    bool &choice = isPresenting() ? m_sideReplacesCode : m_isSideHidden;
    choice = !choice;
    arrangeColumns();
    if (!isPresenting())
        return;
    // The keys go on in what has come into sight.
    const QList<QScrollArea *> areas = widget(0)->findChildren<QScrollArea *>();
    if (!m_sideReplacesCode)
        m_editor->setFocus();
    else if (const auto shown = std::ranges::find_if(areas, &QWidget::isVisible); shown != areas.end())
        (*shown)->setFocus();
}

void Workbench::setColumnsFilled(bool hasCode, bool hasView)
{
    m_hasCode = hasCode;
    m_hasView = hasView;
    arrangeColumns();
}

void Workbench::lendRoomToMessages()
{
    constexpr int reportLines = 24;
    constexpr int mostPercent = 55;
    const QList<int> rows = m_editorColumn->sizes();
    const int room = rows.front() + rows.back();
    const int wanted = std::min(reportLines * fontMetrics().height(), room * mostPercent / 100);
    if (m_areRowsChosen || isPresenting() || rows.back() >= wanted)
        return;
    if (m_rowsBeforeLoan.isEmpty())
        m_rowsBeforeLoan = m_editorColumn->saveState();
    m_editorColumn->setSizes({room - wanted, wanted});
    if (CodeEditor *editor = m_editor->currentEditor())
        editor->send(CodeEditor::SCI_SCROLLCARET);
}

void Workbench::takeRoomFromMessages()
{
    if (!m_rowsBeforeLoan.isEmpty())
        m_editorColumn->restoreState(std::exchange(m_rowsBeforeLoan, {}));
}

void Workbench::arrangeColumns()
{
    const bool showsCode = m_hasCode && !m_sideReplacesCode;
    widget(0)->setVisible(isPresenting() ? !showsCode : !m_isSideHidden);
    m_editorColumn->setVisible(showsCode);
    m_viewTabs->setVisible(m_hasView);
}

void Workbench::arrangeMessages()
{
    const bool isWanted = !isPresenting() || m_messageTabs->currentWidget() != m_problems || !findings().empty();
    if (CodeEditor *editor = m_editor->currentEditor();
        editor != nullptr && isPresenting() && isWanted && m_messageTabs->isHidden()) {
        // Once they have taken their room, which may be that of the line being typed.
        QTimer::singleShot(0, editor, [editor] { editor->send(CodeEditor::SCI_SCROLLCARET); });
    }
    m_messageTabs->setVisible(isWanted);
}

void Workbench::addView(QWidget *view, const Text &title)
{
    m_viewTabs->addTab(view, {});
    onLanguageChange(view,
                     [this, view, title] { m_viewTabs->setTabText(m_viewTabs->indexOf(view), title.toString()); });
}

void Workbench::setViewOffered(QWidget *view, bool isOffered)
{
    const int tab = m_viewTabs->indexOf(view);
    if (m_viewTabs->isTabVisible(tab) != isOffered)
        m_viewTabs->setTabVisible(tab, isOffered);
}

void Workbench::showView(QWidget *view)
{
    m_viewTabs->setCurrentWidget(view);
}

} // namespace clatelier
