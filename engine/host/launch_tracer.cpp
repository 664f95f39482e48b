#include "host/launch_tracer.h"

#include "experiment/launch_guess.h"
#include "host/launch_buffers.h"
#include "host/simulation_notes.h"
#include "tracing/recording_steps.h"
#include "tracing/trace_notes.h"

namespace clatelier {

namespace {

JobPlan planOfLaunch(const SimulatedLaunch &launch, const CheckedSource &source)
{
    const JobLaunch &job = launch.captured.job;
    const KernelSignature *declared = findKernel(source.kernels, launch.kernel());
    const KernelSignature kernel = declared != nullptr && declared->parameters.size() == job.arguments.size()
                                       ? *declared
                                       : KernelSignature{job.kernel};
    const Place place = source.flat.placeOf(kernel.range.begin);
    for (const KernelParameter &parameter : kernel.parameters) {
        if (parameter.kind == KernelParameter::Kind::Unsupported &&
            parameter.type.name.find("image") != std::string::npos)
            throw Failure(simulatorLacks(QString::fromStdString(parameter.type.name)).at(place));
    }
    JobPlan plan{{.launches = {job}, .useGuards = false}, buffersOf(launch, kernel), {{kernel, place, launch.place}}};
    for (std::size_t index = 0; index < plan.buffers.size(); ++index) {
        plan.request.buffers.push_back(launch.captured.memories[index].layout);
        plan.request.buffers.back().poison = {0};
        plan.request.blobs.push_back(plan.buffers[index].bytes);
    }
    return plan;
}

} // namespace

TraceOutcome LaunchTracer::trace(const SimulatedRun &run, std::size_t index, const TraceScope &scope,
                                 Duration timeLimit, const std::stop_token &stop)
{
    const SimulatedLaunch &launch = run.launches.at(index);
    TraceOrder order{{{}, run.device, {timeLimit}}, false, scope.groups, scope.mostEvents};
    // By which the worker gets its sandbox.
    order.run.experiment.path = run.foreignFolder;
    TraceOutcome outcome{{.deviceName = run.device.name, .isSimulated = true}};
    Findings &findings = outcome.run.findings;
    try {
        if (!launch.captured.isKept || launch.groupCount() > mostSimulatedGroups)
            throw Failure(notKept());
        if (m_worker.processId() == 0 ||
            m_built != std::tuple(run.folder.path(), launch.program, m_worker.processId())) {
            m_built = {};
            build(run.programs[launch.program], order.run, stop);
            m_built = {run.folder.path(), launch.program, m_worker.processId()};
        }
        outcome.source = m_checked.flat;
        findings = m_checked.findings;
        record(outcome, launch, order, stop);
    } catch (const Failure &failure) {
        const Finding &why = failure.finding();
        const bool isOfKernel = why.kind == FindingKind::NotChecked || why.kind == FindingKind::Recursion;
        findings.push_back(isOfKernel ? why : cannotRepeat(why));
    } catch (const std::bad_alloc &) {
        findings.push_back(outOfMemoryWhileTracing());
    }
    putErrorsFirst(findings);
    return outcome;
}

void LaunchTracer::build(const SimulatedProgram &program, const RunOrder &order, const std::stop_token &stop)
{
    if (!program.source)
        throw Failure(noSourceToTrace());
    RunOrder patient = order;
    patient.settings.timeLimit += timeToHandOver;
    const RunObserver nobody;
    m_checked = m_sources.check(*program.source, stop);
    for (Finding &finding : m_checked.findings) {
        if (finding.isError() && finding.kind != FindingKind::CompileError)
            throw Failure(finding);
        // The simulator has built it for the program, and the device's compiler has the last word.
        finding = finding.asWarning();
    }
    if (program.isGenerated)
        m_checked.findings.clear();
    DeviceRun device(m_worker, patient, stop, nobody);
    device.startBuild(m_checked.flat);
    const BuildReply &built = device.finishBuild();
    requireRecorder(built, m_worker);
    if (built.status != 0)
        throw Failure(Finding{FindingKind::CompileError}.quoting(QString::fromStdString(built.log).trimmed()));
}

void LaunchTracer::record(TraceOutcome &outcome, const SimulatedLaunch &launch, const TraceOrder &order,
                          const std::stop_token &stop)
{
    JobPlan plan = planOfLaunch(launch, m_checked);
    plan.request.recording = {order.mostEvents, order.run.settings.timeLimit.count(), order.groups};
    RunOrder patient = order.run;
    patient.settings.timeLimit += timeToHandOver;
    const RunObserver nobody;
    DeviceRun device(m_worker, patient, stop, nobody);
    device.start(plan);
    device.finish();
    Recording recording = takeRecording(device, plan.request, m_worker);
    recording.details.isOfHostProgram = true;
    for (std::size_t index = 0; index < plan.buffers.size(); ++index) {
        TraceVariable &variable = recording.trace.variables.at(index);
        describeBuffer(variable, plan.buffers[index]);
        variable.givenBits = givenBitsOf(launch, launch.captured.memories[index]);
    }
    Findings &findings = outcome.run.findings;
    outcome.races = addTraceFaults(findings, recording, outcome.source, stop);
    std::ranges::move(misusesOfMemory(launch, recording.trace, outcome.source), std::back_inserter(findings));
    if (recording.trace.end == TraceEnd::ItemLimit || recording.trace.end == TraceEnd::Failed)
        findings.push_back(gapsIn(recording.trace, plan, order).value().at(plan.launches.front().kernelPlace));
    outcome.trace = std::make_shared<const Trace>(std::move(recording.trace));
}

} // namespace clatelier
