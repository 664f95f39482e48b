#include "editor/line_marks.h"

#include "editor/code_editor.h"
#include "editor/code_shape.h"
#include "ui/live.h"
#include "ui/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpression>

namespace clatelier {

namespace {

constexpr int currentLineMarker = 0;
constexpr int notePadding = 5;

/// Whole parts where it can, and at worst a bare ellipsis that the pointer can still rest on.
QString shortened(const LineNote &note, const QFontMetrics &metrics, int room)
{
    const QString text = note.text.toString();
    QString kept = text;
    for (QString words = text; !kept.isEmpty();) {
        if (metrics.horizontalAdvance(words) <= room)
            return words;
        kept.truncate(kept.lastIndexOf(LineNote::separator));
        words = kept + u" …"_s;
    }
    // Half of a count and its noun would say nothing, or something else.
    const QString first = text.section(LineNote::separator.toString(), 0, 0);
    const QString brief = note.brief.toString();
    for (const QString &words : {first, first == text ? brief : QString(brief + u" …"_s).trimmed()}) {
        if (!words.isEmpty() && metrics.horizontalAdvance(words) <= room)
            return words;
    }
    return u"…"_s;
}

/// Not so if it has only comments, a directive, `else` or an opening brace.
bool canStopOn(const CodeEditor &editor, int line)
{
    static const QRegularExpression idle(uR"(^(?:\s|\{|else\b|/\*.*?(?:\*/|$)|//.*|#.*)*+$)"_s);
    const int begin = editor.send(CodeEditor::SCI_POSITIONFROMLINE, line - 1);
    const QString text = editor.textOf({begin, editor.send(CodeEditor::SCI_GETLINEENDPOSITION, line - 1)});
    const bool isInComment = endsInCommentOrString(editor.bytesBefore(begin));
    return !idle.match(isInComment ? QString("/* "_L1 + text) : text).hasMatch();
}

} // namespace

LineMarks::LineMarks(CodeEditor &editor) : QObject(&editor), m_editor(editor)
{
    editor.viewport()->installEventFilter(this);
    editor.send(CodeEditor::SCI_MARKERDEFINE, currentLineMarker, CodeEditor::SC_MARK_BACKGROUND);
    onThemeChange(&editor, [&editor] {
        editor.SendScintilla(CodeEditor::SCI_MARKERSETBACK, static_cast<unsigned long>(currentLineMarker),
                             Theme::current().accent.wash);
    });
    onLanguageChange(&editor, [&editor] { editor.viewport()->update(); });
    connect(&editor, &CodeEditor::marginClicked, this, [this](int, int line) { toggleBreakpoint(line + 1); });
    connect(&editor, &CodeEditor::SCN_MODIFIED, this,
            [this](int position, int type, const char *, int size, int linesAdded) {
                if ((type & (CodeEditor::SC_MOD_INSERTTEXT | CodeEditor::SC_MOD_DELETETEXT)) == 0)
                    return;
                if (linesAdded != 0)
                    followEdit(position, size, linesAdded);
                if (!m_notes.empty())
                    m_editor.viewport()->update();
            });
}

void LineMarks::setNotes(const std::vector<LineNote> &notes)
{
    m_notes.clear();
    for (const LineNote &note : notes) {
        if (note.place.line >= 1 && note.place.line <= m_editor.lines())
            m_notes.try_emplace(note.place.line, note);
    }
    m_editor.viewport()->update();
}

std::vector<LineMarks::ShownNote> LineMarks::shownNotes() const
{
    const QFontMetrics metrics(noteFont());
    const QRect sight = m_editor.viewport()->rect();
    const int textLeft = m_editor.marginWidth(0) + m_editor.marginWidth(1) + m_editor.marginWidth(2);
    const int firstLine = m_editor.send(CodeEditor::SCI_DOCLINEFROMVISIBLE, m_editor.firstVisibleLine()) + 1;
    std::vector<ShownNote> shown;
    for (const auto &[line, note] : std::ranges::subrange(m_notes.lower_bound(firstLine), m_notes.end())) {
        if (rowOf(line).isEmpty())
            continue;
        const int end = m_editor.send(CodeEditor::SCI_GETLINEENDPOSITION, line - 1);
        QRect rect = m_editor.rectOf({end, end});
        if (rect.top() > sight.bottom())
            break;
        const int right = sight.right() - notePadding;
        const int room = right - std::max(rect.left(), textLeft) - (4 * notePadding);
        const QString words = shortened(note, metrics, room);
        if (words.isEmpty() || metrics.horizontalAdvance(words) > room)
            continue;
        rect.setLeft(right - metrics.horizontalAdvance(words) - (2 * notePadding));
        rect.setRight(right);
        shown.push_back({line, words, rect, note});
    }
    return shown;
}

std::optional<LineMarks::ShownNote> LineMarks::noteAt(const QPoint &point) const
{
    for (const ShownNote &shown : shownNotes()) {
        if (shown.rect.contains(point))
            return shown;
    }
    return std::nullopt;
}

void LineMarks::setCurrentLine(int line)
{
    markCurrentLine(line >= 1 && line <= m_editor.lines() ? line : 0);
    if (m_currentLine > 0)
        m_editor.send(CodeEditor::SCI_ENSUREVISIBLEENFORCEPOLICY, m_currentLine - 1);
}

void LineMarks::markCurrentLine(int line)
{
    if (line == 0 && m_currentLine == 0)
        return;
    m_currentLine = line;
    m_editor.send(CodeEditor::SCI_MARKERDELETEALL, currentLineMarker);
    if (line > 0)
        m_editor.send(CodeEditor::SCI_MARKERADD, line - 1, currentLineMarker);
    m_editor.viewport()->update();
}

void LineMarks::setBreakpoints(std::set<int> lines)
{
    std::erase_if(lines, [this](int line) { return line < 1 || line > m_editor.lines(); });
    if (lines == m_breakpoints)
        return;
    m_breakpoints = std::move(lines);
    m_editor.viewport()->update();
    Q_EMIT breakpointsChanged();
}

void LineMarks::toggleBreakpoint(int line)
{
    while (line <= m_editor.lines() && !m_breakpoints.contains(line) && !canStopOn(m_editor, line))
        ++line;
    std::set<int> lines = m_breakpoints;
    if (!lines.insert(line).second)
        lines.erase(line);
    setBreakpoints(std::move(lines));
}

void LineMarks::followEdit(int position, int size, int linesAdded)
{
    const int first = m_editor.send(CodeEditor::SCI_LINEFROMPOSITION, position) + 1;
    const auto isBlank = [this](int begin, int end) { return m_editor.textOf({begin, end}).trimmed().isEmpty(); };
    const int after = linesAdded > 0 ? position + size : position;
    const int lastEnd = m_editor.send(CodeEditor::SCI_GETLINEENDPOSITION, first - 1 + std::max(linesAdded, 0));
    const bool hasCodeBefore = !isBlank(m_editor.send(CodeEditor::SCI_POSITIONFROMLINE, first - 1), position);
    const bool hasCodeAfter = !isBlank(after, std::max(after, lastEnd));
    // Where a line has gone, or 0. One that is split or joined is where its code begins.
    const auto moved = [&](int line) {
        if (line < first || (line == first && hasCodeBefore))
            return line;
        if (linesAdded > 0)
            return line == first && !hasCodeAfter ? line : line + linesAdded;
        const int last = first - linesAdded;
        return line > last || (line == last && (hasCodeAfter || !hasCodeBefore)) ? line + linesAdded : 0;
    };
    std::map<int, LineNote> notes;
    for (auto &[line, note] : m_notes)
        notes.try_emplace(moved(line), std::move(note));
    notes.erase(0);
    m_notes = std::move(notes);
    markCurrentLine(moved(m_currentLine));
    std::set<int> lines;
    for (const int line : m_breakpoints)
        lines.insert(moved(line));
    setBreakpoints(std::move(lines));
}

QFont LineMarks::zoomed(QFont font) const
{
    font.setPointSizeF(std::max(font.pointSizeF() + m_editor.send(CodeEditor::SCI_GETZOOM), 2.0));
    return font;
}

QFont LineMarks::noteFont() const
{
    QFont font = m_editor.font();
    font.setPointSizeF(codeFont().pointSizeF() - 1.5);
    return zoomed(font);
}

QRect LineMarks::rowOf(int line) const
{
    if (line < 1 || m_editor.send(CodeEditor::SCI_GETLINEVISIBLE, line - 1) == 0)
        return {};
    const int height = m_editor.textHeight(0);
    const int row = m_editor.send(CodeEditor::SCI_VISIBLEFROMDOCLINE, line - 1) - m_editor.firstVisibleLine();
    return {0, row * height, m_editor.viewport()->width(), height};
}

void LineMarks::paint(QPainter &painter) const
{
    const Theme &theme = Theme::current();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const int line : m_breakpoints)
        paintBreakpoint(painter, line);
    if (const QRect row = rowOf(m_currentLine); !row.isEmpty())
        painter.fillRect(0, row.top(), 3, row.height(), theme.accent.ink);
    painter.setFont(noteFont());
    for (const ShownNote &shown : shownNotes()) {
        if (shown.note.isWarning) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme.warning.wash);
            painter.drawRoundedRect(shown.rect.adjusted(0, 1, 0, -1), 4, 4);
        }
        painter.setPen(shown.note.isWarning ? theme.warning.ink : theme.mutedText);
        painter.drawText(shown.rect, Qt::AlignCenter, shown.words);
    }
}

