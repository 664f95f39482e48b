#include "editor/code_editor.h"

#include "editor/code_shape.h"
#include "editor/code_style.h"
#include "editor/line_marks.h"
#include "editor/python_shape.h"
#include "editor/severity_mark.h"
#include "ui/live.h"
#include "ui/style.h"

#include <QKeyEvent>
#include <QPainter>

#include <QApplication>
#include <QStyleHints>
#include <Qsci/qscicommandset.h>

namespace clatelier {

namespace {

enum Margin : std::uint8_t { MarkMargin, NumberColumn, FoldMargin };

/// Scintilla binds Ctrl with most letters, to commands such as "swap two lines" that only surprise a learner.
void unbindRareKeys(QsciCommandSet &commands)
{
    for (QsciCommand *command : commands.commands()) {
        const QKeyCombination keys = QKeyCombination::fromCombined(command->key());
        const bool isWanted = keys.keyboardModifiers() == Qt::ControlModifier && keys.key() < Qt::Key_Escape &&
                              "ACDVXYZ"_L1.contains(QChar(keys.key()));
        if (keys.keyboardModifiers().testFlag(Qt::ControlModifier) && keys.key() < Qt::Key_Escape && !isWanted)
            command->setKey(0);
    }
    commands.find(QsciCommand::MoveSelectedLinesUp)->setKey((Qt::ALT | Qt::Key_Up).toCombined());
    commands.find(QsciCommand::MoveSelectedLinesDown)->setKey((Qt::ALT | Qt::Key_Down).toCombined());
}

} // namespace

CodeEditor::CodeEditor(QWidget *parent) : QsciScintilla(parent), m_lineMarks(new LineMarks(*this))
{
    setObjectName("codeEditor"_L1);
    setFrameShape(QFrame::NoFrame);
    setProperty(showsFocusProperty, true);
    setUtf8(true);
    setEolMode(EolUnix);
    setIndentationsUseTabs(false);
    setTabWidth(indentStep);
    setBackspaceUnindents(true);
    setBraceMatching(SloppyBraceMatch);
    setCaretLineVisible(true);
    setCaretWidth(2);
    setExtraAscent(1);
    setExtraDescent(1);
    setScrollWidth(1);
    setScrollWidthTracking(true);
    setWrapIndentMode(WrapIndentIndented);
    setMarginType(MarkMargin, SymbolMarginDefaultBackgroundColor);
    setMarginType(NumberColumn, NumberMargin);
    setMarginSensitivity(MarkMargin, true);
    setMarginSensitivity(NumberColumn, true);
    setFolding(PlainFoldStyle, FoldMargin);
    send(SCI_MARKERDEFINE, SC_MARKNUM_FOLDER, SC_MARK_ARROW);
    send(SCI_MARKERDEFINE, SC_MARKNUM_FOLDEROPEN, SC_MARK_ARROWDOWN);
    send(SCI_SETAUTOMATICFOLD, SC_AUTOMATICFOLD_SHOW);
    send(SCI_SETIDLESTYLING, SC_IDLESTYLING_TOVISIBLE);
    send(SCI_SETVISIBLEPOLICY, CARET_SLOP, 3);
    send(SCI_AUTOCSETIGNORECASE, 1);
    send(SCI_AUTOCSETORDER, SC_ORDER_CUSTOM);
    send(SCI_AUTOCSETMAXHEIGHT, 8);
    unbindRareKeys(*standardCommands());
    installOpenClLexer(*this);

    onThemeChange(this, [this] {
        applyCodeStyle(*this);
        fitMargins();
    });
    onLanguageChange(this, [this] {
        setAccessibleName(tr("Source code"));
        setAccessibleDescription(tr("Tab indents. To leave the editor, press Escape and then Tab."));
    });
    const auto followBlinking = [this] { send(SCI_SETCARETPERIOD, QApplication::cursorFlashTime() / 2); };
    followBlinking();
    connect(QApplication::styleHints(), &QStyleHints::cursorFlashTimeChanged, this, followBlinking);
    connect(this, &CodeEditor::linesChanged, this, &CodeEditor::fitMargins);
    connect(this, &CodeEditor::SCN_ZOOM, this, &CodeEditor::fitMargins);
    connect(this, &CodeEditor::SCN_MODIFIED, this, [this](int position, int type, const char *, int size) {
        if ((type & (SC_MOD_INSERTTEXT | SC_MOD_DELETETEXT)) != 0)
            moveMarks(position, (type & SC_MOD_INSERTTEXT) != 0 ? size : -size);
    });
    connect(this, &CodeEditor::SCN_CHARADDED, this, [this](int character) {
        const int line = lineOf(caret());
        if (m_language != CodeLanguage::Python && (character == '{' || character == '}') &&
            send(SCI_GETLINEINDENTPOSITION, line) == caret() - 1)
            reindent(line);
    });
}

void CodeEditor::setLanguage(CodeLanguage language)
{
    if (std::exchange(m_language, language) == language)
        return;
    if (language == CodeLanguage::OpenClC)
        installOpenClLexer(*this);
    else
        installHostLexer(*this);
    applyCodeStyle(*this);
    send(SCI_CLEARDOCUMENTSTYLE);
    recolor();
}

bool CodeEditor::isInProse(int position) const
{
    return (m_language == CodeLanguage::Python ? endsInPythonProse : endsInCommentOrString)(bytesBefore(position));
}

int CodeEditor::send(unsigned message, long first, long second) const
{
    return static_cast<int>(SendScintilla(message, static_cast<unsigned long>(first), second));
}

void CodeEditor::sendText(unsigned message, long first, const QByteArray &text) const
{
    SendScintilla(message, static_cast<uintptr_t>(first), text.constData());
}

QByteArrayView CodeEditor::bytesBefore(int position) const
{
    return {static_cast<const char *>(SendScintillaPtrResult(SCI_GETCHARACTERPOINTER)), position};
}

QString CodeEditor::textOf(ByteSpan span) const
{
    return QString::fromUtf8(bytesBefore(span.end).sliced(span.begin));
}

ByteSpan CodeEditor::wordAt(int position) const
{
    ByteSpan word{position, position};
    while (word.begin > 0 && isWordByte(static_cast<char>(send(SCI_GETCHARAT, word.begin - 1))))
        --word.begin;
    while (isWordByte(static_cast<char>(send(SCI_GETCHARAT, word.end))))
        ++word.end;
    return word;
}

int CodeEditor::advanced(int position, int characters) const
{
    for (const int end = length(); characters > 0 && position < end; --characters)
        position = send(SCI_POSITIONAFTER, position);
    return position;
}

int CodeEditor::positionOf(const Place &place) const
{
    if (place.line > lines())
        return length();
    const int line = std::max(place.line - 1, 0);
    if (place.column <= 0)
        return send(SCI_GETLINEINDENTPOSITION, line);
    return std::min(advanced(send(SCI_POSITIONFROMLINE, line), place.column - 1), send(SCI_GETLINEENDPOSITION, line));
}

Place CodeEditor::placeOf(int position) const
{
    const int line = lineOf(position);
    return {{}, line + 1, send(SCI_COUNTCHARACTERS, send(SCI_POSITIONFROMLINE, line), position) + 1};
}

QRect CodeEditor::rectOf(ByteSpan span) const
{
    const int left = send(SCI_POINTXFROMPOSITION, 0, span.begin);
    return {left, send(SCI_POINTYFROMPOSITION, 0, span.begin),
            std::max(send(SCI_POINTXFROMPOSITION, 0, span.end) - left, 1), textHeight(0)};
}

void CodeEditor::reveal(ByteSpan span)
{
    send(SCI_ENSUREVISIBLEENFORCEPOLICY, lineOf(span.begin));
    send(SCI_SETSEL, span.begin, span.end);
    send(SCI_CHOOSECARETX);
}

void CodeEditor::replaceSpan(ByteSpan span, const QString &text)
{
    const QByteArray bytes = text.toUtf8();
    send(SCI_SETTARGETRANGE, span.begin, span.end);
    sendText(SCI_REPLACETARGET, bytes.size(), bytes);
}

void CodeEditor::setText(const QString &text)
{
    if (text == this->text())
        return;
    const Place place = placeOf(caret());
    const int top = firstVisibleLine();
    const std::set<int> breakpoints = m_lineMarks->breakpoints();
    replaceSpan({0, length()}, text);
    m_lineMarks->setBreakpoints(breakpoints);
    send(SCI_SETEMPTYSELECTION, positionOf(place));
    setFirstVisibleLine(top);
}

void CodeEditor::applyEdits(std::vector<TextEdit> edits)
{
    // From the last to the first, so that each place still means what it did.
    std::ranges::stable_sort(edits, std::greater(),
                             [](const TextEdit &edit) { return std::pair(edit.place.line, edit.place.column); });
    beginUndoAction();
    for (const TextEdit &edit : edits) {
        const int begin = positionOf({{}, edit.place.line, std::max(edit.place.column, 1)});
        replaceSpan({begin, advanced(begin, edit.length)}, edit.text);
    }
    endUndoAction();
    const int end = send(SCI_GETTARGETEND);
    reveal({end, end});
}

void CodeEditor::toggleComment()
{
    const QString sign = m_language == CodeLanguage::Python ? u"#"_s : u"//"_s;
    const ByteSpan selected = selection();
    // A selection that ends at the start of a line leaves that line out.
    const int last = lineOf(std::max(selected.begin, selected.end - 1));
    std::vector<int> filled;
    bool areAllComments = true;
    int column = INT_MAX;
    for (int line = lineOf(selected.begin); line <= last; ++line) {
        const QString code = text(line).trimmed();
        if (code.isEmpty())
            continue;
        filled.push_back(line);
        areAllComments = areAllComments && code.startsWith(sign);
        column = std::min(column, indentation(line));
    }
    beginUndoAction();
    for (const int line : filled) {
        const int begin = areAllComments ? send(SCI_GETLINEINDENTPOSITION, line) : send(SCI_FINDCOLUMN, line, column);
        if (areAllComments)
            send(SCI_DELETERANGE, begin, sign.size() + (send(SCI_GETCHARAT, begin + sign.size()) == ' ' ? 1 : 0));
        else
            replaceSpan({begin, begin}, sign + u' ');
    }
    endUndoAction();
}

void CodeEditor::toggleFold()
{
    send(SCI_COLOURISE, send(SCI_POSITIONFROMLINE, lineOf(send(SCI_GETENDSTYLED))), -1);
    int line = lineOf(caret());
    const auto opensBlock = [this](int at) { return (send(SCI_GETFOLDLEVEL, at) & SC_FOLDLEVELHEADERFLAG) != 0; };
    if (!opensBlock(line))
        line = text(line + 1).trimmed().startsWith(u'{') ? line + 1 : send(SCI_GETFOLDPARENT, line);
    if (line < 0 || !opensBlock(line))
        return;
    if (line < lineOf(caret()))
        send(SCI_GOTOPOS, send(SCI_GETLINEENDPOSITION, line));
    send(SCI_TOGGLEFOLD, line);
}

void CodeEditor::setIndicated(Indicator indicator, const std::vector<ByteSpan> &spans)
{
    send(SCI_SETINDICATORCURRENT, indicator);
    send(SCI_INDICATORCLEARRANGE, 0, length());
    for (const ByteSpan &span : spans)
        send(SCI_INDICATORFILLRANGE, span.begin, span.size());
}

ByteSpan CodeEditor::spanOf(const Finding &finding) const
{
    const int begin = positionOf(finding.place);
    const int lineEnd = send(SCI_GETLINEENDPOSITION, lineOf(begin));
    if (finding.place.column <= 0)
        return {begin, lineEnd};
    // What is missing at the end of a line is marked on the character before it.
    if (begin == lineEnd)
        return {std::max(send(SCI_POSITIONBEFORE, begin), send(SCI_POSITIONFROMLINE, lineOf(begin))), begin};
    return {begin,
            finding.length > 0 ? advanced(begin, finding.length) : std::max(wordAt(begin).end, advanced(begin, 1))};
}

void CodeEditor::setFindings(const Findings &findings)
{
    m_marks.clear();
    std::vector<ByteSpan> errors;
    std::vector<ByteSpan> warnings;
    for (const Finding &finding : findings) {
        if (finding.place.line <= 0)
            continue;
        m_marks.push_back({spanOf(finding), finding});
        (finding.isError() ? errors : warnings).push_back(m_marks.back().span);
        for (const int line : finding.relatedLines) {
            const int begin = positionOf({{}, line});
            if (line != finding.place.line)
                m_marks.push_back({{begin, begin}, finding, true});
        }
    }
    setIndicated(ErrorSquiggle, errors);
    setIndicated(WarningSquiggle, warnings);
    m_areFindingsFresh = true;
    viewport()->update();
}

void CodeEditor::moveMarks(int position, int change)
{
    m_areFindingsFresh = false;
    for (Mark &mark : m_marks) {
        if (mark.span.begin >= position)
            mark.span.begin = std::max(position, mark.span.begin + change);
        if (mark.span.end > position)
            mark.span.end = std::max(position, mark.span.end + change);
        mark.span.end = std::max(mark.span.end, mark.span.begin);
    }
    if (!m_marks.empty())
        viewport()->update();
}

Findings CodeEditor::findingsAt(int position) const
{
    Findings found;
    for (const Mark &mark : m_marks) {
        if (!mark.isRelated && mark.span.begin <= position && position <= mark.span.end)
            found.push_back(mark.finding);
    }
    return found;
}

Findings CodeEditor::findingsOnLine(int line) const
{
    Findings found;
    for (const Mark &mark : m_marks) {
        if (lineOf(mark.span.begin) == line - 1)
            found.push_back(mark.finding);
    }
    return found;
}

void CodeEditor::fitMargins()
{
    setMarginWidth(MarkMargin, textHeight(0));
    setMarginWidth(NumberColumn, QString::number(std::max(lines(), 10)) + u' ');
}

void CodeEditor::breakLine()
{
    beginUndoAction();
    sendText(SCI_REPLACESEL, 0, "");
    const int lineStart = send(SCI_POSITIONFROMLINE, lineOf(caret()));
    int codeEnd = caret();
    while (codeEnd > lineStart && send(SCI_GETCHARAT, codeEnd - 1) == ' ')
        --codeEnd;
    const bool isInEmptyBlock = send(SCI_GETCHARAT, codeEnd - 1) == '{' && send(SCI_GETCHARAT, caret()) == '}';
    // A line that is only pushed down keeps the indentation that its author gave it.
    const int line = lineOf(caret()) + 1;
    const bool isPushedDown = codeEnd == lineStart && !text(line - 1).trimmed().isEmpty();
    if (isPushedDown) {
        replaceSpan({lineStart, lineStart}, u"\n"_s);
    } else {
        replaceSpan({codeEnd, caret()}, isInEmptyBlock ? u"\n\n"_s : u"\n"_s);
        reindent(line);
        if (isInEmptyBlock)
            reindent(line + 1);
    }
    endUndoAction();
    const int position = send(SCI_GETLINEINDENTPOSITION, line);
    send(SCI_GOTOPOS, position);
    send(SCI_CHOOSECARETX);
}

void CodeEditor::reindent(int line)
{
    const auto first = static_cast<char>(send(SCI_GETCHARAT, send(SCI_GETLINEINDENTPOSITION, line)));
    const QByteArrayView before = bytesBefore(send(SCI_POSITIONFROMLINE, line));
    send(SCI_SETLINEINDENTATION, line,
         m_language == CodeLanguage::Python ? pythonIndentationAfter(before) : indentationAfter(before, first));
}

bool CodeEditor::wouldCompleteAnything() const
{
    if (!isListActive())
        return false;
    QByteArray choice(send(SCI_AUTOCGETCURRENTTEXT), '\0');
    SendScintilla(SCI_AUTOCGETCURRENTTEXT, 0UL, static_cast<void *>(choice.data()));
    return QString::fromUtf8(choice) != textOf({wordAt(caret()).begin, caret()});
}

bool CodeEditor::event(QEvent *event)
{
    // Scintilla would claim every key that it has a use for. The window's shortcuts come first.
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent *>(event)->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        event->ignore();
        return false;
    }
    if (event->type() == QEvent::FocusOut)
        m_tabLeaves = false;
    if (event->type() == QEvent::FocusIn) {
        // One who tabs through the window passes on, and does not indent a line on the way.
        const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
        m_tabLeaves = (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) &&
                      window()->testAttribute(Qt::WA_KeyboardFocusChange);
    }
    const bool isHandled = QsciScintilla::event(event);
    // QScintilla answers this with colours of its own.
    if (event->type() == QEvent::EnabledChange)
        applyCodeStyle(*this);
    return isHandled;
}

