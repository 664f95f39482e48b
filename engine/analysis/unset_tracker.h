// Follows unset bytes through copies and arithmetic, to where they are used.
#pragma once

#include "trace/trace.h"

#include <unordered_map>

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
    explicit UnsetTracker(const Trace &trace);

    /// Takes the groups in order.
    void observe(const TraceGroup &group);
    /// In the order of use. Call it once, after the last group.
    [[nodiscard]] std::vector<UnsetUse> takeUses();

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
        std::uint64_t mask = 0;
        /// Into m_loadTaints, which has one for each bit of the mask.
        std::size_t firstTaint = 0;
    };

    using StoreTaints = std::array<Taint, widestAccess>;

    /// A bit for each byte of the region, which is 1 once that is set.
    [[nodiscard]] std::uint64_t *setBitsOf(RegionId region);
    [[nodiscard]] std::uint64_t unsetBytesOf(const TraceEvent &access);
    void load(EventId id, std::uint64_t unset);
    /// Notes the uses among the sources of an event, and returns the bytes that it stores unset.
    std::uint64_t followSources(EventId id, StoreTaints &taints);
    void store(EventId id, std::uint64_t unset, const StoreTaints &taints);
    void use(const Taint &taint, UnsetUse::Kind kind, EventId id);

    const Trace &m_trace;
    /// By region: into m_groupBits if it has an owner, else into m_lastingBits.
    std::vector<std::uint32_t> m_firstWord;
    std::vector<std::uint64_t> m_lastingBits;
    std::vector<std::uint64_t> m_groupBits;
    /// By region and offset. An unset byte that has none was never written.
    std::unordered_map<std::uint64_t, Taint> m_memoryTaints;
    std::unordered_map<EventId, UnsetLoad> m_loads;
    std::vector<bool> m_isUnsetLoad;
    std::vector<Taint> m_loadTaints;
    std::vector<UnsetUse> m_uses;
    /// Stores of nothing but a kernel's own unset variable into a buffer, which matter if they stay there.
    std::vector<UnsetUse> m_results;
};

} // namespace clatelier
