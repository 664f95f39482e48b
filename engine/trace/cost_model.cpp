#include "trace/cost_model.h"

#include "trace/lock_step.h"
#include "trace/naming.h"
#include "trace/request_cost.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <map>
#include <utility>

namespace clatelier {

namespace {

double ratio(std::uint64_t amount, std::uint64_t count)
{
    return count == 0 ? 0 : static_cast<double>(amount) / static_cast<double>(count);
}

std::uint64_t roundUp(std::uint64_t value, std::uint64_t step)
{
    return (value + step - 1) / step * step;
}

/// The largest power of two, up to the widest request, that divides `bits`.
std::uint32_t widthDividing(std::uint64_t bits)
{
    return 1U << std::countr_zero(bits | GpuModel::widestRequest);
}

/// As far as its layout tells: that of its widest number or vector.
std::uint32_t alignmentOf(const TypeLayout &type)
{
    std::uint32_t widest = 1;
    for (const LayoutLeaf &leaf : type.leaves) {
        const std::string_view name = leaf.scalar;
        std::uint32_t bytes = 8;
        if (name.ends_with("char"))
            bytes = 1;
        else if (name.ends_with("short") || name == "half")
            bytes = 2;
        else if (name.ends_with("int") || name == "float")
            bytes = 4;
        const std::string_view step = leaf.path.size() > 1 ? std::string_view(leaf.path.back()) : "";
        if (step == ".y")
            bytes *= 2;
        else if (step == ".z" || step == ".s3")
            bytes *= 4;
        widest = std::max(widest, bytes);
    }
    return widthDividing(type.leaves.empty() ? type.size : widest | type.size);
}

/// Buffers follow one another, and so do the local variables of each group.
std::vector<std::uint64_t> addressesOfRegions(const Trace &trace)
{
    std::vector<std::uint64_t> addresses(trace.regions.size());
    std::vector<std::uint64_t> localEnds(trace.groups.size());
    std::uint64_t globalEnd = 0;
    for (RegionId id = 0; id < trace.regions.size(); ++id) {
        const TraceVariable &variable = trace.variableOf(id);
        if (variable.space == Space::Private)
            continue;
        const bool isLocal = variable.space == Space::Local && trace.regions[id].owner < localEnds.size();
        std::uint64_t &end = isLocal ? localEnds[trace.regions[id].owner] : globalEnd;
        addresses[id] = roundUp(end, isLocal ? widthDividing(variable.type.size) : GpuModel::bufferAlignment);
        end = addresses[id] + variable.bytes;
    }
    return addresses;
}

/// Turns the lock-step order into the requests of warps, and adds them up by line.
class WarpWalk
{
public:
    WarpWalk(const Trace &trace, const GpuModel &model)
        : m_trace(trace), m_model(model), m_addresses(addressesOfRegions(trace))
    {
        for (const Site &site : trace.sites) {
            m_costOfSite.push_back(&m_lines.try_emplace(site.line, LineCost{site.line}).first->second);
            m_isImageSite.push_back(site.builtin.starts_with("read_image") || site.builtin.starts_with("write_image"));
        }
        for (const TraceVariable &variable : trace.variables)
            m_alignments.push_back(alignmentOf(variable.type));
    }

    /// Leaves out all other lines, and shows each request of these to `observer`.
    void watch(std::span<const std::uint32_t> lines, std::function<void(const Request &)> observer)
    {
        m_watched = lines;
        m_observer = std::move(observer);
    }

    /// By line. A source can give its lines any numbers.
    std::map<std::uint32_t, LineCost> run(const std::stop_token &stop) &&
    {
        for (m_group = 0; m_group < m_trace.groups.size() && !stop.stop_requested(); ++m_group) {
            const LockStep order = lockStepOf(m_trace, m_group);
            for (std::size_t index = 0; index < order.requestCount() && !stop.stop_requested(); ++index) {
                const std::span<const EventId> events = order.request(index);
                const TraceEvent &first = m_trace.events[events.front()];
                LineCost &line = *m_costOfSite[first.site];
                if (m_observer && std::ranges::find(m_watched, line.line) == m_watched.end())
                    continue;
                if (first.has(TraceEvent::ByGroup))
                    addCopy(events, line);
                else
                    addInstruction(events, line);
            }
        }
        return std::move(m_lines);
    }

private:
    struct LaneEvent
    {
        std::uint32_t lane = 0;
        EventId id = 0;
    };

    [[nodiscard]] std::uint32_t groupSize() const
    {
        return m_trace.groups[m_group].endItem - m_trace.groups[m_group].firstItem;
    }

