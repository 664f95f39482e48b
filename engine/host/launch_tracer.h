// Runs one launch of a host program again, from the memory that it began with, and gives its trace and findings.
#pragma once

#include "host/simulated_run.h"
#include "tracing/tracer.h"

namespace clatelier {

/// Keeps its helpers warm, and the last program built. Blocks, and serves one thread at a time.
class LaunchTracer
{
public:
    /// The outcome has no buffers. Its findings say why nothing was traced, or why the trace stops at the kernel's or
    /// the simulator's fault, but not that it reached a limit of `scope` or of time. Throws Stopped.
    TraceOutcome trace(const SimulatedRun &run, std::size_t launch, const TraceScope &scope, Duration timeLimit,
                       const std::stop_token &stop = {});

private:
    void build(const SimulatedProgram &program, const RunOrder &order, const std::stop_token &stop);
    void record(TraceOutcome &outcome, const SimulatedLaunch &launch, const TraceOrder &order,
                const std::stop_token &stop);

    SourceService m_sources;
    WorkerSession m_worker{WorkerSession::Purpose::Recording};
    CheckedSource m_checked;
    /// The run's folder, the program and the worker that `m_checked` is built in.
    std::tuple<QString, std::size_t, int> m_built;
};

} // namespace clatelier
