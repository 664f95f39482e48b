// The parts of the command `run` that others have too.
#pragma once

#include "cli/commands.h"
#include "runtime/runner.h"

namespace clatelier {

/// With the params and the time limit that the arguments give. Throws a Failure.
RunOrder orderOf(Experiment experiment, const ExperimentArguments &arguments);

/// One value as `buffers` has it; null where it is unset.
Json jsonOf(Scalar scalar, const std::optional<Number> &value);

/// Says what was guessed for a bare source.
void addGuess(Report &report, const Experiment &experiment);

/// Everything but the times.
void addOutcome(Report &report, const Experiment &experiment, const RunOutcome &outcome);

} // namespace clatelier
