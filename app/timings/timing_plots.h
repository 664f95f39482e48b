// The charts of a run's phases, of its repeats and of the history of runs.
#pragma once

#include "charts/chart.h"
#include "runtime/run_record.h"

namespace clatelier {

struct Phase
{
    /// For files; never translated.
    QLatin1StringView id;
    Text title;
    Text meaning;
    Duration time{};
};

/// In the order in which they happen.
std::vector<Phase> phasesOf(const RunTimes &times);

/// Each shows the last run of `history`, which must have one.
Plot phasesPlot(const RunHistory &history);
Plot repeatsPlot(const RunHistory &history);
Plot historyPlot(const RunHistory &history);

} // namespace clatelier
