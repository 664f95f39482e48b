#include "timeline/lanes.h"

#include <algorithm>

namespace clatelier {

namespace {

constexpr int mostThreadLanes = 16;
constexpr int mostQueueLanes = 32;
constexpr std::size_t mostBarRows = 8;
constexpr std::size_t mostWaitRows = 4;

void appendSpan(LaneRow &row, Period period, int index)
{
    row.push_back({period, index, row.empty() ? period.end : std::max(period.end, row.back().reach)});
}

void sortSpans(LaneRow &row)
{
    const auto beginOf = [](const LaneSpan &span) { return span.period.begin; };
    if (!std::ranges::is_sorted(row, {}, beginOf))
        std::ranges::stable_sort(row, {}, beginOf);
    Duration reach = Duration::min();
    for (LaneSpan &span : row)
        span.reach = reach = std::max(reach, span.period.end);
}

/// Each goes into the first row that is free, or else into the one that is free soonest.
std::vector<LaneRow> packed(const LaneRow &spans, std::size_t mostRows)
{
    std::vector<LaneRow> rows;
    const auto reachOf = [](const LaneRow &row) { return row.back().reach; };
    for (const LaneSpan &span : spans) {
        auto row = std::ranges::find_if(rows, [&](const LaneRow &each) { return reachOf(each) <= span.period.begin; });
        if (row == rows.end())
            row = rows.size() < mostRows ? rows.emplace(rows.end()) : std::ranges::min_element(rows, {}, reachOf);
        appendSpan(*row, span.period, span.index);
    }
    return rows;
}

void addLanes(std::vector<Lane> &lanes, bool isQueue, int count, int most)
{
    for (int number = 0; number < std::min(count, most); ++number)
        lanes.push_back({isQueue, number, number == most - 1 ? count - number : 1});
}

void addTotals(Lanes &lanes, const Observation &observation)
{
    for (const ObservedObject &object : observation.objects)
        lanes.up.bytes += object.startsFilled ? object.bytes : 0;
    for (const ObservedCommand &command : observation.commands) {
        if (!command.times)
            continue;
        const Duration time = command.times->ended - command.times->started;
        if (command.kind == CommandKind::Kernel)
            lanes.kernelTime += time;
        if (command.kind != CommandKind::Upload && command.kind != CommandKind::Download)
            continue;
        TransferTotal &total = command.kind == CommandKind::Upload ? lanes.up : lanes.down;
        total.bytes += command.bytes;
        total.timedBytes += command.bytes;
        total.time += time;
    }
}

void addBusyTimes(Lanes &lanes, LaneRow running)
{
    sortSpans(running);
    for (const LaneSpan &span : running) {
        const Period period = span.period;
        if (lanes.busy.empty() || lanes.busy.back().end <= period.begin) {
            lanes.busy.push_back(period);
            continue;
        }
        const Period shared{std::max(period.begin, lanes.overlaps.empty() ? period.begin : lanes.overlaps.back().reach),
                            std::min(period.end, lanes.busy.back().end)};
        if (shared.length() > Duration()) {
            appendSpan(lanes.overlaps, shared, span.index);
            lanes.overlapTime += shared.length();
        }
        lanes.busy.back().end = std::max(lanes.busy.back().end, period.end);
    }
}

} // namespace

std::span<const LaneSpan> spansFrom(std::span<const LaneSpan> row, Duration time)
{
    return {std::ranges::lower_bound(row, time, {}, &LaneSpan::reach), row.end()};
}

Lanes lanesOf(const TimelineSubject &subject)
{
    Lanes result;
    if (!subject.observation)
        return result;
    const Observation &observation = *subject.observation;
    std::vector<Lane> &lanes = result.lanes;
    int threads = 0;
    for (const ObservedCall &call : observation.calls)
        threads = std::max(threads, call.thread + 1);
    addLanes(lanes, false, threads, mostThreadLanes);
    const std::size_t firstQueue = lanes.size();
    addLanes(lanes, true, static_cast<int>(observation.queues.size()), mostQueueLanes);

    result.whole = {Duration::max(), Duration::min()};
    const auto add = [&](Lane &lane, Period period, int index, bool isMarked) {
        lane.all.push_back({period, index});
        if (isMarked)
            lane.marked.push_back({period, index});
        result.whole = {std::min(result.whole.begin, period.begin), std::max(result.whole.end, period.end)};
    };
    for (int index = 0; index < std::ssize(observation.calls); ++index) {
        const ObservedCall &call = subject.call(index);
        add(lanes.at(static_cast<std::size_t>(std::min(call.thread, mostThreadLanes - 1))), {call.began, call.ended},
            index, subject.markOf({.call = index}).has_value());
    }
    std::vector<LaneRow> waits(lanes.size());
    LaneRow running;
    for (int index = 0; index < std::ssize(observation.commands); ++index) {
        const ObservedCommand &command = subject.command(index);
        if (command.queue == noIndex)
            continue;
        const CommandTimes times = subject.timesOf(index);
        const std::size_t lane = firstQueue + static_cast<std::size_t>(std::min(command.queue, mostQueueLanes - 1));
        add(lanes.at(lane), {times.started, times.ended}, index, subject.markOf({.command = index}).has_value());
        waits[lane].push_back({{times.queued, times.started}, index});
        result.whole.begin = std::min(result.whole.begin, times.queued);
        // A marker or a barrier lasts as long as it waits, on some drivers.
        if (command.times && command.kind != CommandKind::Marker && command.kind != CommandKind::Barrier)
            running.push_back({{times.started, times.ended}, index});
    }
    if (result.whole.end < result.whole.begin)
        result.whole = {};
    for (std::size_t index = 0; index < lanes.size(); ++index) {
        for (LaneRow *row : {&lanes[index].all, &lanes[index].marked, &waits[index]})
            sortSpans(*row);
        lanes[index].rows = packed(lanes[index].all, mostBarRows);
        lanes[index].waits = packed(waits[index], mostWaitRows);
    }
    addBusyTimes(result, std::move(running));
    addTotals(result, observation);
    // Something may have been running from then on, so that is no pause.
    const auto unfinished = std::ranges::find_if(
        observation.commands, [](const ObservedCommand &command) { return !command.times && command.status >= 0; });
    if (unfinished != observation.commands.end()) {
        const Duration queued = subject.timesOf(static_cast<int>(unfinished - observation.commands.begin())).queued;
        const Duration since = std::max(queued, result.busy.empty() ? queued : result.busy.back().end);
        if (since < result.whole.end)
            result.busy.push_back({since, result.whole.end});
    }
    return result;
}

} // namespace clatelier
