#include "trace/trace_check.h"

#include "trace/pointee.h"

#include <algorithm>

namespace clatelier {

namespace {

// Each is far above what a compiler or the simulator allows, and low enough for signed arithmetic.
constexpr std::uint64_t largestDeclared = std::uint64_t{1} << 61U;
constexpr std::uint64_t largestRegion = std::uint64_t{1} << 34U;
constexpr std::uint64_t longestRange = std::uint64_t{1} << 40U;
constexpr std::uint64_t longestGroupSide = std::uint64_t{1} << 16U;

[[noreturn]] void refusePart(const char *part)
{
    throw ChannelError(ChannelError::Cause::Garbled, std::string("the recording has an impossible ") + part);
}

void demand(bool isMet, const char *part)
{
    if (!isMet) [[unlikely]]
        refusePart(part);
}

class RecordingCheck
{
public:
    RecordingCheck(const Recording &recording, const RunRequest &job)
        : m_recording(recording), m_trace(recording.trace), m_job(job), m_kindsAtSite(m_trace.sites.size())
    {
    }

    /// Each step relies on those before it.
    void run()
    {
        demand(m_trace.end <= TraceEnd::Failed, "end");
        for (const Site &site : m_trace.sites)
            demand(site.function < m_trace.functions.size(), "site");
        checkVariables();
        checkRegions();
        checkLaunches();
        checkGroups();
        for (GroupId group = 0; group < m_trace.groups.size(); ++group) {
            for (EventId id = m_trace.groups[group].firstEvent; id < m_trace.groups[group].endEvent; ++id)
                checkEvent(id, group);
        }
        // In lock-step, all who come to a site do what the first of them does.
        constexpr unsigned branch = 1U << static_cast<unsigned>(EventKind::Branch);
        for (const unsigned kinds : m_kindsAtSite)
            demand(kinds == branch || (kinds & branch) == 0, "site");
        checkDetails();
    }

private:
    void checkVariables() const
    {
        const auto isDeclarable = [](std::uint64_t size) { return size <= largestDeclared; };
        for (const TraceVariable &variable : m_trace.variables) {
            demand(variable.space <= Space::Private && isDeclarable(variable.bytes) &&
                       isDeclarable(variable.type.size) && std::ranges::all_of(variable.shape, isDeclarable) &&
                       (variable.initial.empty() || variable.initial.size() == variable.bytes),
                   "variable");
        }
    }

    void checkRegions() const
    {
        demand(m_trace.regions.size() >= m_job.buffers.size(), "buffer");
        for (RegionId id = 0; id < m_trace.regions.size(); ++id) {
            const Region &region = m_trace.regions[id];
            demand(region.variable < m_trace.variables.size() && region.since <= m_trace.events.size(), "region");
            const TraceVariable &variable = m_trace.variables[region.variable];
            const bool isLasting = variable.space <= Space::Constant && region.owner == noId;
            if (id < m_job.buffers.size()) {
                demand(isLasting && region.variable == id && variable.bytes == m_job.buffers[id].size, "buffer");
            } else if (isLasting) {
                // One of the program's constants.
                demand(region.variable >= m_job.buffers.size() && variable.initial.size() == variable.bytes, "region");
            } else {
                const std::size_t owners = variable.space == Space::Local     ? m_trace.groups.size()
                                           : variable.space == Space::Private ? m_trace.items.size()
                                                                              : 0;
                demand(region.owner < owners && variable.bytes <= largestRegion, "region");
            }
        }
    }

    void checkLaunches() const
    {
        GroupId groups = 0;
        for (std::size_t index = 0; index < m_trace.launches.size(); ++index) {
            const TraceLaunch &launch = m_trace.launches[index];
            demand(launch.launch < m_job.launches.size() && launch.dimensions >= 1 && launch.dimensions <= 3 &&
                       launch.firstGroup == groups && launch.endGroup >= groups &&
                       launch.endGroup <= m_trace.groups.size(),
                   "launch");
            for (std::size_t axis = 0; axis < launch.global.size(); ++axis) {
                demand(launch.global[axis] >= 1 && launch.global[axis] <= longestRange && launch.local[axis] >= 1 &&
                           launch.local[axis] <= longestGroupSide,
                       "launch");
            }
            for (const TraceLaunch::Binding &binding : launch.bindings)
                demand(binding.region < m_job.buffers.size() && binding.space <= Space::Constant, "launch");
            for (; groups < launch.endGroup; ++groups)
                demand(m_trace.groups[groups].launch == index, "group");
        }
        demand(groups == m_trace.groups.size(), "group");
    }

