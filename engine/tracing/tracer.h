// Runs an experiment in the simulator, and gives its trace with all that the analyses find in it.
#pragma once

#include "analysis/analyses.h"
#include "runtime/runner.h"

namespace clatelier {

struct TraceOrder
{
    /// Its time limit is that of the whole recording. Unless its device is the simulator, the Tracer looks for that.
    RunOrder run;
    /// Take the params of the experiment's `small` table.
    bool usesSmallSize = false;
    /// Record only these groups of each launch, counted flat; empty for all.
    std::vector<std::uint64_t> groups;
    std::uint32_t mostEvents = 8'000'000;
};

struct TraceOutcome
{
    /// Findings, buffers and what was printed. What was left out is a finding of the kind NotChecked.
    RunOutcome run;
    /// Null if nothing could be launched.
    std::shared_ptr<const Trace> trace;
    /// Tells the user's place of a line of the trace.
    FlatSource source;
    Races races;
};

class TracerState;

/// Keeps its helpers warm. Blocks, and serves one thread at a time.
class Tracer
{
public:
    Tracer();
    Tracer(const Tracer &) = delete;
    Tracer &operator=(const Tracer &) = delete;
    ~Tracer();

    /// Whatever goes wrong is among the findings. Throws Stopped.
    TraceOutcome trace(const TraceOrder &order, const std::stop_token &stop = {});

    /// Gets the helpers ready, without waiting for the simulator's compiler.
    void warmUp();

    /// As Runner::open().
    Experiment open(const QString &path, const QString &kernel = {});

private:
    std::unique_ptr<TracerState> m_state;
};

} // namespace clatelier
