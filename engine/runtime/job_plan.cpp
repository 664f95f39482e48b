#include "runtime/job_plan.h"

#include "experiment/element_recipe.h"
#include "experiment/launch_guess.h"
#include "findings/nearest_name.h"
#include "runtime/image_binding.h"
#include "runtime/unset_cells.h"

namespace clatelier {

namespace {

using ParameterKind = KernelParameter::Kind;

constexpr std::uint64_t mostSteps = 1'000'000;
constexpr std::uint64_t mostValueBytes = std::uint64_t{64} << 20U;

/// Whether a kernel that sees `pointee` reads the numbers that the host put there.
bool canBeSeenAs(const DataType &type, const TypeLayout &pointee)
{
    const std::optional<DataType> seen = DataType::of(pointee);
    if (!seen || type.hasLayoutOf(*seen))
        return true;
    const std::optional<Scalar> ours = type.commonScalar();
    const std::optional<Scalar> theirs = seen->commonScalar();
    if (!ours || !theirs)
        return false;
    const bool isSameNumber =
        *ours == *theirs || (!isFloating(*ours) && !isFloating(*theirs) && sizeOf(*ours) == sizeOf(*theirs));
    return isSameNumber && type.isDense() == seen->isDense();
}

class LaunchBinder
{
public:
    LaunchBinder(JobPlan &plan, const Evaluator &evaluator, const LaunchSpec &spec, std::uint64_t &valueBytes)
        : m_plan(plan),
          m_evaluator(evaluator),
          m_experiment(evaluator.experiment()),
          m_spec(spec),
          m_valueBytes(valueBytes)
    {
    }

    void bind(const CheckedSource &source)
    {
        const KernelSignature &kernel = kernelIn(source.kernels);
        m_launch.kernel = kernel.name;
        evaluateRange();
        checkArgumentNames(kernel);
        for (const KernelParameter &parameter : kernel.parameters) {
            const QString name = QString::fromStdString(parameter.name);
            const Value *given = m_spec.args.find(name);
            blaming(m_experiment.placeOf(given == nullptr ? 0 : given->line),
                    [&] { m_launch.arguments.push_back(argumentFor(parameter, name, given)); });
        }
        bindSwaps();
        const auto total = [this](const Value &perStep) {
            return perStep.isMissing() ? 0 : m_evaluator.number(perStep).toReal() * static_cast<double>(m_launch.steps);
        };
        m_plan.request.launches.push_back(m_launch);
        m_plan.launches.push_back({kernel, source.flat.placeOf(kernel.range.begin),
                                   m_experiment.placeOf(m_spec.line.number), total(m_spec.bytes),
                                   total(m_spec.operations)});
    }

private:
    [[nodiscard]] const KernelSignature &kernelIn(const Signatures &kernels) const
    {
        if (const KernelSignature *kernel = findKernel(kernels, m_spec.kernel))
            return *kernel;
        throw Failure(invalidLaunch("unknown-kernel", Text::tr("The source has no kernel `%1`.").args(m_spec.kernel),
                                    suggestName(m_spec.kernel, kernelNames(kernels))));
    }

    void evaluateRange()
    {
        m_launch.global = m_evaluator.sizes(m_spec.global, u"global"_s, 0);
        if (!m_spec.local.isMissing())
            m_launch.local = m_evaluator.sizes(m_spec.local, u"local"_s, 0);
        if (!m_spec.offset.isMissing())
            m_launch.offset = m_evaluator.sizes(m_spec.offset, u"offset"_s, 0);
        if (!m_spec.steps.isMissing())
            m_launch.steps = m_evaluator.count(m_spec.steps, u"steps"_s);
        if (m_launch.steps > mostSteps) {
            throw Failure(
                invalidLaunch("too-many-steps", Text::tr("The number of steps in a launch can be at most %1, not %2.")
                                                    .args(Text::grouped(mostSteps), Text::grouped(m_launch.steps))));
        }
    }

