// What comes back from a process that has run the user's code.
#include "devices/device_json.h"
#include "devices/device_text.h"
#include "devices/discovery.h"
#include "experiment/buffer_maker.h"
#include "fuzz/targets.h"
#include "host/capture_reader.h"
#include "host/compiler_output.h"
#include "host/launch_buffers.h"
#include "host/program_findings.h"
#include "replay/bearings.h"
#include "replay/narration.h"
#include "replay/possible_order.h"
#include "runtime/call_errors.h"
#include "runtime/launch_checks.h"
#include "runtime/outcome_assembly.h"
#include "runtime/reply_checks.h"
#include "runtime/run_faults.h"
#include "trace/cost_model.h"
#include "trace/trace_check.h"
#include "tracing/recording_steps.h"
#include "tracing/trace_notes.h"
#include "tracing/unset_bytes.h"

namespace clatelier {

namespace {

void replayAll(const Trace &trace, const FlatSource &source, const Races &races, Order order)
{
    const Timeline timeline = possibleTimeline(trace, order, races);
    const MemoryHistory history(timeline, races);
    firstTellingLane(timeline);
    for (Position position = 0; position <= timeline.end(); ++position) {
        narrate(history, source, position);
        std::ignore = timeline.barrierFrom(position, position % 2 == 0);
        std::ignore = timeline.statusOf(position % trace.items.size(), position);
    }
    for (EventId id = 0; id < trace.events.size(); ++id) {
        const TraceEvent &event = trace.events[id];
        require(timeline.eventAt(timeline.tickOf(id)) == id, "each event is shown once");
        if (!isShown(trace, event) || !event.writes())
            continue;
        std::ignore = timeline.privateRegionsAt(id);
        contentsOf(history, cellOf(event), timeline.tickOf(id));
        originsOf(history, {id, cellOf(event)}, Reach::Inputs);
        rivalOf(history, id);
    }
    footprintOf(history, 0);
    std::ignore = history.sharedRegionsOf(0);
}

HostOrder hostOrderOf(const QByteArray &program)
{
    const QString text = QString::fromUtf8(program);
    const QString name = text.section(u'\n', 0, 0);
    HostOrder order{.isIsolated = true};
    // Not in the foreign folder, where it would need a sandbox.
    order.file = "/clatelier/main"_L1 + (name.endsWith(".py"_L1)    ? ".py"_L1
                                         : name.endsWith(".cpp"_L1) ? ".cpp"_L1
                                                                    : ".c"_L1);
    order.openFiles[order.file] = text.section(u'\n', 1);
    return order;
}

void takeResults(const RunResults &results, RunOutcome &outcome)
{
    for (const Overrun &overrun : results.overruns)
        outcome.findings.push_back(overrunOf(fuzzedJob(), overrun));
    addResults(outcome, fuzzedJob(), fuzzedExperiment(), results);
    settleResults(outcome, fuzzedJob(), results);
}

} // namespace

const Experiment &fuzzedExperiment()
{
    static const Experiment experiment = parseExperiment(uR"(format = 1
        source = "k.cl"
        buffers.in = { type = "float", shape = [8], fill = "i" }
        buffers.out = { type = "float", shape = [8] }
        buffers.counts = { type = "int", shape = [4], fill = "i % 2" }
        launch = [{ kernel = "k", global = [4], local = [2] }])"_s,
                                                         u"/k.toml"_s);
    return experiment;
}

const JobPlan &fuzzedJob()
{
    static const JobPlan job = [] {
        const auto pointerTo = [](const char *name, const char *scalar) {
            return KernelParameter{name, KernelParameter::Kind::Global, {scalar, 4, {{{}, scalar, 0}}}, false, true,
                                   true};
        };
        const KernelSignature kernel{
            "k", {}, {pointerTo("in", "float"), pointerTo("out", "float"), pointerTo("counts", "int")}};
        const Evaluator evaluator(fuzzedExperiment());
        return planJob(evaluator, {.kernels = {kernel}}, BufferMaker().make(evaluator, {}));
    }();
    return job;
}

