// What the files of MemoryView share.
#pragma once

#include "memory/memory_view.h"
#include "memory/stage.h"
#include "replay/possible_order.h"
#include "tracing/tracer.h"

namespace clatelier {

/// In steps a second.
inline constexpr std::array<int, 5> playSpeeds = {1, 2, 5, 20, 200};
inline constexpr int pictureScrollBarWidth = 8;

struct MemoryView::Replay
{
    Replay(std::shared_ptr<const TraceOutcome> traced, Order order, const std::stop_token &stop)
        : outcome(std::move(traced)),
          timeline(possibleTimeline(*outcome->trace, order, outcome->races, stop)),
          history(timeline, outcome->races, stop)
    {
    }

    std::shared_ptr<const TraceOutcome> outcome;
    Timeline timeline;
    MemoryHistory history;
};

} // namespace clatelier