    void checkArgumentNames(const KernelSignature &kernel) const
    {
        QStringList names;
        for (const KernelParameter &parameter : kernel.parameters)
            names.append(QString::fromStdString(parameter.name));
        for (const Value &given : m_spec.args.items) {
            if (!names.contains(given.key)) {
                throw Failure(
                    invalidLaunch("unknown-argument",
                                  Text::tr("The kernel `%1` has no parameter `%2`.").args(m_spec.kernel, given.key),
                                  names.isEmpty() ? Text() : suggestName(given.key, names))
                        .at(m_experiment.placeOf(given.line)));
            }
        }
    }

    JobArgument argumentFor(const KernelParameter &parameter, const QString &name, const Value *given)
    {
        switch (parameter.kind) {
        case ParameterKind::Value:
            return valueArgument(parameter, name, given);
        case ParameterKind::Local:
            return localArgument(parameter, name, given);
        case ParameterKind::Sampler:
            return samplerArgument(m_evaluator, name, given);
        case ParameterKind::Unsupported:
            throw unsupported(parameter);
        default:
            return bufferArgument(parameter, name, given);
        }
    }

    static Failure unsupported(const KernelParameter &parameter)
    {
        return Failure(invalidLaunch(
            "unsupported-parameter",
            Text::tr("An experiment cannot pass the parameter `%1`, of type `%2`.")
                .args(parameter.name, parameter.type.name),
            Text::tr("Use numbers, vectors, structs of these, pointers to them, 2-D or 3-D images, or samplers.")));
    }

    JobArgument valueArgument(const KernelParameter &parameter, const QString &name, const Value *given)
    {
        const std::optional<DataType> type = DataType::of(parameter.type);
        if (!type)
            throw unsupported(parameter);
        const Value value = given == nullptr ? Value::expression(name) : *given;
        if (m_experiment.findBuffer(value.text) != nullptr) {
            throw Failure(invalidLaunch(
                "buffer-for-value",
                Text::tr("The parameter `%1` takes a value of type `%2`, and `%3` is a buffer.")
                    .args(name, type->name, value.text),
                Text::tr("Pass a number, or declare the parameter as `global %1 *%2`.").args(type->name, name)));
        }
        if (given == nullptr && m_experiment.params.find(name) == nullptr) {
            throw Failure(invalidLaunch(
                "missing-argument",
                Text::tr("Nothing is given for the parameter `%1` of `%2`.").args(name, m_spec.kernel),
                Text::tr("Add a param called `%1`, or give it a value among the launch's arguments.").args(name)));
        }
        Scope scope = m_evaluator.scope(name);
        scope.hasStep = true;
        const ElementRecipe recipe(m_evaluator, value, *type, scope);
        const std::uint64_t count = recipe.isConstant() ? 1 : m_launch.steps;
        countValueBytes(count * type->size);
        JobArgument argument{.kind = JobArgument::Kind::Value, .size = type->size};
        argument.values.resize(count * type->size);
        try {
            for (std::uint64_t step = 0; step < count; ++step)
                recipe.write(Cell::atStep(step), false,
                             reinterpret_cast<std::byte *>(&argument.values[step * type->size]));
        } catch (const Failure &failure) {
            Finding finding = failure.finding();
            finding.kind = FindingKind::InvalidLaunch;
            finding.explanation =
                Text::tr("This is the value for the parameter `%1` of `%2`.").args(name, m_spec.kernel);
            throw Failure(finding);
        }
        return argument;
    }

    /// An argument that depends on `step` is worked out for every step in advance.
    void countValueBytes(std::uint64_t bytes)
    {
        m_valueBytes += bytes;
        if (m_valueBytes > mostValueBytes) {
            throw Failure(invalidLaunch(
                "too-many-steps",
                Text::tr("The arguments of all steps take more than %1.").args(Text::bytes(mostValueBytes))));
        }
    }

