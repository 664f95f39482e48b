// The findings that say what was not checked of a host program's launches, and why.
#pragma once

#include "host/simulated_run.h"

namespace clatelier {

/// These are warnings of the kind NotChecked.
Finding notKept();
Finding noSourceToTrace();
/// `cause` is what went wrong when the launch was run again.
Finding cannotRepeat(const Finding &cause);
Finding simulatorTooSlow(Duration limit, const SimulatedLaunch &last);
/// One for each kernel with launches that were not checked to their end, unless a fault of the run says so already.
Findings gapsInLaunches(const SimulatedRun &run, const Observation &observation);

/// Says in `finding` which launch has it and where that was queued.
void nameLaunch(Finding &finding, const SimulatedRun &run, std::size_t launch);

} // namespace clatelier