// A tag that holds the line's number, so that a finding's mark still has its place beside it.
void LineMarks::paintBreakpoint(QPainter &painter, int line) const
{
    const QRectF row = QRectF(rowOf(line)).adjusted(0, 1, 0, -1);
    if (row.isEmpty())
        return;
    const QRectF tag(m_editor.marginWidth(0), row.top(), m_editor.marginWidth(1) - 2, row.height());
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::current().accent.ink);
    painter.drawPolygon(QPolygonF({tag.topLeft(),
                                   tag.topRight(),
                                   {tag.right() + (tag.height() / 3), tag.center().y()},
                                   tag.bottomRight(),
                                   tag.bottomLeft()}));
    painter.setPen(Theme::current().onAccent);
    painter.setFont(zoomed(codeFont()));
    painter.drawText(tag.adjusted(0, 0, -1, 0), Qt::AlignRight | Qt::AlignVCenter, QString::number(line));
}

bool LineMarks::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (!m_areNotesClickable ||
        (type != QEvent::MouseButtonPress && type != QEvent::MouseButtonDblClick && type != QEvent::MouseMove))
        return false;
    const auto *mouse = static_cast<QMouseEvent *>(event);
    const bool isClick = mouse->button() == Qt::LeftButton && mouse->modifiers() == Qt::NoModifier;
    const std::optional<ShownNote> shown =
        isClick || mouse->buttons() == Qt::NoButton ? noteAt(mouse->pos()) : std::nullopt;
    if (shown)
        m_editor.viewport()->setCursor(Qt::PointingHandCursor);
    else if (m_editor.viewport()->cursor().shape() == Qt::PointingHandCursor)
        m_editor.viewport()->setCursor(Qt::IBeamCursor);
    if (shown && type == QEvent::MouseButtonPress)
        Q_EMIT noteClicked(shown->note.place);
    return shown.has_value();
}

} // namespace clatelier
