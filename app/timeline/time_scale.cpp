#include "timeline/time_scale.h"

#include <algorithm>
#include <cmath>

namespace clatelier {

namespace {

constexpr std::size_t mostFolds = 40;

double countOf(Duration time)
{
    return static_cast<double>(time.count());
}

/// The longest pauses, as many as dwarf all that remains, in the order of time.
std::vector<Period> pausesToFold(Period whole, const std::vector<Period> &busy)
{
    std::vector<Period> pauses;
    Duration idleSince = whole.begin;
    for (const Period &period : busy) {
        pauses.push_back({idleSince, period.begin});
        idleSince = period.end;
    }
    pauses.push_back({idleSince, whole.end});
    const std::size_t candidates = std::min(pauses.size(), mostFolds);
    std::ranges::partial_sort(pauses, pauses.begin() + static_cast<std::ptrdiff_t>(candidates), std::greater(),
                              &Period::length);
    std::size_t count = 0;
    Duration rest = whole.length();
    for (std::size_t index = 0; index < candidates; ++index) {
        rest -= pauses[index].length();
        if (rest > Duration() && pauses[index].length() * static_cast<int>(index + 1) > rest &&
            pauses[index].length() * 4 > rest)
            count = index + 1;
    }
    pauses.resize(count);
    Duration kept = whole.length();
    for (const Period &pause : pauses)
        kept -= pause.length();
    // The calls just before a command and just after it belong with it.
    for (Period &pause : pauses) {
        const Duration margin = std::min(kept / static_cast<int>(8 * count), pause.length() / 8);
        pause.begin += pause.begin == whole.begin ? Duration() : margin;
        pause.end -= pause.end == whole.end ? Duration() : margin;
    }
    std::ranges::sort(pauses, {}, &Period::begin);
    return pauses;
}

} // namespace

TimeScale::TimeScale(Period whole) : m_pieces{{{whole.begin, std::max(whole.end, whole.begin + Duration(1))}}} {}

TimeScale::TimeScale(Period whole, const std::vector<Period> &busy) : TimeScale(whole)
{
    const std::vector<Period> folds = pausesToFold(whole, busy);
    if (folds.empty() || std::ranges::max(busy, {}, &Period::length).length() == Duration())
        return;
    Duration kept = whole.length();
    for (const Period &fold : folds)
        kept -= fold.length();
    const double foldShare = std::min(0.06, 0.36 / static_cast<double>(folds.size()));
    const double keptShare = 1 - (foldShare * static_cast<double>(folds.size()));
    m_pieces.clear();
    const auto addUntil = [&](Duration end, bool isFolded) {
        const Piece last = m_pieces.empty() ? Piece{{{}, whole.begin}, 0, 0} : m_pieces.back();
        const Period period{last.period.end, end};
        const double share = isFolded ? foldShare : keptShare * countOf(period.length()) / countOf(kept);
        if (period.length() > Duration())
            m_pieces.push_back({period, last.to, last.to + share, isFolded});
    };
    for (const Period &fold : folds) {
        addUntil(fold.begin, false);
        addUntil(fold.end, true);
    }
    addUntil(whole.end, false);
}

double TimeScale::placeOf(Duration time) const
{
    const Piece &piece = *std::partition_point(m_pieces.begin(), m_pieces.end() - 1,
                                               [time](const Piece &each) { return each.period.end < time; });
    return std::lerp(piece.from, piece.to, countOf(time - piece.period.begin) / countOf(piece.period.length()));
}

Duration TimeScale::timeAt(double place) const
{
    const Piece &piece = *std::partition_point(m_pieces.begin(), m_pieces.end() - 1,
                                               [place](const Piece &each) { return each.to < place; });
    const double fraction = (place - piece.from) / (piece.to - piece.from);
    return piece.period.begin + Duration(std::llround(fraction * countOf(piece.period.length())));
}

} // namespace clatelier
