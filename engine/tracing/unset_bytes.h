// Tells from a trace exactly which cells of the buffers nothing has set.
#pragma once

#include "runtime/run_outcome.h"
#include "trace/trace.h"

namespace clatelier {

/// `regions` says where each of `buffers` lies after the last swap. A copy of an unset cell is unset too.
void markUnsetCells(std::vector<BufferResult> &buffers, const std::vector<RegionId> &regions, const Trace &trace);

} // namespace clatelier
