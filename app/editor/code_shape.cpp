#include "editor/code_shape.h"

#include <QList>

#include <algorithm>

namespace clatelier {

namespace {

/// Code in which comments and directives are blank and literals hold no brackets, with every byte in its place.
class BareCode
{
public:
    explicit BareCode(QByteArrayView text) : m_text(text), m_code(text.toByteArray())
    {
        char *code = m_code.data();
        bool isDirective = false;
        for (qsizetype at = 0; at < text.size();) {
            const char byte = text[at];
            if (byte == '#')
                isDirective = true;
            else if (byte == '\n' && (at == 0 || text[at - 1] != '\\'))
                isDirective = false;
            const qsizetype end = byte == '/' ? commentEnd(at) : byte == '"' || byte == '\'' ? literalEnd(at) : at;
            const qsizetype next = std::clamp(end, at + 1, text.size());
            if (end > at || isDirective)
                std::fill(code + at, code + next, isDirective || byte == '/' ? ' ' : '"');
            m_endsInProse = end > text.size();
            at = next;
        }
    }

    [[nodiscard]] bool endsInProse() const { return m_endsInProse; }
    [[nodiscard]] qsizetype size() const { return m_code.size(); }
    [[nodiscard]] char at(qsizetype position) const { return position < 0 ? '\0' : m_code[position]; }

    /// The last byte before `position` that is not blank, or -1.
    [[nodiscard]] qsizetype previous(qsizetype position) const
    {
        while (position > 0 && QChar::isSpace(static_cast<uchar>(m_code[position - 1])))
            --position;
        return position - 1;
    }

    [[nodiscard]] QByteArray wordEndingAt(qsizetype last) const
    {
        qsizetype begin = last + 1;
        while (isWordByte(at(begin - 1)))
            --begin;
        return m_code.mid(begin, last + 1 - begin);
    }

    /// The innermost bracket that is open at `position`, or -1.
    [[nodiscard]] qsizetype opener(qsizetype position, int *commas = nullptr) const
    {
        for (int depth = 0; --position >= 0;) {
            const char byte = m_code[position];
            if (byte == ')' || byte == ']' || byte == '}')
                ++depth;
            else if ((byte == '(' || byte == '[' || byte == '{') && depth-- == 0)
                break;
            else if (byte == ',' && depth == 0 && commas != nullptr)
                ++*commas;
        }
        return position;
    }

    /// The first byte of the statement that `position` lies in, with the `if` or `for` that governs it.
    [[nodiscard]] qsizetype statementStart(qsizetype position) const
    {
        for (qsizetype before = previous(position); before >= 0; before = previous(position)) {
            const char byte = m_code[before];
            const bool isLabel = byte == ':' && lineStart(before) != lineStart(position);
            if (byte == ';' || byte == '{' || byte == '}' || isLabel)
                break;
            position = byte == ')' ? std::max<qsizetype>(opener(before), 0) : before;
        }
        return position;
    }

    [[nodiscard]] qsizetype lineStart(qsizetype position) const
    {
        while (position > 0 && m_text[position - 1] != '\n')
            --position;
        return position;
    }

    [[nodiscard]] int columnOf(qsizetype position) const
    {
        int column = 0;
        for (qsizetype at = lineStart(position); at < position; ++at) {
            if (m_text[at] == '\t')
                column += indentStep - (column % indentStep);
            else if ((m_text[at] & 0xC0) != 0x80)
                ++column;
        }
        return column;
    }

    [[nodiscard]] int indentationAt(qsizetype position) const
    {
        qsizetype at = lineStart(std::max<qsizetype>(position, 0));
        while (at < m_text.size() && (m_text[at] == ' ' || m_text[at] == '\t'))
            ++at;
        return columnOf(at);
    }

    /// Of the line on which the header that ends at `last` began: it may have run over several.
    [[nodiscard]] int headerIndentation(qsizetype last) const
    {
        return indentationAt(at(last) == ')' ? opener(last) : last);
    }

    [[nodiscard]] int blockIndentation(qsizetype brace) const
    {
        const qsizetype header = previous(brace);
        return header >= lineStart(brace) ? headerIndentation(header) : indentationAt(brace);
    }

private:
    // These give more than the size of the text for one that is still open at its end.

