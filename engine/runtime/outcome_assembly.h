// Turns what a worker sends back into the buffers, frames and times of a RunOutcome.
#pragma once

#include "runtime/job_plan.h"
#include "runtime/run_outcome.h"

namespace clatelier {

/// Returns whether only a second run, with another poison, can tell which cells are unset or come from unset ones.
bool addResults(RunOutcome &outcome, const JobPlan &plan, const Experiment &experiment, const RunResults &results);
void addFrames(RunOutcome &outcome, const JobPlan &plan, const std::vector<Snapshot> &snapshots);
void addTimings(RunOutcome &outcome, const RunTimings &timings);

/// The plan of that second run, and what to make of its results.
JobPlan withOtherPoison(JobPlan plan);
void settleResults(RunOutcome &outcome, const JobPlan &plan, const RunResults &second);

} // namespace clatelier