    void addInstruction(std::span<const EventId> events, LineCost &line)
    {
        for (const EventId id : events)
            addToWarp(m_trace.events[id].item - m_trace.groups[m_group].firstItem, id, line);
        finishWarp(line);
    }

    /// The group deals the elements of a copy out to its work-items in turn.
    void addCopy(std::span<const EventId> events, LineCost &line)
    {
        for (const EventKind kind : {EventKind::Load, EventKind::Store}) {
            std::uint32_t member = groupSize() - 1;
            for (const EventId id : events) {
                const TraceEvent &event = m_trace.events[id];
                if (event.kind != kind)
                    continue;
                if (!event.has(TraceEvent::Continued) && ++member == groupSize()) {
                    finishWarp(line);
                    member = 0;
                }
                addToWarp(member, id, line);
            }
            finishWarp(line);
        }
    }

    void addToWarp(std::uint32_t member, EventId id, LineCost &line)
    {
        if (member / m_model.lanes != m_warp)
            finishWarp(line);
        m_warp = member / m_model.lanes;
        m_events.push_back({member % m_model.lanes, id});
    }

    void finishWarp(LineCost &line)
    {
        if (m_events.empty())
            return;
        ++line.warpSteps;
        line.filledLanes += std::min(m_model.lanes, groupSize() - (m_warp * m_model.lanes));
        const TraceEvent &first = m_trace.events[m_events.front().id];
        Space space = Space::Private;
        std::uint64_t offsets = 0;
        std::size_t kept = 0;
        std::uint32_t activeLane = noId;
        std::uint32_t countedLane = noId;
        for (const LaneEvent entry : m_events) {
            const TraceEvent &event = m_trace.events[entry.id];
            line.activeLanes += std::exchange(activeLane, entry.lane) != entry.lane ? 1 : 0;
            if (!event.isAccess() || event.mask == 0 || event.has(TraceEvent::Stray) || event.kind != first.kind)
                continue;
            const Space own = spaceOfEvent(event);
            if (std::exchange(countedLane, entry.lane) != entry.lane)
                ++trafficOf(line, own, event.kind).accesses;
            if (own == Space::Private || m_isImageSite[event.site])
                continue;
            space = own;
            offsets |= static_cast<std::uint32_t>(event.offset);
            m_events[kept++] = entry;
        }
        m_events.resize(kept);
        if (kept > 0)
            addRequests(trafficOf(line, space, first.kind), space, widthOf(m_events.front().id, offsets));
        m_events.clear();
    }

    static Traffic &trafficOf(LineCost &line, Space space, EventKind access)
    {
        return line.traffic[static_cast<std::size_t>(space)][static_cast<std::size_t>(access)];
    }

    [[nodiscard]] Space spaceOfEvent(const TraceEvent &event) const
    {
        const Space declared = m_trace.variableOf(event.region).space;
        return declared == Space::Private || declared == Space::Local
                   ? declared
                   : spaceOf(m_trace, m_trace.launchOf(event.item), event.region);
    }

    /// A struct is copied in pieces no wider than its alignment. Such a copy reads and writes at one site.
    [[nodiscard]] std::uint32_t widthOf(EventId id, std::uint64_t offsets) const
    {
        const TraceEvent &event = m_trace.events[id];
        const auto isAlike = [&](EventId other) {
            return other < m_trace.events.size() && m_trace.events[other].site == event.site &&
                   m_trace.events[other].item == event.item;
        };
        bool isCopy = false;
        for (const int direction : {-1, 1}) {
            for (EventId other = id + direction; !isCopy && isAlike(other); other += direction)
                isCopy = m_trace.events[other].kind != event.kind;
        }
        if (isCopy && !event.has(TraceEvent::ByGroup))
            offsets |= m_alignments[m_trace.regions[event.region].variable];
        return widthDividing(offsets | std::bit_ceil(event.size));
    }

