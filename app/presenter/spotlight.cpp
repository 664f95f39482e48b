#include "presenter/spotlight.h"

#include "editor/code_editor.h"
#include "ui/theme.h"

#include <QEvent>
#include <QPainter>

namespace clatelier {

Spotlight::Spotlight(CodeEditor &editor) : QWidget(editor.viewport()), m_editor(editor)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(editor.viewport()->size());
    editor.viewport()->installEventFilter(this);
    connect(&editor, &CodeEditor::SCN_UPDATEUI, this, [this] { update(); });
    editor.send(CodeEditor::SCI_SCROLLCARET);
    show();
}

QRect Spotlight::litArea() const
{
    const ByteSpan selected = m_editor.selection();
    const auto lineOf = [this](int position) { return m_editor.send(CodeEditor::SCI_LINEFROMPOSITION, position); };
    const int begin = m_editor.send(CodeEditor::SCI_POSITIONFROMLINE, lineOf(selected.begin));
    // A selection that ends at the start of a line leaves that line out.
    const int end =
        m_editor.send(CodeEditor::SCI_GETLINEENDPOSITION, lineOf(std::max(selected.begin, selected.end - 1)));
    return {QPoint(0, m_editor.rectOf({begin, begin}).top()),
            QPoint(width() - 1, m_editor.rectOf({end, end}).bottom())};
}

void Spotlight::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const QRect lit = litArea();
    QColor veil = theme.surface;
    veil.setAlpha(175);
    QPainter painter(this);
    for (const QRect &part : QRegion(rect()).subtracted(lit))
        painter.fillRect(part, veil);
    painter.setPen(QPen(theme.accent.ink, 2));
    painter.drawRect(lit.adjusted(1, 0, -1, 0));
}

bool Spotlight::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        resize(parentWidget()->size());
    return false;
}

} // namespace clatelier
