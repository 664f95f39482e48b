// Tells which buffer of a task's last launch a result comes from.
#pragma once

#include "tracing/swapped_regions.h"

namespace clatelier {

/// The name that a result had while the last launch ran, before the swap that follows it.
inline QString nameBeforeLastSwap(const Experiment &experiment, const QString &buffer)
{
    return experiment.launches.empty() ? buffer : nameBeforeSwaps(experiment.launches.back(), buffer);
}

} // namespace clatelier
