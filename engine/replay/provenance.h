// Where a value came from, and all that one work-item touched.
#pragma once

#include "replay/memory_history.h"

namespace clatelier {

/// Some bytes as an access found or left them.
struct Touch
{
    EventId event = noId;
    MemoryCell cell;
};

struct Origins
{
    /// The reads, in the order that they were made.
    std::vector<Touch> reads;
    /// The named private variables through which they passed, one region for each.
    std::vector<RegionId> through;
    /// The bytes were only moved.
    bool isCopy = true;
    /// The search ran out of its budget.
    bool isCut = false;
};

enum class Reach : std::uint8_t {
    /// Sees through the compiler's temporaries: what the line itself names.
    Named,
    /// Also sees through private variables.
    Shared,
    /// Goes on through every write, to what the host gave.
    Inputs,
};

/// The reads from which the bytes of `write` were worked out, or those that decided a branch. It follows at most
/// `budget` writes.
Origins originsOf(const MemoryHistory &history, const Touch &write, Reach reach, std::size_t budget = 4000);

/// The nearest racing access of another work-item to the same bytes, of which one of the two writes; else noId.
EventId rivalOf(const MemoryHistory &history, EventId access);

/// The accesses of one work-item outside private memory.
struct Footprint
{
    struct Track
    {
        RegionId region = noId;
        bool writes = false;
        std::vector<EventId> events;
        /// Sorted, each once.
        std::vector<std::int64_t> elements;
    };

    ItemId item = noId;
    /// By first access.
    std::vector<Track> tracks;
    /// The private variables that it both changes and branches on, as indices into Trace::variables.
    std::vector<std::uint32_t> counters;
};

Footprint footprintOf(const MemoryHistory &history, ItemId item);
/// The element that holds a byte, also before the start of the region.
std::int64_t elementOf(const MemoryHistory &history, const MemoryCell &cell);
/// An access that a line of the source makes to a variable of the source.
bool isShown(const Trace &trace, const TraceEvent &event);

} // namespace clatelier
