#include "reader/line_diff.h"

#include "findings/text.h"

#include <QRegularExpression>

#include <span>

namespace clatelier {

namespace {

using LineChange = DiffLine::Change;

/// Beyond these, words are not compared: it would take long and tell little.
constexpr std::size_t mostLinePairs = 2500;
constexpr qsizetype mostWordsInLine = 200;

struct LineWords
{
    QStringList words;
    std::vector<DiffLine::Stretch> places;
};

std::vector<LineWords> wordsOfLines(const QStringList &lines)
{
    static const QRegularExpression word(uR"(\w+|[-+*/%&|^<>=!]=|\+\+|--|&&|\|\||<<|>>|//|\S)"_s,
                                         QRegularExpression::UseUnicodePropertiesOption);
    std::vector<LineWords> result;
    for (const QString &line : lines) {
        LineWords &found = result.emplace_back();
        for (const QRegularExpressionMatch &match : word.globalMatch(line)) {
            found.words.append(match.captured());
            found.places.push_back({match.capturedStart(), match.capturedEnd()});
        }
    }
    return result;
}

/// The shortest way from one list to the other, by their longest common subsequence. dtl, which has this, does not
/// compile with clang 19 or later.
std::vector<DiffLine> editScript(const QStringList &before, const QStringList &after)
{
    // One side is a lesson's, and short. Two long sides are only compared where they begin alike.
    constexpr qsizetype mostPairs = 16'000'000;
    const qsizetype width = after.size() + 1;
    const bool isTabled = (before.size() + 1) * width <= mostPairs;
    QList<std::uint16_t> common(isTabled ? (before.size() + 1) * width : 0);
    for (qsizetype left = isTabled ? before.size() : 0; left-- > 0;) {
        for (qsizetype right = after.size(); right-- > 0;) {
            const qsizetype at = (left * width) + right;
            common[at] = before[left] == after[right] ? static_cast<std::uint16_t>(common[at + width + 1] + 1)
                                                      : std::max(common[at + width], common[at + 1]);
        }
    }
    std::vector<DiffLine> script;
    for (qsizetype left = 0, right = 0; left < before.size() || right < after.size();) {
        const qsizetype at = (left * width) + right;
        if (left < before.size() && right < after.size() && before[left] == after[right])
            script.push_back({LineChange::Kept, left++, right++});
        else if (right == after.size() || (left < before.size() && common.value(at + width) >= common.value(at + 1)))
            script.push_back({LineChange::Removed, left++, -1});
        else
            script.push_back({LineChange::Added, -1, right++});
    }
    return script;
}

/// From 0 to 1. A comment at the end of a line makes it no less alike.
double likenessOf(const LineWords &one, const LineWords &other)
{
    const auto codeOf = [](const QStringList &words) {
        const qsizetype comment = words.indexOf("//"_L1);
        return comment > 0 ? words.first(comment) : words;
    };
    if (one.words.isEmpty() || other.words.isEmpty() || one.words.size() + other.words.size() > mostWordsInLine)
        return 0;
    const QStringList first = codeOf(one.words);
    const QStringList second = codeOf(other.words);
    const auto kept = std::ranges::count(editScript(first, second), LineChange::Kept, &DiffLine::change);
    return 2.0 * static_cast<double>(kept) / static_cast<double>(first.size() + second.size());
}

void markDifferences(DiffLine &removed, const LineWords &before, DiffLine &added, const LineWords &after)
{
    const auto mark = [](DiffLine &line, const LineWords &words, qsizetype word) {
        const auto index = static_cast<std::size_t>(word);
        if (!line.differences.empty() && line.differences.back().end == words.places[index - 1].end)
            line.differences.back().end = words.places[index].end;
        else
            line.differences.push_back(words.places[index]);
    };
    for (const DiffLine &edit : editScript(before.words, after.words)) {
        if (edit.change == LineChange::Removed)
            mark(removed, before, edit.before);
        else if (edit.change == LineChange::Added)
            mark(added, after, edit.after);
    }
}

/// Pairs each removed line with the most similar of the added lines that follow the last pair.
void pairLines(std::span<DiffLine> removed, const std::vector<LineWords> &before, std::span<DiffLine> added,
               const std::vector<LineWords> &after)
{
    if (removed.size() * added.size() > mostLinePairs)
        return;
    for (DiffLine &line : removed) {
        const LineWords &words = before[static_cast<std::size_t>(line.before)];
        double best = 0.55;
        std::optional<std::size_t> partner;
        for (std::size_t index = 0; index < added.size(); ++index) {
            if (const double likeness = likenessOf(words, after[static_cast<std::size_t>(added[index].after)]);
                likeness > best) {
                best = likeness;
                partner = index;
            }
        }
        if (partner) {
            markDifferences(line, words, added[*partner], after[static_cast<std::size_t>(added[*partner].after)]);
            added = added.subspan(*partner + 1);
        }
    }
}

} // namespace

std::vector<DiffLine> diffLines(const QStringList &before, const QStringList &after)
{
    const std::vector<LineWords> left = wordsOfLines(before);
    const std::vector<LineWords> right = wordsOfLines(after);
    // Blank lines must not match, or they would pull unrelated parts together.
    const auto evenlySpaced = [](const std::vector<LineWords> &lines, const QString &blank) {
        QStringList result;
        for (const LineWords &line : lines)
            result.append(line.words.isEmpty() ? blank : line.words.join(u' '));
        return result;
    };
    std::vector<DiffLine> lines = editScript(evenlySpaced(left, u" "_s), evenlySpaced(right, QString()));
    const auto isKept = [](const DiffLine &line) { return line.change == LineChange::Kept; };
    for (auto begin = lines.begin(); begin != lines.end();) {
        const auto end = std::find_if(begin, lines.end(), isKept);
        const auto middle =
            std::stable_partition(begin, end, [](const DiffLine &line) { return line.change == LineChange::Removed; });
        pairLines({begin, middle}, left, {middle, end}, right);
        begin = std::find_if_not(end, lines.end(), isKept);
    }
    std::erase_if(lines, [&left](const DiffLine &line) {
        return line.before >= 0 && left[static_cast<std::size_t>(line.before)].words.isEmpty();
    });
    const auto isBlank = [](const std::vector<LineWords> &side, qsizetype line) {
        return line >= 0 && line < std::ssize(side) && side[static_cast<std::size_t>(line)].words.isEmpty();
    };
    qsizetype next = 0;
    for (DiffLine &line : lines) {
        if (isBlank(right, line.after)) {
            line.change = LineChange::Kept;
            line.before = isBlank(left, next) ? next : -1;
        }
        next = std::max(next, line.before + 1);
    }
    return lines;
}

} // namespace clatelier
