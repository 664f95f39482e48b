// Finds the accesses that race, byte by byte, in time proportional to their number.
#pragma once

#include "analysis/analyses.h"

#include <set>

namespace clatelier {

/// Two accesses that nothing orders. One pair stands for all that are alike and have the same sites.
struct RacingPair
{
    /// In the order of recording.
    EventId first = 0;
    EventId second = 0;
    bool isAcrossGroups = false;
    /// Both are writes, and all such writes leave the same value.
    bool isSameValue = false;
    /// The group met at a barrier in between, which did not fence this memory.
    bool isAcrossBarrier = false;
    /// Where `second` is part of a copy that races within its group: the request for that copy.
    EventId copyRequest = noId;
};

class RaceFinder
{
public:
    /// Marks `races`, which has a place for each event.
    RaceFinder(const Trace &trace, const TraceDetails &details, Races &races);

    /// Takes the groups in order.
    void observe(const TraceGroup &group);
    [[nodiscard]] const std::vector<RacingPair> &pairs() const { return m_pairs; }

private:
    /// A probe is a failed compare-exchange, or the plain read that prepares one. For a finished read, see
    /// finished_reads.h.
    enum Role : std::uint8_t { Read, Write, Probe, Update, FinishedRead, RoleCount };
    /// Between barriers the rivals are work-items, and in a whole launch they are groups.
    enum class Scope : std::uint8_t { Group, Launch };

    /// Two accesses by different actors are enough to give every actor a rival.
    struct Witnesses
    {
        EventId first = noId;
        std::uint32_t firstActor = noId;
        EventId other = noId;
    };

    /// A run of bytes that each access of the scope means wholly or not at all.
    struct Cell
    {
        std::uint32_t firstActor = noId;
        std::uint8_t roles = 0;
        bool isShared = false;
    };

    /// What is gathered on a cell only where a scope may have a race.
    struct Evidence
    {
        std::array<Witnesses, RoleCount> byRole;
        /// Into Trace::values, of the first plain write.
        std::uint32_t value = noId;
        bool valuesDiffer = false;
    };

    struct Shadow
    {
        /// The bits of every offset at which an access begins or ends; the lowest is the size of a cell.
        std::uint32_t edges = widestAccess;
        bool isWritten = false;
        /// Into m_slots.
        std::vector<std::uint32_t> pages;
    };

    void noteProbe(const std::vector<EventId> &accesses, const TraceEvent &exchange);
    /// Of accesses that nothing orders but their own actor. Empties them.
    void judge(std::vector<EventId> &accesses, Scope scope);
    void measure(const std::vector<EventId> &accesses);
    /// Returns whether the access may have a rival.
    bool enter(EventId id, Scope scope);
    void gatherEvidence(EventId id, Scope scope);
    void findRivals(EventId id, Scope scope);
    /// Whether a barrier that fences local memory lies between the two.
    [[nodiscard]] bool isFencedLocally(EventId earlier, EventId later) const;
    void record(RacingPair pair);
    template <typename Visit>
    void forEachCell(const TraceEvent &access, Visit visit);
    [[nodiscard]] Shadow &shadowOf(const TraceEvent &access);
    [[nodiscard]] Role roleOf(const TraceEvent &access) const;
    /// Tells the finished reads apart, which are looked for only where a scope may have a race.
    [[nodiscard]] Role finalRoleOf(EventId id) const;
    [[nodiscard]] std::uint32_t actorOf(const TraceEvent &access, Scope scope) const;

    const Trace &m_trace;
    const TraceDetails &m_details;
    Races &m_races;
    std::vector<Space> m_spaceOfRegion;
    std::vector<bool> m_isExchangeSite;
    std::vector<bool> m_isProbeSite;
    std::vector<EventId> m_ofLaunch;
    /// The first event after each barrier of the group.
    std::vector<EventId> m_releases;
    std::vector<EventId> m_localReleases;
    /// Of the scope whose evidence is gathered.
    std::set<EventId> m_finishedReads;

    /// By variable: a scope holds one region of each.
    std::vector<Shadow> m_shadows;
    std::vector<std::uint32_t *> m_usedPages;
    /// Into m_cells and m_evidence.
    std::vector<std::uint32_t> m_slots;
    std::vector<Cell> m_cells;
    std::vector<Evidence> m_evidence;

    std::set<std::array<std::uint32_t, 4>> m_knownPairs;
    std::vector<RacingPair> m_pairs;
};

} // namespace clatelier
