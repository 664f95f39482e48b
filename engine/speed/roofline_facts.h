// All that a roofline is drawn from.
#pragma once

#include "runtime/run_record.h"
#include "speed/limits.h"

namespace clatelier {

/// What was measured on another device, some time ago.
struct RecordedRoofline
{
    DeviceLimits limits;
    QDate date;
    /// Each is labelled with its `kernel`.
    std::vector<LaunchTiming> kernels;
};

struct RooflineFacts
{
    std::optional<DeviceLimits> limits;
    std::vector<LaunchTiming> kernels;
    /// Oldest first, each with its number and its launches.
    RunHistory runs;
    std::optional<RecordedRoofline> recorded;
};

} // namespace clatelier
