#include "translation/embedded_words.h"

#include "findings/text.h"

#include <QRegularExpression>

namespace clatelier {

namespace {

/// What the editor of a lesson shows in the smallest window.
constexpr qsizetype widestComment = 50;

using Rewrite = std::function<std::optional<QString>(const QRegularExpressionMatch &)>;

QString rewritten(const QString &text, const QRegularExpression &pattern, const Rewrite &rewrite)
{
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        result += text.mid(done, match.capturedStart() - done) + rewrite(match).value_or(match.captured());
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

/// A backslash at the end of a comment, even as a trigraph, would swallow the next line of code.
QString defused(const QString &comment)
{
    return comment.endsWith(u'\\') || comment.endsWith("?\?/"_L1) ? comment + u'.' : comment;
}

QString wrapped(const QString &words, const QString &prefix)
{
    static const QRegularExpression lineEnd(u"[\r\n]"_s);
    QStringList lines;
    for (const QString &paragraph : words.split(lineEnd)) {
        QString line = prefix;
        for (const QString &word : paragraph.split(u' ', Qt::SkipEmptyParts)) {
            if (line != prefix && line.size() + word.size() >= widestComment)
                lines.append(defused(std::exchange(line, prefix)));
            line += u' ' + word;
        }
        lines.append(defused(line));
    }
    return lines.join(u'\n');
}

} // namespace

QString translateComments(const QString &code, const Translate &translate, const QString &marker)
{
    const QRegularExpression comment(uR"(^([ \t]*%1) +\S.*(?:\n\1 +\S.*)*|^([^"\n]*[;{] +%1) +(\S.*))"_s.arg(marker),
                                     QRegularExpression::MultilineOption);
    const QRegularExpression opening(uR"(^[ \t]*%1 +)"_s.arg(marker), QRegularExpression::MultilineOption);
    return rewritten(code, comment, [&](const QRegularExpressionMatch &match) -> std::optional<QString> {
        const bool isTrailing = match.capturedLength(2) > 0;
        const QString words = isTrailing ? match.captured(3) : match.captured().remove(opening);
        const std::optional<QString> translation = hasWords(words) ? translate(words.simplified()) : std::nullopt;
        if (!translation)
            return std::nullopt;
        return isTrailing ? match.captured(2) + u' ' + defused(translation->simplified())
                          : wrapped(*translation, match.captured(1));
    });
}

QString commentMarkerOf(const QString &name)
{
    return name.endsWith(".py"_L1) || name == "python"_L1 ? u"#"_s : u"//"_s;
}

QString translateLabels(const QString &svg, const Translate &translate)
{
    static const QRegularExpression label(uR"((<text\b[^>]*>)([^<]+))"_s);
    return rewritten(svg, label, [&](const QRegularExpressionMatch &match) -> std::optional<QString> {
        const QString words = match.captured(2)
                                  .replace("&lt;"_L1, "<"_L1)
                                  .replace("&gt;"_L1, ">"_L1)
                                  .replace("&quot;"_L1, "\""_L1)
                                  .replace("&amp;"_L1, "&"_L1);
        if (match.captured(1).contains("monospace"_L1) || !hasWords(words))
            return std::nullopt;
        const std::optional<QString> translation = translate(words);
        return translation ? std::optional(match.captured(1) + translation->toHtmlEscaped()) : std::nullopt;
    });
}

} // namespace clatelier
