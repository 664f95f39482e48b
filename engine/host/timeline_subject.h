// What a timeline shows: the run of a host program, or that of an experiment in the same terms.
#pragma once

#include "host/observation.h"

#include <map>
#include <memory>

namespace clatelier {

struct HostOutcome;
struct RunOutcome;

/// A call, a command, or a call with the command that it queued.
struct TimelineItem
{
    int call = noIndex;
    int command = noIndex;

    [[nodiscard]] bool isEmpty() const { return call == noIndex && command == noIndex; }
    bool operator==(const TimelineItem &) const = default;
};

struct TimelineSubject
{
    /// Null before a run. That of an experiment has no calls.
    std::shared_ptr<const Observation> observation;
    /// Each marks those calls on its line that it can be about.
    Findings findings;
    bool isSimulated = false;
    /// Of the commands of a launch with steps: the first and the last of those that each has, counted from 1.
    std::map<int, std::pair<std::uint64_t, std::uint64_t>> steps;
    /// The commands that the Memory view can show, each with the faults of kernels that it was the first to have.
    std::map<int, Findings> traceable;
    /// Of a host program.
    QString mainFile;

    [[nodiscard]] const ObservedCall &call(int index) const
    {
        return observation->calls.at(static_cast<std::size_t>(index));
    }
    [[nodiscard]] const ObservedCommand &command(int index) const
    {
        return observation->commands.at(static_cast<std::size_t>(index));
    }
    [[nodiscard]] TimelineItem itemOfCall(int index) const { return {index, call(index).command}; }
    [[nodiscard]] TimelineItem itemOfCommand(int index) const { return {command(index).call, index}; }
    /// In another file than the main one, so that its line alone would mislead.
    [[nodiscard]] bool isElsewhere(const Place &place) const { return !mainFile.isEmpty() && place.file != mainFile; }
    /// Empty for noIndex.
    [[nodiscard]] QString nameOf(int object) const;
    [[nodiscard]] QString nameOfQueue(int queue) const;

    /// In rising order. A command that was never seen to end waits from its call to the end of the run.
    [[nodiscard]] CommandTimes timesOf(int command) const;
    [[nodiscard]] Findings findingsOf(const TimelineItem &item) const;
    /// Nothing unless it failed or has a finding.
    [[nodiscard]] std::optional<Severity> markOf(const TimelineItem &item) const;
};

/// The first pass, which alone has all transfers.
TimelineSubject timelineOf(const RunOutcome &outcome);
TimelineSubject timelineOf(const std::shared_ptr<const HostOutcome> &outcome, const QString &mainFile);

} // namespace clatelier