    [[nodiscard]] JobArgument localArgument(const KernelParameter &parameter, const QString &name,
                                            const Value *given) const
    {
        const Value *count = given == nullptr ? nullptr : given->find(u"local"_s);
        if (count == nullptr || given->items.size() != 1) {
            throw Failure(invalidLaunch(
                "missing-local-size", Text::tr("The `local` parameter `%1` needs a number of elements.").args(name),
                Text::tr("Give it as `%1 = { local = 64 }` among the launch's arguments.").args(name),
                Text::tr("The host cannot fill local memory. It only says how much each work-group gets.")));
        }
        const std::uint64_t elementSize = std::max<std::uint64_t>(1, parameter.type.size);
        return {.kind = JobArgument::Kind::Local, .size = productOf({m_evaluator.count(*count, name)}, elementSize)};
    }

    [[nodiscard]] std::uint32_t indexOfBuffer(const QString &name, const Text &complaint) const
    {
        const qsizetype index = m_experiment.bufferNames().indexOf(name);
        if (index < 0) {
            throw Failure(invalidLaunch("missing-buffer", complaint,
                                        m_experiment.buffers.empty() ? Text::tr("Add a buffer of that name.")
                                                                     : suggestName(name, m_experiment.bufferNames())));
        }
        return static_cast<std::uint32_t>(index);
    }

    JobArgument bufferArgument(const KernelParameter &parameter, const QString &name, const Value *given)
    {
        const QString bufferName = given == nullptr ? name : given->toText();
        const std::uint32_t index = indexOfBuffer(
            bufferName, Text::tr("The parameter `%1` of `%2` needs a buffer, and there is none called `%3`.")
                            .args(name, m_spec.kernel, bufferName));
        const Buffer &buffer = m_plan.buffers[index];
        JobBuffer &job = m_plan.request.buffers[index];
        const bool wasBound = m_plan.mayBeRead[index] || m_plan.mayBeWritten[index];
        const bool isImage = parameter.kind == ParameterKind::Image2d || parameter.kind == ParameterKind::Image3d;
        if (wasBound && isImage == job.imageShape.empty()) {
            throw Failure(invalidLaunch("image-and-buffer",
                                        Text::tr("`%1` is passed both as an image and as a pointer.").args(bufferName),
                                        Text::tr("OpenCL keeps the two apart. Use a buffer of its own for each.")));
        }
        if (isImage) {
            makeImage(job, buffer, m_experiment.buffers[index], parameter);
        } else if (!canBeSeenAs(buffer.type, parameter.type)) {
            throw Failure(invalidLaunch(
                "type-mismatch",
                Text::tr("The buffer `%1` holds `%2`, and the parameter `%3` points to `%4`.")
                    .args(bufferName, buffer.type.name, name, parameter.type.name),
                Text::tr("Give both the same type."),
                Text::tr("OpenCL converts nothing: the kernel would read the same bytes as other numbers.")));
        }
        const bool mayBeWritten = parameter.mayBeWritten || !parameter.isReadOnly;
        m_plan.mayBeRead[index] = m_plan.mayBeRead[index] || parameter.mayBeRead;
        m_plan.mayBeWritten[index] = m_plan.mayBeWritten[index] || parameter.mayBeWritten;
        job.isReadOnly = job.isReadOnly && !mayBeWritten;
        return {.kind = JobArgument::Kind::Buffer, .buffer = index};
    }

    void bindSwaps()
    {
        const std::vector<Value> &names = m_spec.swap.items;
        if (names.size() % 2 != 0)
            throw Failure(invalidLaunch(
                "bad-swap", Text::tr("`swap` needs names of buffers two by two, and has %1.").args(names.size())));
        for (std::size_t at = 0; at < names.size(); at += 2) {
            const auto indexOf = [this](const Value &name) {
                return indexOfBuffer(name.toText(),
                                     Text::tr("`swap` names `%1`, which is no buffer.").args(name.toText()));
            };
            const std::array pair = {indexOf(names[at]), indexOf(names[at + 1])};
            const Buffer &first = m_plan.buffers[pair[0]];
            const Buffer &second = m_plan.buffers[pair[1]];
            if (pair[0] == pair[1] || first.shape != second.shape || !first.type.hasLayoutOf(second.type)) {
                throw Failure(invalidLaunch("bad-swap",
                                            Text::tr("`%1` and `%2` cannot be swapped.").args(first.name, second.name),
                                            Text::tr("Swap two different buffers of one type and one shape.")));
            }
            m_launch.swaps.push_back(pair);
        }
    }

