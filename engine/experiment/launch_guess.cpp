#include "experiment/launch_guess.h"

#include "experiment/data_type.h"
#include "experiment/expression_functions.h"
#include "experiment/params.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <bit>
#include <cmath>
#include <numeric>

namespace clatelier {

namespace {

using ParameterKind = KernelParameter::Kind;

constexpr std::uint64_t largestGuessedGroup = 256;

bool isCalled(const QString &name, const char *pattern)
{
    const QRegularExpression expression(QRegularExpression::anchoredPattern(QString::fromLatin1(pattern)),
                                        QRegularExpression::CaseInsensitiveOption);
    return expression.match(name).hasMatch();
}

constexpr std::array axisPatterns = {".*width.*|w|.*col(umn)?s|nx|(size|dim|n)_?x|x_?(size|dim)",
                                     ".*height.*|h|.*rows|ny|(size|dim|n)_?y|y_?(size|dim)",
                                     ".*depth.*|d|nz|(size|dim|n)_?z|z_?(size|dim)"};

std::optional<Scalar> scalarOf(const KernelParameter &parameter)
{
    const std::optional<DataType> type = DataType::of(parameter.type);
    const bool isPlain = parameter.kind == ParameterKind::Value && type && type->leaves.front().path.isEmpty();
    return isPlain ? type->commonScalar() : std::nullopt;
}

bool isSize(const KernelParameter &parameter)
{
    const std::optional<Scalar> scalar = scalarOf(parameter);
    return scalar && !isFloating(*scalar) && sizeOf(*scalar) > 1 &&
           soundsLikeASize(QString::fromStdString(parameter.name));
}

/// A tile of 17 or 18 is 16 with padding or a halo.
std::uint64_t groupSideOf(std::uint64_t extent)
{
    constexpr std::uint64_t widestHalo = 8;
    const std::uint64_t power = std::bit_floor(extent);
    return power >= widestHalo && extent - power <= std::min(widestHalo, power / 4) ? power : extent;
}

Shape guessGroup(const KernelSignature &kernel, std::size_t dimensions)
{
    if (kernel.requiredGroup[0] != 0)
        return {kernel.requiredGroup.begin(), kernel.requiredGroup.begin() + static_cast<std::ptrdiff_t>(dimensions)};
    Shape smallest;
    for (const Variable &variable : kernel.localVariables) {
        Shape group(variable.extents.rbegin(), variable.extents.rend());
        std::ranges::transform(group, group.begin(), groupSideOf);
        if (group.size() == 1 && dimensions == 2)
            group.assign(2, groupSideOf(static_cast<std::uint64_t>(std::sqrt(variable.extents[0]))));
        if (group.size() != dimensions || productOf(group) < 2)
            continue;
        while (productOf(group) > largestGuessedGroup * (dimensions == 1 ? 1 : 4))
            *std::ranges::max_element(group) /= 2;
        if (smallest.empty() || productOf(group) < productOf(smallest))
            smallest = group;
    }
    const bool needsGroups = kernel.usesGroups || !kernel.localVariables.empty() ||
                             std::ranges::count(kernel.parameters, ParameterKind::Local, &KernelParameter::kind) > 0;
    if (smallest.empty() && needsGroups)
        smallest.assign(dimensions, std::array<std::uint64_t, 3>{64, 8, 4}.at(dimensions - 1));
    return smallest;
}

class Guesser
{
public:
    Guesser(Experiment &experiment, const KernelSignature &kernel) : m_experiment(experiment), m_kernel(kernel)
    {
        m_dimensions = std::clamp<std::size_t>(kernel.dimensions, 1, 3);
        for (std::size_t axis = 1; axis < 3; ++axis) {
            if (kernel.requiredGroup.at(axis) > 1)
                m_dimensions = std::max(m_dimensions, axis + 1);
        }
        m_group = guessGroup(kernel, m_dimensions);
    }

