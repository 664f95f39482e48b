// The findings that come from the recording itself: what it left out, and what the simulator remarked on.
#pragma once

#include "runtime/job_plan.h"
#include "trace/trace_codec.h"
#include "tracing/tracer.h"

namespace clatelier {

/// `launch` must have its `local`.
std::uint64_t groupCountOf(const JobLaunch &launch);

/// These are warnings of the kind NotChecked.
Finding simulatorMissing();
Finding recorderMissing(const std::string &reason);
/// `reason` says what is too large.
Finding tooLargeToTrace(const TraceOrder &order, const Text &reason);
/// Nothing if the trace holds the whole experiment.
std::optional<Finding> gapsIn(const Trace &trace, const JobPlan &plan, const TraceOrder &order);

Finding findingOf(const Remark &remark, const Trace &trace, const FlatSource &source);

} // namespace clatelier
