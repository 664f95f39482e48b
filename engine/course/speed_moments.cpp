#include "course/speed_moments.h"

#include "course/manifest.h"
#include "speed/break_even.h"
#include "speed/serial_version.h"

#include <QFileInfo>

namespace clatelier {

namespace {

QString measuredFile(const Lesson &lesson, const TomlSection &section, const char *key, const QString &name)
{
    checkFileName(section, key, name);
    return lesson.pathOf(name);
}

void refuseKeys(const TomlSection &section, QStringView keys)
{
    for (const QByteArray &key : keys.toLatin1().split(' ')) {
        if (section.has(key.constData())) {
            section.refuse(key.constData(), "bad-moment",
                           Text::tr("A moment with this `view` cannot have `%1`.").args(QString::fromLatin1(key)));
        }
    }
}

void checkCounts(const Measurement &measurement, const TomlSection &section)
{
    if (measurement.mode == SpeedMode::BreakEven && (measurement.axes.size() != 1 || measurement.series.size() != 1))
        section.refuse("view", "bad-moment", Text::tr("A break-even chart needs one series, and one size to vary."));
    if (measurement.axes.size() > 2)
        section.refuse("vary", "bad-moment", Text::tr("A chart has room for two axes."));
}

/// An experiment of its own takes only what it has of the lesson's params and buffers.
Variation narrowed(Variation variation, const Experiment &experiment, const Experiment &other)
{
    std::erase_if(variation.params.items, [&](const Value &param) {
        return experiment.params.find(param.key) == nullptr && other.params.find(param.key) != nullptr;
    });
    std::erase_if(variation.inputs.items, [&](const Value &input) {
        return experiment.findBuffer(input.key) == nullptr && other.findBuffer(input.key) != nullptr;
    });
    return variation;
}

void checkCounted(const Experiment &experiment, const Measurement &measurement)
{
    const auto isCounted = [&measurement](const LaunchSpec &launch) {
        const bool hasBytes = !launch.bytes.isMissing();
        const bool hasOperations = !launch.operations.isMissing();
        if (measurement.mode == SpeedMode::Roofline)
            return hasBytes || hasOperations;
        return measurement.measure == SpeedMeasure::Time ||
               (measurement.measure == SpeedMeasure::Bandwidth ? hasBytes : hasOperations);
    };
    if (std::ranges::none_of(experiment.launches, isCounted)) {
        throw Failure(badInput("no-work-counted", Text::tr("No launch says how much work it does."),
                               Text::tr("Give a launch `bytes`, `operations` or both in an experiment file."))
                          .at({experiment.path}));
    }
}

bool isWithheld(const Lesson &lesson)
{
    return lesson.task && !lesson.task->hasSolution;
}

SweepOrder orderOfMeasurement(const Lesson &lesson, const Moment &moment, const QString &answerPath)
{
    const Measurement &measurement = moment.measurement.value();
    const QString solution = lesson.pathOf(isWithheld(lesson) ? u"starter.cl"_s : u"solution.cl"_s);
    const QStringList paths = measurement.paths();
    // All the names that any series has.
    Experiment names = lesson.task ? lesson.task->launch : Experiment();
    SweepOrder order{.wantsSameResults = measurement.wantsSameResults, .mode = measurement.mode};
    for (const QString &path : paths) {
        const Experiment &experiment = order.experiments.emplace_back(
            path.endsWith(".toml"_L1) ? readExperiment(path) : lesson.task.value().launch);
        for (const Value &param : experiment.params.items)
            names.params.set(param.key, param);
        std::ranges::copy(experiment.buffers, std::back_inserter(names.buffers));
    }
    for (std::size_t index = 0; index < order.experiments.size(); ++index) {
        const QString &given = paths[static_cast<qsizetype>(index)];
        const QString path = !given.isEmpty() ? given : answerPath.isEmpty() ? solution : answerPath;
        Experiment &experiment = order.experiments[index];
        experiment = varied(experiment, narrowed(moment.variation, experiment, names));
        order.names[index] = QFileInfo(path).fileName();
        checkCounted(experiment, measurement);
        if (path.endsWith(".toml"_L1))
            continue;
        if (path != solution && lesson.task.value().hasSolution)
            order.models[index] = solutionAsModel(lesson, experiment);
        experiment.source = path;
        if (std::cmp_equal(index, measurement.series.size()))
            experiment = onOneWorkItem(experiment);
    }
    for (const QString &axis : measurement.axes)
        order.axes.push_back(parseSweepAxis(axis, order.experiments.front()));
    return order;
}

} // namespace

std::optional<Measurement> readMeasurement(const Lesson &lesson, const TomlSection &section)
{
    const qsizetype mode = QStringList{u"sweep"_s, u"break-even"_s, u"roofline"_s}.indexOf(section.text("view"));
    if (mode < 0) {
        refuseKeys(section, measurementKeys);
        return std::nullopt;
    }
    refuseKeys(section, u"example reads writes barrier finding item visit");
    refuseKeys(section, std::array<QStringView, 3>{u"serial", u"show", u"serial show vary"}.at(mode));
    const QStringList measures = {u"time"_s, u"bandwidth"_s, u"arithmetic"_s};
    Measurement measurement{
        .mode = static_cast<SpeedMode>(mode),
        .axes = section.texts("vary"),
        .measure = static_cast<SpeedMeasure>(std::max<qsizetype>(measures.indexOf(section.text("show", measures)), 0)),
        .wantsSameResults = section.flag("same-results")};
    for (const QString &name : section.texts("series"))
        measurement.series.append(name == "yours"_L1 ? QString() : measuredFile(lesson, section, "series", name));
    if (measurement.series.isEmpty())
        measurement.series.append(QString());
    if (section.has("serial"))
        measurement.serial = measuredFile(lesson, section, "serial", section.text("serial"));
    if (section.has("recorded"))
        measurement.recording = measuredFile(lesson, section, "recorded", section.text("recorded"));
    if (section.has("recorded") && !measurement.recording.endsWith(".json"_L1))
        section.refuse("recorded", "bad-file-name", Text::tr("The name of a recording must end in `.json`."));
    checkCounts(measurement, section);
    if (!lesson.task &&
        !std::ranges::all_of(measurement.paths(), [](const QString &path) { return path.endsWith(".toml"_L1); })) {
        section.refuse("view", "bad-moment", Text::tr("In a lesson without a kernel, only experiments can be timed."));
    }
    return measurement;
}

SweepModel solutionAsModel(const Lesson &lesson, Experiment launch)
{
    SweepModel model{std::move(launch)};
    model.experiment.source = lesson.pathOf(u"solution.cl"_s);
    for (const OutputRule &output : lesson.task.value().outputs)
        model.buffers.append(output.buffer);
    return model;
}

SweepOrder orderOfMoment(const Lesson &lesson, const Moment &moment, const QString &answerPath)
{
    return blaming({lesson.manifestPath(), moment.line},
                   [&] { return orderOfMeasurement(lesson, moment, answerPath); });
}

RecordedRun recordingOfMoment(const Lesson &lesson, const Moment &moment)
{
    const Measurement &measurement = moment.measurement.value();
    const Place place{lesson.manifestPath(), moment.line};
    const Text remedy = Text::tr("`clatelier-cli record` makes it anew.");
    const QString name = QFileInfo(measurement.recording).fileName();
    if (!QFileInfo::exists(measurement.recording)) {
        throw Failure(
            badInput("missing-recording", Text::tr("The recording `%1` is missing.").args(name), remedy).at(place));
    }
    RecordedRun recording = readRecording(measurement.recording);
    const SweepOrder order = orderOfMoment(lesson, moment);
    const std::size_t series = order.mode == SpeedMode::BreakEven ? 2 : order.experiments.size();
    // It measured the solution, which a students' copy lacks. `pack` has seen that it is fresh.
    const bool isOfMissingCode = isWithheld(lesson) && measurement.paths().contains(QString());
    if ((!isOfMissingCode && recording.fingerprint != fingerprintOf(order)) || recording.result.axes != order.axes ||
        recording.result.series.size() != series ||
        recording.limits.has_value() != (order.mode == SpeedMode::Roofline)) {
        throw Failure(badInput("stale-recording", Text::tr("What `%1` recorded has changed since.").args(name), remedy)
                          .at(place));
    }
    return recording;
}

Findings tryMeasurement(Runner &runner, SweepOrder order, const std::stop_token &stop)
{
    order = withSerialSide(std::move(order), stop);
    order.settings.repeats = 0;
    const std::vector<QStringList> combinations = combinationsOf(planSweep(order).axes);
    std::vector<bool> hasRun(order.experiments.size());
    SweepResult result;
    for (const QStringList &values : combinations) {
        for (std::size_t axis = 0; axis < order.axes.size(); ++axis)
            order.axes[axis].values = {values[static_cast<qsizetype>(axis)]};
        result = runSweep(runner, order, stop);
        if (result.isStopped)
            throw Stopped();
        for (const SweepPoint &point : result.points) {
            if (point.status == PointStatus::Wrong || point.status == PointStatus::Failed)
                return {point.findings.front()};
            hasRun[point.series] = hasRun[point.series] || point.isValid();
        }
        if (std::ranges::count(hasRun, false) == 0)
            return {};
    }
    return {
        result.points[static_cast<std::size_t>(std::ranges::find(hasRun, false) - hasRun.begin())].findings.front()};
}

} // namespace clatelier
