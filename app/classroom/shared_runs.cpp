#include "classroom/shared_runs.h"

#include "classroom/board.h"
#include "classroom/class_messages.h"

#include <QJsonArray>

namespace clatelier {

namespace {

constexpr qsizetype mostSharedRuns = 50;
constexpr std::size_t mostSharedSamples = 10'000;
constexpr qint64 longestSharedTime = 1'000'000'000'000'000;

QJsonArray jsonOfTimes(std::span<const Duration> times)
{
    QJsonArray array;
    for (const Duration time : times.first(std::min(times.size(), mostSharedSamples)))
        array.append(static_cast<qint64>(time.count()));
    return array;
}

std::vector<Duration> timesIn(const QJsonValue &value)
{
    std::vector<Duration> times;
    for (const auto &each : value.toArray())
        times.emplace_back(std::clamp<qint64>(each.toInteger(), 0, longestSharedTime));
    return times;
}

QJsonArray jsonOfSpread(const Spread &spread)
{
    return jsonOfTimes(
        std::array{spread.minimum, spread.lowerQuartile, spread.median, spread.upperQuartile, spread.maximum});
}

Spread spreadIn(const QJsonValue &value)
{
    std::vector<Duration> times = timesIn(value);
    times.resize(5);
    std::ranges::sort(times);
    return {times[0], times[1], times[2], times[3], times[4]};
}

QJsonArray jsonOfShape(const Shape &shape)
{
    QJsonArray array;
    for (const std::uint64_t size : shape)
        array.append(static_cast<qint64>(size));
    return array;
}

Shape shapeIn(const QJsonValue &value)
{
    Shape shape;
    for (qsizetype axis = 0; axis < 3 && value[axis].toInteger() > 0; ++axis)
        shape.push_back(static_cast<std::uint64_t>(value[axis].toInteger()));
    return shape;
}

QJsonObject jsonOfRun(const RunRecord &run)
{
    QJsonObject params;
    for (const auto &[name, number] : run.params)
        params[name] = number.toString();
    QJsonArray launches;
    for (const LaunchTiming &launch : run.times.launches) {
        launches.append(QJsonObject{{u"kernel"_s, launch.kernel},
                                    {u"global"_s, jsonOfShape(launch.global)},
                                    {u"local"_s, jsonOfShape(launch.local)},
                                    {u"steps"_s, static_cast<qint64>(launch.steps)},
                                    {u"samples"_s, jsonOfTimes(launch.samples)},
                                    {u"spread"_s, jsonOfSpread(launch.spread)},
                                    {u"bytes"_s, launch.bytes},
                                    {u"operations"_s, launch.operations}});
    }
    return {{u"number"_s, run.number},
            {u"when"_s, run.when.toSecsSinceEpoch()},
            {u"device"_s, run.deviceName},
            {u"simulated"_s, run.isSimulated},
            {u"params"_s, params},
            {u"source"_s, run.source},
            {u"phases"_s, jsonOfTimes(std::array{run.times.build, run.times.upload, run.times.download})},
            {u"samples"_s, jsonOfTimes(run.times.kernelSamples)},
            {u"spread"_s, jsonOfSpread(run.times.kernel)},
            {u"launches"_s, launches}};
}

RunRecord runIn(const QJsonValue &value)
{
    RunRecord run{.number = std::clamp(value["number"_L1].toInt(), 1, 1'000'000),
                  .when = QDateTime::fromSecsSinceEpoch(value["when"_L1].toInteger()),
                  .deviceName = value["device"_L1].toString().remove(u'<').left(200),
                  .isSimulated = value["simulated"_L1].toBool(),
                  .source = value["source"_L1].toString()};
    const QJsonObject params = value["params"_L1].toObject();
    for (const QString &name : params.keys())
        run.params[QString(name).remove(u'<')] = Number::parse(params[name].toString()).value_or(Number());
    std::vector<Duration> phases = timesIn(value["phases"_L1]);
    phases.resize(3);
    run.times = {.build = phases[0],
                 .upload = phases[1],
                 .download = phases[2],
                 .kernelSamples = timesIn(value["samples"_L1]),
                 .kernel = spreadIn(value["spread"_L1])};
    for (const auto &each : value["launches"_L1].toArray()) {
        const QJsonValue launch = each;
        run.times.launches.push_back({launch["kernel"_L1].toString().remove(u'<'), shapeIn(launch["global"_L1]),
                                      shapeIn(launch["local"_L1]),
                                      static_cast<std::uint64_t>(std::max<qint64>(launch["steps"_L1].toInteger(), 1)),
                                      timesIn(launch["samples"_L1]), spreadIn(launch["spread"_L1]),
                                      std::clamp(launch["bytes"_L1].toDouble(), 0.0, 1e30),
                                      std::clamp(launch["operations"_L1].toDouble(), 0.0, 1e30)});
    }
    return run;
}

} // namespace

QString formatRuns(const RunHistory &history)
{
    QJsonArray runs;
    qsizetype room = largestBoardPart - 100;
    for (auto run = history.rbegin(); run != history.rend() && runs.size() < mostSharedRuns; ++run) {
        const QJsonObject object = jsonOfRun(*run);
        room -= jsonText(object).size() + 1;
        if (room < 0)
            break;
        runs.prepend(object);
    }
    return runs.isEmpty() ? QString() : jsonText({{u"runs"_s, runs}});
}

RunHistory parseRuns(const QString &text)
{
    RunHistory history;
    for (const auto &each : jsonObject(text).value("runs"_L1).toArray()) {
        RunRecord run = runIn(each);
        if (std::ssize(history) < mostSharedRuns && (history.empty() || run.number > history.back().number))
            history.push_back(std::move(run));
    }
    return history;
}

} // namespace clatelier
