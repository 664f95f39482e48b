// The name, the figure and the meaning of each measured limit.
#pragma once

#include "speed/limits.h"

namespace clatelier {

struct LimitWords
{
    /// Never translated.
    QLatin1StringView id;
    Text title;
    Text figure;
    Text meaning;
};

/// Without limits, each figure says that it is not measured.
std::vector<LimitWords> wordsOfLimits(const DeviceLimits *limits);

Text describeBandwidth(double gigabytesPerSecond);
Text describeCompute(double gigaflopsPerSecond);

} // namespace clatelier
