#include "speed/sweep.h"

namespace clatelier {

namespace {

/// A slip in a value is found before any time is spent on the others.
void checkSweepValues(const Experiment &experiment, const SweepAxis &axis)
{
    if (axis.kind == SweepAxis::Kind::LocalSize) {
        std::ranges::for_each(axis.values, parseLocalSize);
        return;
    }
    // A source too broken to guess from has no params, and its mistakes are what matters.
    if (experiment.launches.empty())
        return;
    const Scope scope = Evaluator(experiment).scope(axis.name);
    for (const QString &value : axis.values) {
        Experiment changed = experiment;
        blaming({experiment.path}, [&] { applySweepValue(changed, axis, value); });
        const Expression wellFormed(value, scope);
    }
}

/// Where serial is overtaken can only be told along a rising size.
void checkBreakEvenOrder(const SweepOrder &order)
{
    if (order.axes.size() != 1 || order.axes.front().kind == SweepAxis::Kind::LocalSize ||
        order.experiments.size() != 2 || order.devices.size() != 2) {
        throw Failure(badInput("no-size", Text::tr("A break-even chart needs one series, and one size to vary.")));
    }
    const Evaluator evaluator(order.experiments.front());
    const SweepAxis &axis = order.axes.front();
    const auto sizeOfValue = [&](const QString &value) { return evaluator.number(Value::expression(value)).toReal(); };
    if (!std::ranges::is_sorted(axis.values, {}, sizeOfValue))
        throw Failure(badInput("falling-sizes", Text::tr("The values of `%1` must rise.").args(axis.name)));
}

void checkSweepOrder(const SweepOrder &order)
{
    if (order.mode == SpeedMode::BreakEven)
        checkBreakEvenOrder(order);
    QStringList names;
    Shape grid = {order.experiments.size(), order.devices.size()};
    for (const SweepAxis &axis : order.axes) {
        if (names.contains(axis.name))
            throw Failure(badInput("repeated-axis", Text::tr("`%1` is given more than once.").args(axis.name)));
        names.append(axis.name);
        grid.push_back(static_cast<std::uint64_t>(axis.values.size()));
    }
    const std::uint64_t count = productOf(grid);
    if (count == 0 || (count == 1 && order.axes.empty() && order.mode != SpeedMode::Roofline)) {
        throw Failure(badInput("nothing-to-vary", Text::tr("The sweep has nothing to vary."),
                               Text::tr("Vary a param or the local size, or name several files or devices.")));
    }
    if (count > mostSweepPoints) {
        throw Failure(badInput("too-many-points", Text::tr("The number of points in a sweep can be at most %1, not %2.")
                                                      .args(Text::grouped(mostSweepPoints), Text::grouped(count))));
    }
    for (const Experiment &experiment : order.experiments) {
        for (const SweepAxis &axis : order.axes)
            checkSweepValues(experiment, axis);
    }
}

QString distinctFileName(const std::vector<Experiment> &experiments, const QString &path)
{
    for (qsizetype parts = 1;; ++parts) {
        const QString name = path.section(u'/', -parts);
        const auto isNamesake = [&](const Experiment &other) {
            return other.path != path && other.path.section(u'/', -parts) == name;
        };
        if (parts > path.count(u'/') || std::ranges::none_of(experiments, isNamesake))
            return name;
    }
}

QString labelOfPoint(const SweepOrder &order, const SweepSeries &series, const QStringList &values)
{
    QStringList parts;
    if (order.experiments.size() > 1)
        parts.append(series.file);
    for (qsizetype axis = 0; axis < values.size(); ++axis)
        parts.append(order.axes[static_cast<std::size_t>(axis)].name + u'=' + values[axis]);
    if (order.devices.size() > 1 && order.mode != SpeedMode::BreakEven)
        parts.append(u'(' + series.deviceName + u')');
    return parts.isEmpty() ? series.file : parts.join(u' ');
}

} // namespace

SweepResult planSweep(const SweepOrder &order)
{
    checkSweepOrder(order);
    SweepResult result{.axes = order.axes};
    const std::vector<QStringList> combinations = combinationsOf(order.axes);
    // Device by device, since a change of driver costs a new worker.
    for (std::size_t device = 0; device < order.devices.size(); ++device) {
        for (std::size_t experiment = 0; experiment < order.experiments.size(); ++experiment) {
            if (order.mode == SpeedMode::BreakEven && experiment != device)
                continue;
            const auto name = order.names.find(experiment);
            const SweepSeries series{experiment, device,
                                     name != order.names.end()
                                         ? name->second
                                         : distinctFileName(order.experiments, order.experiments[experiment].path),
                                     order.devices[device].name, order.devices[device].type == DeviceType::Simulator};
            for (const QStringList &values : combinations)
                result.points.push_back({result.series.size(), values, labelOfPoint(order, series, values)});
            result.series.push_back(series);
        }
    }
    return result;
}

Experiment experimentAt(const SweepOrder &order, const SweepResult &result, const SweepPoint &point)
{
    return withSweepValues(order.experiments[result.series[point.series].experiment], order.axes, point.values);
}

} // namespace clatelier
