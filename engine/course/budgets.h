// Counts what a lesson's budgets limit, in the trace of one case.
#pragma once

#include "course/checker.h"

namespace clatelier {

/// `most` or `least` in one case, or `otherwise` where it is missing. Throws a Failure.
std::uint64_t limitOfBudget(const Evaluator &evaluator, Value limit, std::uint64_t otherwise);

/// `result` has a complete trace. Adds the use of each budget to it, and a finding for each that is broken.
/// Throws a Failure for a limit that cannot be worked out, or Stopped.
void countBudgets(const LessonTask &task, CaseResult &result, const std::stop_token &stop);

} // namespace clatelier
