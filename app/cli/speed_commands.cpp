#include "cli/progress_line.h"
#include "cli/run_command.h"
#include "devices/discovery.h"
#include "experiment/files.h"
#include "experiment/saving.h"
#include "speed/break_even.h"
#include "speed/roofline.h"
#include "speed/serial_version.h"
#include "speed/sweep_proposal.h"

#include <QDir>
#include <QFileInfo>

namespace clatelier {

namespace {

Json rateOrNull(double rate)
{
    return rate > 0 ? Json(rate) : Json();
}

Json indexOrNull(std::optional<std::size_t> index)
{
    return index ? Json(*index) : Json();
}

Text gigabytesText(double rate)
{
    return rate > 0 ? Text::tr("%1 GB/s").args(Text::real(rate, 3)) : Text();
}

Text gigaflopsText(double rate)
{
    return rate > 0 ? Text::tr("%1 GFLOP/s").args(Text::real(rate, 3)) : Text();
}

Json jsonOfPoint(const SweepPoint &point, const SweepResult &result, const QString &folder)
{
    Json params = Json::object();
    for (const auto &[name, value] : point.params)
        params[name.toStdString()] = jsonOf(Scalar::Double, value);
    Json local;
    for (std::size_t axis = 0; axis < result.axes.size(); ++axis) {
        if (result.axes[axis].kind == SweepAxis::Kind::LocalSize)
            local = parseLocalSize(point.values[static_cast<qsizetype>(axis)]);
    }
    const auto time = [&point](Duration value) { return point.hasTimes() ? Json(value.count()) : Json(); };
    const Spread &spread = point.times.kernel;
    return {{"series", point.series},
            {"label", point.label.toStdString()},
            {"params", params},
            {"local", local},
            {"status", QString(nameOf(point.status)).toStdString()},
            {"reason", point.reason() != nullptr ? jsonOf(*point.reason(), folder) : Json()},
            {"median_ns", time(spread.median)},
            {"min_ns", time(spread.minimum)},
            {"lower_quartile_ns", time(spread.lowerQuartile)},
            {"upper_quartile_ns", time(spread.upperQuartile)},
            {"max_ns", time(spread.maximum)},
            {"upload_ns", time(point.times.upload)},
            {"download_ns", time(point.times.download)},
            {"repeats", point.times.kernelSamples.size()},
            {"gb_per_s", rateOrNull(point.gigabytesPerSecond())},
            {"gflop_per_s", rateOrNull(point.gigaflopsPerSecond())}};
}

void addSweepFields(Report &report, const SweepResult &result)
{
    for (std::size_t index = 0; index < result.series.size(); ++index) {
        const SweepSeries &series = result.series[index];
        report.fields["series"].push_back({{"file", series.file.toStdString()},
                                           {"device", series.deviceName.toStdString()},
                                           {"simulated", series.isSimulated},
                                           {"best", indexOrNull(bestPoint(result, index))}});
    }
    for (const SweepPoint &point : result.points)
        report.fields["points"].push_back(jsonOfPoint(point, result, report.folder));
    report.fields["best"] = indexOrNull(bestPoint(result));
}

/// The first and the last column hold words, and those between them numbers. One without any cell is left out.
void addAlignedRows(std::vector<Text> &lines, const QStringList &headings, std::vector<QStringList> rows)
{
    std::vector<qsizetype> widths;
    for (qsizetype column = 0; column < headings.size(); ++column) {
        qsizetype width = 0;
        for (const QStringList &row : rows)
            width = std::max(width, row[column].size());
        widths.push_back(width == 0 ? 0 : std::max(width, headings[column].size()));
    }
    rows.insert(rows.begin(), headings);
    for (const QStringList &row : rows) {
        QStringList cells = {row.first().leftJustified(widths.front())};
        for (qsizetype column = 1; column + 1 < row.size(); ++column) {
            if (const qsizetype width = widths[static_cast<std::size_t>(column)]; width > 0)
                cells.append(row[column].rightJustified(width));
        }
        lines.push_back(Text::verbatim((cells << row.last()).join("  "_L1)));
    }
}

void addSweepLines(std::vector<Text> &lines, const SweepResult &result)
{
    std::vector<QStringList> rows;
    for (const SweepPoint &point : result.points) {
        const auto time = [&point](Duration value) { return point.hasTimes() ? Text::duration(value) : Text(); };
        const Spread &spread = point.times.kernel;
        rows.push_back({point.label, time(spread.median).toString(),
                        Text::joined({time(spread.lowerQuartile), time(spread.upperQuartile)}, u" – "_s).toString(),
                        gigabytesText(point.gigabytesPerSecond()).toString(),
                        gigaflopsText(point.gigaflopsPerSecond()).toString(), checkOfPoint(point).toString()});
    }
    if (result.series.back().device == 0)
        lines.push_back(Text::verbatim(result.series.back().deviceName));
    addAlignedRows(lines,
                   {Text::tr("Point", "of a sweep").toString(), Text::tr("Median").toString(),
                    Text::tr("Middle half").toString(), QString(), QString(), Text::tr("Result").toString()},
                   rows);
    if (const std::optional<std::size_t> best = bestPoint(result))
        lines.push_back(Text::tr("The best point is `%1`.").args(result.points[*best].label));
    if (std::ranges::any_of(result.series, &SweepSeries::isSimulated))
        lines.push_back(Text::tr("These times are the simulator's, and say nothing about a real device."));
}

SweepOrder sweepOrderOf(Runner &runner, const SweepArguments &arguments, const DeviceList &list)
{
    SweepOrder order{.wantsSameResults = arguments.wantsSameResults};
    for (const std::string &file : arguments.files) {
        const Experiment experiment =
            runner.open(QString::fromStdString(file), QString::fromStdString(arguments.kernel));
        const RunOrder run = blaming({experiment.path}, [&] { return orderOf(experiment, arguments); });
        order.experiments.push_back(run.experiment);
        order.settings = run.settings;
    }
    order.settings.repeats = arguments.repeats;
    for (const std::string &text : arguments.axes) {
        const SweepAxis &axis =
            order.axes.emplace_back(parseSweepAxis(QString::fromStdString(text), order.experiments.front()));
        for (const std::string &assignment : arguments.assignments) {
            if (QString::fromStdString(assignment).section(u'=', 0, 0).trimmed() == axis.name)
                throw Failure(badInput("repeated-axis", Text::tr("`%1` is given more than once.").args(axis.name)));
        }
    }
    for (const std::string &wish : arguments.devices.empty() ? std::vector<std::string>(1) : arguments.devices)
        order.devices.push_back(chooseDevice(list, QString::fromStdString(wish)));
    return order;
}

/// It is tried first, so that a slip or a full disk does not cost the sweep.
QString csvPathOf(const SweepArguments &arguments)
{
    const QString csv = QString::fromStdString(arguments.csv);
    if (!csv.isEmpty())
        requireWritable(csv);
    return csv;
}

SweepOrder breakEvenOrderOf(Runner &runner, const BreakEvenArguments &arguments)
{
    const DeviceList list = discoverDevices();
    SweepOrder order = sweepOrderOf(runner, arguments, list);
    order.mode = SpeedMode::BreakEven;
    const Experiment parallel = order.experiments.front();
    for (const SweepAxis &axis : proposeAxes(parallel)) {
        if (order.axes.empty() && isSizeAxis(parallel, axis))
            order.axes = {axis};
    }
    if (const QString path = QString::fromStdString(arguments.serial); path.endsWith(".toml"_L1)) {
        order.experiments.push_back(blaming({path}, [&] { return orderOf(runner.open(path), arguments).experiment; }));
    } else if (!path.isEmpty()) {
        order.experiments.emplace_back(onOneWorkItem(parallel)).source = QFileInfo(path).absoluteFilePath();
        order.names[serialSide] = QFileInfo(path).fileName();
    }
    order.devices.push_back(arguments.serialDevice.empty()
                                ? serialDeviceFor(order.devices.front(), list.devices)
                                : chooseDevice(list, QString::fromStdString(arguments.serialDevice)));
    return withSerialSide(order);
}

Json jsonOfCrossing(const SweepResult &result, bool countsTransfers)
{
    using enum Crossing::Kind;
    const Crossing crossing = crossingOf(result, countsTransfers);
    const auto point = [](bool exists, qsizetype index) { return exists ? Json(index) : Json(); };
    return {{"last_loss", point(crossing.kind == Never || crossing.kind == Between, crossing.lastLoss)},
            {"first_win", point(crossing.kind == Always || crossing.kind == Between, crossing.firstWin)},
            {"speed_up", rateOrNull(crossing.speedUp)}};
}

void addBreakEvenLines(std::vector<Text> &lines, const SweepResult &result)
{
    const SweepAxis &axis = result.axes.front();
    std::vector<QStringList> rows;
    for (qsizetype size = 0; size < axis.values.size(); ++size) {
        const SweepPoint &parallel = result.points[static_cast<std::size_t>(size)];
        const SweepPoint &serial = result.points[static_cast<std::size_t>(axis.values.size() + size)];
        const auto time = [](const SweepPoint &point, Duration value) {
            return point.hasTimes() ? Text::duration(value).toString() : QString();
        };
        rows.push_back({axis.values[size], time(serial, serial.times.kernel.median),
                        time(parallel, parallel.times.kernel.median), time(parallel, timeWithTransfers(parallel)),
                        checkOfPoint(parallel.isValid() ? serial : parallel).toString()});
    }
    lines.push_back(sidesOfBreakEven(result));
    addAlignedRows(lines,
                   {axis.name, Text::tr("serial").toString(), Text::tr("parallel").toString(),
                    Text::tr("with transfers").toString(), Text::tr("Result").toString()},
                   rows);
    lines.push_back(breakEvenVerdict(result));
    if (std::ranges::any_of(result.series, &SweepSeries::isSimulated))
        lines.push_back(Text::tr("These times are the simulator's, and say nothing about a real device."));
}

void addLimits(Report &report, const DeviceLimits &limits)
{
    report.fields["device"] = limits.deviceName.toStdString();
    report.fields["limits"] = {{"bandwidth_gb_per_s", limits.bandwidth},
                               {"float_gflop_per_s", limits.compute},
                               {"upload_gb_per_s", limits.upload},
                               {"download_gb_per_s", limits.download},
                               {"launch_latency_ns", limits.launchLatency.count()},
                               {"start_latency_ns", limits.startLatency.count()}};
    report.lines = {Text::verbatim(limits.deviceName),
                    Text::tr("Memory bandwidth: %1").args(gigabytesText(limits.bandwidth)),
                    Text::tr("Arithmetic in `float`: %1").args(gigaflopsText(limits.compute)),
                    Text::tr("Upload: %1").args(gigabytesText(limits.upload)),
                    Text::tr("Download: %1").args(gigabytesText(limits.download)),
                    Text::tr("Launch latency: %1").args(Text::duration(limits.launchLatency)),
                    Text::tr("Start latency: %1").args(Text::duration(limits.startLatency))};
}

void addRoofline(Report &report, const RunTimes &times, const DeviceLimits &limits)
{
    for (std::size_t index = 0; index < times.launches.size(); ++index) {
        const LaunchTiming &launch = times.launches[index];
        const std::optional<RooflinePoint> point = placeUnderRoof(launch, limits);
        if (!point)
            continue;
        report.lines.push_back(point->verdict);
        report.fields["roofline"].push_back({{"launch", index},
                                             {"kernel", point->kernel.toStdString()},
                                             {"median_ns", launch.spread.median.count()},
                                             {"gb_per_s", rateOrNull(point->gigabytesPerSecond)},
                                             {"gflop_per_s", rateOrNull(point->gigaflopsPerSecond)},
                                             {"intensity", rateOrNull(point->intensity)},
                                             {"bound", QString(nameOf(point->bound)).toStdString()},
                                             {"share", point->share},
                                             {"verdict", point->verdict.toString().toStdString()}});
    }
}

} // namespace

void sweepExperiments(Report &report, const SweepArguments &arguments)
{
    report.folder = QFileInfo(QString::fromStdString(arguments.files.front())).absolutePath();
    report.fields = {{"series", Json::array()}, {"points", Json::array()}, {"best", nullptr}};
    const QString csv = csvPathOf(arguments);
    Runner runner;
    runner.watchLinks(tellOfLink);
    const SweepResult result =
        runSweep(runner, sweepOrderOf(runner, arguments, discoverDevices()), {}, ProgressLine().ofSweep());
    report.findings = result.findings;
    addSweepFields(report, result);
    addSweepLines(report.lines, result);
    if (!csv.isEmpty())
        writeFile(csv, sweepCsv(result));
}

void findBreakEven(Report &report, const BreakEvenArguments &arguments)
{
    report.folder = QFileInfo(QString::fromStdString(arguments.files.front())).absolutePath();
    report.fields = {{"series", Json::array()}, {"points", Json::array()}, {"break_even", nullptr}};
    const QString csv = csvPathOf(arguments);
    Runner runner;
    runner.watchLinks(tellOfLink);
    const SweepResult result = runSweep(runner, breakEvenOrderOf(runner, arguments), {}, ProgressLine().ofSweep());
    report.findings = result.findings;
    addSweepFields(report, result);
    report.fields.erase("best");
    report.fields["break_even"] = {{"without_transfers", jsonOfCrossing(result, false)},
                                   {"with_transfers", jsonOfCrossing(result, true)},
                                   {"verdict", breakEvenVerdict(result).toString().toStdString()}};
    addBreakEvenLines(report.lines, result);
    if (!csv.isEmpty())
        writeFile(csv, breakEvenCsv(result));
}

void measureDevice(Report &report, const LimitsArguments &arguments)
{
    report.fields = {{"limits", nullptr}, {"roofline", Json::array()}};
    Runner runner;
    runner.watchLinks(tellOfLink);
    std::optional<RunOrder> order;
    if (const QString path = QString::fromStdString(arguments.file); !path.isEmpty()) {
        report.folder = QFileInfo(path).absolutePath();
        order = orderOf(runner.open(path), arguments);
        if (std::ranges::all_of(order->experiment.launches, [](const LaunchSpec &launch) {
                return launch.bytes.isMissing() && launch.operations.isMissing();
            })) {
            throw Failure(badInput("no-work-counted", Text::tr("No launch says how much work it does."),
                                   Text::tr("Give a launch `bytes`, `operations` or both in an experiment file."))
                              .at({order->experiment.path}));
        }
    }
    const Device device = chooseDevice(discoverDevices(), QString::fromStdString(arguments.device));
    RunOutcome outcome;
    if (order && device.type != DeviceType::Simulator) {
        order->device = device;
        outcome = runner.run(*order);
        outcome.buffers.clear();
        report.findings = outcome.findings;
        if (hasError(outcome.findings))
            return;
    }
    const DeviceLimits limits = measureLimits(runner, device);
    addLimits(report, limits);
    addRoofline(report, outcome.times, limits);
}

} // namespace clatelier
