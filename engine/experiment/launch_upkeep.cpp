// Keeps an experiment in step with edits to the signatures of its kernels.
#include "experiment/launch_guess.h"

#include "experiment/expression_functions.h"

#include <QRegularExpression>

namespace clatelier {

namespace {

QString nameOf(const KernelParameter &parameter)
{
    return QString::fromStdString(parameter.name);
}

const KernelParameter *findParameter(const KernelSignature &kernel, const std::string &name)
{
    const auto found = std::ranges::find(kernel.parameters, name, &KernelParameter::name);
    return found == kernel.parameters.end() ? nullptr : &*found;
}

bool isDefined(const Experiment &experiment, const QString &name)
{
    return experiment.findBuffer(name) != nullptr || experiment.params.find(name) != nullptr;
}

/// Calls `visit` for every value that may name a param or a buffer.
void forEachValue(Experiment &experiment, const std::function<void(Value &)> &visit)
{
    visit(experiment.params);
    visit(experiment.small);
    visit(experiment.seed);
    for (BufferSpec &buffer : experiment.buffers) {
        for (Value *value : {&buffer.shape, &buffer.fill, &buffer.values, &buffer.expect, &buffer.tolerance})
            visit(*value);
    }
    for (LaunchSpec &launch : experiment.launches) {
        for (Value *value : {&launch.global, &launch.local, &launch.offset, &launch.args, &launch.steps, &launch.swap,
                             &launch.bytes, &launch.operations})
            visit(*value);
    }
}

bool isParameterOfALaunch(const Experiment &experiment, const Signatures &kernels, const QString &name)
{
    return std::ranges::any_of(experiment.launches, [&](const LaunchSpec &launch) {
        const KernelSignature *kernel = findKernel(kernels, launch.kernel);
        return kernel != nullptr && findParameter(*kernel, name.toStdString()) != nullptr &&
               launch.args.find(name) == nullptr;
    });
}

void renameEverywhere(Experiment &experiment, const QString &from, const QString &to)
{
    forEachValue(experiment, [&](Value &value) { value.rename(from, to); });
    for (Value *params : {&experiment.params, &experiment.small}) {
        for (Value &param : params->items)
            param.key = param.key == from ? to : param.key;
    }
    for (BufferSpec &buffer : experiment.buffers)
        buffer.name = buffer.name == from ? to : buffer.name;
    experiment.options.replace(u'{' + from + u'}', u'{' + to + u'}');
    if (experiment.show == from)
        experiment.show = to;
}

void followRename(Experiment &experiment, std::size_t index, const Signatures &kernels, const QString &from,
                  const QString &to)
{
    Value &args = experiment.launches[index].args;
    if (const Value *given = args.find(from)) {
        args.set(to, Value(*given));
        args.set(from, {});
    } else if (isDefined(experiment, to) || isPositionName(from) || isPositionName(to) ||
               isParameterOfALaunch(experiment, kernels, from)) {
        if (isDefined(experiment, from) && !isDefined(experiment, to))
            args.set(to, Value::expression(from));
    } else {
        renameEverywhere(experiment, from, to);
    }
}

/// A buffer or param that was guessed, never touched and is now unused goes; one that a person has set waits for its
/// parameter to come back.
void dropIfOnlyGuessed(Experiment &experiment, const Experiment &guess, const Signatures &kernels, const QString &name)
{
    bool isUsed = isParameterOfALaunch(experiment, kernels, name) || experiment.options.contains(u'{' + name + u'}') ||
                  experiment.show == name;
    forEachValue(experiment, [&](const Value &value) { isUsed = isUsed || value.names().contains(name); });
    if (isUsed)
        return;
    const BufferSpec *guessed = guess.findBuffer(name);
    std::erase_if(experiment.buffers, [&](const BufferSpec &buffer) {
        return guessed != nullptr && buffer == BufferSpec{name, guessed->type, buffer.shape, guessed->fill};
    });
    const Value *param = experiment.params.find(name);
    if (param != nullptr && guess.params.find(name) != nullptr && *param == *guess.params.find(name))
        experiment.params.set(name, {});
}

/// Takes the new guess wherever the old one was still in force.
void followGuess(Experiment &experiment, std::size_t index, const Experiment &was, const Experiment &is)
{
    const auto follow = [](auto &field, const auto &oldGuess, const auto &newGuess) {
        if (field == oldGuess)
            field = newGuess;
    };
    LaunchSpec &launch = experiment.launches[index];
    const bool isReshaped = launch.global == was.launches[0].global && launch.local == was.launches[0].local &&
                            launch.global.items.size() != is.launches[0].global.items.size();
    if (isReshaped) {
        launch.global = is.launches[0].global;
        launch.local = is.launches[0].local;
        for (const QString &name : launch.global.names()) {
            const Value *size = is.params.find(name);
            const Value *present = experiment.params.find(name);
            if (size != nullptr &&
                (present == nullptr || (was.params.find(name) != nullptr && *present == *was.params.find(name))))
                experiment.params.set(name, *size);
        }
    } else if (experiment.isGuessed && launch.global.items.size() == is.launches[0].global.items.size()) {
        follow(launch.local, was.launches[0].local, is.launches[0].local);
    }
    for (BufferSpec &buffer : experiment.buffers) {
        const BufferSpec *oldGuess = was.findBuffer(buffer.name);
        const BufferSpec *newGuess = is.findBuffer(buffer.name);
        if (oldGuess == nullptr || newGuess == nullptr)
            continue;
        follow(buffer.type, oldGuess->type, newGuess->type);
        if (isReshaped)
            follow(buffer.shape, oldGuess->shape, newGuess->shape);
        if (experiment.isGuessed && buffer.values.isMissing() && buffer.file.isEmpty())
            follow(buffer.fill, oldGuess->fill, newGuess->fill);
    }
}

void followKernel(Experiment &experiment, std::size_t index, const Signatures &kernels, KernelSignature was,
                  const KernelSignature &is)
{
    experiment.launches[index].kernel = QString::fromStdString(is.name);
    for (std::size_t at = 0; at < std::min(was.parameters.size(), is.parameters.size()); ++at) {
        KernelParameter &old = was.parameters[at];
        const KernelParameter &present = is.parameters[at];
        if (old.kind == present.kind && findParameter(is, old.name) == nullptr &&
            findParameter(was, present.name) == nullptr) {
            followRename(experiment, index, kernels, nameOf(old), nameOf(present));
            old.name = present.name;
        }
    }
    const Experiment oldGuess = guessExperiment(experiment.path, &was);
    followGuess(experiment, index, oldGuess, guessExperiment(experiment.path, &is));
    for (const KernelParameter &old : was.parameters) {
        const KernelParameter *present = findParameter(is, old.name);
        Value &args = experiment.launches[index].args;
        const auto isPointer = [](const KernelParameter &parameter) {
            return parameter.kind == KernelParameter::Kind::Global || parameter.kind == KernelParameter::Kind::Constant;
        };
        if (present != nullptr && (present->kind == old.kind || (isPointer(*present) && isPointer(old))))
            continue;
        if (args.find(nameOf(old)) != nullptr)
            args.set(nameOf(old), {});
        dropIfOnlyGuessed(experiment, oldGuess, present == nullptr ? kernels : Signatures(), nameOf(old));
    }
    completeLaunch(experiment, index, is);
}

/// The shape of the data that a launch already works on.
Value shapeOfData(const Experiment &experiment, const LaunchSpec &launch, const KernelSignature &kernel)
{
    for (const KernelParameter &parameter : kernel.parameters) {
        const Value *given = launch.args.find(nameOf(parameter));
        const BufferSpec *buffer = experiment.findBuffer(given == nullptr ? nameOf(parameter) : given->text);
        if (buffer != nullptr && !buffer->shape.items.empty())
            return buffer->shape;
    }
    return launch.global;
}

} // namespace

void completeLaunch(Experiment &experiment, std::size_t index, const KernelSignature &kernel)
{
    const Experiment guess = guessExperiment(experiment.path, &kernel);
    LaunchSpec &launch = experiment.launches[index];
    if (launch.global.items.empty()) {
        launch.global = guess.launches[0].global;
        launch.local = guess.launches[0].local;
        for (const QString &name : launch.global.names()) {
            if (guess.params.find(name) != nullptr && !isDefined(experiment, name))
                experiment.params.set(name, *guess.params.find(name));
        }
    }
    const Value shape = shapeOfData(experiment, launch, kernel);
    for (const KernelParameter &parameter : kernel.parameters) {
        const QString name = nameOf(parameter);
        if (launch.args.find(name) != nullptr)
            continue;
        const Value *argument = guess.launches[0].args.find(name);
        const Value *param = guess.params.find(name);
        if (argument != nullptr && parameter.kind == KernelParameter::Kind::Local && !launch.local.items.empty()) {
            const QString group = launch.local.items.size() == 1
                                      ? launch.local.toListText()
                                      : u'(' + launch.local.toListText().replace(", "_L1, ") * ("_L1) + u')';
            launch.args.set(name, Value::table({Value::expression(group).named(u"local"_s)}));
        } else if (argument != nullptr) {
            launch.args.set(name, *argument);
        } else if (isDefined(experiment, name)) {
            continue;
        } else if (const BufferSpec *buffer = guess.findBuffer(name)) {
            experiment.buffers.push_back({name, buffer->type, shape, buffer->fill});
        } else if (param != nullptr && soundsLikeASize(name) && !param->text.contains(u'.')) {
            const qsizetype axis =
                guess.launches[0].global.names().filter(QRegularExpression(u"^(?!round_up$)"_s)).indexOf(name);
            const bool hasAxis = axis >= 0 && std::cmp_less(axis, shape.items.size());
            experiment.params.set(name,
                                  Value::expression(shape.items[hasAxis ? static_cast<std::size_t>(axis) : 0].text));
        } else if (param != nullptr) {
            experiment.params.set(name, *param);
        }
    }
}

Experiment followKernels(Experiment experiment, const Signatures &before, const Signatures &after)
{
    if (after.empty())
        return experiment;
    // A kernel that is gone has become the one that is new.
    const auto successorOf = [&](const QString &name) -> const KernelSignature * {
        if (const KernelSignature *same = findKernel(after, name))
            return same;
        const auto found = std::ranges::find_if(after, [&](const KernelSignature &kernel) {
            return findKernel(before, QString::fromStdString(kernel.name)) == nullptr;
        });
        return found == after.end() || findKernel(before, name) == nullptr ? nullptr : &*found;
    };
    const QString first = experiment.launches.empty() ? QString() : experiment.launches.front().kernel;
    if (experiment.isGuessed && experiment == guessExperiment(experiment.path, findKernel(before, first))) {
        const KernelSignature *kernel = successorOf(first);
        return guessExperiment(experiment.path, kernel == nullptr ? &after.front() : kernel);
    }
    if (experiment.launches.empty()) {
        experiment.launches.push_back({QString::fromStdString(after.front().name)});
        completeLaunch(experiment, 0, after.front());
    }
    for (std::size_t index = 0; index < experiment.launches.size(); ++index) {
        const KernelSignature *was = findKernel(before, experiment.launches[index].kernel);
        const KernelSignature *is = successorOf(experiment.launches[index].kernel);
        if (was != nullptr && is != nullptr)
            followKernel(experiment, index, after, *was, *is);
    }
    return experiment;
}

} // namespace clatelier