    void checkGroups() const
    {
        ItemId items = 0;
        EventId events = 0;
        for (GroupId id = 0; id < m_trace.groups.size(); ++id) {
            const TraceGroup &group = m_trace.groups[id];
            const TraceLaunch &launch = m_trace.launches[group.launch];
            demand(group.firstItem == items && group.endItem > items && group.endItem <= m_trace.items.size() &&
                       group.firstEvent == events && group.endEvent >= events,
                   "group");
            for (std::size_t axis = 0; axis < group.id.size(); ++axis)
                demand(group.id[axis] <= (launch.global[axis] - 1) / launch.local[axis], "group");
            for (; items < group.endItem; ++items) {
                const TraceItem &item = m_trace.items[items];
                demand(item.group == id && std::ranges::equal(item.localId, launch.local, std::less()), "work-item");
            }
            events = group.endEvent;
        }
        demand(items == m_trace.items.size() && events == m_trace.events.size(), "group");
    }

    void checkEvent(EventId id, GroupId group)
    {
        const TraceEvent &event = m_trace.events[id];
        demand(event.kind <= EventKind::Use && event.site < m_trace.sites.size() && event.item < m_trace.items.size() &&
                   m_trace.items[event.item].group == group,
               "event");
        m_kindsAtSite[event.site] |= 1U << static_cast<unsigned>(event.kind);
        constexpr unsigned fences = TraceEvent::FencesLocal | TraceEvent::FencesGlobal;
        if (event.isAccess()) {
            demand((event.flags & (fences | TraceEvent::Taken)) == 0, "access");
            checkAccess(event, group);
        } else {
            const unsigned allowed = event.kind == EventKind::Barrier ? fences : unsigned{TraceEvent::Taken};
            demand((event.flags & ~allowed) == 0 && event.size == 0 && event.mask == 0 && event.region == noId,
                   "event");
        }

        demand(event.firstValue >= m_values, "value");
        m_values = event.firstValue + (std::uint64_t{event.size} * (event.kind == EventKind::Load ? 1 : 2));
        demand(m_values <= m_trace.values.size(), "value");
        // Only now is it known where the values of the event before this one end.
        if (id > 0)
            checkPointee(id - 1);
        if (id + 1 == m_trace.events.size())
            checkPointee(id);
        checkSources(id);
    }

    void checkAccess(const TraceEvent &access, GroupId group) const
    {
        demand(access.size >= 1 && access.size <= widestAccess && (access.mask >> (access.size - 1U)) <= 1, "access");
        if (access.region == noId && access.has(TraceEvent::Stray))
            return;
        demand(access.region < m_trace.regions.size(), "access");
        if (access.has(TraceEvent::Stray))
            return;
        const std::uint32_t owner = m_trace.regions[access.region].owner;
        const TraceVariable &variable = m_trace.variableOf(access.region);
        demand(access.offset >= 0 && access.offset <= INT32_MAX - access.size &&
                   static_cast<std::uint64_t>(access.offset) + access.size <= variable.bytes &&
                   (owner == noId || owner == (variable.space == Space::Local ? group : access.item)),
               "access");
    }

    void checkPointee(EventId id) const
    {
        if (const std::optional<Pointee> pointee = pointeeOf(m_trace, id))
            demand(pointee->region == noId || pointee->region < m_trace.regions.size(), "pointer");
    }

    void checkSources(EventId id)
    {
        const TraceEvent &event = m_trace.events[id];
        demand(event.firstSource == m_sources && event.sourceCount <= m_trace.sources.size() - m_sources, "source");
        m_sources += event.sourceCount;
        for (const Source &source : m_trace.sourcesOf(event)) {
            demand(source.load < id && m_trace.events[source.load].reads() &&
                       m_trace.events[source.load].item == event.item && source.role <= Source::Role::Decisive &&
                       source.fromSize >= 1 && std::size_t{source.from} + source.fromSize <= widestAccess &&
                       source.to < widestAccess && std::size_t{source.to} + source.toSize <= widestAccess &&
                       (source.role != Source::Role::Copied || source.toSize == source.fromSize),
                   "source");
        }
    }

    void checkDetails() const
    {
        const std::size_t events = m_trace.events.size();
        for (const StrayIndex &index : m_trace.strayIndices)
            demand(index.event < events, "index");
        for (const Remark &remark : m_recording.remarks) {
            demand(remark.kind <= Remark::Kind::CopySkipped && remark.event < events &&
                       (remark.kind != Remark::Kind::Misaligned || m_trace.events[remark.event].region != noId),
                   "remark");
        }
        for (const auto &[endOfTurn, variable] : m_recording.details.loopVariables) {
            demand(endOfTurn < m_trace.sites.size() && variable < m_trace.variables.size() &&
                       m_trace.variables[variable].space == Space::Private,
                   "loop");
        }
        EventId last = 0;
        for (const auto &[request, firstAccess] : m_recording.details.copies) {
            demand(request < firstAccess && firstAccess >= last && firstAccess <= events, "copy");
            last = firstAccess;
        }
    }

    const Recording &m_recording;
    const Trace &m_trace;
    const RunRequest &m_job;
    /// A bit for each EventKind.
    std::vector<unsigned> m_kindsAtSite;
    /// How many of each the events so far have used up.
    std::uint64_t m_values = 0;
    std::uint64_t m_sources = 0;
};

} // namespace

void checkRecording(const Recording &recording, const RunRequest &job)
{
    RecordingCheck(recording, job).run();
}

} // namespace clatelier
