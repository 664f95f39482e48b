// Checks whether this computer can run kernels and build host programs, and says what to install where it cannot.
#pragma once

#include "devices/discovery.h"

namespace clatelier {

struct DoctorCheck
{
    /// A Note is about something that kernels can run without.
    enum class State : std::uint8_t { Fine, Note, Problem };

    /// What was found, such as "device-works" or "host-python". Never translated.
    QLatin1StringView id;
    State state = State::Fine;
    Text title;
    Text detail;
    /// Mends the fault on this system, ready to paste into a shell. May be empty.
    QString command;
};

/// Blocks for some seconds, since it runs a kernel on each device. Throws Stopped once the token is triggered.
std::vector<DoctorCheck> diagnoseSetUp(const DeviceList &all, const std::stop_token &stop = {});

/// Whether a real device, not the simulator, gave the right answer.
bool canRunKernels(const std::vector<DoctorCheck> &checks);

} // namespace clatelier
