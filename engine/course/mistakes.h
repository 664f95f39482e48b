// Tells which of a lesson's wrong answers a failing answer behaves as.
#pragma once

#include "course/case_runner.h"

namespace clatelier {

/// The words by which a manifest may name the first error of a case that failed: its kind, its id, and its budget
/// or the code of its call.
QStringList namesOfFirstError(const LessonTask &task, const CaseResult &result);

/// Empty if there is none. `outcome` has a failed case. Throws as the runner does.
QString recogniseMistake(CaseRunner &runner, const CheckOutcome &outcome, const Device *device,
                         const std::stop_token &stop);

} // namespace clatelier
