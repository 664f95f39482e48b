#include "bench/statistics.h"

#include <algorithm>

namespace clatelier {

Spread spreadOf(std::vector<std::chrono::nanoseconds> samples)
{
    if (samples.empty())
        return {};
    std::ranges::sort(samples);
    const auto quartile = [&samples](std::size_t quarters) {
        const std::size_t position = quarters * (samples.size() - 1);
        const auto below = samples[position / 4];
        const auto above = samples[(position + 3) / 4];
        return below + (above - below) * static_cast<int>(position % 4) / 4;
    };
    return {quartile(0), quartile(1), quartile(2), quartile(3), quartile(4)};
}

bool differClearly(const Spread &first, const Spread &second)
{
    return first.upperQuartile < second.lowerQuartile || second.upperQuartile < first.lowerQuartile;
}

} // namespace clatelier
