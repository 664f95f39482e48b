#include "tracing/unset_bytes.h"

#include "trace/region_rooms.h"

namespace clatelier {

namespace {

constexpr std::uint64_t lowBits(std::size_t count)
{
    return count >= widestAccess ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

/// A bit for each byte of each region, which is 1 while the byte is unset.
class UnsetBytes
{
public:
    explicit UnsetBytes(const Trace &trace) : m_trace(trace), m_starts(trace.regions.size(), unplaced)
    {
        for (RegionId region = 0; region < trace.regions.size(); ++region) {
            if (trace.regions[region].owner == noId)
                place(region);
        }
        const std::size_t lasting = m_bits.size();
        for (const TraceGroup &group : trace.groups) {
            follow(group);
            m_bits.resize(lasting);
            m_rooms.clear();
        }
    }

    [[nodiscard]] std::uint64_t at(RegionId region, std::uint64_t offset, std::size_t size) const
    {
        const std::uint64_t *word = &m_bits[m_starts[region] + (offset / 64)];
        const std::uint64_t shift = offset % 64;
        return ((word[0] >> shift) | (shift == 0 ? 0 : word[1] << (64 - shift))) & lowBits(size);
    }

private:
    static constexpr std::size_t unplaced = SIZE_MAX;

    void place(RegionId region)
    {
        m_starts[region] = m_rooms.place(m_trace, region, m_bits, [](std::uint64_t set) { return ~set; });
    }

    void follow(const TraceGroup &group)
    {
        m_loaded.assign(group.endEvent - group.firstEvent, 0);
        for (EventId id = group.firstEvent; id < group.endEvent; ++id) {
            const TraceEvent &event = m_trace.events[id];
            if (!event.isAccess() || event.has(TraceEvent::Stray))
                continue;
            if (m_starts[event.region] == unplaced)
                place(event.region);
            if (event.reads())
                m_loaded[id - group.firstEvent] = at(event.region, event.offset, event.size);
            if (!event.writes())
                continue;
            std::uint64_t unset = 0;
            for (const Source &source : m_trace.sourcesOf(event)) {
                if (source.role == Source::Role::Copied)
                    unset |= ((m_loaded[source.load - group.firstEvent] >> source.from) & lowBits(source.fromSize))
                             << source.to;
            }
            write(event, unset & event.mask);
        }
    }

    void write(const TraceEvent &store, std::uint64_t unset)
    {
        std::uint64_t *word = &m_bits[m_starts[store.region] + (store.offset / 64)];
        const int shift = store.offset % 64;
        word[0] = (word[0] & ~(store.mask << shift)) | (unset << shift);
        if (shift != 0)
            word[1] = (word[1] & ~(store.mask >> (64 - shift))) | (unset >> (64 - shift));
    }

    const Trace &m_trace;
    /// Of each region in m_bits. Those of a group are placed when they are first touched, and go with the group.
    std::vector<std::size_t> m_starts;
    RegionRooms m_rooms;
    std::vector<std::uint64_t> m_bits;
    /// What each load of the present group found.
    std::vector<std::uint64_t> m_loaded;
};

} // namespace

void markUnsetCells(std::vector<BufferResult> &buffers, const std::vector<RegionId> &regions, const Trace &trace)
{
    const UnsetBytes bytes(trace);
    for (std::size_t index = 0; index < buffers.size(); ++index) {
        Buffer &buffer = buffers[index].after;
        std::vector<bool> unset(buffer.valueCount());
        std::size_t value = 0;
        bool isAnyUnset = false;
        for (std::uint64_t element = 0, count = buffer.count(); element < count; ++element) {
            for (const DataType::Leaf &leaf : buffer.type.leaves) {
                const bool isUnset =
                    bytes.at(regions[index], (element * buffer.type.size) + leaf.offset, sizeOf(leaf.scalar)) != 0;
                unset[value++] = isUnset;
                isAnyUnset = isAnyUnset || isUnset;
            }
        }
        buffer.unset = isAnyUnset ? std::make_shared<const std::vector<bool>>(std::move(unset)) : nullptr;
    }
}

} // namespace clatelier
