// The findings that come from the recording itself: what it left out, and what the simulator remarked on.
#pragma once

#include "runtime/job_plan.h"
#include "trace/trace_codec.h"
#include "tracing/tracer.h"

namespace clatelier {

/// `launch` must have its `local`.
std::uint64_t groupCountOf(const JobLaunch &launch);

Place placeOfSite(const Site &site, const FlatSource &source);
Text groupsChecked(std::uint64_t done, std::uint64_t all);
Text whatNoTraceTells();
/// Whether it is that of simulatorMissing() or recorderMissing().
bool isAboutTheSimulatorMissing(const Finding &finding);

/// These are warnings of the kind NotChecked.
Finding notChecked(const char *id, Text title, Text explanation, Text hint);
Finding simulatorMissing();
Finding recorderMissing(const std::string &reason);
/// `name` is that of a function or a type.
Finding simulatorLacks(const QString &name);
Finding outOfMemoryWhileTracing();
/// `reason` says what is too large.
Finding tooLargeToTrace(const TraceOrder &order, const Text &reason);
/// Nothing if the trace holds the whole experiment.
std::optional<Finding> gapsIn(const Trace &trace, const JobPlan &plan, const TraceOrder &order);

/// Nothing unless `crash` came from a function that the simulator does not have.
std::optional<Finding> missingFunctionIn(const Finding &crash, const FlatSource &source);

/// Drops the compiler's warnings that an error of the trace repeats. One about constants, which are worked out before
/// the trace could see them, becomes an error if its code has run.
void settleWarnings(Findings &findings, const Trace &trace, const FlatSource &source);

Finding findingOf(const Remark &remark, const Trace &trace, const FlatSource &source);

/// Puts a wrong result at the line and the moment of the last store to that byte, if there was one.
void blameLastStore(Finding &finding, const Trace &trace, RegionId region, std::uint64_t byte,
                    const FlatSource &source);

} // namespace clatelier
