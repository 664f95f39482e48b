// Sorts the calls and commands of a run into lanes and rows, in which what is in view is quickly found.
#pragma once

#include "host/timeline_subject.h"
#include "timeline/time_scale.h"

#include <span>

namespace clatelier {

struct LaneSpan
{
    Period period;
    /// Of a call or a command, as its lane says.
    int index = noIndex;
    /// The latest end of this one and all before it.
    Duration reach{};
};

/// In the order of their beginnings.
using LaneRow = std::vector<LaneSpan>;

/// From the first span that ends at `time` or later.
std::span<const LaneSpan> spansFrom(std::span<const LaneSpan> row, Duration time);

struct Lane
{
    /// Else it is a thread of the host.
    bool isQueue = false;
    /// Which queue or thread. Where there are too many, the last lane holds `count` of them.
    int number = 0;
    int count = 1;
    /// Everything: a call while it lasts, a command while it runs.
    LaneRow all;
    /// The same, in as many rows as overlap needs.
    std::vector<LaneRow> rows;
    /// Commands from queued to started.
    std::vector<LaneRow> waits;
    /// What failed or has a finding.
    LaneRow marked;
};

struct TransferTotal
{
    std::uint64_t bytes = 0;
    /// Of those bytes that commands moved; a buffer made from host memory has no time.
    std::uint64_t timedBytes = 0;
    Duration time{};
};

struct Lanes
{
    /// Threads, then queues.
    std::vector<Lane> lanes;
    Period whole;
    /// While at least one command runs, and while at least two do.
    std::vector<Period> busy;
    LaneRow overlaps;
    Duration overlapTime{};
    TransferTotal up;
    TransferTotal down;
    Duration kernelTime{};
};

Lanes lanesOf(const TimelineSubject &subject);

} // namespace clatelier
