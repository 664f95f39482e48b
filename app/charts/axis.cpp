#include "charts/axis.h"

#include <cmath>

namespace clatelier {

namespace {

double roundStep(double least)
{
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * power >= least)
            return factor * power;
    }
    return 10 * power;
}

QString tickLabel(Axis::Scale scale, double value, double step)
{
    switch (scale) {
    case Axis::Scale::Whole:
        return QString::number(value, 'f', 0);
    case Axis::Scale::Time:
        return value == 0 ? u"0"_s : Text::duration(Duration(std::llround(value))).toString();
    case Axis::Scale::LogTime:
        return Text::duration(Duration(std::llround(std::pow(10.0, value)))).toString();
    case Axis::Scale::Log:
        return Text::real(std::pow(10.0, value), 3).toString();
    case Axis::Scale::Real:
        break;
    }
    return realToStep(value, step).toString();
}

} // namespace

double Range::at(double fraction) const
{
    constexpr double largest = std::numeric_limits<double>::max();
    return std::clamp(std::lerp(low, high, fraction), -largest, largest);
}

Range Range::padded(double fraction) const
{
    if (isEmpty())
        return {0, 1};
    const double size = std::max(std::abs(low), std::abs(high));
    if (halfWidth() > std::max(size * 1e-15, 1e-305))
        return {at(-fraction), at(1 + fraction)};
    constexpr double largest = std::numeric_limits<double>::max();
    const double room = size > 1e-300 ? size / 2 : 1;
    return {std::max(low - room, -largest), std::min(high + room, largest)};
}

std::vector<Axis::Tick> Axis::ticks(int most) const
{
    std::vector<Tick> result;
    result.reserve(names.size());
    for (const Text &name : names)
        result.push_back({static_cast<double>(result.size()), name.toString()});
    if (!names.empty())
        return result;

    const double least = range.halfWidth() / std::max(most, 3) * 2;
    double step = scale == Scale::LogTime || scale == Scale::Log ? std::ceil(least) : roundStep(least);
    if (scale != Scale::Real)
        step = std::max(step, 1.0);
    const double first = std::ceil(range.low / step);
    for (int count = 0; count <= std::max(most, 3) && (first + count) * step <= range.high; ++count) {
        const double value = (first + count) * step;
        const QString label = tickLabel(scale, value, step);
        if (result.empty() || result.back().label != label)
            result.push_back({value, label});
    }
    return result;
}

Text realToStep(double value, double step)
{
    const double steps = step > 0 ? std::abs(value) / step : 0;
    return Text::real(value, static_cast<int>(std::log10(std::clamp(steps, 1.0, 1e14))) + 3);
}

} // namespace clatelier
