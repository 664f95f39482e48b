// Makes an experiment of the launches that the helper has followed.
#include "experiment/launch_guess.h"
#include "experiment/params.h"
#include "port/port_parts.h"

namespace clatelier {

namespace {

QStringList listOf(const std::vector<std::string> &texts)
{
    QStringList list;
    for (const std::string &text : texts)
        list.append(QString::fromStdString(text));
    return list;
}

Value valueIn(const std::string &text)
{
    return Value::fromText(QString::fromStdString(text));
}

/// `names`, and the params on which those rest.
QStringList withTheirParams(QStringList names, const Value &params)
{
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (const Value *param = params.find(names[index]))
            names += param->names();
        names.removeDuplicates();
    }
    return names;
}

void fillIn(Experiment &experiment, const PortReply &reply)
{
    QStringList used;
    for (const HostLaunch &made : reply.launches) {
        LaunchSpec launch{QString::fromStdString(made.kernel), Value::list(listOf(made.global)),
                          Value::list(listOf(made.local))};
        launch.steps = valueIn(made.steps);
        launch.swap = made.swap.empty() ? Value() : Value::list(listOf(made.swap));
        launch.args = made.arguments.empty() ? Value() : Value::table();
        for (const Binding &argument : made.arguments)
            launch.args.set(QString::fromStdString(argument.name), valueIn(argument.text));
        used += launch.global.names() + launch.local.names() + launch.steps.names() + launch.args.names();
        experiment.launches.push_back(std::move(launch));
    }
    for (const HostBuffer &made : reply.buffers) {
        BufferSpec buffer{QString::fromStdString(made.name), QString::fromStdString(made.type),
                          Value::list(listOf({made.count})), valueIn(made.fill),
                          made.values.empty() ? Value() : Value::list(listOf(made.values))};
        if (!used.contains(buffer.name))
            continue;
        used += buffer.shape.names() + buffer.fill.names() + buffer.values.names();
        experiment.buffers.push_back(std::move(buffer));
    }
    Value params = Value::table();
    for (const Binding &param : reply.params)
        params.set(QString::fromStdString(param.name), valueIn(param.text));
    used = withTheirParams(used, params);
    std::erase_if(params.items, [&used](const Value &param) { return !used.contains(param.key); });
    experiment.params = params.items.empty() ? Value() : params;
}

/// Of the largest launch, over all its steps. Throws a Failure where a size comes out as none.
std::uint64_t workOf(const Experiment &experiment)
{
    const Evaluator evaluator(experiment);
    std::uint64_t most = 0;
    for (const BufferSpec &buffer : experiment.buffers)
        most = std::max(most, productOf(evaluator.sizes(buffer.shape, u"shape"_s)));
    for (const LaunchSpec &launch : experiment.launches)
        most = std::max(most, productOf(evaluator.sizes(launch.global, u"global"_s),
                                        launch.steps.isMissing() ? 1 : evaluator.count(launch.steps, u"steps"_s)));
    return most;
}

/// Halves the params that say how much there is to do, until the simulator can do it.
void addSmallSize(Experiment &experiment)
{
    constexpr std::uint64_t smallWork = 1024;
    constexpr std::int64_t leastSize = 32;
    QStringList sizes;
    QStringList fixed;
    for (const LaunchSpec &launch : experiment.launches) {
        sizes += launch.global.names();
        fixed += launch.local.names();
    }
    sizes = withTheirParams(sizes, experiment.params);
    fixed = withTheirParams(fixed, experiment.params);
    const bool hasValues =
        std::ranges::any_of(experiment.buffers, [](const BufferSpec &buffer) { return !buffer.values.isMissing(); });
    if (hasValues || workOf(experiment) <= smallWork * 4)
        return;
    Experiment smaller = experiment;
    for (bool hasShrunk = true; std::exchange(hasShrunk, false) && workOf(smaller) > smallWork;) {
        for (const Value &param : experiment.params.items) {
            const std::int64_t half = smaller.params.find(param.key)->text.toLongLong() / 2;
            if (half < leastSize || !sizes.contains(param.key) || fixed.contains(param.key))
                continue;
            // A multiple of the usual tiles, for kernels that count on one.
            const Value value = Value::expression(QString::number(half / leastSize * leastSize));
            Experiment tried = smaller;
            tried.params.set(param.key, value);
            try {
                hasShrunk = workOf(tried) > 0;
            } catch (const Failure &) {
                continue;
            }
            smaller = tried;
            experiment.small.form = Value::Form::Table;
            experiment.small.set(param.key, value);
        }
    }
}

void addSizes(PortedLaunch &shown, const LaunchSpec &launch, const Evaluator &evaluator)
{
    shown.times += launch.steps.isMissing() ? 1 : evaluator.count(launch.steps, u"steps"_s);
    if (!shown.kernel.isEmpty())
        return;
    shown.global = evaluator.sizes(launch.global, u"global"_s);
    shown.local = evaluator.sizes(launch.local, u"local"_s);
    shown.kernel = launch.kernel;
    for (std::size_t axis = 0; axis < shown.global.size(); ++axis) {
        shown.globalExpressions.append(launch.global.items[axis].text);
        shown.localExpressions.append(launch.local.items[axis].text);
    }
    for (const Value &argument : launch.args.items) {
        if (const Value *count = argument.items.size() == 1 ? argument.find(u"local"_s) : nullptr) {
            shown.localParameter = argument.key;
            shown.localCount = evaluator.count(*count, u"local"_s);
        }
    }
}

} // namespace

void addExperiment(CudaPort &port, const FlatSource &flat, const PortReply &reply, const Signatures &kernels)
{
    Experiment &experiment = port.experiment;
    for (const LaunchSite &site : reply.sites)
        port.launches.push_back({flat.placeOf(site.range.begin), QString::fromStdString(site.code).simplified()});
    fillIn(experiment, reply);
    Place place{flat.path()};
    try {
        const Evaluator evaluator(experiment);
        for (std::size_t index = 0; index < reply.launches.size(); ++index) {
            place = port.launches.at(reply.launches[index].site).place;
            addSizes(port.launches.at(reply.launches[index].site), experiment.launches[index], evaluator);
        }
        addSmallSize(experiment);
    } catch (const Failure &failure) {
        Finding finding = failure.finding().asWarning().at(place);
        finding.kind = FindingKind::InvalidLaunch;
        port.findings.push_back(finding);
    }
    if (experiment.launches.empty() && !kernels.empty()) {
        Experiment guess = guessExperiment(experiment.sourcePath(), &kernels.front());
        guess.path = experiment.path;
        guess.source = experiment.source;
        experiment = guess;
        port.findings.push_back(findingOf({"cuda-no-launch", {}, kernels.front().name}).at({flat.path()}));
    }
}

} // namespace clatelier
