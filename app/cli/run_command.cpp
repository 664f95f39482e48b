#include "cli/run_command.h"

#include "cli/remote_command.h"
#include "devices/discovery.h"
#include "experiment/data_file.h"
#include "findings/nearest_name.h"

#include <QFileInfo>

#include <cmath>

namespace clatelier {

namespace {

constexpr std::uint64_t mostValuesInJson = 65'536;
constexpr std::uint64_t valuesInALine = 12;

void addBuffers(Json &fields, const RunOutcome &outcome)
{
    for (const BufferResult &result : outcome.buffers) {
        const Buffer &buffer = result.after;
        const std::string name = buffer.name.toStdString();
        fields["buffer_info"][name] = {
            {"type", buffer.type.name.toStdString()}, {"shape", buffer.shape}, {"output", result.isOutput}};
        if (buffer.valueCount() > mostValuesInJson)
            continue;
        Json &values = fields["buffers"][name] = Json::array();
        for (std::uint64_t element = 0; element < buffer.count(); ++element) {
            for (std::size_t leaf = 0; leaf < buffer.type.leaves.size(); ++leaf)
                values.push_back(jsonOf(buffer.type.leaves[leaf].scalar, buffer.value(element, leaf)));
        }
    }
}

void addTimes(Json &fields, const RunTimes &times)
{
    for (const LaunchTiming &launch : times.launches) {
        Json samples = Json::array();
        for (const Duration sample : launch.samples)
            samples.push_back(sample.count());
        fields["launches"].push_back({{"kernel", launch.kernel.toStdString()},
                                      {"median_ns", launch.spread.median.count()},
                                      {"min_ns", launch.spread.minimum.count()},
                                      {"lower_quartile_ns", launch.spread.lowerQuartile.count()},
                                      {"upper_quartile_ns", launch.spread.upperQuartile.count()},
                                      {"max_ns", launch.spread.maximum.count()},
                                      {"samples_ns", samples},
                                      {"global", launch.global},
                                      {"local", launch.local.empty() ? Json() : Json(launch.local)},
                                      {"steps", launch.steps}});
    }
    if (!times.launches.empty()) {
        fields["timings"] = {{"build_ns", times.build.count()},
                             {"upload_ns", times.upload.count()},
                             {"kernel_ns", times.kernel.median.count()},
                             {"download_ns", times.download.count()}};
    }
}

/// Its first and last values; `?` is unset.
QString glimpseOf(const Buffer &buffer)
{
    const std::size_t leaves = buffer.type.leaves.size();
    const std::uint64_t shown = std::max<std::uint64_t>(2, valuesInALine / leaves);
    QStringList elements;
    for (std::uint64_t element = 0; element < buffer.count(); ++element) {
        if (element == shown - 1 && buffer.count() > shown) {
            elements.append(u"…"_s);
            element = buffer.count() - 1;
        }
        QStringList values;
        for (std::size_t leaf = 0; leaf < std::min<std::size_t>(leaves, 16); ++leaf) {
            const std::optional<Number> value = buffer.value(element, leaf);
            values.append(value ? formatNumber(buffer.type.leaves[leaf].scalar, *value) : u"?"_s);
        }
        elements.append(leaves == 1 ? values.first()
                                    : u'(' + values.join(", "_L1) + (leaves > 16 ? u", …)"_s : u")"_s));
    }
    return u"%1 %2[%3] = %4"_s.arg(buffer.type.name, buffer.name, formatShape(buffer.shape), elements.join(", "_L1));
}

void addTimeLines(std::vector<Text> &lines, const RunOutcome &outcome)
{
    if (outcome.buffers.empty() && outcome.times.launches.empty())
        return;
    lines.push_back(Text::tr("On %1: build %2, upload %3, download %4")
                        .args(outcome.deviceName, Text::duration(outcome.times.build),
                              Text::duration(outcome.times.upload), Text::duration(outcome.times.download)));
    for (const LaunchTiming &launch : outcome.times.launches) {
        const auto rate = [&launch](double amount, const Text &unit) {
            return amount > 0 && launch.spread.median.count() > 0
                       ? unit.args(Text::real(amount / static_cast<double>(launch.spread.median.count()), 3))
                       : Text();
        };
        const Text timing =
            Text::tr("%1: %2 (median of %n run(s), middle half %3 to %4)", nullptr, std::ssize(launch.samples))
                .args(launch.kernel, Text::duration(launch.spread.median), Text::duration(launch.spread.lowerQuartile),
                      Text::duration(launch.spread.upperQuartile));
        lines.push_back(Text::joined(
            {timing, rate(launch.bytes, Text::tr("%1 GB/s")), rate(launch.operations, Text::tr("%1 GFLOP/s"))},
            u", "_s));
    }
    if (outcome.isSimulated)
        lines.push_back(Text::tr("These times are the simulator's, and say nothing about a real device."));
}

/// Checked before the run, so that a slip does not cost it. Gives the index of each buffer, and its file.
std::vector<std::pair<std::size_t, QString>> savesOf(const RunArguments &arguments, const Experiment &experiment)
{
    std::vector<std::pair<std::size_t, QString>> saves;
    for (const std::string &argument : arguments.saves) {
        const QString save = QString::fromStdString(argument);
        const QString name = save.section(u'=', 0, 0);
        if (save.section(u'=', 1).isEmpty())
            throw Failure(badInput("bad-usage", Text::tr("`%1` names no file to save to.").args(save),
                                   Text::tr("Write it as `buffer=file`.")));
        const qsizetype index = experiment.bufferNames().indexOf(name);
        if (index < 0 && !experiment.launches.empty())
            throw Failure(badInput("bad-usage", Text::tr("There is no buffer `%1` to save.").args(name),
                                   suggestName(name, experiment.bufferNames())));
        saves.emplace_back(index, save.section(u'=', 1));
    }
    return saves;
}

} // namespace

Json jsonOf(Scalar scalar, const std::optional<Number> &value)
{
    if (!value)
        return {};
    if (!value->isReal())
        return value->kind() == Number::Kind::Signed ? Json(value->toSigned()) : Json(value->bits());
    if (std::isnan(value->toReal()))
        return "nan";
    if (std::isinf(value->toReal()))
        return value->isNegative() ? "-inf" : "inf";
    // By way of its shortest text, so that the float 0.1 is not written as 0.10000000149011612.
    return formatNumber(scalar, *value).toDouble();
}

RunOrder orderOf(Experiment experiment, const ExperimentArguments &arguments)
{
    RunOrder order{std::move(experiment)};
    // A source too broken to guess from has no params, and its mistakes are what matters.
    for (const std::string &assignment :
         order.experiment.launches.empty() ? std::vector<std::string>() : arguments.assignments)
        setParam(order.experiment, QString::fromStdString(assignment));
    if (arguments.timeoutSeconds)
        order.settings.timeLimit =
            std::chrono::duration_cast<Duration>(std::chrono::duration<double>(*arguments.timeoutSeconds));
    return order;
}

void addGuess(Report &report, const Experiment &experiment)
{
    report.fields["guessed"] = experiment.isGuessed;
    if (!experiment.isGuessed || experiment.launches.empty())
        return;
    const LaunchSpec &launch = experiment.launches.front();
    report.lines.push_back(Text::tr("Guessed launch: `%1` on %2 with %3. Change a param with --set.")
                               .args(launch.kernel, launch.global.toText(), experiment.params.toText()));
}

void addOutcome(Report &report, const Experiment &experiment, const RunOutcome &outcome)
{
    report.findings = outcome.findings;
    addBuffers(report.fields, outcome);
    report.fields["device"] = outcome.deviceName.toStdString();
    report.fields["output"] = outcome.printed.toStdString();
    report.fields["build_log"] = outcome.buildLog.toStdString();
    addGuess(report, experiment);
    if (const QString &printed = outcome.printed; !printed.isEmpty())
        report.lines.push_back(Text::verbatim(printed.endsWith(u'\n') ? printed.chopped(1) : printed));
    for (const BufferResult &result : outcome.buffers)
        report.lines.push_back(Text::verbatim(glimpseOf(result.after)));
}

void runExperiment(Report &report, const RunArguments &arguments)
{
    const QString path = QString::fromStdString(arguments.file);
    report.folder = QFileInfo(path).absolutePath();
    report.fields = {{"buffers", Json::object()}, {"launches", Json::array()}};

    Runner runner;
    runner.watchLinks(tellOfLink);
    RunOrder order = orderOf(runner.open(path, QString::fromStdString(arguments.kernel)), arguments);
    const auto saves = savesOf(arguments, order.experiment);
    order.settings.repeats = arguments.repeats;
    order.device = chooseDevice(discoverDevices(), QString::fromStdString(arguments.device));

    const RunOutcome outcome = runner.run(order);
    addOutcome(report, order.experiment, outcome);
    addTimes(report.fields, outcome.times);
    addTimeLines(report.lines, outcome);
    for (const auto &[index, file] : saves) {
        if (index < outcome.buffers.size())
            writeDataFile(file, outcome.buffers[index].after);
    }
}

} // namespace clatelier