    [[nodiscard]] qsizetype commentEnd(qsizetype begin) const
    {
        const char second = begin + 1 < m_text.size() ? m_text[begin + 1] : '\0';
        if (second != '/' && second != '*')
            return begin;
        const qsizetype end = m_text.indexOf(second == '/' ? "\n" : QByteArrayView("*/"), begin + 2);
        return end < 0 ? m_text.size() + 1 : end + (second == '/' ? 0 : 2);
    }

    [[nodiscard]] qsizetype literalEnd(qsizetype begin) const
    {
        for (qsizetype at = begin + 1; at < m_text.size(); at += m_text[at] == '\\' ? 2 : 1) {
            if (m_text[at] == '\n')
                return at;
            if (m_text[at] == m_text[begin])
                return at + 1;
        }
        return m_text.size() + 1;
    }

    QByteArrayView m_text;
    QByteArray m_code;
    bool m_endsInProse = false;
};

bool governsStatement(const QByteArray &word)
{
    return word == "if" || word == "for" || word == "while" || word == "switch";
}

} // namespace

bool isWordByte(char byte)
{
    return byte == '_' || (byte > 0 && QChar::isLetterOrNumber(static_cast<char32_t>(byte)));
}

bool endsInCommentOrString(QByteArrayView before)
{
    return BareCode(before).endsInProse();
}

int indentationAfter(QByteArrayView before, char first)
{
    const BareCode code(before);
    if (code.endsInProse())
        return code.indentationAt(code.size() - 1);
    const qsizetype last = code.previous(code.size());
    const qsizetype open = code.opener(code.size());
    if (last < 0)
        return 0;
    if (code.at(open) == '(' || code.at(open) == '[')
        return open == last ? code.indentationAt(open) + indentStep : code.columnOf(open) + 1;
    if (first == '}')
        return open < 0 ? 0 : code.blockIndentation(open);
    if (open == last)
        return code.blockIndentation(open) + indentStep;

    const char end = code.at(last);
    const QByteArray word = code.wordEndingAt(end == ')' ? code.previous(code.opener(last)) : last);
    if (end == ')' ? governsStatement(word) : end == ':' || word == "else" || word == "do")
        return code.headerIndentation(last) + (first == '{' ? 0 : indentStep);
    if (end == ';')
        return code.indentationAt(code.statementStart(last));
    if (end == '}' && code.opener(last) >= 0)
        return code.indentationAt(code.statementStart(code.opener(last)));
    return code.headerIndentation(last);
}

std::optional<OpenCall> openCallAtEnd(QByteArrayView before)
{
    const BareCode code(before);
    for (qsizetype open = code.size();;) {
        int commas = 0;
        open = code.opener(open, &commas);
        if (open < 0 || code.at(open) == '{')
            return std::nullopt;
        const qsizetype last = code.previous(open);
        const QByteArray name = code.wordEndingAt(last);
        if (code.at(open) == '(' && !name.isEmpty() && !governsStatement(name) && name != "return" && name != "sizeof")
            return OpenCall{QString::fromLatin1(name), static_cast<int>(last + 1 - name.size()), commas};
    }
}

std::optional<TextSpan> parameterSpan(const QString &signature, int argument)
{
    // From the end, since an attribute before the name has parentheses too.
    const qsizetype close = signature.lastIndexOf(u')');
    QList<TextSpan> parameters;
    qsizetype end = close;
    for (qsizetype at = close - 1, depth = 0; at >= 0 && depth >= 0; --at) {
        depth += signature[at] == u')' ? 1 : signature[at] == u'(' ? -1 : 0;
        if (depth < 0 || (depth == 0 && signature[at] == u',')) {
            parameters.prepend({signature[at + 1] == u' ' ? at + 2 : at + 1, end});
            end = at;
        }
    }
    if (argument < parameters.size())
        return parameters[argument];
    if (!parameters.isEmpty() && signature.first(close).endsWith(u"..."))
        return parameters.last();
    return std::nullopt;
}

} // namespace clatelier
