// The steps from a worker's recording to a trace with its faults, for an experiment and a host program's launch alike.
#pragma once

#include "analysis/analyses.h"
#include "runtime/device_run.h"
#include "trace/trace_codec.h"

namespace clatelier {

/// The simulator lists all the groups of a launch before it runs the first.
inline constexpr std::uint64_t mostSimulatedGroups = std::uint64_t{1} << 24U;
/// The recorder keeps the time limit itself. The worker is given up only if it overruns that by this much.
inline constexpr Duration timeToHandOver = std::chrono::seconds(60);

/// These throw a Failure if the recorder is missing or stale, and end the worker so that the next one tries again.
void requireRecorder(const BuildReply &build, WorkerSession &worker);
Recording takeRecording(DeviceRun &run, const RunRequest &job, WorkerSession &worker);

/// Gives `variable` the name, type, shape and contents of `buffer`.
void describeBuffer(TraceVariable &variable, const Buffer &buffer);

/// `findings` holds those of the source, of which it drops the ones that a fault repeats. Throws Stopped.
Races addTraceFaults(Findings &findings, const Recording &recording, const FlatSource &source,
                     const std::stop_token &stop);

} // namespace clatelier
