#include "trace/lock_step.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>
#include <utility>

namespace clatelier {

namespace {

/// The stops of the calls that are under way, outermost first, and then the next stop in the innermost function.
using Position = std::vector<std::uint32_t>;
/// Work-items, counted within their group, in rising order.
using Members = std::vector<std::uint32_t>;

/// A site has two stops: one before it, and one after it where a loop's work-items gather for the next turn.
constexpr std::uint32_t stopBefore(SiteId site)
{
    return site * 2;
}

constexpr std::uint32_t stopAfter(SiteId site)
{
    return (site * 2) + 1;
}

class LockStepper
{
public:
    LockStepper(const Trace &trace, const TraceGroup &group)
        : m_trace(trace),
          m_group(group),
          m_successors(group.endEvent - group.firstEvent, noId),
          m_next(group.endItem - group.firstItem, noId)
    {
        linkEvents();
        findLoops();
    }

    LockStep run() &&
    {
        m_result.events.reserve(m_successors.size());
        Members all(m_next.size());
        std::iota(all.begin(), all.end(), 0U);
        m_atBarriers.emplace(Position{0}, std::move(all));
        while (!m_atBarriers.empty()) {
            while (!m_atBarriers.empty())
                moveOn(m_atBarriers.extract(m_atBarriers.begin()), noId);
            if (!m_copies.empty())
                emitCopiesBefore(std::ranges::min(m_next));
            while (!m_ready.empty())
                advance(m_ready.extract(m_ready.begin()));
        }
        emitCopiesBefore(noId);
        m_result.starts.push_back(static_cast<std::uint32_t>(m_result.events.size()));
        return std::move(m_result);
    }

private:
    using Bundles = std::map<Position, Members>;

    struct Jump
    {
        /// Of the first event of its loop, if it was seen to jump back.
        SiteId head = noId;
        bool goesForward = false;
        SiteId endOfTurn = noId;
    };

    [[nodiscard]] EventId successorOf(EventId event) const { return m_successors[event - m_group.firstEvent]; }

    void linkEvents()
    {
        for (EventId id = m_group.endEvent; id-- > m_group.firstEvent;) {
            const TraceEvent &event = m_trace.events[id];
            if (event.has(TraceEvent::ByGroup))
                m_copies.push_back(id);
            else
                m_successors[id - m_group.firstEvent] = std::exchange(m_next[event.item - m_group.firstItem], id);
        }
    }

    /// A `continue` jumps back from the middle of a `while` loop, and must wait there for the others' turn to end.
    void findLoops()
    {
        for (EventId id = m_group.firstEvent; id < m_group.endEvent; ++id) {
            const TraceEvent &event = m_trace.events[id];
            if (event.kind != EventKind::Branch || successorOf(id) == noId)
                continue;
            const SiteId target = m_trace.events[successorOf(id)].site;
            if (target <= event.site)
                m_jumps[event.site].head = target;
            else
                m_jumps[event.site].goesForward = true;
        }
        std::map<SiteId, SiteId> ends;
        for (auto entry = m_jumps.rbegin(); entry != m_jumps.rend(); ++entry) {
            auto &[site, jump] = *entry;
            if (jump.head == noId)
                continue;
            // Nested loops can begin with the same event, but the jump that closes one is either the condition of a
            // `do` or has the place of its `while` or `for`.
            const Site &from = m_trace.sites[site];
            const Site &to = m_trace.sites[jump.head];
            if (jump.goesForward || std::tie(from.line, from.column) <= std::tie(to.line, to.column))
                ends[jump.head] = site;
            jump.endOfTurn = ends.try_emplace(jump.head, site).first->second;
        }
    }

    void emitCopiesBefore(EventId end)
    {
        for (SiteId site = noId; !m_copies.empty() && m_copies.back() < end; m_copies.pop_back()) {
            const SiteId copySite = m_trace.events[m_copies.back()].site;
            if (std::exchange(site, copySite) != copySite)
                m_result.starts.push_back(static_cast<std::uint32_t>(m_result.events.size()));
            m_result.events.push_back(m_copies.back());
        }
    }

    void advance(Bundles::node_type bundle)
    {
        Position &position = bundle.key();
        if (position.back() % 2 != 0) {
            moveOn(std::move(bundle), noId);
            return;
        }
        const TraceEvent &first = m_trace.events[m_next[bundle.mapped().front()]];
        m_result.starts.push_back(static_cast<std::uint32_t>(m_result.events.size()));
        for (const std::uint32_t member : bundle.mapped()) {
            EventId &next = m_next[member];
            for (bool goesOn = true; goesOn;) {
                m_result.events.push_back(next);
                next = successorOf(next);
                goesOn = next != noId && m_trace.events[next].has(TraceEvent::Continued) &&
                         m_trace.events[next].site == first.site;
            }
        }
        if (first.kind == EventKind::Barrier) {
            join(m_atBarriers, std::move(bundle));
            return;
        }
        if (first.kind == EventKind::Call)
            position.push_back(0);
        else if (first.kind == EventKind::Return && position.size() > 1)
            position.pop_back();
        moveOn(std::move(bundle), first.kind == EventKind::Branch ? first.site : noId);
    }

    /// Sends each member to its next stop, after the Branch at `branch` if that is a site. Those that go with the first
    /// keep the bundle, so nothing is allocated while they stay together.
    void moveOn(Bundles::node_type bundle, SiteId branch)
    {
        Members &members = bundle.mapped();
        std::map<std::uint32_t, Members> others;
        std::uint32_t firstStop = noId;
        std::size_t kept = 0;
        for (const std::uint32_t member : members) {
            if (m_next[member] == noId)
                continue;
            const SiteId site = m_trace.events[m_next[member]].site;
            const std::uint32_t stop =
                branch != noId && site <= branch ? stopAfter(m_jumps.at(branch).endOfTurn) : stopBefore(site);
            if (kept == 0)
                firstStop = stop;
            if (stop == firstStop)
                members[kept++] = member;
            else
                others[stop].push_back(member);
        }
        members.resize(kept);
        for (const auto &[stop, leavers] : others) {
            bundle.key().back() = stop;
            merge(m_ready[bundle.key()], leavers);
        }
        bundle.key().back() = firstStop;
        if (kept > 0)
            join(m_ready, std::move(bundle));
    }

    static void join(Bundles &bundles, Bundles::node_type bundle)
    {
        const auto placed = bundles.insert(std::move(bundle));
        if (!placed.inserted)
            merge(placed.position->second, placed.node.mapped());
    }

    static void merge(Members &members, const Members &arrivals)
    {
        // Only the tail from the first arrival on has to move.
        const auto unmoved = std::ranges::lower_bound(members, arrivals.front()) - members.begin();
        const auto middle = members.insert(members.end(), arrivals.begin(), arrivals.end());
        std::inplace_merge(members.begin() + unmoved, middle, members.end());
    }

    const Trace &m_trace;
    const TraceGroup &m_group;
    /// For each event of the group, the next of its work-item.
    std::vector<EventId> m_successors;
    /// For each work-item, the first event that it has yet to do.
    std::vector<EventId> m_next;
    /// The events that are ByGroup and yet to be done, the last first.
    std::vector<EventId> m_copies;
    std::map<SiteId, Jump> m_jumps;
    Bundles m_ready;
    Bundles m_atBarriers;
    LockStep m_result;
};

} // namespace

LockStep lockStepOf(const Trace &trace, GroupId group)
{
    return LockStepper(trace, trace.groups[group]).run();
}

} // namespace clatelier
