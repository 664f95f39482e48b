#include "runtime/outcome_assembly.h"

#include "runtime/unset_cells.h"

namespace clatelier {

namespace {

bool isUnsetAndRead(const JobPlan &plan, std::size_t index)
{
    return plan.buffers[index].bytes.isEmpty() && plan.mayBeRead[index];
}

QStringList unsetAndRead(const JobPlan &plan)
{
    QStringList names;
    for (std::size_t index = 0; index < plan.buffers.size(); ++index) {
        if (isUnsetAndRead(plan, index))
            names.append(plan.buffers[index].name);
    }
    return names;
}

/// Poison starts in an unset buffer, and gets elsewhere by a swap or a read.
bool mayHoldPoison(const JobPlan &plan, std::size_t index)
{
    const auto isUnset = [&plan](std::size_t which) { return plan.buffers[which].bytes.isEmpty(); };
    for (const JobLaunch &launch : plan.request.launches) {
        for (const auto &[first, second] : launch.swaps) {
            if ((first == index && isUnset(second)) || (second == index && isUnset(first)))
                return true;
        }
    }
    return isUnset(index) || !unsetAndRead(plan).isEmpty();
}

Buffer withContents(const JobPlan &plan, std::size_t index, const Blob &contents, PoisonTraces &traces,
                    bool isPoisonGone = false)
{
    Buffer buffer = plan.buffers[index];
    if (contents.size() != buffer.byteCount())
        return buffer;
    buffer.bytes = contents;
    if (buffer.unset) {
        forgetWrittenCells(buffer, plan.buffers[index].bytes);
    } else if (!isPoisonGone && mayHoldPoison(plan, index)) {
        const PoisonTraces found = markUnset(buffer);
        traces = {traces.hasDoubtfulIntegers || found.hasDoubtfulIntegers, traces.hasSuspects || found.hasSuspects};
    }
    return buffer;
}

Finding unsetRead(const JobPlan &plan, const QString &buffer, Text title)
{
    Finding finding{FindingKind::UninitializedRead,
                    "unset-input"_L1,
                    std::move(title),
                    Text::tr("A new buffer is not zero. It holds whatever was in that memory before."),
                    Text::tr("Give `%1` a `fill`, such as 0, or write each cell before reading it.").args(buffer),
                    Severity::Warning};
    for (std::size_t launch = plan.launches.size(); launch-- > 0;) {
        for (const JobArgument &argument : plan.request.launches[launch].arguments) {
            if (argument.kind == JobArgument::Kind::Buffer && plan.buffers[argument.buffer].name == buffer)
                finding.place = plan.launches[launch].kernelPlace;
        }
    }
    return finding;
}

void summariseTimes(RunTimes &times)
{
    times.kernelSamples.assign(times.launches.front().samples.size(), Duration());
    for (LaunchTiming &launch : times.launches) {
        launch.spread = spreadOf(launch.samples);
        launch.samples.resize(times.kernelSamples.size());
        std::ranges::transform(launch.samples, times.kernelSamples, times.kernelSamples.begin(), std::plus());
    }
    times.kernel = spreadOf(times.kernelSamples);
}

void addCommands(RunOutcome &outcome, const std::vector<TimedCommand> &commands)
{
    for (const TimedCommand &command : commands) {
        const auto kind = static_cast<RunCommand::Kind>(command.kind);
        if (command.subject >=
            (kind == RunCommand::Kind::Launch ? outcome.times.launches.size() : outcome.buffers.size()))
            continue;
        outcome.times.commands.push_back({kind, command.subject, command.pass, command.step, command.steps,
                                          Duration(command.queued), Duration(command.submitted),
                                          Duration(command.started), Duration(command.ended)});
    }
}

} // namespace

bool addResults(RunOutcome &outcome, const JobPlan &plan, const Experiment &experiment, const RunResults &results)
{
    PoisonTraces traces;
    for (std::size_t index = 0; index < plan.buffers.size(); ++index) {
        const Buffer &before = plan.buffers[index];
        const bool isOutput = !results.blobs[index].isEmpty() || plan.mayBeWritten[index];
        outcome.buffers.push_back({before, withContents(plan, index, results.blobs[index], traces), isOutput,
                                   experiment.buffers[index].view});
        if (isUnsetAndRead(plan, index) && !plan.mayBeWritten[index])
            outcome.findings.push_back(
                unsetRead(plan, before.name, Text::tr("A kernel reads `%1`, which nothing sets.").args(before.name)));
    }

    RunTimes &times = outcome.times;
    times.build += Duration(results.preparationNanoseconds);
    times.upload = Duration(results.uploadNanoseconds);
    times.download = Duration(results.downloadNanoseconds);
    for (std::size_t index = 0; index < plan.launches.size(); ++index) {
        const JobLaunch &launch = plan.request.launches[index];
        times.launches.push_back({QString::fromStdString(launch.kernel),
                                  launch.global,
                                  launch.local,
                                  launch.steps,
                                  {Duration(results.launchNanoseconds[index])},
                                  {},
                                  plan.launches[index].bytes,
                                  plan.launches[index].operations});
    }
    summariseTimes(times);
    addCommands(outcome, results.commands);
    return traces.hasDoubtfulIntegers || (traces.hasSuspects && !unsetAndRead(plan).isEmpty());
}

void addFrames(RunOutcome &outcome, const JobPlan &plan, const std::vector<Snapshot> &snapshots)
{
    // The state before the steps is known only if no other launch comes first.
    if (!snapshots.empty() && snapshots.front().launch == 0)
        outcome.frames.push_back({0, 0, plan.buffers});
    // Poison only ever moves, so the frames after one that has none need not be searched.
    bool isPoisonGone = false;
    for (const Snapshot &snapshot : snapshots) {
        AnimationFrame &frame = outcome.frames.emplace_back(AnimationFrame{snapshot.launch, snapshot.steps});
        PoisonTraces traces;
        for (std::size_t index = 0; index < plan.buffers.size(); ++index)
            frame.buffers.push_back(withContents(
                plan, index, index < snapshot.blobs.size() ? snapshot.blobs[index] : Blob(), traces, isPoisonGone));
        isPoisonGone = !traces.hasSuspects && !traces.hasDoubtfulIntegers &&
                       std::ranges::none_of(
                           frame.buffers, [](const Buffer &buffer) { return buffer.unset || buffer.bytes.isEmpty(); });
    }
}

void addTimings(RunOutcome &outcome, const RunTimings &timings)
{
    std::vector<LaunchTiming> &launches = outcome.times.launches;
    if (timings.nanoseconds.size() != launches.size() || timings.nanoseconds.front().empty())
        return;
    for (std::size_t index = 0; index < launches.size(); ++index) {
        launches[index].samples.clear();
        for (const std::int64_t nanoseconds : timings.nanoseconds[index])
            launches[index].samples.emplace_back(nanoseconds);
    }
    summariseTimes(outcome.times);
    addCommands(outcome, timings.commands);
}

JobPlan withOtherPoison(JobPlan plan)
{
    plan.request.repeats = 0;
    for (JobLaunch &launch : plan.request.launches)
        launch.snapshotEvery = 0;
    for (std::size_t index = 0; index < plan.buffers.size(); ++index)
        plan.request.buffers[index].poison = poisonOf(plan.buffers[index].type, Poison::Other);
    return plan;
}

void settleResults(RunOutcome &outcome, const JobPlan &plan, const RunResults &second)
{
    const QStringList suspects = unsetAndRead(plan);
    for (std::size_t index = 0; index < plan.buffers.size(); ++index) {
        Buffer &buffer = outcome.buffers[index].after;
        if (!mayHoldPoison(plan, index) || buffer.bytes.data() == plan.buffers[index].bytes.data())
            continue;
        const std::optional<std::uint64_t> derived =
            settleUnset(buffer, second.blobs[index].isEmpty() ? plan.buffers[index].bytes : second.blobs[index]);
        if (!derived || suspects.isEmpty() ||
            std::ranges::count(outcome.findings, FindingKind::UninitializedRead, &Finding::kind) > 0)
            continue;
        const std::size_t leaves = buffer.type.leaves.size();
        outcome.findings.push_back(unsetRead(plan, suspects.contains(buffer.name) ? buffer.name : suspects.first(),
                                             Text::tr("`%1` is worked out from a cell that nothing had set.")
                                                 .args(buffer.cellName(*derived / leaves, *derived % leaves))));
    }
}

} // namespace clatelier
