// Explains the error codes of OpenCL with the numbers of the job that met them.
#pragma once

#include "devices/device.h"
#include "runtime/job_plan.h"

namespace clatelier {

inline constexpr std::int32_t outOfHostMemory = -6;

/// Such as "CL_INVALID_WORK_GROUP_SIZE"; empty for a code that OpenCL does not define.
QString nameOfErrorCode(std::int32_t code);

/// `plan` and `build` may be empty.
Finding explainFailedCall(const CallFailed &failed, const JobPlan &plan, const BuildReply &build, const Device &device);

} // namespace clatelier
