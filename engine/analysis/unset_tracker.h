// Follows unset bytes through copies and arithmetic, to where they are used.
#pragma once

#include "trace/region_rooms.h"
#include "trace/trace_details.h"

#include <map>

namespace clatelier {

struct UnsetUse
{
    enum class Kind : std::uint8_t { Decision, Address, Atomic, Arithmetic, Result };

    /// The read of a cell that nothing had written, and the first such byte of it that is used.
    EventId read = 0;
    std::uint8_t byte = 0;
    Kind kind = Kind::Decision;
    EventId use = 0;
};

class UnsetTracker
{
public:
    UnsetTracker(const Trace &trace, const TraceDetails &details);

    /// Takes the groups in order.
    void observe(const TraceGroup &group);
    /// In the order of use. Call it once, after the last group.
    [[nodiscard]] std::vector<UnsetUse> takeUses();
    /// Whether an event reads unset bytes, used or not.
    [[nodiscard]] bool readsUnset(EventId id) const { return m_isUnsetLoad[id]; }

private:
    /// Where an unset byte came from.
    struct Taint
    {
        EventId read = noId;
        std::uint8_t byte = 0;
        bool isComputed = false;
    };

    struct UnsetLoad
    {
        EventId id = 0;
        std::uint64_t mask = 0;
        /// Into m_loadTaints, which has one for each bit of the mask.
        std::size_t firstTaint = 0;
    };

    using BlockTaints = std::array<Taint, widestAccess>;

    /// Of 64 bytes of a region.
    struct Block
    {
        std::uint64_t setBytes = 0;
        /// Into Pool::taints, once unset bytes have been stored here.
        std::uint32_t taints = noId;
    };

    struct Pool
    {
        std::vector<Block> blocks;
        /// An unset byte whose taint has no read was never written.
        std::vector<BlockTaints> taints;
        RegionRooms rooms;
    };

    [[nodiscard]] Pool &poolOf(RegionId region);
    [[nodiscard]] Block *blocksOf(RegionId region);
    [[nodiscard]] std::uint64_t unsetBytesOf(const TraceEvent &access);
    /// Makes the variables that are declared in the loop unset again.
    void endTurn(const TraceEvent &jump);
    void load(EventId id, std::uint64_t unset);
    /// Notes the uses among the sources of an event, and returns the bytes that it stores unset.
    std::uint64_t followSources(EventId id, BlockTaints &taints);
    void store(EventId id, std::uint64_t unset, const BlockTaints &taints);
    void use(const Taint &taint, UnsetUse::Kind kind, EventId id);

    const Trace &m_trace;
    /// By the site that ends a turn of a loop.
    std::vector<std::vector<std::uint32_t>> m_variablesOfLoop;
    std::vector<bool> m_isLoopVariable;
    /// By work-item and variable, those of the group that have been written in this turn.
    std::map<std::pair<ItemId, std::uint32_t>, RegionId> m_setInTurn;
    /// By buffer, the last launch that reads unset bytes of it.
    std::map<RegionId, std::uint32_t> m_lastReaders;
    /// By region, into its pool.
    std::vector<std::uint32_t> m_firstBlock;
    Pool m_buffers;
    Pool m_ofGroup;
    /// Of the group, in order.
    std::vector<UnsetLoad> m_loads;
    std::vector<bool> m_isUnsetLoad;
    std::vector<Taint> m_loadTaints;
    std::vector<UnsetUse> m_uses;
    /// Stores of nothing but a kernel's own unset variable into a buffer, which matter if that is a result.
    std::vector<UnsetUse> m_results;
};

} // namespace clatelier
