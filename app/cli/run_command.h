// The parts of the command `run` that `trace` has too.
#pragma once

#include "cli/commands.h"
#include "runtime/runner.h"

namespace clatelier {

/// With the params and the time limit that the arguments give. Throws a Failure.
RunOrder orderOf(Experiment experiment, const ExperimentArguments &arguments);

/// Everything but the times.
void addOutcome(Report &report, const Experiment &experiment, const RunOutcome &outcome);

} // namespace clatelier
