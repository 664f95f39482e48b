// What an analysis of a trace is. A new one is a file, its maker below, and that maker's name in analyses.cpp.
#pragma once

#include "analysis/inquiry.h"

#include <functional>
#include <memory>

namespace clatelier {

/// A finding, with what it takes to tell a cause from its effects. Left out as effects are: a fault whose address,
/// divisor or condition comes from a racing, stray or unset read; an unset read that races with its write, or whose
/// array has a stray write; races and unset reads after a barrier has split the group; faults in the later turns of an
/// endless loop; and races of a 2-D range that lacks a guard.
struct TraceFault
{
    Finding finding;
    /// The earliest event that is part of it.
    EventId since = 0;
    /// Of the trace; noId if it concerns none.
    std::uint32_t variable = noId;
    /// It is only an effect if a spoilt value decided one of these events, or formed its address.
    std::vector<EventId> triggers;
    /// Whether another fault is only an effect of this one. May be empty.
    std::function<bool(const TraceFault &other)> explains;
};

using TraceFaultList = std::vector<TraceFault>;

class TraceAnalysis
{
public:
    explicit TraceAnalysis(Inquiry &inquiry) : m_inquiry(inquiry) {}
    TraceAnalysis(const TraceAnalysis &) = delete;
    TraceAnalysis &operator=(const TraceAnalysis &) = delete;
    virtual ~TraceAnalysis() = default;

    /// Called for each group in turn. Must take time in proportion to the group's events.
    virtual void observe(const TraceGroup &group) = 0;
    /// Called once all analyses have seen all groups.
    virtual void conclude(TraceFaultList &faults) = 0;

protected:
    [[nodiscard]] Inquiry &inquiry() const { return m_inquiry; }
    [[nodiscard]] const Trace &trace() const { return m_inquiry.trace(); }

private:
    Inquiry &m_inquiry;
};

std::unique_ptr<TraceAnalysis> makeBoundsAnalysis(Inquiry &inquiry);
std::unique_ptr<TraceAnalysis> makeDivergenceAnalysis(Inquiry &inquiry);
std::unique_ptr<TraceAnalysis> makeDivisionAnalysis(Inquiry &inquiry);
std::unique_ptr<TraceAnalysis> makeEndlessLoopAnalysis(Inquiry &inquiry);
std::unique_ptr<TraceAnalysis> makeRaceAnalysis(Inquiry &inquiry);
std::unique_ptr<TraceAnalysis> makeUnsetReadAnalysis(Inquiry &inquiry);

} // namespace clatelier
