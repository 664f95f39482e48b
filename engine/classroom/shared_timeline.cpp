// Entries are arrays, since names of fields would take most of the room.
#include "classroom/shared_timeline.h"

#include "classroom/board.h"
#include "classroom/class_messages.h"
#include "classroom/shared_numbers.h"

#include <QFileInfo>

namespace clatelier {

namespace {

constexpr qsizetype longestSharedOutput = 24'000;
constexpr std::size_t mostSharedEntries = 4096;

QJsonArray jsonOfIndices(const std::vector<int> &indices)
{
    QJsonArray array;
    std::ranges::copy(indices, std::back_inserter(array));
    return array;
}

/// Of the first `most`.
template <typename Entry, typename Write>
QJsonArray jsonOfEntries(const std::vector<Entry> &entries, std::size_t most, Write write)
{
    QJsonArray array;
    for (const Entry &entry : std::span(entries).first(std::min(entries.size(), most)))
        array.append(write(entry));
    return array;
}

QJsonArray jsonOfCall(const ObservedCall &call)
{
    return {call.name,
            call.arguments,
            call.status,
            call.thread,
            jsonOfTimes(std::array{call.began, call.ended}),
            call.hasReturned,
            QFileInfo(call.place.file).fileName(),
            call.place.line,
            call.isIndirect,
            jsonOfIndices(call.objects),
            call.created};
}

QJsonArray jsonOfObject(const ObservedObject &object)
{
    return {object.name, object.releasedBy, static_cast<qint64>(object.bytes), object.startsFilled};
}

QJsonArray jsonOfQueue(const ObservedQueue &queue)
{
    return {queue.object, queue.deviceName, queue.device, queue.isOutOfOrder};
}

QJsonArray jsonOfCommand(const ObservedCommand &command)
{
    const std::optional<CommandTimes> &times = command.times;
    return {static_cast<int>(command.kind),
            command.call,
            command.queue,
            command.isBlocking,
            static_cast<qint64>(command.bytes),
            jsonOfIndices(command.buffers),
            command.kernel,
            jsonOfShape(command.global),
            jsonOfShape(command.local),
            jsonOfIndices(command.waitsFor),
            command.awaitedBy,
            command.status,
            times ? jsonOfTimes(std::array{times->queued, times->submitted, times->started, times->ended})
                  : QJsonArray()};
}

QJsonObject jsonOfSubject(const TimelineSubject &subject, std::size_t most)
{
    const Observation &observation = *subject.observation;
    const bool cutsCalls = observation.calls.size() > most;
    const auto hasItsCall = [most](const ObservedCommand &command) { return std::cmp_less(command.call, most); };
    const std::size_t commands = std::min<std::size_t>(
        most, static_cast<std::size_t>(std::ranges::find_if_not(observation.commands, hasItsCall) -
                                       observation.commands.begin()));
    QJsonArray steps;
    for (const auto &[command, range] : subject.steps) {
        if (std::cmp_less(command, commands))
            steps.append(QJsonArray{command, static_cast<qint64>(range.first), static_cast<qint64>(range.second)});
    }
    return {
        {u"calls"_s, jsonOfEntries(observation.calls, most, jsonOfCall)},
        {u"objects"_s, jsonOfEntries(observation.objects, most, jsonOfObject)},
        {u"queues"_s, jsonOfEntries(observation.queues, most, jsonOfQueue)},
        {u"commands"_s, jsonOfEntries(observation.commands, commands, jsonOfCommand)},
        {u"steps"_s, steps},
        {u"length"_s, static_cast<qint64>((cutsCalls ? observation.calls[most].began : observation.length).count())},
        {u"cut_off"_s, observation.isCutOff || cutsCalls},
        {u"simulated"_s, subject.isSimulated},
        {u"main"_s, QFileInfo(subject.mainFile).fileName()}};
}

QJsonArray jsonOfOutput(const std::vector<OutputPiece> &output)
{
    QJsonArray pieces;
    qsizetype room = longestSharedOutput;
    for (const OutputPiece &piece : output) {
        const bool isCut = piece.text.size() > room;
        pieces.append(QJsonArray{piece.stream == OutputStream::Error,
                                 isCut ? QString(piece.text.left(room) + u"…\n"_s) : piece.text});
        // Each piece takes some room of its own.
        room -= piece.text.size() + 2;
        if (room < 0)
            break;
    }
    return pieces;
}

class TimelineReader
{
public:
    TimelineReader(const QJsonObject &root, QString folder)
        : m_calls(root["calls"_L1].toArray()),
          m_objects(root["objects"_L1].toArray()),
          m_queues(root["queues"_L1].toArray()),
          m_commands(root["commands"_L1].toArray()),
          m_folder(std::move(folder))
    {
    }

