// Code that is right, and that a driver is known to compile wrongly.
#pragma once

#include "devices/device.h"
#include "source/flat_source.h"

namespace clatelier {

/// A warning if `device` gets `source` right only with -cl-opt-disable.
std::optional<Finding> miscompiledBy(const Device &device, const FlatSource &source);

/// Throws a Failure if the device builds through files and has no room for them, which it does not say itself.
void requireRoomForDriver(const Device &device, const QString &foreignFolder);

} // namespace clatelier
