#include "editor/text_search.h"

namespace clatelier {

namespace {

int utf8Size(QStringView text)
{
    int size = 0;
    for (const QChar unit : text)
        size += unit.unicode() < 0x80 ? 1 : unit.unicode() < 0x800 || unit.isSurrogate() ? 2 : 3;
    return size;
}

QString expandEscapes(const QString &with, const QRegularExpressionMatch &match)
{
    QString text;
    for (qsizetype at = 0; at < with.size(); ++at) {
        if (with[at] != u'\\' || at + 1 == with.size()) {
            text += with[at];
        } else if (const QChar escaped = with[++at]; escaped.isDigit()) {
            text += match.captured(escaped.digitValue());
        } else {
            text += escaped == u'n' ? u'\n' : escaped == u't' ? u'\t' : escaped.unicode();
        }
    }
    return text;
}

} // namespace

TextSearch::TextSearch(const QString &pattern, SearchOptions options) : m_isRegex(options.isRegex)
{
    const QString core = options.isRegex ? pattern : QRegularExpression::escape(pattern);
    if (const QRegularExpression alone(core); !alone.isValid())
        m_error = alone.errorString();
    if (pattern.isEmpty() || !m_error.isEmpty())
        return;
    m_expression.setPattern(options.wantsWholeWords ? uR"((?<!\w)(?:%1)(?!\w))"_s.arg(core) : core);
    m_expression.setPatternOptions(
        QRegularExpression::MultilineOption | QRegularExpression::UseUnicodePropertiesOption |
        (options.matchesCase ? QRegularExpression::NoPatternOption : QRegularExpression::CaseInsensitiveOption));
}

void TextSearch::forEachMatch(const QString &text,
                              const std::function<void(const QRegularExpressionMatch &, ByteSpan)> &visit) const
{
    if (m_expression.pattern().isEmpty() || !m_expression.isValid())
        return;
    qsizetype counted = 0;
    int bytes = 0;
    for (const QRegularExpressionMatch &match : m_expression.globalMatch(text)) {
        bytes += utf8Size(QStringView(text).mid(counted, match.capturedStart() - counted));
        counted = match.capturedStart();
        visit(match, {bytes, bytes + utf8Size(match.capturedView())});
    }
}

std::vector<ByteSpan> TextSearch::matchesIn(const QString &text) const
{
    std::vector<ByteSpan> spans;
    forEachMatch(text, [&spans](const QRegularExpressionMatch &, ByteSpan span) { spans.push_back(span); });
    return spans;
}

TextSearch::Replacement TextSearch::replace(const QString &text, const QString &with,
                                            std::optional<ByteSpan> only) const
{
    Replacement result;
    qsizetype copied = 0;
    forEachMatch(text, [&](const QRegularExpressionMatch &match, ByteSpan span) {
        if (only && span != *only)
            return;
        if (result.count++ == 0)
            result.span.begin = span.begin;
        else
            result.text += QStringView(text).mid(copied, match.capturedStart() - copied);
        result.text += m_isRegex ? expandEscapes(with, match) : with;
        result.span.end = span.end;
        copied = match.capturedEnd();
    });
    return result;
}

} // namespace clatelier
