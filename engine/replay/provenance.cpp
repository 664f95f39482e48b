#include "replay/provenance.h"

#include <algorithm>
#include <map>
#include <set>

namespace clatelier {

namespace {

/// The reads that go straight into `write`. Clears `isCopy` if any is computed with.
std::vector<Touch> operandsOf(const Trace &trace, const Touch &write, bool &isCopy)
{
    const TraceEvent &event = trace.events[write.event];
    std::vector<Touch> operands;
    for (const Source &source : trace.sourcesOf(event)) {
        const TraceEvent &load = trace.events[source.load];
        const MemoryCell target{event.region, std::int64_t{event.offset} + source.to, source.toSize};
        const bool isMeant = event.isAccess() ? source.role <= Source::Role::Computed && target.overlaps(write.cell)
                                              : source.role == Source::Role::Decisive;
        if (!isMeant || load.region == noId)
            continue;
        MemoryCell cell{load.region, std::int64_t{load.offset} + source.from, source.fromSize};
        if (source.role == Source::Role::Copied) {
            const std::int64_t first = std::max(target.offset, write.cell.offset);
            const std::int64_t end = std::min(target.offset + target.size, write.cell.offset + write.cell.size);
            cell = {load.region, cell.offset + first - target.offset, static_cast<std::uint32_t>(end - first)};
        } else {
            isCopy = false;
        }
        operands.push_back({source.load, cell});
    }
    if (event.kind == EventKind::Atomic) {
        isCopy = false;
        operands.push_back({write.event, cellOf(event)});
    }
    return operands;
}

} // namespace

Origins originsOf(const MemoryHistory &history, const Touch &write, Reach reach, std::size_t budget)
{
    const Trace &trace = history.trace();
    Origins origins;
    std::vector<Touch> open = {write};
    std::set<std::pair<EventId, MemoryCell>> seen;
    for (std::size_t next = 0; next < open.size(); ++next) {
        if (next >= budget) {
            origins.isCut = true;
            break;
        }
        for (const Touch &read : operandsOf(trace, open[next], origins.isCopy)) {
            const TraceVariable &variable = trace.variableOf(read.cell.region);
            const bool isPrivate = variable.space == Space::Private;
            const bool passes = isPrivate ? reach != Reach::Named || variable.name.empty() : reach == Reach::Inputs;
            // The compiler keeps the values of an initialiser in a constant without a name.
            if (!isPrivate && variable.name.empty())
                continue;
            if (!passes) {
                origins.reads.push_back(read);
                continue;
            }
            const auto writers = history.writersOf(read.cell, history.timeline().tickOf(read.event));
            if (writers.empty() && !isPrivate)
                origins.reads.push_back(read);
            for (const auto &writer : writers) {
                if (seen.insert(writer).second)
                    open.push_back({writer.first, writer.second});
            }
            const auto isSame = [&](RegionId region) { return &trace.variableOf(region) == &variable; };
            if (isPrivate && !variable.name.empty() && std::ranges::none_of(origins.through, isSame))
                origins.through.push_back(read.cell.region);
        }
    }
    // The lanes of one load come as several sources.
    std::ranges::sort(origins.reads, {}, [](const Touch &read) { return std::pair(read.event, read.cell); });
    std::vector<Touch> merged;
    for (const Touch &read : origins.reads) {
        MemoryCell *last = merged.empty() || merged.back().event != read.event ? nullptr : &merged.back().cell;
        if (last != nullptr && read.cell.offset <= last->offset + last->size)
            last->size = std::max<std::int64_t>(last->size, read.cell.offset + read.cell.size - last->offset);
        else
            merged.push_back(read);
    }
    origins.reads = std::move(merged);
    return origins;
}

EventId rivalOf(const MemoryHistory &history, EventId access)
{
    if (!history.isRace(access))
        return noId;
    const Trace &trace = history.trace();
    const TraceEvent &own = trace.events[access];
    const TraceLaunch &launch = trace.launchOf(own.item);
    const EventId first = trace.groups[launch.firstGroup].firstEvent;
    const EventId end = trace.groups[launch.endGroup - 1].endEvent;
    const auto isRival = [&](EventId id) {
        const TraceEvent &other = trace.events[id];
        return history.isRace(id) && other.item != own.item && (other.writes() || own.writes()) &&
               cellOf(other).overlaps(cellOf(own));
    };
    for (EventId distance = 1; distance <= access - first || distance < end - access; ++distance) {
        if (distance <= access - first && isRival(access - distance))
            return access - distance;
        if (distance < end - access && isRival(access + distance))
            return access + distance;
    }
    return noId;
}

Footprint footprintOf(const MemoryHistory &history, ItemId item)
{
    const Trace &trace = history.trace();
    Footprint footprint{.item = item};
    std::vector<std::uint8_t> writes(trace.variables.size());
    std::vector<bool> isTested(trace.variables.size());
    for (const Timeline::Run &run : history.timeline().runsOf(item)) {
        for (EventId id = run.first; id < run.end; ++id) {
            const TraceEvent &event = trace.events[id];
            if (event.kind == EventKind::Branch) {
                for (const Source &source : trace.sourcesOf(event)) {
                    if (const RegionId region = trace.events[source.load].region; region != noId)
                        isTested[trace.regions[region].variable] = true;
                }
            }
            if (!isShown(trace, event))
                continue;
            const std::uint32_t variable = trace.regions[event.region].variable;
            if (trace.variables[variable].space == Space::Private) {
                writes[variable] += event.writes() && writes[variable] < 2 ? 1 : 0;
                continue;
            }
            auto track = std::ranges::find_if(footprint.tracks, [&event](const Footprint::Track &known) {
                return known.region == event.region && known.writes == event.writes();
            });
            if (track == footprint.tracks.end())
                track = footprint.tracks.insert(track, {event.region, event.writes()});
            track->events.push_back(id);
            const MemoryCell cell = cellOf(event);
            const std::int64_t last = elementOf(history, {cell.region, cell.offset + cell.size - 1});
            for (std::int64_t element = elementOf(history, cell); element <= last; ++element)
                track->elements.push_back(element);
        }
    }
    for (Footprint::Track &track : footprint.tracks) {
        std::ranges::sort(track.elements);
        track.elements.erase(std::ranges::unique(track.elements).begin(), track.elements.end());
    }
    for (std::uint32_t variable = 0; variable < writes.size(); ++variable) {
        if (writes[variable] == 2 && isTested[variable])
            footprint.counters.push_back(variable);
    }
    return footprint;
}

std::int64_t elementOf(const MemoryHistory &history, const MemoryCell &cell)
{
    const std::int64_t size = history.factsOf(cell.region).elementSize;
    return (cell.offset >= 0 ? cell.offset : cell.offset - size + 1) / size;
}

bool isShown(const Trace &trace, const TraceEvent &event)
{
    return event.isAccess() && event.region != noId && event.mask != 0 && trace.sites[event.site].line != 0 &&
           !trace.variableOf(event.region).name.empty();
}

} // namespace clatelier
