#include "experiment/toml_limits.h"

#include "findings/finding.h"

namespace clatelier {

namespace {

constexpr int deepestToml = 32;
constexpr int mostTomlValues = 500'000;

/// Where the comment or the text in quotes that begins at `start` ends.
qsizetype lastOfUnparsed(QStringView text, qsizetype start)
{
    const QChar mark = text[start];
    const bool isLong = mark != u'#' && text.sliced(start).startsWith(QString(3, mark));
    const QString end = mark == u'#' ? u"\n"_s : QString(isLong ? 3 : 1, mark);
    qsizetype at = start + end.size();
    while (at < text.size() && (text[at] != end.front() || !text.sliced(at).startsWith(end)))
        at += mark == u'"' && text[at] == u'\\' ? 2 : 1;
    // The last two characters of a long text may be quotes themselves.
    while (isLong && at + 3 < text.size() && text[at + 3] == mark)
        ++at;
    return mark == u'#' ? at - 1 : at + end.size() - 1;
}

} // namespace

void checkTomlLimits(QStringView text, const QString &path)
{
    int brackets = 0;
    int keyParts = 1;
    int values = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const auto refuse = [&](const char *id, const Text &title, const Text &hint) {
            throw Failure(badInput(id, title, hint).at({path, static_cast<int>(text.first(at).count(u'\n')) + 1}));
        };
        const char16_t mark = text[at].unicode();
        if (mark == u'#' || mark == u'"' || mark == u'\'') {
            at = lastOfUnparsed(text, at);
            continue;
        }
        const bool opens = mark == u'[' || mark == u'{';
        const bool beginsValue = opens || mark == u',' || mark == u'=';
        brackets += opens ? 1 : mark == u']' || mark == u'}' ? -1 : 0;
        keyParts = beginsValue || mark == u'\n' ? 1 : keyParts + (mark == u'.' ? 1 : 0);
        // A number has one dot at most. Each further one makes a table.
        values += beginsValue || (mark == u'.' && keyParts > 2) ? 1 : 0;
        if (std::max(brackets, keyParts) > deepestToml)
            refuse("nested-too-deep", Text::tr("This is nested more than %1 levels deep.").args(deepestToml), {});
        if (values > mostTomlValues) {
            refuse("too-many-values", Text::tr("The file has more than %1 values.").args(Text::grouped(mostTomlValues)),
                   Text::tr("Put the data into a CSV or NPY file, and name that with `file`."));
        }
    }
}

} // namespace clatelier
