// How the cells, values and work-items of a trace are written, as code would have them.
#pragma once

#include "trace/trace.h"

namespace clatelier {

/// As the kernel of `launch` knows it: the parameter's name for a buffer.
std::string nameOf(const Trace &trace, const TraceLaunch &launch, RegionId region);
Space spaceOf(const Trace &trace, const TraceLaunch &launch, RegionId region);

/// Such as `sum`, `in[7]`, `tile[2][3]` or `bodies[2].pos.x`: the smallest part that holds these bytes, even outside
/// the region.
std::string cellName(const Trace &trace, const TraceLaunch &launch, RegionId region, std::int64_t offset,
                     std::size_t size);
/// Of the bytes that an access means.
std::string cellName(const Trace &trace, const TraceEvent &access);

Triple globalIdOf(const Trace &trace, ItemId item);
/// Such as "7" or "(3, 1)".
std::string formatId(const Triple &id, std::uint32_t dimensions);

} // namespace clatelier
