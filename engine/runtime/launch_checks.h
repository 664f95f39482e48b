// Holds a job against the rules of OpenCL and the limits of a device, so that a refusal comes with its numbers.
#pragma once

#include "devices/device.h"
#include "runtime/job_plan.h"

namespace clatelier {

/// These throw a Failure.
void checkDimensions(const JobLaunch &launch);
void checkBufferSize(const Buffer &buffer, const Device &device);
void checkJob(const JobPlan &plan, const FlatSource &source, const Device &device);
/// What only the device's compiler can tell.
void checkBuiltKernels(const JobPlan &plan, const BuildReply &build, const Device &device);

} // namespace clatelier
