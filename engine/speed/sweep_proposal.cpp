#include "speed/sweep_proposal.h"

#include <QRegularExpression>

namespace clatelier {

namespace {

/// Large enough to outgrow most caches, and small enough to be filled and checked in a moment.
constexpr std::uint64_t mostProposedElements = 1U << 22U;
constexpr std::uint64_t fewestProposedElements = 256;
constexpr std::uint64_t largestProposedGroup = 1024;
constexpr std::uint64_t smallestProposedGroup = 8;
constexpr qsizetype mostProposedValues = 8;

struct Extent
{
    /// Of the largest buffer, and of the largest group.
    std::uint64_t elements = 0;
    std::uint64_t group = 0;
};

/// Nothing where the experiment makes no sense with this value.
std::optional<Extent> extentAt(Experiment experiment, const QString &param, std::uint64_t value)
{
    try {
        setParam(experiment, param + u'=' + QString::number(value));
        const Evaluator evaluator(experiment);
        Extent extent;
        for (const BufferSpec &buffer : experiment.buffers) {
            if (!buffer.shape.isMissing())
                extent.elements = std::max(extent.elements, productOf(evaluator.sizes(buffer.shape, buffer.name)));
        }
        for (const LaunchSpec &launch : experiment.launches) {
            if (!launch.local.isMissing())
                extent.group = std::max(extent.group, productOf(evaluator.sizes(launch.local, launch.kernel)));
        }
        return extent;
    } catch (const Failure &) {
        return std::nullopt;
    }
}

/// In the order in which they are proposed.
enum class ParamRole : std::uint8_t { Size, Group, Macro, Other };

ParamRole roleOf(const Experiment &experiment, const QString &name, const Number &value)
{
    if (!value.isReal() && value.toSigned() > 0) {
        const std::optional<Extent> now = extentAt(experiment, name, value.bits());
        const std::optional<Extent> doubled = extentAt(experiment, name, 2 * value.bits());
        if (now && doubled && doubled->group != now->group)
            return ParamRole::Group;
        if (now && doubled && doubled->elements > now->elements + (now->elements / 4))
            return ParamRole::Size;
    }
    return experiment.options.contains(u'{' + name + u'}') ? ParamRole::Macro : ParamRole::Other;
}

/// `value` halved and doubled for as long as `fits`, which keeps whatever divides it.
QStringList doublingsOf(std::uint64_t value, const std::function<bool(std::uint64_t)> &fits)
{
    constexpr qsizetype mostDoublings = 24;
    QStringList values = {QString::number(value)};
    for (std::uint64_t less = value; less % 2 == 0 && less > 0 && fits(less / 2); less /= 2)
        values.prepend(QString::number(less / 2));
    for (std::uint64_t more = 2 * value; values.size() < mostDoublings && fits(more); more *= 2)
        values.append(QString::number(more));
    return values;
}

QStringList sizesAround(const Experiment &experiment, const QString &name, std::uint64_t value)
{
    const Extent now = extentAt(experiment, name, value).value_or(Extent());
    const QStringList all = doublingsOf(value, [&](std::uint64_t other) {
        const std::optional<Extent> extent = extentAt(experiment, name, other);
        return extent && (other > value ? extent->elements <= mostProposedElements
                                        : extent->elements >= fewestProposedElements && other >= 16);
    });
    const qsizetype stride = (all.size() + mostProposedValues - 1) / mostProposedValues;
    QStringList values;
    for (qsizetype index = all.size() - 1; index >= 0; index -= stride)
        values.prepend(all[index]);
    // An odd size that is large already has neither halves nor doubles.
    for (std::uint64_t less = values.first().toULongLong() / 4; values.size() < 4 && less > now.group; less /= 4)
        values.prepend(QString::number(less));
    return values;
}

QStringList valuesAround(const Number &value)
{
    if (value.isReal() && value.toReal() != 0) {
        return {Number::fromReal(value.toReal() / 2).toString(), value.toString(),
                Number::fromReal(value.toReal() * 2).toString()};
    }
    if (value.isReal() || value.toSigned() <= 0)
        return {value.toString(), u"1"_s, u"2"_s};
    return doublingsOf(
        value.bits(), [&value](std::uint64_t other) { return other <= 4 * value.bits() && 4 * other >= value.bits(); });
}

QStringList valuesFor(const Experiment &experiment, const QString &name, const Number &value, ParamRole role)
{
    if (role == ParamRole::Size)
        return sizesAround(experiment, name, value.bits());
    if (role != ParamRole::Group)
        return valuesAround(value);
    return doublingsOf(value.bits(), [&](std::uint64_t other) {
        const std::optional<Extent> extent = extentAt(experiment, name, other);
        return extent &&
               (other > value.bits() ? extent->group <= largestProposedGroup : extent->group >= smallestProposedGroup);
    });
}

SweepAxis localSizesFor(const LaunchSpec &launch)
{
    SweepAxis axis{SweepAxis::Kind::LocalSize, u"local"_s};
    if (launch.global.items.size() == 2) {
        for (const int height : {1, 4, 8, 16}) {
            for (const int width : {4, 8, 16, 32, 64})
                axis.values.append(u"%1x%2"_s.arg(width).arg(height));
        }
    } else {
        axis.values = (launch.global.items.size() == 3 ? u"2x2x2 4x4x4 8x4x2 8x8x4 16x4x4 8x8x8"_s
                                                       : u"8 16 32 64 128 256 512 1024"_s)
                          .split(u' ');
    }
    return axis;
}

/// The others could only be invalid. Where hardly any is left, all stay, so that the user sees why.
SweepAxis withDividingSizes(SweepAxis axis, const Shape &global)
{
    QStringList dividing = axis.values;
    dividing.removeIf([&global](const QString &value) {
        return !std::ranges::equal(global, parseLocalSize(value),
                                   [](std::uint64_t all, std::uint64_t group) { return all % group == 0; });
    });
    if (dividing.size() > 1)
        axis.values = dividing;
    return axis;
}

void addMacros(std::vector<SweepAxis> &axes, const QRegularExpression &form, const QString &text)
{
    for (const QRegularExpressionMatch &match : form.globalMatch(text)) {
        if (std::ranges::count(axes, match.captured(1), &SweepAxis::name) == 0) {
            axes.push_back({SweepAxis::Kind::Macro, match.captured(1),
                            valuesAround(Number::fromSigned(match.captured(2).toLongLong()))});
        }
    }
}

} // namespace

bool isSizeAxis(const Experiment &experiment, const SweepAxis &axis)
{
    try {
        const Params params = Evaluator(experiment).params();
        const auto param = params.find(axis.name);
        return axis.kind == SweepAxis::Kind::Param && param != params.end() &&
               roleOf(experiment, axis.name, param->second) == ParamRole::Size;
    } catch (const Failure &) {
        return false;
    }
}

QStringList sizeAxesOf(const Experiment &experiment, const std::vector<SweepAxis> &axes)
{
    QStringList names;
    for (const SweepAxis &axis : axes) {
        if (isSizeAxis(experiment, axis))
            names.append(axis.name);
    }
    return names;
}

std::vector<SweepAxis> proposeAxes(const Experiment &experiment, const QString &source)
{
    if (experiment.launches.empty())
        return {};
    std::multimap<ParamRole, SweepAxis> ranked;
    try {
        const Params params = Evaluator(experiment).params();
        for (const QString &name : experiment.paramNames()) {
            const ParamRole role = roleOf(experiment, name, params.at(name));
            ranked.emplace(role, SweepAxis{.name = name, .values = valuesFor(experiment, name, params.at(name), role)});
        }
        if (const LaunchSpec &launch = experiment.launches.front(); experiment.params.find(u"local"_s) == nullptr) {
            ranked.emplace(
                ParamRole::Group,
                withDividingSizes(localSizesFor(launch), Evaluator(experiment).sizes(launch.global, launch.kernel)));
        }
    } catch (const Failure &) {
        return {};
    }
    std::vector<SweepAxis> axes;
    for (const auto &[role, axis] : ranked)
        axes.push_back(axis);
    static const QRegularExpression inOptions(uR"((?:^|\s)-D\s*(\w+)=(\d{1,9})(?=\s|$))"_s);
    static const QRegularExpression inSource(uR"(#\s*ifndef\s+(\w+)\s+#\s*define\s+\1[ \t]+(\d{1,9})\b(?!\.))"_s);
    addMacros(axes, inOptions, experiment.options);
    addMacros(axes, inSource, source);
    // Where the options give a macro a param's value, that param is the axis.
    std::erase_if(axes, [&experiment](const SweepAxis &axis) {
        return axis.kind == SweepAxis::Kind::Macro && experiment.options.contains(axis.name + "={"_L1);
    });
    return axes;
}

} // namespace clatelier
