#include "timeline/timeline_words.h"

#include "experiment/params.h"
#include "runtime/call_errors.h"

#include <QFileInfo>

namespace clatelier {

namespace {

Text asCode(const QString &code)
{
    return Text::verbatim(u"`%1`"_s).args(code);
}

Text bytesAtRate(std::uint64_t bytes, std::uint64_t timedBytes, Duration time)
{
    if (time <= Duration() || timedBytes == 0)
        return Text::bytes(bytes);
    const double rate = static_cast<double>(timedBytes) / static_cast<double>(time.count());
    return Text::tr("%1 at %2 GB/s").args(Text::bytes(bytes), Text::real(rate, 3));
}

QString subjectOfCommand(const TimelineSubject &subject, const ObservedCommand &command)
{
    if (command.kind == CommandKind::Kernel)
        return command.kernel;
    QStringList names;
    for (const int buffer : command.buffers)
        names.append(subject.nameOf(buffer));
    return names.join(u" → "_s);
}

Text stepsOfCommand(const TimelineSubject &subject, int index)
{
    if (!subject.steps.contains(index))
        return {};
    const auto [first, last] = subject.steps.at(index);
    return last > first ? Text::tr("steps %1 to %2").args(first, last) : Text::tr("step %1").args(first);
}

QString nameOfStatus(std::int32_t status)
{
    const QString name = status == 0 ? u"CL_SUCCESS"_s : nameOfErrorCode(status);
    return name.isEmpty() ? QString::number(status) : name;
}

} // namespace

Text titleOfLane(const TimelineSubject &subject, const Lane &lane)
{
    if (!lane.isQueue && lane.count > 1)
        return Text::tr("Host, other threads");
    if (!lane.isQueue)
        return lane.number == 0 ? Text::tr("Host") : Text::tr("Host, thread %1").args(lane.number + 1);
    if (lane.count > 1)
        return Text::tr("Other queues");
    const std::vector<ObservedQueue> &queues = subject.observation->queues;
    const ObservedQueue &queue = queues.at(static_cast<std::size_t>(lane.number));
    const bool hasOneDevice = std::ranges::count(queues, 0, &ObservedQueue::device) == std::ssize(queues);
    return Text::joined({queue.object == noIndex ? Text::tr("Queue") : Text::verbatim(subject.nameOf(queue.object)),
                         queue.isOutOfOrder ? Text::tr("out of order") : Text(),
                         hasOneDevice ? Text() : Text::tr("device %1").args(queue.device + 1),
                         Text::verbatim(queue.deviceName)},
                        u" · "_s);
}

Text titleOfCommand(const TimelineSubject &subject, int index)
{
    const ObservedCommand &command = subject.command(index);
    const QString name = subjectOfCommand(subject, command);
    switch (command.kind) {
    case CommandKind::Kernel:
        return Text::joined({Text::tr("Kernel `%1`").args(name), stepsOfCommand(subject, index)}, u", "_s);
    case CommandKind::Upload:
        return Text::tr("Upload to `%1`").args(name);
    case CommandKind::Download:
        return Text::tr("Download from `%1`").args(name);
    default:
        return asCode(labelOfCommand(subject, index));
    }
}

QString labelOfCommand(const TimelineSubject &subject, int index)
{
    const ObservedCommand &command = subject.command(index);
    const QString name = subjectOfCommand(subject, command);
    if (command.kind == CommandKind::Kernel)
        return name;
    if (command.kind == CommandKind::Upload || command.kind == CommandKind::Download)
        return (command.kind == CommandKind::Upload ? u"↑ "_s : u"↓ "_s) + name;
    const QString call = command.call == noIndex ? QString() : subject.call(command.call).name;
    return (QString(call).remove("clEnqueue"_L1) + u' ' + name).trimmed();
}

QString resultOfCall(const ObservedCall &call)
{
    return call.hasReturned ? nameOfStatus(call.status) : Text::tr("never returned").toString();
}

Text workOfCommand(const TimelineSubject &subject, int index)
{
    const ObservedCommand &command = subject.command(index);
    if (command.kind == CommandKind::Kernel && !command.global.empty()) {
        return command.local.empty() ? Text::tr("Work-items: %1").args(formatShape(command.global))
                                     : Text::tr("Work-items: %1, in groups of %2")
                                           .args(formatShape(command.global), formatShape(command.local));
    }
    const CommandTimes times = subject.timesOf(index);
    // Mapping may move nothing at all.
    const bool moves = command.kind != CommandKind::Map && command.kind != CommandKind::Unmap;
    return command.bytes == 0 ? Text()
                              : bytesAtRate(command.bytes, moves ? command.bytes : 0, times.ended - times.started);
}

std::vector<Text> detailsOfCall(const TimelineSubject &subject, int index)
{
    const ObservedCall &call = subject.call(index);
    const Text place = Text::tr("%1, line %2").args(QFileInfo(call.place.file).fileName(), call.place.line);
    return {asCode(call.name + u'(' + call.arguments + u')'),
            Text::joined({call.hasReturned ? asCode(resultOfCall(call)) : Text::tr("never returned"),
                          Text::duration(call.ended - call.began), call.place.line > 0 ? place : Text()},
                         u" · "_s)};
}

std::vector<Text> detailsOfCommand(const TimelineSubject &subject, int index)
{
    constexpr std::size_t mostNamed = 6;
    const ObservedCommand &command = subject.command(index);
    const CommandTimes times = subject.timesOf(index);
    std::vector<Text> details = {
        Text::joined({titleOfCommand(subject, index), workOfCommand(subject, index)}, u" · "_s)};
    if (command.times) {
        details.push_back(Text::tr("Queued for %1, submitted for %2, ran for %3.")
                              .args(Text::duration(times.submitted - times.queued),
                                    Text::duration(times.started - times.submitted),
                                    Text::duration(times.ended - times.started)));
    } else {
        details.push_back(command.status < 0
                              ? Text::tr("It failed on the device: `%1`.").args(nameOfStatus(command.status))
                              : Text::tr("The program ended before this command was seen to end."));
    }
    std::vector<Text> awaited;
    for (const int other : std::span(command.waitsFor).first(std::min(command.waitsFor.size(), mostNamed)))
        awaited.push_back(titleOfCommand(subject, other));
    if (command.waitsFor.size() > mostNamed)
        awaited.push_back(Text::verbatim(u"…"_s));
    if (!awaited.empty())
        details.push_back(Text::tr("Wait list: %1").args(Text::joined(awaited, u"; "_s)));
    if (command.isBlocking) {
        details.push_back(Text::tr("The call blocks until the command has ended."));
    } else if (command.awaitedBy != noIndex && subject.call(command.awaitedBy).place.line > 0) {
        const ObservedCall &wait = subject.call(command.awaitedBy);
        details.push_back(
            subject.isElsewhere(wait.place)
                ? Text::tr("The host waits for it in `%1`, on line %2 of %3.")
                      .args(wait.name, wait.place.line, QFileInfo(wait.place.file).fileName())
                : Text::tr("The host waits for it in `%1`, on line %2.").args(wait.name, wait.place.line));
    }
    return details;
}

std::vector<Text> totalsOf(const Lanes &lanes)
{
    const auto total = [](const Text &pattern, const TransferTotal &moved) {
        // One rate for bytes of which only some were timed would mislead.
        return pattern.args(bytesAtRate(moved.bytes, moved.timedBytes == moved.bytes ? moved.bytes : 0, moved.time));
    };
    std::vector totals = {total(Text::tr("↑ Up: %1"), lanes.up), total(Text::tr("↓ Down: %1"), lanes.down),
                          Text::tr("Kernels: %1").args(Text::duration(lanes.kernelTime))};
    if (!lanes.overlaps.empty())
        totals.push_back(Text::tr("Overlap: %1").args(Text::duration(lanes.overlapTime)));
    return totals;
}

Text remarksOn(const TimelineSubject &subject)
{
    const Observation &observation = *subject.observation;
    std::vector<Text> remarks;
    if (subject.isSimulated)
        remarks.push_back(Text::tr("The simulator never overlaps commands, and its times mean little."));
    else if (observation.calls.empty())
        remarks.push_back(Text::tr("In this first pass, a launch may wait for the driver to compile it."));
    if (const auto count = std::ranges::count(observation.commands, false,
                                              [](const ObservedCommand &command) { return command.times.has_value(); });
        count > 0)
        remarks.push_back(Text::tr("Commands that did not end, and are not counted: %1.")
                              .args(Text::grouped(static_cast<std::uint64_t>(count))));
    if (observation.isCutOff)
        remarks.push_back(Text::tr("Only the first %1 calls were kept.").args(Text::grouped(observation.calls.size())));
    return remarks.empty() ? Text() : Text::joined(std::move(remarks), u" "_s);
}

} // namespace clatelier