    /// The nth piece that each lane means goes into the nth request.
    void addRequests(Traffic &traffic, Space space, std::uint32_t width)
    {
        std::size_t count = 0;
        std::size_t piece = 0;
        std::uint32_t lastLane = noId;
        for (const auto [lane, id] : m_events) {
            const TraceEvent &event = m_trace.events[id];
            if (std::exchange(lastLane, lane) != lane)
                piece = 0;
            for (std::uint32_t start = 0; start < event.size; start += width) {
                const auto bits = static_cast<std::uint32_t>(event.mask >> start) & ((1U << width) - 1);
                if (bits == 0)
                    continue;
                if (piece == count)
                    beginRequest(count++, space, event.kind);
                Request &request = m_requests[piece++];
                const auto low = static_cast<std::uint32_t>(std::countr_zero(bits));
                const auto high = static_cast<std::uint32_t>(31 - std::countl_zero(bits));
                const std::uint32_t offset = static_cast<std::uint32_t>(event.offset) + start + low;
                request.width = std::max(request.width, std::bit_ceil((low ^ high) + 1));
                request.lanes.push_back({lane, id, offset, m_addresses[event.region] + offset, high - low + 1});
            }
        }
        for (Request &request : std::span(m_requests).first(count)) {
            price(request, m_model);
            traffic += {.requests = 1, .cost = request.cost, .leastCost = request.leastCost};
            if (m_observer)
                m_observer(request);
        }
    }

    void beginRequest(std::size_t index, Space space, EventKind kind)
    {
        m_requests.resize(std::max(m_requests.size(), index + 1));
        std::vector<LaneAccess> lanes = std::move(m_requests[index].lanes);
        lanes.clear();
        m_requests[index] = {.space = space, .kind = kind, .group = m_group, .warp = m_warp, .lanes = std::move(lanes)};
    }

    const Trace &m_trace;
    GpuModel m_model;
    /// By region, variable and site.
    std::vector<std::uint64_t> m_addresses;
    std::vector<std::uint32_t> m_alignments;
    std::vector<bool> m_isImageSite;
    std::span<const std::uint32_t> m_watched;
    std::function<void(const Request &)> m_observer;
    std::map<std::uint32_t, LineCost> m_lines;
    std::vector<LineCost *> m_costOfSite;
    GroupId m_group = 0;
    std::uint32_t m_warp = 0;
    /// Of the warp and the instruction at hand.
    std::vector<LaneEvent> m_events;
    /// Kept from one instruction to the next for the sake of their memory.
    std::vector<Request> m_requests;
};

} // namespace

double Traffic::costPerRequest() const
{
    return ratio(cost, requests);
}

double Traffic::leastCostPerRequest() const
{
    return ratio(leastCost, requests);
}

Traffic &Traffic::operator+=(const Traffic &other)
{
    accesses += other.accesses;
    requests += other.requests;
    cost += other.cost;
    leastCost += other.leastCost;
    return *this;
}

const Traffic &LineCost::of(Space space, EventKind access) const
{
    return traffic[static_cast<std::size_t>(space)].at(static_cast<std::size_t>(access));
}

Traffic LineCost::of(Space space) const
{
    Traffic sum;
    for (const Traffic &part : traffic[static_cast<std::size_t>(space)])
        sum += part;
    return sum;
}

double LineCost::activeLanesPerStep() const
{
    return ratio(activeLanes, warpSteps);
}

LineCost &LineCost::operator+=(const LineCost &other)
{
    for (std::size_t space = 0; space < traffic.size(); ++space) {
        for (std::size_t access = 0; access < traffic[space].size(); ++access)
            traffic[space][access] += other.traffic[space][access];
    }
    warpSteps += other.warpSteps;
    activeLanes += other.activeLanes;
    filledLanes += other.filledLanes;
    return *this;
}

CostReport costOf(const Trace &trace, const GpuModel &model, const std::stop_token &stop)
{
    CostReport report{.model = model};
    for (const auto &[line, cost] : WarpWalk(trace, model).run(stop)) {
        // Line 0 is what the compiler adds.
        if (line == 0 || cost.warpSteps == 0)
            continue;
        report.lines.push_back(cost);
        report.total += cost;
    }
    return report;
}

LineRequests requestsOf(const Trace &trace, const GpuModel &model, std::span<const std::uint32_t> lines, Space space,
                        std::size_t mostKept, const std::stop_token &stop)
{
    LineRequests found;
    WarpWalk walk(trace, model);
    walk.watch(lines, [&](const Request &request) {
        if (request.space != space)
            return;
        const bool isWorst = found.kept.empty() || request.cost - request.leastCost >
                                                       found.kept[found.worst].cost - found.kept[found.worst].leastCost;
        if (found.count++ >= mostKept) {
            if (!isWorst)
                return;
            found.kept.resize(mostKept);
        }
        if (isWorst)
            found.worst = found.kept.size();
        found.kept.push_back(request);
        found.kept.back().number = found.count - 1;
    });
    std::move(walk).run(stop);
    return found;
}

} // namespace clatelier
