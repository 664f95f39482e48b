// The median and the spread of repeated timings.
#pragma once

#include <chrono>
#include <vector>

namespace clatelier {

struct Spread
{
    std::chrono::nanoseconds minimum{};
    std::chrono::nanoseconds lowerQuartile{};
    std::chrono::nanoseconds median{};
    std::chrono::nanoseconds upperQuartile{};
    std::chrono::nanoseconds maximum{};
};

/// Quantiles interpolate between the two nearest samples. No samples give zeros.
Spread spreadOf(std::vector<std::chrono::nanoseconds> samples);

/// Whether the middle halves lie apart, so that the difference is more than noise.
bool differClearly(const Spread &first, const Spread &second);

} // namespace clatelier
