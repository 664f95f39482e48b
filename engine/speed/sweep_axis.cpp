#include "speed/sweep_axis.h"

#include <QRegularExpression>

#include <cmath>

namespace clatelier {

SweepAxis parseSweepAxis(const QString &text, const Experiment &experiment)
{
    SweepAxis axis{.name = text.section(u'=', 0, 0).trimmed()};
    QString list = text.section(u'=', 1);
    if (axis.name == "local"_L1 && experiment.params.find(axis.name) == nullptr) {
        axis.kind = SweepAxis::Kind::LocalSize;
        list.replace(u'×', u'x');
    } else if (axis.name.startsWith("-D"_L1)) {
        axis.kind = SweepAxis::Kind::Macro;
        axis.name = axis.name.mid(2).trimmed();
    }
    for (const Value &item : Value::fromListText(list).items)
        axis.values.append(item.toText());
    if (axis.name.isEmpty() || axis.values.isEmpty()) {
        throw Failure(badInput("bad-axis", Text::tr("`%1` is not a name with a list of values.").args(text),
                               Text::tr("Write it as `n=64,256,1024` or `local=8x8,16x16`.")));
    }
    return axis;
}

std::optional<double> numberOf(const QString &value)
{
    try {
        const double number = Expression(value, {}).evaluate().toReal();
        return std::isfinite(number) ? std::optional(number) : std::nullopt;
    } catch (const Failure &) {
        return std::nullopt;
    }
}

Shape parseLocalSize(const QString &text)
{
    static const QRegularExpression form(uR"(^[1-9][0-9]{0,8}( *x *[1-9][0-9]{0,8}){0,2}$)"_s);
    if (text == "auto"_L1)
        return {};
    if (!form.match(text).hasMatch()) {
        throw Failure(badInput("bad-local-size", Text::tr("`%1` is not a local size.").args(text),
                               Text::tr("Write it as `64`, `8x8` or `4x4x4`, or as `auto` to let the driver choose.")));
    }
    Shape sizes;
    for (const QString &size : text.split(u'x'))
        sizes.push_back(size.trimmed().toULongLong());
    return sizes;
}

void applySweepValue(Experiment &experiment, const SweepAxis &axis, const QString &value)
{
    if (axis.kind == SweepAxis::Kind::Macro) {
        experiment.params.set(axis.name, Value::expression(value));
        checkNames(experiment);
        const QRegularExpression earlier(uR"((^|\s)-D\s*%1(=\S*)?(?=\s|$))"_s.arg(axis.name));
        experiment.options = (experiment.options.remove(earlier) + u" -D%1={%1}"_s.arg(axis.name)).trimmed();
    }
    if (axis.kind != SweepAxis::Kind::LocalSize) {
        setParam(experiment, axis.name + u'=' + value);
        return;
    }
    const Shape sizes = parseLocalSize(value);
    const auto fits = [&sizes](const LaunchSpec &launch) { return launch.global.items.size() == sizes.size(); };
    // Where it fits no launch, the run says why.
    const bool isForAll = std::ranges::none_of(experiment.launches, fits);
    for (LaunchSpec &launch : experiment.launches) {
        if (isForAll || fits(launch))
            launch.local = Value::fromListText(formatShape(sizes));
    }
}

std::vector<QStringList> combinationsOf(const std::vector<SweepAxis> &axes)
{
    std::vector<QStringList> combinations(1);
    for (const SweepAxis &axis : axes) {
        for (const QStringList &start : std::exchange(combinations, {})) {
            for (const QString &value : axis.values)
                combinations.push_back(start + QStringList{value});
        }
    }
    return combinations;
}

Experiment withSweepValues(Experiment experiment, const std::vector<SweepAxis> &axes, const QStringList &values)
{
    for (std::size_t axis = 0; axis < axes.size() && !experiment.launches.empty(); ++axis)
        applySweepValue(experiment, axes[axis], values[static_cast<qsizetype>(axis)]);
    return experiment;
}

} // namespace clatelier
