#include "cli/host_command.h"

#include "devices/discovery.h"
#include "host/call_words.h"
#include "host/host_runner.h"

#include <QFileInfo>
#include <QProcess>

#include <iostream>

namespace clatelier {

namespace {

Json indexOrNull(int index)
{
    return index == noIndex ? Json() : Json(index);
}

Json jsonOfCall(const ObservedCall &call, const QDir &folder)
{
    const bool isPlaced = call.place.line > 0;
    return {{"name", call.name.toStdString()},
            {"arguments", call.arguments.toStdString()},
            {"status", call.hasReturned ? Json(call.status) : Json()},
            {"thread", call.thread},
            {"began_ns", call.began.count()},
            {"ended_ns", call.ended.count()},
            {"file", isPlaced
                         ? Json(folder.relativeFilePath(QFileInfo(call.place.file).absoluteFilePath()).toStdString())
                         : Json()},
            {"line", isPlaced ? Json(call.place.line) : Json()}};
}

Json jsonOfCommand(const ObservedCommand &command)
{
    static constexpr std::array kinds = {"kernel", "upload", "download", "copy",    "fill",
                                         "map",    "unmap",  "marker",   "barrier", "other"};
    Json json = {{"kind", kinds.at(static_cast<std::size_t>(command.kind))},
                 {"call", command.call},
                 {"queue", command.queue},
                 {"blocking", command.isBlocking},
                 {"bytes", command.bytes},
                 {"buffers", command.buffers},
                 {"waits_for", command.waitsFor},
                 {"awaited_by", indexOrNull(command.awaitedBy)}};
    if (command.kind == CommandKind::Kernel) {
        json.update({{"kernel", command.kernel.toStdString()},
                     {"global", command.global},
                     {"local", command.local.empty() ? Json() : Json(command.local)}});
    }
    for (const auto &[key, time] :
         {std::pair("queued_ns", &CommandTimes::queued), std::pair("submitted_ns", &CommandTimes::submitted),
          std::pair("started_ns", &CommandTimes::started), std::pair("ended_ns", &CommandTimes::ended)})
        json[key] = command.times ? Json((*command.times.*time).count()) : Json();
    return json;
}

void addObservation(Json &fields, const Observation &seen, const QDir &folder)
{
    for (const ObservedCall &call : seen.calls)
        fields["calls"].push_back(jsonOfCall(call, folder));
    for (const ObservedCommand &command : seen.commands)
        fields["commands"].push_back(jsonOfCommand(command));
    for (const ObservedObject &object : seen.objects) {
        fields["objects"].push_back({{"kind", stemOf(object.kind).toStdString()},
                                     {"name", object.name.toStdString()},
                                     {"bytes", object.bytes},
                                     {"created_by", object.createdBy},
                                     {"released_by", indexOrNull(object.releasedBy)}});
    }
    for (const ObservedQueue &queue : seen.queues) {
        fields["queues"].push_back({{"object", queue.object},
                                    {"device", queue.device},
                                    {"device_name", queue.deviceName.toStdString()},
                                    {"out_of_order", queue.isOutOfOrder}});
    }
    for (const ObservedBuild &build : seen.builds)
        fields["builds"].push_back(
            {{"call", build.call}, {"options", build.options.toStdString()}, {"log", build.log.toStdString()}});
}

Text summaryOf(const HostOutcome &outcome)
{
    std::map<CommandKind, std::uint64_t> bytes;
    std::uint64_t launches = 0;
    for (const ObservedCommand &command : outcome.observation.commands) {
        bytes[command.kind] += command.bytes;
        bytes[CommandKind::Upload] += command.isMappedForWriting ? command.bytes : 0;
        bytes[CommandKind::Download] += command.isMappedForReading ? command.bytes : 0;
        launches += command.kind == CommandKind::Kernel ? 1 : 0;
    }
    for (const ObservedObject &object : outcome.observation.objects)
        bytes[CommandKind::Upload] += object.startsFilled ? object.bytes : 0;
    return Text::tr("On %1. Calls: %2, launches: %3, uploaded: %4, downloaded: %5.")
        .args(outcome.deviceName, Text::grouped(outcome.observation.calls.size()), Text::grouped(launches),
              Text::bytes(bytes[CommandKind::Upload]), Text::bytes(bytes[CommandKind::Download]));
}

Text lineOf(const ObservedCall &call)
{
    const QString place =
        call.place.line > 0 ? u"%1:%2: "_s.arg(QFileInfo(call.place.file).fileName()).arg(call.place.line) : QString();
    const QString result = call.status != 0 ? u" = %1"_s.arg(call.status) : QString();
    return Text::verbatim(place + call.name + u'(' + call.arguments + u')' + result);
}

} // namespace

void runHostProgram(Report &report, const HostArguments &arguments)
{
    HostOrder order = {.file = QFileInfo(QString::fromStdString(arguments.file)).absoluteFilePath(),
                       .sharesInput = true};
    report.folder = QFileInfo(order.file).path();
    for (const char *list : {"calls", "commands", "objects", "queues", "builds"})
        report.fields[list] = Json::array();
    for (const std::string &argument : arguments.arguments)
        order.arguments.append(QString::fromStdString(argument));
    order.compilerOptions = QProcess::splitCommand(QString::fromStdString(arguments.compilerOptions));
    if (arguments.timeoutSeconds)
        order.timeLimit =
            std::chrono::duration_cast<Duration>(std::chrono::duration<double>(*arguments.timeoutSeconds));
    order.device = chooseDevice(discoverDevices(), QString::fromStdString(arguments.device));

    HostObserver observer;
    if (!arguments.isJson) {
        observer.output = [](const OutputPiece &piece) {
            (piece.stream == OutputStream::Error ? std::cerr : std::cout) << piece.text.toStdString() << std::flush;
        };
    }
    const HostOutcome outcome = HostRunner().run(order, {}, observer);
    report.findings = outcome.findings;
    if (arguments.isJson) {
        report.fields.update({{"device", outcome.deviceName.toStdString()},
                              {"exit_status", outcome.ending == HostEnding::Exited ? Json(outcome.exitStatus) : Json()},
                              {"signal", outcome.signal.isEmpty() ? Json() : Json(outcome.signal.toStdString())},
                              {"stdout", outcome.printed().toStdString()},
                              {"stderr", outcome.printed(OutputStream::Error).toStdString()}});
        addObservation(report.fields, outcome.observation, QDir(report.folder));
        return;
    }
    if (outcome.observation.calls.empty())
        return;
    if (!outcome.output.empty() && !outcome.output.back().text.endsWith(u'\n'))
        std::cout << '\n';
    if (arguments.listsCalls)
        std::ranges::transform(outcome.observation.calls, std::back_inserter(report.lines), lineOf);
    report.lines.push_back(summaryOf(outcome));
}

} // namespace clatelier
