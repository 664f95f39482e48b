#include "export/blueprint.h"

#include "experiment/element_recipe.h"
#include "runtime/image_binding.h"
#include "runtime/opencl_constants.h"

#include <cmath>

namespace clatelier {

namespace {

constexpr std::uint64_t mostListedValues = 256;
constexpr std::size_t mostFilledLeaves = 64;
constexpr std::uint64_t mostQueuedSteps = 1000;

QString addressingName(std::uint32_t mode)
{
    static const std::map<std::uint32_t, QString> names = {{CL_ADDRESS_NONE, u"NONE"_s},
                                                           {CL_ADDRESS_CLAMP_TO_EDGE, u"CLAMP_TO_EDGE"_s},
                                                           {CL_ADDRESS_CLAMP, u"CLAMP"_s},
                                                           {CL_ADDRESS_REPEAT, u"REPEAT"_s},
                                                           {CL_ADDRESS_MIRRORED_REPEAT, u"MIRRORED_REPEAT"_s}};
    return names.at(mode);
}

class Draughtsman
{
public:
    Draughtsman(const Evaluator &evaluator, const JobPlan &plan, ProgramLanguage language)
        : m_evaluator(evaluator),
          m_experiment(evaluator.experiment()),
          m_plan(plan),
          m_identifiers(Identifiers::forVariables(language)),
          m_formulas(evaluator, language, m_identifiers),
          m_isPython(language == ProgramLanguage::Python),
          m_print{language}
    {
    }

    Blueprint draw(const SourceInput &input, const FlatSource &flat)
    {
        m_print.sources = gatherKernelFiles(m_evaluator, input, flat, m_fileNames, m_formulas);
        // The user's own names come first, so that it is ours that give way.
        std::map<std::size_t, QString> identifiers;
        for (std::size_t index = 0; index < m_plan.buffers.size(); ++index) {
            if (isPassed(index))
                identifiers[index] = m_identifiers.take(m_plan.buffers[index].name);
        }
        for (const auto &[index, identifier] : identifiers)
            addBuffer(index, identifier);
        for (std::size_t index = 0; index < m_plan.launches.size(); ++index)
            addLaunch(index);
        m_print.constants = m_formulas.constants();
        return std::move(m_print);
    }

private:
    [[nodiscard]] bool isPassed(std::size_t buffer) const
    {
        return std::ranges::any_of(m_plan.request.launches, [buffer](const JobLaunch &launch) {
            return isSwapped(launch, buffer) ||
                   std::ranges::any_of(launch.arguments, [buffer](const JobArgument &argument) {
                       return argument.kind == JobArgument::Kind::Buffer && argument.buffer == buffer;
                   });
        });
    }

    static bool isSwapped(const JobLaunch &launch, std::size_t buffer)
    {
        return std::ranges::any_of(launch.swaps,
                                   [buffer](auto pair) { return pair[0] == buffer || pair[1] == buffer; });
    }

    std::shared_ptr<const HostType> hostTypeOf(const DataType &type)
    {
        for (const auto &known : m_print.types) {
            if (known->data().size == type.size && known->data().leaves == type.leaves)
                return known;
        }
        return m_print.types.emplace_back(std::make_shared<HostType>(type, m_print.language, m_identifiers));
    }

    /// One for each leaf, or nothing unless all can be had.
    std::optional<std::vector<Formula>> formulasOf(const Value &value, const DataType &type, FormulaSite site)
    {
        if (type.leaves.size() > mostFilledLeaves)
            return std::nullopt;
        std::vector<Formula> formulas;
        for (const Value &expression : leafValues(value, type)) {
            const Scalar scalar = type.leaves[site.lane].scalar;
            const std::optional<Formula> formula = m_formulas.translate(expression, site);
            // An integer reaches a float by way of a double, and C has no arithmetic on halves.
            if (!formula || (scalar == Scalar::Half && formula->text != u'0') ||
                (scalar == Scalar::Float && !formula->isReal && std::max(-formula->least, formula->most) > 0x1p53))
                return std::nullopt;
            formulas.push_back(*formula);
            ++site.lane;
        }
        for (const Formula &formula : formulas)
            m_formulas.use(formula);
        return formulas;
    }