    JobPlan &m_plan;
    const Evaluator &m_evaluator;
    const Experiment &m_experiment;
    const LaunchSpec &m_spec;
    /// Of all launches so far.
    std::uint64_t &m_valueBytes;
    JobLaunch m_launch;
};

/// Swapped buffers take each other's place, so each must be made for both parts.
void equateSwapped(JobPlan &plan, const std::array<std::uint32_t, 2> &pair, const Place &place)
{
    JobBuffer &first = plan.request.buffers[pair[0]];
    JobBuffer &second = plan.request.buffers[pair[1]];
    if (first.imageShape != second.imageShape || first.channelType != second.channelType) {
        throw Failure(invalidLaunch("bad-swap",
                                    Text::tr("`%1` and `%2` cannot be swapped.")
                                        .args(plan.buffers[pair[0]].name, plan.buffers[pair[1]].name),
                                    Text::tr("Pass both as images of one format, or both as pointers."))
                          .at(place));
    }
    first.isReadOnly = second.isReadOnly = first.isWriteOnly = second.isWriteOnly = false;
    plan.mayBeWritten[pair[0]] = plan.mayBeWritten[pair[1]] = true;
}

} // namespace

Finding invalidLaunch(const char *id, Text title, Text hint, Text explanation)
{
    return {FindingKind::InvalidLaunch, QLatin1StringView(id), std::move(title), std::move(explanation),
            std::move(hint)};
}

JobPlan planJob(const Evaluator &evaluator, const CheckedSource &source, std::vector<Buffer> buffers)
{
    const Experiment &experiment = evaluator.experiment();
    JobPlan plan{.buffers = std::move(buffers)};
    plan.mayBeRead.resize(plan.buffers.size());
    plan.mayBeWritten.resize(plan.buffers.size());
    for (const Buffer &buffer : plan.buffers) {
        plan.request.buffers.push_back({buffer.byteCount(), poisonOf(buffer.type, Poison::Usual), true});
        plan.request.blobs.push_back(buffer.bytes);
    }
    std::uint64_t valueBytes = 0;
    for (const LaunchSpec &spec : experiment.launches) {
        blaming(experiment.placeOf(spec.line.number),
                [&] { LaunchBinder(plan, evaluator, spec, valueBytes).bind(source); });
    }
    for (std::size_t index = 0; index < plan.buffers.size(); ++index)
        plan.request.buffers[index].isWriteOnly = !plan.mayBeRead[index];
    for (std::size_t index = 0; index < plan.launches.size(); ++index) {
        for (const auto &pair : plan.request.launches[index].swaps)
            equateSwapped(plan, pair, plan.launches[index].place);
    }
    return plan;
}

void planFrames(JobPlan &plan)
{
    constexpr std::uint64_t mostFrames = 240;
    constexpr std::uint64_t memoryForFrames = std::uint64_t{128} << 20U;
    std::uint64_t frameBytes = 1;
    std::uint64_t steps = 0;
    for (const JobBuffer &buffer : plan.request.buffers)
        frameBytes += buffer.isReadOnly ? 0 : buffer.size;
    for (const JobLaunch &launch : plan.request.launches)
        steps += launch.steps > 1 ? launch.steps : 0;
    const std::uint64_t frames = std::min(mostFrames, memoryForFrames / frameBytes);
    for (JobLaunch &launch : plan.request.launches) {
        if (launch.steps > 1 && frames > 1)
            launch.snapshotEvery = (steps + frames - 1) / frames;
    }
}

} // namespace clatelier
