// Findings for what goes wrong while kernels run.
#pragma once

#include "runtime/job_plan.h"

namespace clatelier {

/// `launch` is -1 where none was running. `ending` is how the worker ended, such as "SIGSEGV", if it did.
Finding crashOf(const JobPlan &plan, std::int32_t launch, const QString &ending);
Finding timeoutOf(const JobPlan &plan, std::int32_t launch, Duration limit);
Finding overrunOf(const JobPlan &plan, const Overrun &overrun);
Finding floodOf(const JobPlan &plan, std::int32_t launch);

/// The faults that the simulator wrote to standard error, one for each line of the source.
Findings faultsInSimulatorOutput(const QString &output, const FlatSource &source);

} // namespace clatelier
