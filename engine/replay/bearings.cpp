#include "replay/bearings.h"

#include "experiment/swaps.h"
#include "replay/provenance.h"

#include <algorithm>
#include <map>

namespace clatelier {

namespace {

std::string_view textOfLine(const FlatSource &source, std::uint32_t line)
{
    const std::int64_t offset = source.offsetOfLine(static_cast<int>(line));
    const std::string_view rest = offset < 0 ? std::string_view() : std::string_view(source.text()).substr(offset);
    return rest.substr(0, rest.find('\n'));
}

} // namespace

Position samePosition(const Timeline &before, const FlatSource &oldSource, Position position, const Timeline &after,
                      const FlatSource &newSource)
{
    if (!before.isStep(position))
        return position == 0 ? 0 : after.end();
    const GroupId oldGroup = before.groupAt(position);
    const std::uint32_t oldLaunch = before.trace().groups[oldGroup].launch;
    const std::vector<TraceLaunch> &launches = after.trace().launches;
    const TraceLaunch &launch = launches[std::min<std::size_t>(oldLaunch, launches.size() - 1)];
    const GroupId group = std::min(launch.firstGroup + oldGroup - before.trace().launches[oldLaunch].firstGroup,
                                   std::max(launch.endGroup, 1U) - 1);
    const std::uint32_t oldLine = before.lineOf(position);
    std::size_t earlier = 0;
    for (Position step = before.startOf(oldGroup); step < position; ++step)
        earlier += before.lineOf(step) == oldLine ? 1 : 0;

    std::map<std::uint32_t, std::vector<Position>> visits;
    for (Position step = after.startOf(group), end = after.startOf(group + 1); step < end; ++step)
        visits[after.lineOf(step)].push_back(step);
    const auto best = std::ranges::min_element(visits, {}, [&](const auto &line) {
        return std::pair(textOfLine(newSource, line.first) != textOfLine(oldSource, oldLine),
                         std::abs(std::int64_t{line.first} - oldLine));
    });
    return best == visits.end() ? after.startOf(group) : best->second[std::min(earlier, best->second.size() - 1)];
}

std::optional<MemoryCell> sameCell(const Trace &before, const MemoryCell &cell, const MemoryHistory &after, ItemId item,
                                   Position position)
{
    const Trace &trace = after.trace();
    std::vector<RegionId> regions = after.sharedRegionsOf(trace.items[item].group);
    if (const EventId last = after.timeline().statusOf(item, position).last; last != noId)
        std::ranges::copy(after.timeline().privateRegionsAt(last), std::back_inserter(regions));
    const TraceVariable &old = before.variableOf(cell.region);
    for (const RegionId region : regions) {
        const TraceVariable &variable = trace.variableOf(region);
        if (variable.name == old.name && variable.space == old.space && variable.type.size == old.type.size &&
            (variable.bytes == old.bytes || std::cmp_less(cell.offset, variable.bytes)))
            return MemoryCell{region, cell.offset, cell.size};
    }
    return std::nullopt;
}

Position firstTellingStep(const Timeline &timeline)
{
    const Trace &trace = timeline.trace();
    for (Tick tick = 0; tick < trace.events.size(); ++tick) {
        const TraceEvent &event = trace.events[timeline.eventAt(tick)];
        if (isShown(trace, event) && trace.variableOf(event.region).space != Space::Private)
            return timeline.positionOf(timeline.eventAt(tick));
    }
    return 0;
}

std::uint32_t firstTellingLane(const Timeline &timeline)
{
    const Trace &trace = timeline.trace();
    const Position position = firstTellingStep(timeline);
    const TraceGroup &group = trace.groups[timeline.groupAt(position)];
    for (ItemId item = group.firstItem + 1; item < group.endItem; ++item) {
        if (timeline.statusOf(item, position).isActive)
            return item - group.firstItem;
    }
    return 0;
}

EventId finalWriterOf(const Trace &trace, const MemoryCell &cell, EventId end)
{
    for (EventId id = std::min(end, static_cast<EventId>(trace.events.size())); id-- > 0;) {
        const TraceEvent &event = trace.events[id];
        if (event.region == cell.region && event.writes() && !event.has(TraceEvent::Stray) &&
            cellOf(event).overlaps(cell))
            return id;
    }
    return noId;
}

std::pair<RegionId, EventId> findResult(const Trace &trace, std::span<const LaunchSpec> launches, const QString &buffer,
                                        const RunPoint &point)
{
    QString name = buffer;
    EventId end = 0;
    for (const TraceLaunch &launch : trace.launches | std::views::reverse) {
        if (std::pair<std::size_t, std::uint64_t>(launch.launch, launch.step) >= std::pair(point.launch, point.steps))
            continue;
        if (launch.endGroup > launch.firstGroup)
            end = std::max(end, trace.groups[launch.endGroup - 1].endEvent);
        if (launch.launch < launches.size())
            name = nameBeforeSwaps(launches[launch.launch], name);
    }
    for (RegionId region = 0; region < trace.regions.size() && trace.regions[region].owner == noId; ++region) {
        if (trace.variableOf(region).name == name.toStdString())
            return {region, end};
    }
    return {noId, end};
}

} // namespace clatelier
