// Finds the faults in a trace, and names them.
#pragma once

#include "source/flat_source.h"
#include "trace/trace_details.h"

#include <stop_token>

namespace clatelier {

/// For each event, whether it is an access that races with another, so that its value depends on the order. A race in
/// which all write the same value does not count.
using Races = std::vector<bool>;

struct TraceFaults
{
    /// Root cause first, one for each fault however many work-items meet it. Each has its `moment`.
    Findings findings;
    Races races;
};

/// With empty `details`, it is not known when a group's copies begin, nor which variables last for only one turn of a
/// loop. Throws Stopped.
TraceFaults analyseTrace(const Trace &trace, const TraceDetails &details, const FlatSource &source,
                         const std::stop_token &stop = {});

} // namespace clatelier
