// Re-orders the events of one group as if its work-items advanced together, one instruction at a time.
#pragma once

#include "trace/trace.h"

namespace clatelier {

/// A request is one instruction, done at once by all the work-items that have come to it by the same calls and in the
/// same turn of each loop. No request passes a barrier before all have arrived.
struct LockStep
{
    /// All the group's events, request by request. Within one they are by work-item; each work-item keeps its order.
    std::vector<EventId> events;
    /// Where each request begins in `events`, and then the end of the last.
    std::vector<std::uint32_t> starts;

    [[nodiscard]] std::size_t requestCount() const { return starts.empty() ? 0 : starts.size() - 1; }
    [[nodiscard]] std::span<const EventId> request(std::size_t index) const
    {
        return std::span(events).subspan(starts[index], starts[index + 1] - starts[index]);
    }
};

LockStep lockStepOf(const Trace &trace, GroupId group);

} // namespace clatelier
