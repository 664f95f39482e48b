// Finds the latest access to any byte before any tick, without replaying what came before.
#pragma once

#include "replay/timeline.h"

#include <bit>
#include <functional>

namespace clatelier {

/// Some bytes of a region: a number, or an element. It lies outside the region for a stray access.
struct MemoryCell
{
    RegionId region = noId;
    std::int64_t offset = 0;
    std::uint32_t size = 0;

    [[nodiscard]] bool overlaps(const MemoryCell &other) const
    {
        return region == other.region && offset < other.offset + other.size && other.offset < offset + size;
    }
    auto operator<=>(const MemoryCell &) const = default;
};

/// From the first to the last byte that an access means.
MemoryCell cellOf(const TraceEvent &access);
/// The `count` lowest bits.
inline std::uint64_t lowBits(std::size_t count)
{
    return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}
/// `mask`, whose bit 0 stands for the byte at `from`, with bit 0 standing for the byte at `to`.
inline std::uint64_t rebased(std::uint64_t mask, std::int64_t from, std::int64_t to)
{
    if (std::abs(from - to) >= 64)
        return 0;
    return from >= to ? mask << (from - to) : mask >> (to - from);
}

class CellIndex
{
public:
    /// Of the accesses inside their regions that `isWanted` accepts. `timeline` must outlive it.
    CellIndex(const Timeline &timeline, const std::function<bool(EventId)> &isWanted);

    [[nodiscard]] bool hasAny(RegionId region) const { return m_first[region] != m_first[region + 1]; }
    [[nodiscard]] std::size_t bytes() const;

    /// Calls `claim(tick, bytes)` for the accesses before `before`, latest first, until each of the `wanted` bytes
    /// (bit 0 is the one at `offset`) has been claimed by a call that returned true. Gives the unclaimed bytes.
    template <typename Claim>
    std::uint64_t visitLatest(RegionId region, std::int64_t offset, std::uint64_t wanted, Tick before,
                              Claim claim) const
    {
        if (offset < 0 || !hasAny(region))
            return wanted;
        const Entry *const first = m_entries.data() + m_first[region];
        const Entry *const last = m_entries.data() + m_first[region + 1];
        const int shift = grainShiftOf(region);
        std::uint64_t unclaimed = 0;
        while (wanted != 0) {
            const auto grain = static_cast<std::uint32_t>((offset + std::countr_zero(wanted)) >> shift);
            std::uint64_t open = wanted & rebased(lowBits(1U << shift), std::int64_t{grain} << shift, offset);
            wanted &= ~open;
            const Entry *entry = std::lower_bound(first, last, Entry{grain, before});
            while (open != 0 && entry != first && entry[-1].grain == grain) {
                --entry;
                const TraceEvent &event = m_timeline.trace().events[m_timeline.eventAt(entry->tick)];
                const std::uint64_t bytes = open & rebased(event.mask, event.offset, offset);
                if (bytes != 0 && claim(entry->tick, bytes))
                    open &= ~bytes;
            }
            unclaimed |= open;
        }
        return unclaimed;
    }

private:
    /// An access has one for each grain, of 4 to 16 bytes, that it touches.
    struct Entry
    {
        std::uint32_t grain = 0;
        Tick tick = 0;

        auto operator<=>(const Entry &) const = default;
    };

    [[nodiscard]] int grainShiftOf(RegionId region) const;

    const Timeline &m_timeline;
    std::vector<Entry> m_entries;
    /// Where the entries of each region begin.
    std::vector<std::uint32_t> m_first;
};

} // namespace clatelier
