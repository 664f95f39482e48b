// Finds the devices of this computer, asking each driver in a process of its own.
#pragma once

#include "devices/device.h"
#include "findings/finding.h"

#include <stop_token>

namespace clatelier {

struct DeviceList
{
    /// Those of other machines follow this one's, and the simulator comes last.
    std::vector<Device> devices;
    /// A warning for each driver that is registered but does not work.
    Findings problems;
};

/// Blocks, for about `timeLimit` if a driver hangs. Throws Stopped once the token is triggered.
DeviceList discoverDevices(const std::stop_token &stop = {}, Duration timeLimit = std::chrono::seconds(20));

/// Asks no other driver, which saves their loading. Throws Stopped.
std::optional<Device> discoverSimulator(const std::stop_token &stop = {});

/// As a worker has described them, with `driver` for the way to reach them.
std::vector<Device> devicesIn(const ProbeReply &reply, const QString &driver);

/// Whether one of a list's problems is only a sound driver that has no hardware here.
bool isHarmless(const Finding &problem);

/// `wish` is cpu, gpu, sim, an index or part of a name; empty gives PoCL, or else the first real device here.
/// Throws a Failure that lists what there is, or says what to install.
const Device &chooseDevice(const DeviceList &list, const QString &wish);

} // namespace clatelier