bool fuzzTrace(const QByteArray &input)
{
    const auto [code, bytes] = halvesOf(input);
    Recording recording = decodeRecording(Blob::copyOf(bytes.data(), bytes.size()));
    const JobPlan &job = fuzzedJob();
    checkRecording(recording, job.request);
    const Trace &trace = recording.trace;
    // A kernel may truly have a huge array, which the analyses then need memory for.
    if (std::ranges::any_of(trace.variables, [](const TraceVariable &each) { return each.bytes > 1U << 20U; }))
        return false;
    std::vector<BufferResult> buffers;
    for (std::size_t index = 0; index < job.buffers.size(); ++index) {
        describeBuffer(recording.trace.variables[index], job.buffers[index]);
        buffers.push_back({job.buffers[index], job.buffers[index]});
    }
    const FlatSource source({u":/k.cl"_s, QString::fromUtf8(code)});
    Findings findings;
    const Races races = addTraceFaults(findings, recording, source, {});
    spellOut(findings);
    gapsIn(trace, job, {});
    markUnsetCells(buffers, {0, 1, 2}, trace);
    for (const LineCost &line : costOf(trace, {2, 4}).lines) {
        if (line.of(Space::Local).requests > 0)
            requestsOf(trace, {}, std::array{line.line}, Space::Local);
    }
    if (!trace.events.empty())
        replayAll(trace, source, races, trace.skipsGroups ? Order::Recorded : Order::LockStep);
    return true;
}

bool fuzzWorkerReply(const QByteArray &input)
{
    const JobPlan &job = fuzzedJob();
    const Blob contents = job.buffers.front().bytes;
    const WorkerReply reply =
        checkedReply(decodeWorkerReply({{input.begin(), input.end()}, {{}, contents, contents}}), job.request);
    RunOutcome outcome;
    if (const auto *probe = std::get_if<ProbeReply>(&reply)) {
        const std::vector<Device> devices = devicesIn(*probe, u"driver"_s);
        devicesToJson(devices);
        for (const Device &device : devices) {
            std::ignore = summaryOf(device).toString();
            for (const DeviceProperty &property : device.description.properties)
                std::ignore = valueOf(device, property.name).toString();
            checkJob(job, {}, device);
        }
    } else if (const auto *build = std::get_if<BuildReply>(&reply)) {
        checkBuiltKernels(job, *build, {});
    } else if (const auto *snapshot = std::get_if<Snapshot>(&reply)) {
        addFrames(outcome, job, {*snapshot});
    } else if (const auto *results = std::get_if<RunResults>(&reply)) {
        takeResults(*results, outcome);
    } else if (const auto *timings = std::get_if<RunTimings>(&reply)) {
        takeResults({.blobs = {{}, {}, {}}, .launchNanoseconds = {1}}, outcome);
        addTimings(outcome, *timings);
    } else if (const auto *failed = std::get_if<CallFailed>(&reply)) {
        outcome.findings.push_back(explainFailedCall(*failed, job, {}, {}));
    }
    spellOut(outcome.findings);
    return true;
}

bool fuzzCapture(const QByteArray &input)
{
    SimulatedRun run;
    for (const QString &name : {u"/1.launches"_s, u"/1.bytes"_s}) {
        if (QFile file(run.folder.path() + name); file.open(QIODevice::WriteOnly))
            file.write(input);
    }
    CaptureReader().readInto(run);
    for (const SimulatedLaunch &launch : run.launches) {
        std::ignore = launch.usualScope();
        buffersOf(launch, {});
        for (const CapturedMemory &memory : launch.captured.memories)
            givenBitsOf(launch, memory);
    }
    return !run.launches.empty();
}

bool fuzzHostLog(const QByteArray &input)
{
    const auto [program, log] = halvesOf(input);
    const HostOrder order = hostOrderOf(program);
    const ProgramFiles files(order);
    const QString folder = QFileInfo(writeFuzzFile(u"logs/1"_s, log)).path();
    const ProgramRecord record = assembleRecord(readLogs(folder, {}, SIGSEGV, files), {}, std::chrono::years(1), files);
    const bool hasCrashed = record.signalThread != 0;
    const HostOutcome outcome{.ending = hasCrashed ? HostEnding::Crashed : HostEnding::Exited,
                              .signal = hasCrashed ? u"SIGSEGV"_s : QString()};
    spellOut(findingsOfRun({order, files, record, outcome}));
    return record.callCount() > 0;
}

bool fuzzCompilerOutput(const QByteArray &input)
{
    const auto [program, output] = halvesOf(input);
    const HostOrder order = hostOrderOf(program);
    const ProgramFiles files(order);
    const QString text = QString::fromUtf8(output);
    undefinedNamesIn(text);
    const Findings findings = findingsInCompilerOutput(text, true, files);
    require(hasError(findings), "a failed build has an error");
    spellOut(findings);
    // As the end of what the program wrote: a traceback, or a failed assertion.
    spellOut(findingsOfRun({order, files, {}, {.ending = HostEnding::Exited, .exitStatus = 1}, text}));
    return findings.front().place.line > 0;
}

} // namespace clatelier
