#include "speed/sweep.h"

#include "speed/break_even.h"
#include "speed/cross_check.h"

#include <set>

namespace clatelier {

namespace {

double rateOf(const RunTimes &times, double LaunchTiming::*amount)
{
    double total = 0;
    for (const LaunchTiming &launch : times.launches)
        total += launch.*amount;
    return times.kernel.median.count() > 0 ? total / static_cast<double>(times.kernel.median.count()) : 0;
}

PointStatus statusOf(const RunOutcome &outcome, const Experiment &experiment)
{
    if (!hasError(outcome.findings)) {
        const auto isChecked = [](const BufferSpec &spec, const BufferResult &result) {
            return result.isOutput && !spec.expect.isMissing();
        };
        for (std::size_t index = 0; index < outcome.buffers.size(); ++index) {
            if (isChecked(experiment.buffers[index], outcome.buffers[index]))
                return PointStatus::Correct;
        }
        return PointStatus::Unchecked;
    }
    switch (outcome.findings.front().kind) {
    case FindingKind::WrongResult:
    case FindingKind::UninitializedRead:
        return PointStatus::Wrong;
    case FindingKind::BadInput:
    case FindingKind::CompileError:
    case FindingKind::DeviceLimit:
    case FindingKind::InvalidLaunch:
        return PointStatus::Invalid;
    default:
        return PointStatus::Failed;
    }
}

/// Its run asks for a `tolerance` only where there is an `expect`.
void checkTolerances(const Experiment &experiment, RunOutcome &outcome)
{
    try {
        for (const BufferSpec &buffer : experiment.buffers) {
            if (!buffer.tolerance.isMissing() && !hasError(outcome.findings))
                std::ignore = Evaluator(experiment).number(buffer.tolerance);
        }
    } catch (const Failure &failure) {
        outcome.findings.insert(outcome.findings.begin(), failure.finding());
    }
}

/// A model that cannot run with these values leaves the point unchecked.
void checkAgainstModel(Runner &runner, RunOrder run, const SweepModel &model, const SweepOrder &order,
                       const RunOutcome &outcome, SweepPoint &point, const std::stop_token &stop)
{
    run.experiment = withSweepValues(model.experiment, order.axes, point.values);
    run.settings.repeats = 0;
    const RunOutcome right = runner.run(run, stop);
    if (hasError(right.findings))
        return;
    const std::optional<Finding> departure = departureFrom(model, right, outcome, stop);
    point.status = departure ? PointStatus::Wrong : PointStatus::Correct;
    if (departure)
        point.findings.insert(point.findings.begin(), *departure);
}

/// A run has one sample of each transfer, and the first at a size also pays for making and touching its memory.
void timeWarmTransfers(Runner &runner, RunOrder run, RunTimes &times, const std::stop_token &stop)
{
    constexpr int samples = 3;
    run.settings.repeats = 0;
    std::vector<Duration> uploads;
    std::vector<Duration> downloads;
    for (int sample = 0; sample < samples; ++sample) {
        const RunOutcome again = runner.run(run, stop);
        if (hasError(again.findings))
            return;
        uploads.push_back(again.times.upload);
        downloads.push_back(again.times.download);
    }
    times.upload = spreadOf(uploads).median;
    times.download = spreadOf(downloads).median;
}

/// Judged by the two points before it along the first axis.
bool wouldBeTooSlow(const SweepOrder &order, const SweepResult &result, std::size_t index)
{
    if (!order.leavesOutSlowPoints || order.axes.empty())
        return false;
    const std::size_t perSeries = result.points.size() / result.series.size();
    const std::size_t stride = perSeries / static_cast<std::size_t>(order.axes.front().values.size());
    if (index % perSeries < 2 * stride)
        return false;
    const SweepPoint &last = result.points[index - stride];
    const SweepPoint &earlier = result.points[index - (2 * stride)];
    if (last.status == PointStatus::NotRun)
        return true;
    if (!last.hasTimes() || !earlier.hasTimes())
        return false;
    const std::chrono::duration<double> time = last.times.kernel.median;
    const double growth = time / std::max(earlier.times.kernel.median, Duration(1));
    constexpr double clearGrowth = 1.5;
    return growth > clearGrowth && time * growth > order.settings.timeLimit / 4;
}

/// Leaves `point` as it is if it is stopped.
RunOutcome runPoint(Runner &runner, const SweepOrder &order, const SweepResult &result, SweepPoint &point,
                    std::map<QString, RunOutcome> &unreached, const std::stop_token &stop)
{
    const SweepSeries &series = result.series[point.series];
    const RunOrder run{experimentAt(order, result, point), order.devices[series.device], order.settings,
                       order.openFiles};
    // Each further try to reach a machine could take a minute.
    RunOutcome outcome =
        unreached.contains(run.device.driver) ? unreached.at(run.device.driver) : runner.run(run, stop);
    if (std::ranges::count(outcome.findings, "remote-not-reached"_L1, &Finding::id) > 0)
        unreached[run.device.driver] = outcome;
    checkTolerances(run.experiment, outcome);
    SweepPoint ran = point;
    ran.params = outcome.params;
    ran.findings = outcome.findings;
    ran.status =
        std::ranges::any_of(outcome.findings, isLinkFault) ? PointStatus::Failed : statusOf(outcome, run.experiment);
    if (ran.isValid() || ran.status == PointStatus::Wrong)
        ran.times = outcome.times;
    if (order.mode == SpeedMode::BreakEven && point.series == parallelSide && ran.isValid() && !outcome.isSimulated)
        timeWarmTransfers(runner, run, ran.times, stop);
    if (const auto model = order.models.find(series.experiment); model != order.models.end() && ran.isValid())
        checkAgainstModel(runner, run, model->second, order, outcome, ran, stop);
    point = std::move(ran);
    return outcome;
}

Findings findingsOfSweep(const SweepResult &result)
{
    std::set<std::size_t> seriesThatRan;
    for (const SweepPoint &point : result.points) {
        if (point.hasTimes())
            seriesThatRan.insert(point.series);
    }
    Findings findings;
    std::set<std::tuple<QString, int, QString, bool>> seen;
    for (const SweepPoint &point : result.points) {
        const bool isExcused = point.status == PointStatus::Invalid && seriesThatRan.contains(point.series);
        for (const Finding &found : point.findings) {
            Finding finding = isExcused ? found.asWarning() : found;
            if (!seen.emplace(finding.place.file, finding.place.line, finding.title.toString(), finding.isError())
                     .second)
                continue;
            if (found.isError() || found.kind == FindingKind::WrongResult || point.status == PointStatus::NotRun) {
                finding.explanation = Text::joined(
                    {Text::tr("This happens at the point `%1`.").args(point.label), finding.explanation}, u" "_s);
            }
            findings.push_back(finding);
        }
    }
    if (const auto count = std::ranges::count(result.points, PointStatus::Unchecked, &SweepPoint::status); count > 0) {
        findings.push_back({FindingKind::NotChecked,
                            "unchecked-points"_L1,
                            Text::tr("Nothing checks the result of %n point(s).", nullptr, count),
                            {},
                            Text::tr("Give an output buffer an `expect`."),
                            Severity::Warning});
    }
    putErrorsFirst(findings);
    return findings;
}

} // namespace

QLatin1StringView nameOf(PointStatus status)
{
    static constexpr std::array names = {"not-run", "correct", "agrees", "unchecked", "wrong", "invalid", "failed"};
    return QLatin1StringView(names.at(static_cast<std::size_t>(status)));
}

bool SweepPoint::isValid() const
{
    return status == PointStatus::Correct || status == PointStatus::Agrees || status == PointStatus::Unchecked;
}

const Finding *SweepPoint::reason() const
{
    return hasError(findings) ? findings.data() : nullptr;
}

double SweepPoint::gigabytesPerSecond() const
{
    return rateOf(times, &LaunchTiming::bytes);
}

double SweepPoint::gigaflopsPerSecond() const
{
    return rateOf(times, &LaunchTiming::operations);
}

SweepResult runSweep(Runner &runner, const SweepOrder &order, const std::stop_token &stop,
                     const SweepProgress &progress)
{
    SweepResult result = planSweep(order);
    CrossCheck crossCheck(order, result);
    std::map<QString, RunOutcome> unreached;
    try {
        for (std::size_t index = 0; index < result.points.size(); ++index) {
            if (progress)
                progress(result, index);
            if (stop.stop_requested())
                throw Stopped();
            SweepPoint &point = result.points[index];
            if (wouldBeTooSlow(order, result, index)) {
                point.findings = {{FindingKind::NotChecked, "slow-point"_L1,
                                   Text::tr("Left out, since it would take too long."), Text(),
                                   Text::tr("A longer time limit lets it run."), Severity::Warning}};
                crossCheck.add(index, {}, stop);
            } else {
                crossCheck.add(index, runPoint(runner, order, result, point, unreached, stop), stop);
            }
        }
    } catch (const Stopped &) {
        result.isStopped = true;
    }
    crossCheck.finish();
    result.findings = findingsOfSweep(result);
    if (progress && !result.isStopped)
        progress(result, result.points.size());
    return result;
}

Text progressOf(const SweepResult &soFar, std::size_t pointsDone)
{
    if (pointsDone >= soFar.points.size())
        return {};
    return Text::tr("Timing point %1 of %2: %3")
        .args(pointsDone + 1, soFar.points.size(), soFar.points[pointsDone].label);
}

Text checkOfPoint(const SweepPoint &point)
{
    if (const Finding *reason = point.reason())
        return reason->title;
    switch (point.status) {
    case PointStatus::Correct:
        return Text::tr("as expected");
    case PointStatus::Agrees:
        return Text::tr("same as at another point");
    case PointStatus::Unchecked:
        return Text::tr("not checked");
    default:
        return point.findings.empty() ? Text::tr("not run", "a point of a sweep") : point.findings.front().title;
    }
}

std::optional<std::size_t> bestPoint(const SweepResult &result, std::optional<std::size_t> series)
{
    return bestAmong(result,
                     [series](const SweepPoint &point) { return point.series == series.value_or(point.series); });
}

std::optional<std::size_t> bestAmong(const SweepResult &result, const std::function<bool(const SweepPoint &)> &counts)
{
    std::vector<const SweepPoint *> rivals;
    for (const SweepPoint &point : result.points) {
        if (point.isValid() && counts(point))
            rivals.push_back(&point);
    }
    if (rivals.empty())
        return std::nullopt;
    for (const auto rate : {&SweepPoint::gigaflopsPerSecond, &SweepPoint::gigabytesPerSecond}) {
        if (std::ranges::all_of(rivals, [](double value) { return value > 0; }, rate))
            return std::ranges::max(rivals, {}, rate) - result.points.data();
    }
    return std::ranges::min(rivals, {}, [](const SweepPoint *point) { return point->times.kernel.median; }) -
           result.points.data();
}

} // namespace clatelier