void CodeEditor::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const bool isChord = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    if (key != Qt::Key_Shift)
        m_tabLeaves = key == Qt::Key_Escape && !isListActive();
    if (key == Qt::Key_Escape && !isListActive()) {
        Q_EMIT escaped();
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && !isChord && !wouldCompleteAnything()) {
        cancelList();
        breakLine();
    } else if (event->modifiers() == Qt::ControlModifier &&
               standardCommands()->boundTo(event->keyCombination().toCombined()) == nullptr) {
        // The shortcut of a disabled action, such as Ctrl+1, must not type its character.
        event->ignore();
    } else {
        QsciScintilla::keyPressEvent(event);
    }
}

bool CodeEditor::focusNextPrevChild(bool next)
{
    // NOLINTNEXTLINE(bugprone-parent-virtual-call): QScintilla's own version always refuses
    return (m_tabLeaves || isReadOnly()) && QAbstractScrollArea::focusNextPrevChild(next);
}

void CodeEditor::mousePressEvent(QMouseEvent *event)
{
    m_tabLeaves = false;
    const int position = send(SCI_POSITIONFROMPOINTCLOSE, event->pos().x(), event->pos().y());
    if (event->button() == Qt::LeftButton && event->modifiers() == Qt::ControlModifier && position >= 0) {
        send(SCI_GOTOPOS, position);
        Q_EMIT definitionWanted();
    } else {
        QsciScintilla::mousePressEvent(event);
    }
}

