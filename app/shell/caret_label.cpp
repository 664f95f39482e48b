#include "shell/caret_label.h"

#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "ui/live.h"

#include <QEvent>
#include <QLabel>

namespace clatelier {

namespace {

class CaretFollower : public QObject
{
public:
    CaretFollower(EditorPane &pane, QLabel &label) : QObject(&label), m_pane(pane), m_label(label)
    {
        pane.installEventFilter(this);
        connect(&pane, &EditorPane::cursorMoved, this, &CaretFollower::tell);
        connect(&pane, &EditorPane::currentChanged, this, &CaretFollower::tell);
    }

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::Show)
            tell();
        else if (event->type() == QEvent::Hide)
            setLiveText(&m_label, {});
        return false;
    }

private:
    void tell()
    {
        if (!m_pane.isVisible())
            return;
        Text words;
        if (const CodeEditor *editor = m_pane.currentEditor()) {
            const Place place = editor->placeOf(editor->caret());
            words = Text::tr("Line %1, column %2").args(place.line, place.column);
        }
        setLiveText(&m_label, words);
    }

    EditorPane &m_pane;
    QLabel &m_label;
};

} // namespace

void showCaretOf(EditorPane &pane, QLabel &label)
{
    new CaretFollower(pane, label);
}

} // namespace clatelier