    bool addFill(HostArray &array, const Value &fill, const Buffer &buffer, const std::vector<Formula> &sizes)
    {
        const auto formulas = formulasOf(fill, buffer.type, {buffer.name, buffer.shape});
        if (!formulas)
            return false;
        QSet<QString> uses;
        for (const Formula &formula : *formulas) {
            const Scalar scalar = buffer.type.leaves[static_cast<std::size_t>(array.leaves.size())].scalar;
            const bool truncates = !m_isPython && formula.isReal && !isFloating(scalar);
            array.leaves.append(truncates ? m_formulas.cast(formula, hostScalar(scalar, m_print.language))
                                          : formula.text);
            array.suitsArrays = array.suitsArrays && formula.suitsArrays;
            uses += formula.uses;
        }
        const QString over = m_isPython ? u" // "_s : u" / "_s;
        QString rest = u"i"_s;
        for (std::size_t axis = 0; axis < sizes.size() && sizes.size() > 1; ++axis) {
            const QString name = u"xyz"_s.mid(static_cast<qsizetype>(axis), 1);
            const QString size = sizes[axis].within(Formula::Level::Prefix);
            if (uses.contains(name))
                array.positions.emplace_back(name, axis + 1 == sizes.size() ? rest : rest + " % "_L1 + size);
            rest += over + size;
        }
        array.usesIndex = uses.contains(u"i"_s) || !array.positions.empty();
        array.contents = HostArray::Contents::Fill;
        return true;
    }

    void addFile(HostArray &array, const QByteArray &bytes)
    {
        array.contents = HostArray::Contents::File;
        array.file = m_fileNames.take(array.identifier, u".bin"_s);
        m_print.dataFiles[array.file] = bytes;
    }

    void addContents(HostArray &array, const Buffer &buffer, bool isListed)
    {
        if (!isListed) {
            addFile(array,
                    {reinterpret_cast<const char *>(buffer.bytes.data()), static_cast<qsizetype>(buffer.byteCount())});
            return;
        }
        array.contents = HostArray::Contents::List;
        for (std::uint64_t index = 0; index < buffer.count(); ++index)
            array.elements.append(
                array.type->element(array.type->literals(buffer.bytes.data() + (index * buffer.type.size))));
    }

    void addBuffer(std::size_t index, const QString &identifier)
    {
        const Buffer &buffer = m_plan.buffers[index];
        const BufferSpec &spec = m_experiment.buffers[index];
        const JobBuffer &job = m_plan.request.buffers[index];
        const bool isListed = !spec.values.isMissing() && buffer.valueCount() <= mostListedValues;
        std::vector<Formula> sizes;
        QStringList factors;
        for (std::size_t axis = 0; axis < buffer.shape.size(); ++axis) {
            sizes.push_back(isListed || spec.shape.items.size() != buffer.shape.size()
                                ? m_formulas.literal(Number::fromUnsigned(buffer.shape[axis]))
                                : m_formulas.size(spec.shape.items[axis]));
            factors.append(buffer.shape.size() == 1 ? sizes.back().text : sizes.back().within(Formula::Level::Prefix));
        }
        SharedArray array{{hostTypeOf(buffer.type), identifier, m_identifiers.take(identifier + "_count"_L1),
                           buffer.count() > INT32_MAX && sizes.front().isNarrow ? QString::number(buffer.count())
                                                                                : factors.join(" * "_L1)},
                          buffer.name,
                          m_identifiers.take(identifier + (job.imageShape.empty() ? "_buffer"_L1 : "_image"_L1)),
                          job.isReadOnly};
        if (!buffer.bytes.isEmpty() && (spec.fill.isMissing() || !addFill(array, spec.fill, buffer, sizes)))
            addContents(array, buffer, isListed);
        if (!job.isReadOnly)
            array.resultFile = m_fileNames.take(identifier, u".out.bin"_s);
        if (!job.imageShape.empty()) {
            for (const Formula &size : sizes)
                array.imageSizes.append(size.text);
            array.channelOrder = channelOrderOf(job).mid(3);
            array.channelType = channelTypeOf(job).mid(3);
        }
        m_onDevice[index] = array.onDevice;
        m_print.buffers.push_back(array);
    }

    QStringList sizesOf(const Value &list)
    {
        QStringList sizes;
        for (const Value &size : list.items)
            sizes.append(m_formulas.size(size).text);
        return sizes;
    }

    QString kernelVariable(const QString &name)
    {
        for (const auto &[known, variable] : m_print.kernels) {
            if (known == name)
                return variable;
        }
        return m_print.kernels.emplace_back(name, m_identifiers.take(name + "_kernel"_L1)).second;
    }

