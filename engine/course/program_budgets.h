// Counts what a lesson's budgets limit, in what the layer saw of one run of a host program.
#pragma once

#include "course/checker.h"
#include "host/observation.h"

namespace clatelier {

/// Adds the use of each budget to `result`, and a finding for each that is broken.
/// Throws a Failure for a limit that cannot be worked out.
void countProgramBudgets(const LessonTask &task, const Observation &seen, CaseResult &result);

} // namespace clatelier