void CodeEditor::contextMenuEvent(QContextMenuEvent *event)
{
    if (event->reason() != QContextMenuEvent::Mouse) {
        Q_EMIT menuWanted(viewport()->mapToGlobal(rectOf({caret(), caret()}).bottomLeft()));
        return;
    }
    const int position = send(SCI_POSITIONFROMPOINT, event->x(), event->y());
    if (position < selection().begin || position > selection().end)
        send(SCI_GOTOPOS, position);
    Q_EMIT menuWanted(event->globalPos());
}

void CodeEditor::paintEvent(QPaintEvent *event)
{
    QsciScintilla::paintEvent(event);
    // Drawn here, since Scintilla's own markers are either bitmaps or bare shapes.
    std::map<int, Severity> worst;
    for (const Mark &mark : m_marks) {
        int line = lineOf(mark.span.begin);
        while (line > 0 && send(SCI_GETLINEVISIBLE, line) == 0)
            line = send(SCI_GETFOLDPARENT, line);
        if (mark.finding.isError() || !worst.contains(line))
            worst[line] = mark.finding.severity;
    }
    QPainter painter(viewport());
    const double height = textHeight(0);
    for (const auto &[line, severity] : worst) {
        const double top = (send(SCI_VISIBLEFROMDOCLINE, line) - firstVisibleLine()) * height;
        paintSeverityMark(painter, {0.25 * height, top + (0.17 * height), 0.66 * height, 0.66 * height}, severity);
    }
    m_lineMarks->paint(painter);
}

QByteArray CodeEditor::fromMimeData(const QMimeData *source, bool &rectangular) const
{
    // A file with a zero byte in it could not be opened again.
    QByteArray bytes = QsciScintilla::fromMimeData(source, rectangular);
    bytes.removeIf([](char byte) { return byte == '\0'; });
    return bytes;
}

} // namespace clatelier
