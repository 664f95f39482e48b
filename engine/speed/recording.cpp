#include "speed/recording.h"

#include "experiment/files.h"
#include "speed/break_even.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace clatelier {

namespace {

QStringList recordedAxisKinds()
{
    return {u"param"_s, u"local"_s, u"macro"_s};
}

QJsonValue nanosecondsOf(Duration time)
{
    return static_cast<qint64>(time.count());
}

QJsonArray jsonOfSpread(const Spread &spread)
{
    return {nanosecondsOf(spread.minimum), nanosecondsOf(spread.lowerQuartile), nanosecondsOf(spread.median),
            nanosecondsOf(spread.upperQuartile), nanosecondsOf(spread.maximum)};
}

QJsonObject jsonOfPoint(const SweepPoint &point)
{
    QJsonObject json = {{u"status"_s, nameOf(point.status)}, {u"label"_s, point.label}};
    if (!point.hasTimes())
        return json;
    QJsonArray launches;
    for (const LaunchTiming &launch : point.times.launches) {
        launches.append(QJsonObject{{u"kernel"_s, launch.kernel},
                                    {u"steps"_s, static_cast<qint64>(launch.steps)},
                                    {u"kernel_ns"_s, jsonOfSpread(launch.spread)},
                                    {u"bytes"_s, launch.bytes},
                                    {u"operations"_s, launch.operations}});
    }
    json["launches"_L1] = launches;
    json["kernel_ns"_L1] = jsonOfSpread(point.times.kernel);
    json["upload_ns"_L1] = nanosecondsOf(point.times.upload);
    json["download_ns"_L1] = nanosecondsOf(point.times.download);
    return json;
}

class RecordingReader
{
public:
    explicit RecordingReader(QString path) : m_path(std::move(path)) {}

    [[nodiscard]] RecordedRun read() const
    {
        const QJsonObject root = QJsonDocument::fromJson(readTextFile(m_path).text.toUtf8()).object();
        const int format = root["format"_L1].toInt();
        if (format > recordingFormat) {
            throw Failure(
                badInput("newer-format", Text::tr("%1 was recorded by a newer Clatelier.").args(m_path)).at({m_path}));
        }
        demand(format > 0, "format");
        RecordedRun recording{root["device"_L1].toString(), root["driver"_L1].toString(),
                              QDate::fromString(root["date"_L1].toString(), Qt::ISODate),
                              root["fingerprint"_L1].toString()};
        demand(!recording.deviceName.isEmpty(), "device");
        demand(recording.date.isValid(), "date");
        for (const auto &entry : root["axes"_L1].toArray()) {
            const QJsonObject axis = entry.toObject();
            const qsizetype kind = recordedAxisKinds().indexOf(axis["kind"_L1].toString());
            const QStringList values = axis["values"_L1].toVariant().toStringList();
            demand(kind >= 0 && !values.isEmpty(), "axes");
            recording.result.axes.push_back({static_cast<SweepAxis::Kind>(kind), axis["name"_L1].toString(), values});
        }
        for (const auto &series : root["series"_L1].toArray())
            readSeries(series.toObject(), recording);
        demand(!recording.result.series.empty(), "series");
        if (root.contains("limits"_L1)) {
            const QJsonObject limits = root["limits"_L1].toObject();
            recording.limits = {recording.deviceName,
                                limits["bandwidth_gb_per_s"_L1].toDouble(),
                                limits["float_gflop_per_s"_L1].toDouble(),
                                limits["upload_gb_per_s"_L1].toDouble(),
                                limits["download_gb_per_s"_L1].toDouble(),
                                timeOf(limits["launch_latency_ns"_L1])};
            demand(recording.limits->bandwidth > 0 && recording.limits->compute > 0, "limits");
        }
        return recording;
    }

private:
    void demand(bool isMet, const char *key) const
    {
        if (isMet)
            return;
        throw Failure(badInput("bad-recording",
                               Text::tr("The recording %1 has no usable `%2`.").args(m_path, std::string(key)),
                               Text::tr("`clatelier-cli record` makes it anew."))
                          .at({m_path}));
    }

    [[nodiscard]] Duration timeOf(const QJsonValue &value) const
    {
        constexpr qint64 longest = qint64{1} << 60;
        const qint64 time = value.toInteger(-1);
        demand(time >= 0 && time < longest, "…_ns");
        return Duration(time);
    }

    [[nodiscard]] Spread spreadIn(const QJsonObject &json) const
    {
        const QJsonValue times = json["kernel_ns"_L1];
        return {timeOf(times[0]), timeOf(times[1]), timeOf(times[2]), timeOf(times[3]), timeOf(times[4])};
    }

    /// The points are in the order of the grid, the last axis fastest.
    void readSeries(const QJsonObject &json, RecordedRun &recording) const
    {
        SweepResult &result = recording.result;
        const QJsonArray points = json["points"_L1].toArray();
        Shape grid;
        for (const SweepAxis &axis : result.axes)
            grid.push_back(static_cast<std::uint64_t>(axis.values.size()));
        demand(std::cmp_equal(points.size(), productOf(grid)), "points");
        const std::vector<QStringList> combinations = combinationsOf(result.axes);
        for (qsizetype index = 0; index < points.size(); ++index) {
            SweepPoint &point = result.points.emplace_back(readPoint(points[index].toObject()));
            point.series = result.series.size();
            point.values = combinations[static_cast<std::size_t>(index)];
        }
        result.series.push_back(
            {result.series.size(), 0, json["name"_L1].toString(), json["device"_L1].toString(recording.deviceName)});
    }

