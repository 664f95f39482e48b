#include "speed/break_even.h"

#include "experiment/csv_line.h"
#include "speed/serial_version.h"

namespace clatelier {

namespace {

/// Of the series that serialVersionOf() made.
constexpr QStringView derivedSerialName = u"serial";

Text sentenceOf(const SweepResult &result, bool countsTransfers)
{
    const Crossing crossing = crossingOf(result, countsTransfers);
    const SweepAxis &axis = result.axes.front();
    const auto at = [&axis](qsizetype index) { return axis.name + " = "_L1 + axis.values[index]; };
    switch (crossing.kind) {
    case Crossing::Kind::Unknown:
        break;
    case Crossing::Kind::Never:
        return (countsTransfers ? Text::tr("With transfers, serial is still ahead at `%1`.")
                                : Text::tr("Without transfers, serial is still ahead at `%1`."))
            .args(at(crossing.largest));
    case Crossing::Kind::Between:
        return (countsTransfers ? Text::tr("With transfers, parallel starts to win between `%1` and `%2`.")
                                : Text::tr("Without transfers, parallel starts to win between `%1` and `%2`."))
            .args(at(crossing.lastLoss), axis.values[crossing.firstWin]);
    case Crossing::Kind::Always:
        return (countsTransfers ? Text::tr("With transfers, parallel wins already at `%1`.")
                                : Text::tr("Without transfers, parallel wins already at `%1`."))
            .args(at(crossing.firstWin));
    }
    return {};
}

} // namespace

SweepOrder withSerialSide(SweepOrder order, const std::stop_token &stop)
{
    if (order.mode != SpeedMode::BreakEven)
        return order;
    if (order.experiments.size() == 1) {
        order.experiments.push_back(serialVersionOf(order.experiments.front(), order.openFiles, stop));
        order.names[serialSide] = derivedSerialName.toString();
    }
    if (order.devices.size() == 1)
        order.devices.push_back(Device(order.devices.front()));
    order.leavesOutSlowPoints = true;
    return order;
}

Device serialDeviceFor(const Device &device, const std::vector<Device> &all)
{
    const auto cpu = std::ranges::find(all, DeviceType::Cpu, &Device::type);
    return device.type == DeviceType::Cpu || device.type == DeviceType::Simulator || cpu == all.end() ? device : *cpu;
}

Duration timeWithTransfers(const SweepPoint &point)
{
    return point.times.upload + point.times.kernel.median + point.times.download;
}

Crossing crossingOf(const SweepResult &result, bool countsTransfers)
{
    using enum Crossing::Kind;
    Crossing crossing;
    const qsizetype sizes = result.axes.front().values.size();
    for (qsizetype size = 0; size < sizes; ++size) {
        const SweepPoint &parallel = result.points[static_cast<std::size_t>(size)];
        const SweepPoint &serial = result.points[static_cast<std::size_t>(sizes + size)];
        if (!parallel.isValid() || !serial.isValid())
            continue;
        const Duration time = countsTransfers ? timeWithTransfers(parallel) : parallel.times.kernel.median;
        crossing.largest = size;
        crossing.speedUp = std::chrono::duration<double>(serial.times.kernel.median) / std::max(time, Duration(1));
        if (crossing.speedUp <= 1) {
            crossing.kind = Never;
            crossing.lastLoss = size;
        } else if (crossing.kind == Unknown || crossing.kind == Never) {
            crossing.kind = crossing.kind == Never ? Between : Always;
            crossing.firstWin = size;
        }
    }
    return crossing;
}

Text breakEvenVerdict(const SweepResult &result)
{
    if (crossingOf(result, false).kind == Crossing::Kind::Unknown)
        return Text::tr("No size has a valid point for both serial and parallel.");
    return Text::joined({sentenceOf(result, false), sentenceOf(result, true)}, u" "_s);
}

Text sidesOfBreakEven(const SweepResult &result)
{
    const SweepSeries &serial = result.series[serialSide];
    return Text::joined(
        {serial.file == derivedSerialName
             ? Text::tr("Serial: one work-item does the work of all in turn, on %1.").args(serial.deviceName)
             : Text::tr("Serial: `%1` on %2.").args(serial.file, serial.deviceName),
         Text::tr("Parallel: `%1` on %2.")
             .args(result.series[parallelSide].file, result.series[parallelSide].deviceName)},
        u" "_s);
}

QByteArray breakEvenCsv(const SweepResult &result)
{
    const SweepAxis &axis = result.axes.front();
    QByteArray csv =
        csvLine(QStringList(axis.name) + u"serial_device,serial_status,serial_ns,parallel_device,"
                                         "parallel_status,parallel_ns,upload_ns,download_ns"_s.split(u','));
    for (qsizetype size = 0; size < axis.values.size(); ++size) {
        const SweepPoint &parallel = result.points[static_cast<std::size_t>(size)];
        const SweepPoint &serial = result.points[static_cast<std::size_t>(axis.values.size() + size)];
        const auto time = [](const SweepPoint &point, Duration value) {
            return point.hasTimes() ? QString::number(value.count()) : QString();
        };
        const auto param = parallel.params.find(axis.name);
        QStringList fields = {param == parallel.params.end() ? axis.values[size] : param->second.toString()};
        for (const SweepPoint *point : {&serial, &parallel})
            fields << result.series[point->series].deviceName << nameOf(point->status)
                   << time(*point, point->times.kernel.median);
        csv += csvLine(fields << time(parallel, parallel.times.upload) << time(parallel, parallel.times.download));
    }
    return csv;
}

} // namespace clatelier
