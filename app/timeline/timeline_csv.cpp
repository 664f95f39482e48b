#include "timeline/timeline_csv.h"

#include "experiment/csv_line.h"

#include <array>

namespace clatelier {

namespace {

/// In the order of CommandKind.
constexpr std::array kindNames = {"kernel", "upload", "download", "copy",    "fill",
                                  "map",    "unmap",  "marker",   "barrier", "other"};

/// Counted from 1, and empty for none.
QString ordinalOf(int index)
{
    return index == noIndex ? QString() : QString::number(index + 1);
}

} // namespace

QByteArray commandsCsv(const TimelineSubject &subject)
{
    QByteArray csv =
        "command,kind,kernel,buffers,bytes,queue,call,waits_for,status,queued_ns,submitted_ns,started_ns,ended_ns\n";
    for (int index = 0; index < std::ssize(subject.observation->commands); ++index) {
        const ObservedCommand &command = subject.command(index);
        QStringList buffers;
        for (const int buffer : command.buffers)
            buffers.append(subject.nameOf(buffer));
        QStringList awaited;
        for (const int other : command.waitsFor)
            awaited.append(ordinalOf(other));
        QStringList fields = {ordinalOf(index),
                              QString::fromLatin1(kindNames.at(static_cast<std::size_t>(command.kind))),
                              command.kernel,
                              buffers.join(u' '),
                              QString::number(command.bytes),
                              ordinalOf(command.queue),
                              ordinalOf(command.call),
                              awaited.join(u' '),
                              QString::number(command.status)};
        const CommandTimes times = subject.timesOf(index);
        for (const Duration time : {times.queued, times.submitted, times.started, times.ended})
            fields.append(command.times ? QString::number(time.count()) : QString());
        csv += csvLine(fields);
    }
    return csv;
}

QByteArray callsCsv(const TimelineSubject &subject)
{
    QByteArray csv = "call,name,arguments,status,thread,file,line,began_ns,ended_ns\n";
    int index = 0;
    for (const ObservedCall &call : subject.observation->calls) {
        csv += csvLine({ordinalOf(index++), call.name, call.arguments,
                        call.hasReturned ? QString::number(call.status) : QString(), ordinalOf(call.thread),
                        call.place.file, ordinalOf(call.place.line - 1), QString::number(call.began.count()),
                        call.hasReturned ? QString::number(call.ended.count()) : QString()});
    }
    return csv;
}

} // namespace clatelier
