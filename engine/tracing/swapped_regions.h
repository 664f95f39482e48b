// Follows an experiment's buffers through its swaps, after each of which a name stands for another region of the trace.
#pragma once

#include "experiment/swaps.h"
#include "trace/trace.h"

#include <numeric>

namespace clatelier {

/// For each launch of the trace, and then for its end: the region of each buffer.
inline std::vector<std::vector<RegionId>> regionsThroughSwaps(const Experiment &experiment, const Trace &trace)
{
    const QStringList names = experiment.bufferNames();
    std::vector<std::vector<RegionId>> all(1, std::vector<RegionId>(experiment.buffers.size()));
    std::iota(all.front().begin(), all.front().end(), 0U);
    for (const TraceLaunch &launch : trace.launches) {
        std::vector<RegionId> regions;
        for (const QString &name : names) {
            const qsizetype before = names.indexOf(nameBeforeSwaps(experiment.launches.at(launch.launch), name));
            regions.push_back(all.back().at(static_cast<std::size_t>(before)));
        }
        all.push_back(std::move(regions));
    }
    return all;
}

} // namespace clatelier
