#include "host/timeline_subject.h"

#include "host/host_order.h"
#include "host/simulated_run.h"
#include "runtime/run_outcome.h"

#include <algorithm>

namespace clatelier {

namespace {

/// A line may make many calls: in a loop, or through a library.
bool isAbout(const Finding &finding, const ObservedCall &call)
{
    if (call.place.line <= 0 || finding.place.line != call.place.line || finding.place.file != call.place.file)
        return false;
    switch (finding.kind) {
    case FindingKind::Timeout:
    case FindingKind::Crash:
        return !call.hasReturned;
    case FindingKind::Leak:
        return call.created != noIndex || call.command != noIndex;
    case FindingKind::WrongSize:
    case FindingKind::MissingWait:
    case FindingKind::RoundTrip:
        return !call.name.startsWith("clGet"_L1) && !call.name.startsWith("clRe"_L1);
    default:
        return call.status != 0;
    }
}

} // namespace

QString TimelineSubject::nameOf(int object) const
{
    return object == noIndex ? QString() : observation->objects.at(static_cast<std::size_t>(object)).name;
}

QString TimelineSubject::nameOfQueue(int queue) const
{
    return queue == noIndex ? QString() : nameOf(observation->queues.at(static_cast<std::size_t>(queue)).object);
}

CommandTimes TimelineSubject::timesOf(int index) const
{
    const ObservedCommand &timed = command(index);
    const Duration end = observation->length;
    CommandTimes times =
        timed.times.value_or(CommandTimes{timed.call == noIndex ? end : call(timed.call).began, end, end, end});
    // The start and the end are the ones to trust, where a driver's times disagree.
    times.ended = std::max(times.ended, times.started);
    times.queued = std::min(times.queued, times.started);
    times.submitted = std::clamp(times.submitted, times.queued, times.started);
    return times;
}

Findings TimelineSubject::findingsOf(const TimelineItem &item) const
{
    const auto launch = traceable.find(item.command);
    Findings found = launch == traceable.end() ? Findings() : launch->second;
    for (const Finding &finding : findings) {
        if (item.call != noIndex && isAbout(finding, call(item.call)))
            found.push_back(finding);
    }
    return found;
}

std::optional<Severity> TimelineSubject::markOf(const TimelineItem &item) const
{
    if (item.command != noIndex && command(item.command).status < 0)
        return Severity::Error;
    if (item.call != noIndex && (call(item.call).status != 0 || !call(item.call).hasReturned))
        return Severity::Error;
    const Findings found = findingsOf(item);
    if (found.empty())
        return std::nullopt;
    return hasError(found) ? Severity::Error : Severity::Warning;
}

TimelineSubject timelineOf(const std::shared_ptr<const HostOutcome> &outcome, const QString &mainFile)
{
    TimelineSubject subject{.observation = {outcome, &outcome->observation},
                            .findings = outcome->findings,
                            .isSimulated = outcome->simulated != nullptr,
                            .mainFile = mainFile};
    if (const SimulatedRun *run = outcome->simulated.get()) {
        for (const SimulatedLaunch &launch : run->launches)
            subject.traceable[launch.command];
        for (const SimulatedFault &fault : run->faults)
            subject.traceable[run->launches.at(fault.launch).command].push_back(fault.finding);
        subject.traceable.erase(noIndex);
    }
    return subject;
}

TimelineSubject timelineOf(const RunOutcome &outcome)
{
    const RunTimes &times = outcome.times;
    if (times.commands.empty())
        return {};
    TimelineSubject subject{.isSimulated = outcome.isSimulated};
    Observation observation{.queues = {{.deviceName = outcome.deviceName}}};
    for (const BufferResult &buffer : outcome.buffers)
        observation.objects.push_back({.name = buffer.before.name, .bytes = buffer.before.byteCount()});
    const Duration zero = times.commands.front().queued;
    for (const RunCommand &run : times.commands) {
        if (run.pass != 0)
            break;
        ObservedCommand command{.kind = CommandKind::Kernel, .queue = 0};
        command.times = {run.queued - zero, run.submitted - zero, run.started - zero, run.ended - zero};
        if (run.kind == RunCommand::Kind::Launch) {
            const LaunchTiming &launch = times.launches.at(run.subject);
            command.kernel = launch.kernel;
            command.global = launch.global;
            command.local = launch.local;
            const auto index = static_cast<int>(observation.commands.size());
            if (run.steps > 1 || launch.steps > 1)
                subject.steps[index] = {run.step + 1, run.step + run.steps};
        } else {
            command.kind = run.kind == RunCommand::Kind::Upload ? CommandKind::Upload : CommandKind::Download;
            command.bytes = observation.objects.at(run.subject).bytes;
            command.buffers = {static_cast<int>(run.subject)};
        }
        observation.length = std::max(observation.length, run.ended - zero);
        observation.commands.push_back(std::move(command));
    }
    subject.observation = std::make_shared<const Observation>(std::move(observation));
    return subject;
}

} // namespace clatelier