    [[nodiscard]] SweepPoint readPoint(const QJsonObject &json) const
    {
        SweepPoint point{.label = json["label"_L1].toString()};
        while (nameOf(point.status) != json["status"_L1].toString()) {
            demand(point.status != PointStatus::Failed, "status");
            point.status = static_cast<PointStatus>(static_cast<int>(point.status) + 1);
        }
        if (!point.isValid())
            return point;
        for (const auto &entry : json["launches"_L1].toArray()) {
            const QJsonObject launch = entry.toObject();
            point.times.launches.push_back({.kernel = launch["kernel"_L1].toString(),
                                            .steps = static_cast<std::uint64_t>(launch["steps"_L1].toInteger(1)),
                                            .spread = spreadIn(launch),
                                            .bytes = launch["bytes"_L1].toDouble(),
                                            .operations = launch["operations"_L1].toDouble()});
        }
        demand(point.hasTimes(), "launches");
        point.times.kernel = spreadIn(json);
        point.times.upload = timeOf(json["upload_ns"_L1]);
        point.times.download = timeOf(json["download_ns"_L1]);
        return point;
    }

    QString m_path;
};

} // namespace

Text RecordedRun::label() const
{
    return Text::tr("Recorded on %1 (driver %2), %3.").args(deviceName, driverVersion, date.toString(Qt::ISODate));
}

QString fingerprintOf(const SweepOrder &order)
{
    static const QRegularExpression layout(uR"(//[^\n]*|/\*[\s\S]*?\*/|\s+)"_s);
    QStringList parts = {QString::number(static_cast<int>(order.mode))};
    for (const SweepAxis &axis : order.axes)
        parts << axis.name << axis.values;
    for (Experiment experiment : order.experiments) {
        parts << QString::fromStdString(FlatSource(sourceOf(experiment, order.openFiles)).text());
        experiment.source = u"-"_s;
        parts << formatExperiment(experiment);
    }
    for (QString &part : parts)
        part.remove(layout);
    const QByteArray hash = QCryptographicHash::hash(parts.join(u'\n').toUtf8(), QCryptographicHash::Sha256);
    return QString::fromLatin1(hash.left(8).toHex());
}

RecordedRun recordSweep(Runner &runner, const SweepOrder &order, const std::stop_token &stop,
                        const SweepProgress &progress)
{
    const Device &device = order.devices.front();
    if (device.type == DeviceType::Simulator) {
        throw Failure(badInput("simulated-recording",
                               Text::tr("These times are the simulator's, and say nothing about a real device.")));
    }
    RecordedRun recording{device.name, device.items("CL_DRIVER_VERSION").value(0), QDate::currentDate(),
                          fingerprintOf(order), runSweep(runner, withSerialSide(order, stop), stop, progress)};
    if (recording.result.isStopped)
        throw Stopped();
    if (hasError(recording.result.findings))
        throw Failure(recording.result.findings.front());
    if (order.mode == SpeedMode::Roofline)
        recording.limits = measureLimits(runner, device, stop);
    return recording;
}

QByteArray formatRecording(const RecordedRun &recording)
{
    const SweepResult &result = recording.result;
    QJsonArray axes;
    for (const SweepAxis &axis : result.axes) {
        axes.append(QJsonObject{{u"name"_s, axis.name},
                                {u"kind"_s, recordedAxisKinds().at(static_cast<qsizetype>(axis.kind))},
                                {u"values"_s, QJsonArray::fromStringList(axis.values)}});
    }
    std::vector<QJsonArray> points(result.series.size());
    for (const SweepPoint &point : result.points)
        points[point.series].append(jsonOfPoint(point));
    QJsonArray series;
    for (std::size_t index = 0; index < points.size(); ++index)
        series.append(QJsonObject{{u"name"_s, result.series[index].file},
                                  {u"device"_s, result.series[index].deviceName},
                                  {u"points"_s, points[index]}});
    QJsonObject root = {{u"format"_s, recordingFormat},
                        {u"device"_s, recording.deviceName},
                        {u"driver"_s, recording.driverVersion},
                        {u"date"_s, recording.date.toString(Qt::ISODate)},
                        {u"fingerprint"_s, recording.fingerprint},
                        {u"axes"_s, axes},
                        {u"series"_s, series}};
    if (const std::optional<DeviceLimits> &limits = recording.limits) {
        root["limits"_L1] = QJsonObject{{u"bandwidth_gb_per_s"_s, limits->bandwidth},
                                        {u"float_gflop_per_s"_s, limits->compute},
                                        {u"upload_gb_per_s"_s, limits->upload},
                                        {u"download_gb_per_s"_s, limits->download},
                                        {u"launch_latency_ns"_s, nanosecondsOf(limits->launchLatency)}};
    }
    // A line for each number would bury the points.
    static const QRegularExpression beforeItem(uR"(\n *(?=[\d\]]|"[^"\n]*",?\n))"_s);
    return QString::fromUtf8(QJsonDocument(root).toJson()).remove(beforeItem).toUtf8();
}

RecordedRun readRecording(const QString &path)
{
    return RecordingReader(path).read();
}

} // namespace clatelier
