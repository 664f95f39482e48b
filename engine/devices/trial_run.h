// Builds and runs a tiny kernel on a device: a driver that lists a device may still be unable to use it.
#pragma once

#include "devices/device.h"

#include <optional>
#include <stop_token>

namespace clatelier {

struct TrialFault
{
    Text cause;
    /// What the driver said.
    QString ownWords;
};

/// Nothing if the answer is right. Blocks, and throws Stopped once the token is triggered.
std::optional<TrialFault> runTrialKernel(const Device &device, const std::stop_token &stop);

} // namespace clatelier
