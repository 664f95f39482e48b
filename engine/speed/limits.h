// Measures what a device can do at best: memory bandwidth, float arithmetic, transfers and launches.
#pragma once

#include "runtime/runner.h"

namespace clatelier {

struct DeviceLimits
{
    QString deviceName;
    /// In GB/s, of global memory that no cache holds.
    double bandwidth = 0;
    /// In GFLOP/s, of `float`. A multiply-add is two operations.
    double compute = 0;
    /// In GB/s, from and to ordinary host memory.
    double upload = 0;
    double download = 0;
    /// On the host's clock, from enqueueing a kernel that does next to nothing until it is known to have ended.
    Duration launchLatency{};
    /// On the device's clock, from when that kernel is queued until it starts.
    Duration startLatency{};
};

/// Called on the thread that runs, before the first measurement and after each.
using LimitsProgress = std::function<void(int done, int total)>;

/// Blocks for a few seconds. Throws Stopped, or a Failure for the simulator, a run that fails or a wrong result.
DeviceLimits measureLimits(Runner &runner, const Device &device, const std::stop_token &stop = {},
                           const LimitsProgress &progress = {});

} // namespace clatelier
