// Works out where a missing barrier can safely go, and how to mend one that fences the wrong memory.
#pragma once

#include "analysis/inquiry.h"

namespace clatelier {

/// CLK_LOCAL_MEM_FENCE or CLK_GLOBAL_MEM_FENCE, for the memory of an access.
QString fenceFlagFor(const Inquiry &inquiry, EventId access);

/// A line of the flat source before which a barrier parts two accesses of one group, the earlier in lock-step first.
/// All work-items of every recorded group come to it equally often. 0 if there is none.
std::uint32_t lineForBarrier(Inquiry &inquiry, EventId earlier, EventId later);

/// Nothing unless the flags are written out on the barrier's line.
std::optional<Fix> fenceFix(const Inquiry &inquiry, EventId barrier, const QString &flag);

} // namespace clatelier