    void guess()
    {
        chooseAxes();
        m_launch.kernel = QString::fromStdString(m_kernel.name);
        guessRange();
        for (const KernelParameter &parameter : m_kernel.parameters)
            guessParameter(parameter, QString::fromStdString(parameter.name));
        m_experiment.launches = {m_launch};
    }

private:
    [[nodiscard]] QString sizeCalled(const char *pattern) const
    {
        for (const KernelParameter &parameter : m_kernel.parameters) {
            const QString name = QString::fromStdString(parameter.name);
            if (isSize(parameter) && isCalled(name, pattern))
                return name;
        }
        return {};
    }

    [[nodiscard]] QString unusedName(QString name) const
    {
        while (std::ranges::count(m_kernel.parameters, name.toStdString(), &KernelParameter::name) > 0)
            name += u'_';
        return name;
    }

    /// The kernel's own sizes become the params that shapes and ranges are written in, so that one edit changes all.
    void chooseAxes()
    {
        const bool isFlatGrid =
            m_dimensions == 1 && !sizeCalled(axisPatterns[0]).isEmpty() && !sizeCalled(axisPatterns[1]).isEmpty();
        const std::size_t axes = isFlatGrid ? 2 : m_dimensions;
        std::uint64_t side = std::array<std::uint64_t, 3>{1024, 64, 16}.at(axes - 1);
        const std::uint64_t multiple =
            std::accumulate(m_group.begin(), m_group.end(), std::uint64_t{1}, std::lcm<std::uint64_t, std::uint64_t>);
        side = (side + multiple - 1) / multiple * multiple;
        for (std::size_t axis = 0; axis < axes; ++axis) {
            QString name = axes == 1 ? sizeCalled("n") : sizeCalled(axisPatterns.at(axis));
            if (name.isEmpty())
                name = sizeCalled(".*");
            m_isGuarded = m_isGuarded || !name.isEmpty();
            if (name.isEmpty())
                name = unusedName(axes == 1
                                      ? u"n"_s
                                      : QStringList{u"width"_s, u"height"_s, u"depth"_s}[static_cast<qsizetype>(axis)]);
            m_axes.append(name);
            m_experiment.params.set(name, Value::expression(QString::number(side)));
        }
    }

    void guessRange()
    {
        QStringList global = std::cmp_equal(m_axes.size(), m_dimensions) ? m_axes : QStringList{m_axes.join(" * "_L1)};
        QStringList local;
        for (const std::uint64_t size : m_group) {
            QString &range = global[local.size()];
            local.append(QString::number(size));
            if (m_isGuarded)
                range = "round_up(%1, %2)"_L1.arg(range, local.last());
        }
        // A kernel that never asks who it is would do the same thing in every work-item.
        m_launch.global = Value::list(m_kernel.dimensions == 0 && m_group.empty() ? QStringList{u"1"_s} : global);
        if (!local.isEmpty())
            m_launch.local = Value::list(local);
    }

    void guessParameter(const KernelParameter &parameter, const QString &name)
    {
        switch (parameter.kind) {
        case ParameterKind::Value:
            guessValue(parameter, name);
            break;
        case ParameterKind::Global:
        case ParameterKind::Constant:
            guessBuffer(parameter, name);
            break;
        case ParameterKind::Image2d:
        case ParameterKind::Image3d:
            guessImage(parameter, name);
            break;
        case ParameterKind::Local:
            m_launch.args.set(name, Value::fromText("{local = %1}"_L1.arg(QString::number(productOf(m_group)))));
            break;
        case ParameterKind::Sampler:
            m_launch.args.set(name, Value::fromText(u"{sampler = clamp_to_edge}"_s));
            break;
        case ParameterKind::Unsupported:
            break;
        }
    }

    void guessValue(const KernelParameter &parameter, const QString &name)
    {
        const std::optional<Scalar> scalar = scalarOf(parameter);
        QString value = u"1"_s;
        if (m_axes.contains(name))
            return;
        if (isSize(parameter))
            value = m_axes.first();
        else if (scalar && isFloating(*scalar))
            value = isCalled(name, "dt|delta.*|eps.*|.*_?step|soft.*") ? u"0.01"_s : u"2.0"_s;
        else if (scalar && isCalled(name, ".*(offset|start|begin|first).*"))
            value = u"0"_s;
        else if (scalar && isCalled(name, ".*(iter|steps|rounds|limit|max).*"))
            value = u"16"_s;

        // A param holds one number, and i, x, y and z are taken.
        if (scalar && !isPositionName(name))
            m_experiment.params.set(name, Value::expression(value));
        else
            m_launch.args.set(name, Value::expression(value));
    }

