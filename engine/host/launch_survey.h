// Traces as many launches of a host program as time allows, the most telling first, and gives each fault once.
#pragma once

#include "host/launch_tracer.h"

namespace clatelier {

/// Fills in the faults of `run` and the checked groups of its launches. Returns the warnings about their sources. Once
/// `stop` is triggered it leaves the rest unchecked.
Findings surveyLaunches(SimulatedRun &run, LaunchTracer &tracer, Duration timeLimit, const std::stop_token &stop,
                        const std::function<void(const Text &activity)> &progress);

} // namespace clatelier
