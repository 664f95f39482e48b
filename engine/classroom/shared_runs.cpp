#include "classroom/shared_runs.h"

#include "classroom/board.h"
#include "classroom/class_messages.h"
#include "classroom/shared_numbers.h"

namespace clatelier {

namespace {

constexpr qsizetype mostSharedRuns = 50;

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

QJsonArray jsonOfLaunches(const std::vector<LaunchTiming> &launches)
{
    QJsonArray array;
    for (const LaunchTiming &launch : launches) {
        array.append(QJsonObject{{u"kernel"_s, launch.kernel},
                                 {u"global"_s, jsonOfShape(launch.global)},
                                 {u"local"_s, jsonOfShape(launch.local)},
                                 {u"steps"_s, static_cast<qint64>(launch.steps)},
                                 {u"samples"_s, jsonOfTimes(launch.samples)},
                                 {u"spread"_s, jsonOfSpread(launch.spread)},
                                 {u"bytes"_s, launch.bytes},
                                 {u"operations"_s, launch.operations}});
    }
    return array;
}

std::vector<LaunchTiming> launchesIn(const QJsonValue &value)
{
    const auto amountIn = [](const QJsonValue &amount) {
        return amount.toDouble() < 1e-9 ? 0 : std::min(amount.toDouble(), 1e30);
    };
    std::vector<LaunchTiming> launches;
    for (const auto &each : value.toArray()) {
        const QJsonValue launch = each;
        launches.push_back({plainNameIn(launch["kernel"_L1]), shapeIn(launch["global"_L1]), shapeIn(launch["local"_L1]),
                            static_cast<std::uint64_t>(std::max<qint64>(launch["steps"_L1].toInteger(), 1)),
                            timesIn(launch["samples"_L1]), spreadIn(launch["spread"_L1]), amountIn(launch["bytes"_L1]),
                            amountIn(launch["operations"_L1])});
    }
    return launches;
}

/// A roofline needs only their medians.
QJsonArray jsonOfMarks(std::vector<LaunchTiming> launches)
{
    for (LaunchTiming &launch : launches)
        launch.samples.clear();
    return jsonOfLaunches(launches);
}

QJsonObject jsonOfRoofs(const DeviceLimits &limits, const std::vector<LaunchTiming> &kernels)
{
    return {{u"device"_s, limits.deviceName},
            {u"bandwidth"_s, limits.bandwidth},
            {u"compute"_s, limits.compute},
            {u"latency"_s, static_cast<qint64>(limits.launchLatency.count())},
            {u"kernels"_s, jsonOfMarks(kernels)}};
}

DeviceLimits limitsIn(const QJsonValue &roofs)
{
    const auto rateOf = [&roofs](QLatin1StringView key) { return std::clamp(roofs[key].toDouble(), 1e-6, 1e12); };
    return {.deviceName = plainNameIn(roofs["device"_L1]),
            .bandwidth = rateOf("bandwidth"_L1),
            .compute = rateOf("compute"_L1),
            .launchLatency = timeIn(roofs["latency"_L1])};
}

QJsonObject jsonOfRun(const RunRecord &run)
{
    QJsonObject params;
    for (const auto &[name, number] : run.params)
        params[name] = number.toString();
    return {{u"number"_s, run.number},
            {u"when"_s, run.when.toSecsSinceEpoch()},
            {u"device"_s, run.deviceName},
            {u"simulated"_s, run.isSimulated},
            {u"params"_s, params},
            {u"source"_s, run.source},
            {u"phases"_s, jsonOfTimes(std::array{run.times.build, run.times.upload, run.times.download})},
            {u"samples"_s, jsonOfTimes(run.times.kernelSamples)},
            {u"spread"_s, jsonOfSpread(run.times.kernel)},
            {u"launches"_s, jsonOfLaunches(run.times.launches)}};
}

RunRecord runIn(const QJsonValue &value)
{
    RunRecord run{.number = std::clamp(value["number"_L1].toInt(), 1, 1'000'000),
                  .when = QDateTime::fromSecsSinceEpoch(value["when"_L1].toInteger()),
                  .deviceName = plainNameIn(value["device"_L1]),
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
    run.times.launches = launchesIn(value["launches"_L1]);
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

QString formatRoofline(const RooflineFacts &facts)
{
    QJsonObject root;
    if (facts.limits) {
        QJsonArray runs;
        for (const RunRecord &run : facts.runs)
            runs.append(QJsonObject{{u"number"_s, run.number}, {u"launches"_s, jsonOfMarks(run.times.launches)}});
        root = {{u"own"_s, jsonOfRoofs(*facts.limits, facts.kernels)}, {u"runs"_s, runs}};
    }
    if (facts.recorded) {
        root["recorded"_L1] = jsonOfRoofs(facts.recorded->limits, facts.recorded->kernels);
        root["date"_L1] = facts.recorded->date.toString(Qt::ISODate);
    }
    return root.isEmpty() ? QString() : jsonText(root);
}

RooflineFacts parseRoofline(const QString &text)
{
    const QJsonObject root = jsonObject(text);
    RooflineFacts facts{.runs = parseRuns(text)};
    if (const QJsonValue own = root["own"_L1]; own.isObject()) {
        facts.limits = limitsIn(own);
        facts.kernels = launchesIn(own["kernels"_L1]);
    }
    if (const QJsonValue recorded = root["recorded"_L1]; recorded.isObject()) {
        facts.recorded = {limitsIn(recorded), QDate::fromString(root["date"_L1].toString(), Qt::ISODate),
                          launchesIn(recorded["kernels"_L1])};
    }
    return facts;
}

} // namespace clatelier