    void guessBuffer(const KernelParameter &parameter, const QString &name)
    {
        const std::optional<DataType> type = DataType::of(parameter.type);
        BufferSpec buffer{name, type ? type->name : u"uint"_s, Value::list(m_axes)};
        const bool isOutput = !parameter.isReadOnly && parameter.mayBeWritten;
        if (isOutput && parameter.mayBeRead &&
            isCalled(name, "c|.*(out|res|sum|total|hist|bins|count|acc|dst|dest).*")) {
            buffer.fill = Value::expression(u"0"_s);
        } else if (!isOutput || parameter.mayBeRead) {
            // All of these are valid indices too.
            const bool isFirst = std::ranges::all_of(m_experiment.buffers, &BufferSpec::isUnset);
            const bool isNarrow = type && std::ranges::any_of(type->leaves, [](const DataType::Leaf &leaf) {
                                      return sizeOf(leaf.scalar) < 4;
                                  });
            const QString ramp = m_axes.size() == 1 ? u"i"_s : (m_axes.size() == 2 ? u"x + y"_s : u"x + y + z"_s);
            buffer.fill = Value::expression(!isFirst ? u"i % 10"_s : (isNarrow ? u"i % 100"_s : ramp));
        }
        m_experiment.buffers.push_back(buffer);
    }

    void guessImage(const KernelParameter &parameter, const QString &name)
    {
        QStringList shape = m_axes;
        shape.resize(parameter.kind == ParameterKind::Image2d ? 2 : 3, u"4"_s);
        BufferSpec image{name, u"float4"_s, Value::list(shape)};
        QString pattern = u"[x % 32 / 31.0, y % 32 / 31.0, (x / 8 + y / 8) % 2, 1]"_s;
        if (parameter.imageSuffix == 'i' || parameter.imageSuffix == 'u') {
            image.type = parameter.imageSuffix == 'i' ? u"int4"_s : u"uchar4"_s;
            pattern = u"[x % 32 * 8, y % 32 * 8, (x / 8 + y / 8) % 2 * 255, 255]"_s;
        }
        if (parameter.isReadOnly || parameter.mayBeRead)
            image.fill = Value::fromText(pattern);
        m_experiment.buffers.push_back(image);
    }

    Experiment &m_experiment;
    const KernelSignature &m_kernel;
    LaunchSpec m_launch;
    std::size_t m_dimensions = 1;
    Shape m_group;
    QStringList m_axes;
    bool m_isGuarded = false;
};

} // namespace

const KernelSignature *findKernel(const Signatures &kernels, const QString &name)
{
    const auto found = std::ranges::find(kernels, name.toStdString(), &KernelSignature::name);
    return found == kernels.end() ? nullptr : &*found;
}

QStringList kernelNames(const Signatures &kernels)
{
    QStringList names;
    for (const KernelSignature &kernel : kernels)
        names.append(QString::fromStdString(kernel.name));
    return names;
}

bool soundsLikeASize(const QString &name)
{
    if (isCalled(name, ".*(iter|step|filter|mask|kernel|radius|block|tile|local|group|window).*"))
        return false;
    return isCalled(name, "[nmk]|n_.*|num.*|.*(count|size|len|length|elements|elems|dim|total|pitch)|ld[abc]") ||
           axisNamedBy(name);
}

std::optional<std::size_t> axisNamedBy(const QString &name)
{
    const auto *const found =
        std::ranges::find_if(axisPatterns, [&name](const char *pattern) { return isCalled(name, pattern); });
    return found == axisPatterns.end() ? std::nullopt : std::optional<std::size_t>(found - axisPatterns.begin());
}

Experiment guessExperiment(const QString &sourcePath, const KernelSignature *kernel)
{
    Experiment experiment{.path = sourcePath, .source = QFileInfo(sourcePath).fileName(), .isGuessed = true};
    if (kernel != nullptr)
        Guesser(experiment, *kernel).guess();
    return experiment;
}

} // namespace clatelier
