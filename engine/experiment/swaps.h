// Follows a buffer through the swaps that end each step of a launch.
#pragma once

#include "experiment/experiment.h"

namespace clatelier {

/// The name that the contents of `buffer` had during a step of `launch`, before its swaps.
inline QString nameBeforeSwaps(const LaunchSpec &launch, QString buffer)
{
    const std::vector<Value> &names = launch.swap.items;
    for (std::size_t left = names.size(); left >= 2; left -= 2) {
        const QString first = names[left - 2].toText();
        const QString second = names[left - 1].toText();
        if (buffer == first || buffer == second)
            buffer = buffer == first ? second : first;
    }
    return buffer;
}

/// The name that a result had while the last launch ran, before the swap that follows it.
inline QString nameBeforeLastSwap(const Experiment &experiment, const QString &buffer)
{
    return experiment.launches.empty() ? buffer : nameBeforeSwaps(experiment.launches.back(), buffer);
}

} // namespace clatelier
