#include "editor/code_assistant.h"

#include "editor/host_api.h"
#include "editor/line_marks.h"
#include "editor/severity_mark.h"
#include "source/builtins.h"
#include "ui/live.h"

#include <QHelpEvent>
#include <QRegularExpression>

namespace clatelier {

namespace {

constexpr int lettersBeforeCompletion = 2;
constexpr qsizetype nearbyBytes = 4000;
constexpr qsizetype mostSignatures = 6;
constexpr std::size_t mostFindingsInTip = 3;

QString codeHtml(const QStringList &lines)
{
    if (lines.isEmpty())
        return {};
    return uR"(<p style="margin: 2px 0; white-space: pre-wrap; font-family: '%1'">%2</p>)"_s.arg(
        codeFont().families().first(),
        lines.mid(0, mostSignatures).join("<br>"_L1) + (lines.size() > mostSignatures ? u"<br>…"_s : QString()));
}

QString paragraph(const Text &text, const QString &style = {})
{
    return text.isEmpty() ? QString() : uR"(<p style="margin: 2px 0; %1">%2</p>)"_s.arg(style, richText(text));
}

QString findingsHtml(const Findings &findings, bool withholdsFixes)
{
    QStringList parts;
    for (const Finding &finding : std::span(findings).first(std::min(findings.size(), mostFindingsInTip))) {
        const Text title = (finding.isError() ? Text::tr("Error: %1") : Text::tr("Warning: %1")).args(finding.title);
        parts.append(paragraph(title, "font-weight: 600; color: "_L1 + tintOf(finding.severity).ink.name()) +
                     paragraph(finding.explanation));
        if (withholdsFixes)
            continue;
        parts.last() += paragraph(finding.hint, u"font-weight: 600"_s);
        if (finding.fix)
            parts.last() += paragraph(Text::tr("Quick fix (Alt+Enter): %1").args(finding.fix->label));
    }
    return parts.join("<hr>"_L1);
}

QString symbolHtml(const SymbolHelp &symbol)
{
    QStringList lines;
    for (const QString &signature : symbol.signatures)
        lines.append(signature.toHtmlEscaped());
    if (lines.isEmpty() && !symbol.help.isEmpty())
        lines.append(symbol.name.toHtmlEscaped());
    return codeHtml(lines) + paragraph(symbol.help);
}

QString callHtml(const QStringList &signatures, int argument)
{
    QStringList fitting;
    QStringList tooShort;
    for (const QString &signature : signatures) {
        if (const auto span = parameterSpan(signature, argument)) {
            fitting.append(uR"(%1<b style="color: %2"><u>%3</u></b>%4)"_s.arg(
                signature.first(span->begin).toHtmlEscaped(), Theme::current().accent.ink.name(),
                signature.mid(span->begin, span->end - span->begin).toHtmlEscaped(),
                signature.sliced(span->end).toHtmlEscaped()));
        } else if (signature.contains(u'(')) {
            tooShort.append(signature.toHtmlEscaped());
        }
    }
    return codeHtml(fitting.isEmpty() ? tooShort : fitting);
}

QSet<QString> wordsAtEnd(QByteArrayView text)
{
    QByteArray end = text.last(std::min(text.size(), nearbyBytes)).toByteArray();
    std::ranges::replace_if(end, std::not_fn(isWordByte), ' ');
    const QStringList words = QString::fromLatin1(end).split(u' ', Qt::SkipEmptyParts);
    return {words.begin(), words.end()};
}

/// The names of the API, and the words before `word`.
QStringList hostCompletions(const CodeEditor &editor, ByteSpan word)
{
    const HostApiNames &api = hostApiNames(editor.language());
    QStringList names = wordsAtEnd(editor.bytesBefore(word.begin)).values();
    names.removeIf([](const QString &name) { return name.front().isDigit(); });
    names += api.types + api.others;
    names.sort();
    names.removeDuplicates();
    return names;
}

/// After `.` or `->`, but not after the point of a number.
bool followsMemberAccess(const CodeEditor &editor, int position)
{
    const QByteArrayView before = editor.bytesBefore(position);
    if (!before.endsWith('.'))
        return before.endsWith("->");
    const QString owner = editor.textOf({editor.wordAt(position - 1).begin, position - 1});
    return owner.isEmpty() ? before.endsWith(").") || before.endsWith("].") : !owner.front().isDigit();
}

bool startsApiName(const CodeEditor &editor, ByteSpan word)
{
    static const QRegularExpression start(uR"((^|\W)(cl[A-Z_]|CL_|cl::|cl\.)\w*$|\.enqueue\w*$)"_s);
    return editor.textOf({std::max(word.begin - 5, 0), word.end}).contains(start);
}

} // namespace

CodeAssistant::CodeAssistant() = default;

CodeAssistant::~CodeAssistant()
{
    m_end.request_stop();
}

void CodeAssistant::setDocument(Document *document)
{
    m_lane.stop();
    dismiss();
    if (m_document) {
        editor().cancelList();
        editor().disconnect(this);
        editor().removeEventFilter(this);
        editor().viewport()->removeEventFilter(this);
    }
    m_document = document;
    if (document == nullptr)
        return;
    editor().installEventFilter(this);
    editor().viewport()->installEventFilter(this);
    connect(&editor(), &CodeEditor::SCN_CHARADDED, this, &CodeAssistant::onTyped);
    connect(&editor(), &CodeEditor::SCN_UPDATEUI, this, &CodeAssistant::onCaretOrViewMoved);
    connect(&editor(), &CodeEditor::textChanged, this, &CodeAssistant::hideTip);
    connect(&editor(), &CodeEditor::definitionWanted, this, &CodeAssistant::goToDefinition);
}

bool CodeAssistant::dismiss()
{
    const bool hadTip = m_callTip.isShown() || m_helpTip.isShown();
    m_candidates = {};
    m_wantsCallTip = false;
    m_callTip.hide();
    hideTip();
    return hadTip;
}

SourceInput CodeAssistant::sourceInput() const
{
    return m_provider ? m_provider(*m_document) : SourceInput{m_document->path(), m_document->text()};
}

Place CodeAssistant::placeOf(int position) const
{
    Place place = editor().placeOf(position);
    place.file = m_document->path();
    return place;
}

ByteSpan CodeAssistant::typedWord() const
{
    return {editor().wordAt(editor().caret()).begin, editor().caret()};
}

void CodeAssistant::describe(int position, std::function<void(const SymbolHelp &)> done)
{
    m_candidates = {};
    if (isHostCode()) {
        const QString name = editor().textOf(editor().wordAt(position));
        const BuiltinHelp api = hostApiHelp(name, editor().language()).value_or(BuiltinHelp());
        done({name, api.signatures, api.help});
        return;
    }
    m_lane.start([this, input = sourceInput(), place = placeOf(position)](
                     const JobLane::Job &) { return m_service.describe(input, place, m_end.get_token()); },
                 std::move(done));
}

void CodeAssistant::onTyped(int character)
{
    if (character == '(' || character == ',') {
        m_wantsCallTip = !editor().isInProse(editor().caret()) || m_wantsCallTip;
        if (character == '(')
            m_callName.clear();
    }
    const ByteSpan word = typedWord();
    // Of host code the members are not known.
    const bool isMember = !isHostCode() && followsMemberAccess(editor(), word.begin);
    const bool isName = word.size() >= lettersBeforeCompletion && !editor().textOf(word).front().isDigit();
    const bool isDirective = editor().text(editor().placeOf(word.begin).line - 1).trimmed().startsWith(u'#');
    const bool isInsideWord = editor().wordAt(word.end).end > word.end;
    // Nor are the names of the language and its libraries, so that an offer would often be of the wrong word.
    const bool isWelcome = !isHostCode() || editor().isListActive() || startsApiName(editor(), word);
    if ((isMember || isName) && isWelcome && !isDirective && !isInsideWord && !editor().isInProse(word.end)) {
        offerCompletions(false);
    } else if (word.size() == 0) {
        m_candidates = {};
        editor().cancelList();
    }
}

void CodeAssistant::onCaretOrViewMoved(int change)
{
    if ((change & (CodeEditor::SC_UPDATE_V_SCROLL | CodeEditor::SC_UPDATE_H_SCROLL)) != 0)
        m_helpTip.hide();
    if (m_candidates.begin != typedWord().begin)
        m_candidates = {};
    updateCallTip();
}

void CodeAssistant::complete()
{
    m_candidates = {};
    m_wantsCallTip = true;
    offerCompletions(true);
    updateCallTip();
}

void CodeAssistant::offerCompletions(bool isAskedFor)
{
    const ByteSpan word = typedWord();
    const QString prefix = editor().textOf(word);
    if (m_candidates.begin == word.begin && prefix.startsWith(m_candidates.prefix)) {
        showCompletions(isAskedFor);
        return;
    }
    m_candidates = {word.begin, prefix};
    if (isHostCode()) {
        m_candidates.names = hostCompletions(editor(), word);
        showCompletions(isAskedFor);
        return;
    }
    m_lane.start([this, input = sourceInput(), place = placeOf(word.end)](
                     const JobLane::Job &) { return m_service.complete(input, place, m_end.get_token()); },
                 [this, isAskedFor](const QStringList &names) {
                     if (m_candidates.begin == typedWord().begin) {
                         m_candidates.names = names;
                         showCompletions(isAskedFor);
                     }
                     updateCallTip();
                 });
}

void CodeAssistant::showCompletions(bool isAskedFor)
{
    if (!m_candidates.names)
        return;
    const ByteSpan word = typedWord();
    const QString prefix = editor().textOf(word);
    QStringList names = *m_candidates.names;
    names.removeIf([&prefix](const QString &name) { return !name.startsWith(prefix, Qt::CaseInsensitive); });
    // From the weakest reason for coming first to the strongest: short, used nearby, in the typed case, and typed
    // in full. The last lets Enter after a whole word start a new line.
    const QSet<QString> nearby = wordsAtEnd(editor().bytesBefore(word.begin));
    std::ranges::stable_sort(names, {}, &QString::size);
    std::ranges::stable_partition(names, [&nearby](const QString &name) { return nearby.contains(name); });
    std::ranges::stable_partition(names, [&prefix](const QString &name) { return name.startsWith(prefix); });
    std::ranges::stable_partition(names, [&prefix](const QString &name) { return name == prefix; });
    if (names.isEmpty() || names == QStringList{prefix}) {
        editor().cancelList();
        if (isAskedFor)
            say(Text::tr("There is nothing to complete here."));
        return;
    }
    editor().sendText(CodeEditor::SCI_AUTOCSHOW, word.size(), names.join(u' ').toUtf8());
}

void CodeAssistant::updateCallTip()
{
    const auto call = m_wantsCallTip ? openCallAtEnd(editor().bytesBefore(editor().caret())) : std::nullopt;
    m_wantsCallTip = call.has_value();
    if (call && call->name != m_callName) {
        if (const auto builtin =
                isHostCode() ? hostApiHelp(call->name, editor().language()) : builtinHelp(call->name)) {
            m_callName = call->name;
            m_callSignatures = builtin->signatures;
        } else if (!isHostCode() && !m_lane.isBusy() && !editor().isListActive()) {
            describe(call->namePosition, [this, call](const SymbolHelp &symbol) {
                m_callName = call->name;
                // A parameter list that is being written is no call.
                const bool isDeclaration = symbol.definition == placeOf(call->namePosition);
                m_callSignatures = isDeclaration ? QStringList() : symbol.signatures;
                updateCallTip();
            });
        }
    }
    const QString html = call && call->name == m_callName ? callHtml(m_callSignatures, call->argument) : QString();
    const QRect line = editor().rectOf({editor().caret(), editor().caret()});
    if (html.isEmpty() || !editor().viewport()->rect().intersects(line)) {
        m_callTip.hide();
        return;
    }
    const int left = std::max(editor().rectOf({call->namePosition, call->namePosition}).left(), 0);
    m_callTip.show(editor(), {left, line.top(), 1, line.height()}, html, Qt::TopEdge);
}

void CodeAssistant::showHelp()
{
    Findings findings = editor().findingsAt(editor().caret());
    if (findings.empty() && editor().wordAt(editor().caret()).size() == 0)
        findings = editor().findingsOnLine(placeOf(editor().caret()).line);
    explain(editor().caret(), findings, true);
}

void CodeAssistant::hover(const QPoint &point)
{
    if (editor().isListActive() || m_helpTip.isShown())
        return;
    if (const auto shown = editor().lineMarks().noteAt(point)) {
        showTip(shown->rect, paragraph(shown->note.details.isEmpty() ? shown->note.text : shown->note.details));
        return;
    }
    const int textLeft = editor().marginWidth(0) + editor().marginWidth(1) + editor().marginWidth(2);
    if (point.x() >= textLeft) {
        const int position = editor().send(CodeEditor::SCI_CHARPOSITIONFROMPOINTCLOSE, point.x(), point.y());
        if (position >= 0)
            explain(position, editor().findingsAt(position), false);
        return;
    }
    const int position = editor().send(CodeEditor::SCI_POSITIONFROMPOINT, textLeft, point.y());
    QRect row = editor().rectOf({position, position});
    row.setLeft(0);
    row.setRight(textLeft);
    if (row.contains(point))
        showTip(row, findingsHtml(editor().findingsOnLine(placeOf(position).line), m_withholdsFixes));
}

void CodeAssistant::explain(int position, const Findings &findings, bool isAskedFor)
{
    hideTip();
    const ByteSpan word = editor().wordAt(position);
    const QRect anchor = editor().rectOf(word.size() > 0 ? word : ByteSpan{position, position + 1});
    const QString problems = findingsHtml(findings, m_withholdsFixes);
    const auto show = [this, anchor, problems, isAskedFor](const QString &help) {
        if (isAskedFor && help.isEmpty() && problems.isEmpty())
            say(Text::tr("There is no help here. Put the cursor on a name, a keyword or an underlined mistake."));
        else
            showTip(anchor, problems + (problems.isEmpty() || help.isEmpty() ? ""_L1 : "<hr>"_L1) + help);
    };
    if (word.size() == 0 || editor().isInProse(word.end)) {
        show({});
        return;
    }
    showTip(anchor, problems);
    describe(word.begin, [this, show, number = m_helpNumber](const SymbolHelp &symbol) {
        if (number == m_helpNumber)
            show(symbolHtml(symbol));
    });
}

void CodeAssistant::goToDefinition()
{
    hideTip();
    const int caret = editor().caret();
    describe(editor().wordAt(caret).begin, [this, caret](const SymbolHelp &symbol) {
        if (caret != editor().caret())
            return;
        if (symbol.definition.line > 0)
            Q_EMIT placeChosen(symbol.definition);
        else if (!symbol.help.isEmpty())
            showTip(editor().rectOf(editor().wordAt(caret)), symbolHtml(symbol));
        else
            say(Text::tr("No definition was found for what is at the cursor."));
    });
}

void CodeAssistant::say(const Text &message)
{
    showTip(editor().rectOf({editor().caret(), editor().caret()}), paragraph(message));
}

void CodeAssistant::showTip(const QRect &anchor, const QString &html)
{
    m_helpArea = anchor.adjusted(-4, -4, 4, 4);
    if (!html.isEmpty())
        m_helpTip.show(editor(), anchor, html, Qt::BottomEdge);
}

void CodeAssistant::hideTip()
{
    ++m_helpNumber;
    m_helpArea = {};
    m_helpTip.hide();
}

bool CodeAssistant::eventFilter(QObject *watched, QEvent *event)
{
    if (!m_document)
        return false;
    switch (event->type()) {
    case QEvent::ToolTip:
        if (watched == editor().viewport())
            hover(static_cast<QHelpEvent *>(event)->pos());
        return true;
    case QEvent::MouseMove:
        if (watched == editor().viewport() && !m_helpArea.contains(static_cast<QMouseEvent *>(event)->pos()))
            hideTip();
        break;
    case QEvent::KeyPress:
        // Escape is left to whoever hears CodeEditor::escaped(), who needs to know whether a tip was open.
        if (static_cast<QKeyEvent *>(event)->key() != Qt::Key_Escape)
            hideTip();
        break;
    case QEvent::Leave:
    case QEvent::Wheel:
    case QEvent::MouseButtonPress:
        hideTip();
        break;
    case QEvent::FocusOut:
        if (!editor().isListActive())
            dismiss();
        break;
    case QEvent::Hide:
    case QEvent::LanguageChange:
    case QEvent::StyleChange:
        dismiss();
        break;
    default:
        break;
    }
    return false;
}

} // namespace clatelier