    PassedArgument valueArgument(const QString &name, const Value &value, const DataType &type, const JobArgument &job,
                                 std::uint64_t steps, const LaunchSpec &spec)
    {
        PassedArgument argument{.type = hostTypeOf(type), .variable = m_identifiers.take(name + "_arg"_L1)};
        if (const auto formulas =
                formulasOf(value, type, {.stream = name, .steps = steps, .repeats = !spec.steps.isMissing()})) {
            QStringList leaves;
            for (const Formula &formula : *formulas) {
                const Scalar scalar = type.leaves[static_cast<std::size_t>(leaves.size())].scalar;
                const bool fits =
                    formula.literal &&
                    (isFloating(scalar) ? formula.isReal || std::abs(formula.most) < 0x1p24 : !formula.isReal);
                leaves.append(m_isPython || fits ? formula.text
                                                 : m_formulas.cast(formula, hostScalar(scalar, m_print.language)));
                argument.changesWithStep = argument.changesWithStep || formula.uses.contains(u"step"_s);
            }
            argument.code = argument.type->element(leaves);
        } else if (job.values.size() == type.size) {
            argument.code =
                argument.type->element(argument.type->literals(reinterpret_cast<const std::byte *>(job.values.data())));
        } else {
            const QString identifier = std::exchange(argument.variable, {});
            HostArray table{argument.type, identifier, m_identifiers.take(identifier + "_count"_L1),
                            m_formulas.size(spec.steps).text};
            addFile(table, {reinterpret_cast<const char *>(job.values.data()), std::ssize(job.values)});
            m_print.tables.push_back(table);
            argument.code = identifier + "[step]"_L1;
            argument.changesWithStep = true;
        }
        return argument;
    }

    PassedArgument argumentOf(const KernelParameter &parameter, const JobArgument &job, const JobLaunch &launch,
                              const LaunchSpec &spec)
    {
        const QString name = QString::fromStdString(parameter.name);
        const Value *given = spec.args.find(name);
        const Value value = given == nullptr ? Value::expression(name) : *given;
        switch (job.kind) {
        case JobArgument::Kind::Buffer:
            return {
                .kind = job.kind, .code = m_onDevice.at(job.buffer), .changesWithStep = isSwapped(launch, job.buffer)};
        case JobArgument::Kind::Local:
            return {job.kind, u"%1 * %2"_s.arg(m_formulas.size(value.items.front()).within(Formula::Level::Product))
                                  .arg(std::max<std::uint64_t>(1, parameter.type.size))};
        case JobArgument::Kind::Sampler:
            m_print.samplers.push_back({m_identifiers.take(name), job.normalizedCoordinates,
                                        addressingName(job.addressingMode),
                                        job.filterMode == CL_FILTER_LINEAR ? u"LINEAR"_s : u"NEAREST"_s});
            return {job.kind, m_print.samplers.back().variable};
        case JobArgument::Kind::Value:
            break;
        }
        return valueArgument(name, value, DataType::of(parameter.type).value_or(DataType()), job, launch.steps, spec);
    }

    void addLaunch(std::size_t index)
    {
        const JobLaunch &job = m_plan.request.launches[index];
        const LaunchSpec &spec = m_experiment.launches[index];
        ExportedLaunch launch{spec.kernel, kernelVariable(spec.kernel), sizesOf(spec.global), sizesOf(spec.local),
                              sizesOf(spec.offset)};
        for (std::size_t at = 0; at < job.arguments.size(); ++at)
            launch.arguments.push_back(
                argumentOf(m_plan.launches[index].kernel.parameters[at], job.arguments[at], job, spec));
        if (!spec.steps.isMissing())
            launch.steps = m_formulas.size(spec.steps).within(Formula::Level::Sum);
        launch.hasManySteps = job.steps > mostQueuedSteps;
        for (const auto &[first, second] : job.swaps)
            launch.swaps.emplace_back(m_onDevice.at(first), m_onDevice.at(second));
        m_print.launches.push_back(launch);
    }

    const Evaluator &m_evaluator;
    const Experiment &m_experiment;
    const JobPlan &m_plan;
    Identifiers m_identifiers;
    FileNames m_fileNames;
    Formulas m_formulas;
    bool m_isPython;
    Blueprint m_print;
    std::map<std::size_t, QString> m_onDevice;
};

} // namespace

Blueprint drawBlueprint(const Evaluator &evaluator, const SourceInput &input, const FlatSource &flat,
                        const JobPlan &plan, ProgramLanguage language)
{
    return Draughtsman(evaluator, plan, language).draw(input, flat);
}

QString headingOf(ProgramPart part)
{
    const std::array headings = {
        Text::tr("The params of the experiment."),
        Text::tr("Prepare the data on the host."),
        Text::tr("Choose a device, and make a context and a queue for it."),
        Text::tr("Build the program. The log says what the compiler found."),
        Text::tr("Allocate memory on the device, and upload the inputs. Sizes are in bytes."),
        Text::tr("Set the arguments of `%1`, and launch it."),
        Text::tr("Download the results. A blocking read waits for the commands before it."),
        Text::tr("Release all that was made."),
    };
    return headings.at(static_cast<std::size_t>(part)).toString();
}

} // namespace clatelier