    [[nodiscard]] Observation read() const
    {
        Observation observation;
        for (const QJsonValue entry : m_calls)
            observation.calls.push_back(callIn(entry));
        for (const QJsonValue entry : m_objects) {
            observation.objects.push_back({.name = plainNameIn(entry[0]),
                                           .releasedBy = indexIn(entry[1], m_calls),
                                           .bytes = countIn(entry[2]),
                                           .startsFilled = entry[3].toBool()});
        }
        for (const QJsonValue entry : m_queues) {
            observation.queues.push_back({indexIn(entry[0], m_objects), plainNameIn(entry[1]),
                                          std::clamp(entry[2].toInt(), 0, 1000), entry[3].toBool()});
        }
        for (const QJsonValue entry : m_commands) {
            const ObservedCommand &command = observation.commands.emplace_back(commandIn(entry));
            if (command.call != noIndex)
                observation.calls[static_cast<std::size_t>(command.call)].command =
                    static_cast<int>(observation.commands.size()) - 1;
        }
        return observation;
    }

    [[nodiscard]] QString pathIn(const QJsonValue &value) const
    {
        const QString name = QFileInfo(plainNameIn(value)).fileName();
        return name.isEmpty() ? name : m_folder + u'/' + name;
    }

    static std::uint64_t countIn(const QJsonValue &value)
    {
        return static_cast<std::uint64_t>(std::max<qint64>(value.toInteger(), 0));
    }

private:
    static int indexIn(const QJsonValue &value, const QJsonArray &list)
    {
        const int index = value.toInt(noIndex);
        return index >= 0 && index < list.size() ? index : noIndex;
    }

    static std::vector<int> indicesIn(const QJsonValue &value, const QJsonArray &list)
    {
        std::vector<int> indices;
        for (const auto &each : value.toArray())
            indices.push_back(indexIn(each, list));
        std::erase(indices, noIndex);
        return indices;
    }

    [[nodiscard]] ObservedCall callIn(const QJsonValue &entry) const
    {
        const Duration began = timeIn(entry[4][0]);
        return {.name = plainNameIn(entry[0]),
                .arguments = plainNameIn(entry[1]),
                .status = entry[2].toInt(),
                .thread = std::clamp(entry[3].toInt(), 0, 1000),
                .began = began,
                .ended = std::max(began, timeIn(entry[4][1])),
                .hasReturned = entry[5].toBool(),
                .place = {pathIn(entry[6]), std::max(entry[7].toInt(), 0)},
                .isIndirect = entry[8].toBool(),
                .objects = indicesIn(entry[9], m_objects),
                .created = indexIn(entry[10], m_objects)};
    }

    [[nodiscard]] ObservedCommand commandIn(const QJsonValue &entry) const
    {
        ObservedCommand command{
            .kind = static_cast<CommandKind>(std::clamp(entry[0].toInt(), 0, static_cast<int>(CommandKind::Other))),
            .call = indexIn(entry[1], m_calls),
            .queue = indexIn(entry[2], m_queues),
            .isBlocking = entry[3].toBool(),
            .bytes = countIn(entry[4]),
            .buffers = indicesIn(entry[5], m_objects),
            .kernel = plainNameIn(entry[6]),
            .global = shapeIn(entry[7]),
            .local = shapeIn(entry[8]),
            .waitsFor = indicesIn(entry[9], m_commands),
            .awaitedBy = indexIn(entry[10], m_calls),
            .status = entry[11].toInt()};
        if (const std::vector<Duration> times = timesIn(entry[12]); times.size() == 4)
            command.times = {times[0], times[1], times[2], std::max(times[2], times[3])};
        return command;
    }

    QJsonArray m_calls;
    QJsonArray m_objects;
    QJsonArray m_queues;
    QJsonArray m_commands;
    QString m_folder;
};

} // namespace

QString formatTimeline(const SharedTimeline &timeline)
{
    if (!timeline.subject.observation && timeline.output.empty())
        return {};
    for (std::size_t most = mostSharedEntries;; most = most * 3 / 4) {
        QJsonObject root = timeline.subject.observation ? jsonOfSubject(timeline.subject, most) : QJsonObject();
        root["output"_L1] = jsonOfOutput(timeline.output);
        if (QString text = jsonText(root); text.size() <= largestBoardPart || most == 0)
            return text;
    }
}

SharedTimeline parseTimeline(const QString &text, const QString &folder)
{
    const QJsonObject root = jsonObject(text);
    SharedTimeline timeline;
    for (const auto &each : root["output"_L1].toArray()) {
        const QJsonValue piece = each;
        timeline.output.push_back(
            {piece[0].toBool() ? OutputStream::Error : OutputStream::Standard, piece[1].toString()});
    }
    if (!root.contains("commands"_L1))
        return timeline;
    const TimelineReader reader(root, folder);
    Observation observation = reader.read();
    observation.length = timeIn(root["length"_L1]);
    observation.isCutOff = root["cut_off"_L1].toBool();
    timeline.subject = {.observation = std::make_shared<const Observation>(std::move(observation)),
                        .isSimulated = root["simulated"_L1].toBool(),
                        .mainFile = reader.pathIn(root["main"_L1])};
    for (const auto &each : root["steps"_L1].toArray()) {
        const QJsonValue entry = each;
        timeline.subject.steps[entry[0].toInt()] = {TimelineReader::countIn(entry[1]),
                                                    TimelineReader::countIn(entry[2])};
    }
    return timeline;
}

} // namespace clatelier
