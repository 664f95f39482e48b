#include "ladders/climb.h"

#include "experiment/csv_line.h"
#include "limits/limit_words.h"

namespace clatelier {

int tunedSizeOf(const Ladder &ladder, Tuning tuning)
{
    return ladder.params.of(tuning).items.at(0).toText().toInt();
}

int defaultSizeOf(const Ladder &ladder, const Device &device)
{
    // On a small GPU a naive rung at full size would run for long enough to freeze the screen.
    constexpr std::uint64_t unitsOfALargeGpu = 64;
    if (device.type == DeviceType::Cpu)
        return tunedSizeOf(ladder, Tuning::Cpu) / 2;
    const bool isLarge = device.number("CL_DEVICE_HOST_UNIFIED_MEMORY") == 0 &&
                         device.number("CL_DEVICE_MAX_COMPUTE_UNITS") >= unitsOfALargeGpu;
    return tunedSizeOf(ladder, isLarge ? Tuning::Gpu : Tuning::Cpu);
}

QString nameOfSize(const Ladder &ladder)
{
    QStringList names;
    for (const Value &param : ladder.params.gpu.items)
        names.append(param.key);
    return names.join(" = "_L1);
}

Experiment experimentFor(const Ladder &ladder, const Rung &rung, const Device &device, int size)
{
    Experiment experiment = ladder.experiment(rung, device.type == DeviceType::Cpu ? Tuning::Cpu : Tuning::Gpu);
    const auto fits = [&](const LaunchSpec &launch) {
        return productOf(Evaluator(experiment).sizes(launch.local, u"local"_s)) <=
               device.number("CL_DEVICE_MAX_WORK_GROUP_SIZE");
    };
    if (!std::ranges::all_of(experiment.launches, fits))
        experiment = readExperiment(ladder.experimentPath(rung));
    for (const Value &param : ladder.params.gpu.items)
        setParam(experiment, param.key + u'=' + QString::number(size));
    return experiment;
}

double Climb::rateOf(std::size_t rung) const
{
    const SweepPoint &point = points.at(rung);
    if (!point.isValid())
        return 0;
    return ladder.countsOperations ? point.gigaflopsPerSecond() : point.gigabytesPerSecond();
}

Text Climb::describeRate(double rate) const
{
    return ladder.countsOperations ? describeCompute(rate) : describeBandwidth(rate);
}

Text Climb::statusOf(std::size_t rung) const
{
    if (running == rung)
        return Text::tr("running…");
    switch (points.at(rung).status) {
    case PointStatus::Correct:
        return Text::tr("as expected");
    case PointStatus::Agrees:
        return Text::tr("same as another rung");
    case PointStatus::Unchecked:
        return Text::tr("not checked");
    case PointStatus::Wrong:
        return Text::tr("wrong result");
    case PointStatus::Invalid:
    case PointStatus::Failed:
        return Text::tr("failed");
    case PointStatus::NotRun:
        break;
    }
    return {};
}

const std::vector<CostColumn> &costColumns()
{
    static const std::vector<CostColumn> all = {
        {"global_reads"_L1, Text::tr("Global reads"), Text::tr("How often a work-item reads global memory."),
         [](const LineCost &cost) { return static_cast<double>(cost.of(Space::Global, EventKind::Load).accesses); }},
        {"global_atomics"_L1, Text::tr("Global atomics"),
         Text::tr("How often a work-item changes global memory atomically."),
         [](const LineCost &cost) { return static_cast<double>(cost.of(Space::Global, EventKind::Atomic).accesses); }},
        {"sectors"_L1, Text::tr("Sectors"), Text::tr("How many pieces of 32 bytes global memory has to move."),
         [](const LineCost &cost) { return static_cast<double>(cost.of(Space::Global).cost); }},
        {"local_accesses"_L1, Text::tr("Local accesses"), Text::tr("How often a work-item uses local memory."),
         [](const LineCost &cost) { return static_cast<double>(cost.of(Space::Local).accesses); }},
        {"bank_conflicts"_L1, Text::tr("Bank conflicts"),
         Text::tr("How many extra passes local memory needs because lanes meet in one bank."),
         [](const LineCost &cost) { return static_cast<double>(cost.of(Space::Local).excess()); }},
        {"active_lanes"_L1, Text::tr("Active lanes"), Text::tr("How many of the 32 lanes of a warp work, on average."),
         [](const LineCost &cost) { return cost.activeLanesPerStep(); }}};
    return all;
}

QByteArray climbCsv(const Climb &climb)
{
    const QString unit = climb.ladder.countsOperations ? u"gflop_per_s"_s : u"gb_per_s"_s;
    QStringList header = u"ladder rung device size status median_ns"_s.split(u' ');
    header << unit << u"recorded_on"_s << "recorded_"_L1 + unit;
    for (const CostColumn &column : costColumns())
        header.append("model_"_L1 + column.id);
    QByteArray csv = csvLine(header);
    const auto figure = [](double value) { return value > 0 ? QString::number(value, 'g', 12) : QString(); };
    for (std::size_t rung = 0; rung < climb.points.size(); ++rung) {
        const SweepPoint &point = climb.points[rung];
        QStringList fields = {climb.ladder.name(),
                              climb.ladder.rungs[rung].name,
                              climb.deviceName,
                              figure(climb.size),
                              nameOf(point.status),
                              figure(static_cast<double>(point.times.kernel.median.count())),
                              figure(climb.rateOf(rung)),
                              climb.ladder.recordedOn,
                              figure(climb.ladder.rungs[rung].recorded)};
        const std::optional<LineCost> &cost = climb.costs[rung];
        for (const CostColumn &column : costColumns())
            fields.append(cost ? QString::number(column.of(*cost), 'g', 12) : QString());
        csv += csvLine(fields);
    }
    return csv;
}

} // namespace clatelier
