// Binds an experiment's buffers and values to the parameters of its kernels, giving the job for a worker.
#pragma once

#include "experiment/buffer.h"
#include "protocol/worker_messages.h"
#include "source/source_service.h"

namespace clatelier {

/// A launch, with what is needed to speak of it.
struct PlannedLaunch
{
    KernelSignature kernel;
    /// Of the kernel in the source, and of the launch in the experiment.
    Place kernelPlace;
    Place place;
    /// Of all steps; 0 if the experiment does not say.
    double bytes = 0;
    double operations = 0;
};

struct JobPlan
{
    RunRequest request;
    /// Both in the order of the request.
    std::vector<Buffer> buffers;
    std::vector<PlannedLaunch> launches;
    /// For each buffer, whether a kernel may read it, and whether one may write it.
    std::vector<bool> mayBeRead;
    std::vector<bool> mayBeWritten;
};

/// Throws a Failure for a launch that does not fit its kernel. What the device allows is checked elsewhere.
JobPlan planJob(const Evaluator &evaluator, const CheckedSource &source, std::vector<Buffer> buffers);

/// Asks for a Snapshot of launches with steps as often as memory allows.
void planFrames(JobPlan &plan);

Finding invalidLaunch(const char *id, Text title, Text hint = {}, Text explanation = {});

} // namespace clatelier
