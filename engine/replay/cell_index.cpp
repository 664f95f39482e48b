#include "replay/cell_index.h"

#include <algorithm>
#include <numeric>

namespace clatelier {

MemoryCell cellOf(const TraceEvent &access)
{
    if (access.mask == 0)
        return {access.region, access.offset, access.size};
    const int first = std::countr_zero(access.mask);
    return {access.region, std::int64_t{access.offset} + first,
            static_cast<std::uint32_t>(std::bit_width(access.mask) - first)};
}

CellIndex::CellIndex(const Timeline &timeline, const std::function<bool(EventId)> &isWanted) : m_timeline(timeline)
{
    const Trace &trace = timeline.trace();
    const auto forEachEntry = [&](auto visit) {
        for (EventId id = 0; id < trace.events.size(); ++id) {
            const TraceEvent &event = trace.events[id];
            if (!event.isAccess() || event.mask == 0 || event.has(TraceEvent::Stray) || !isWanted(id))
                continue;
            const MemoryCell cell = cellOf(event);
            const int shift = grainShiftOf(event.region);
            for (std::int64_t grain = cell.offset >> shift; grain <= (cell.offset + cell.size - 1) >> shift; ++grain)
                visit(event.region, Entry{static_cast<std::uint32_t>(grain), timeline.tickOf(id)});
        }
    };
    m_first.assign(trace.regions.size() + 2, 0);
    forEachEntry([this](RegionId region, Entry) { ++m_first[region + 2]; });
    std::partial_sum(m_first.begin(), m_first.end(), m_first.begin());
    m_entries.resize(m_first.back());
    forEachEntry([this](RegionId region, Entry entry) { m_entries[m_first[region + 1]++] = entry; });
    for (RegionId region = 0; region < trace.regions.size(); ++region) {
        const std::span entries(m_entries.data() + m_first[region], m_entries.data() + m_first[region + 1]);
        if (!std::ranges::is_sorted(entries))
            std::ranges::sort(entries);
    }
}

std::size_t CellIndex::bytes() const
{
    return (m_entries.capacity() * sizeof(Entry)) + (m_first.capacity() * sizeof(std::uint32_t));
}

int CellIndex::grainShiftOf(RegionId region) const
{
    const std::uint64_t size = m_timeline.trace().variableOf(region).type.size;
    return static_cast<int>(std::bit_width(std::clamp<std::uint64_t>(size, 4, 16))) - 1;
}

} // namespace clatelier
