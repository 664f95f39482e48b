#include "tracing/tracer.h"

#include "devices/discovery.h"
#include "findings/nearest_name.h"
#include "runtime/launch_preview.h"
#include "runtime/outcome_assembly.h"
#include "runtime/run_stages.h"
#include "trace/usual_group.h"
#include "tracing/recording_steps.h"
#include "tracing/swapped_regions.h"
#include "tracing/trace_notes.h"
#include "tracing/unset_bytes.h"

#include <set>

namespace clatelier {

class TracerState
{
public:
    /// Null if there is none.
    const Device *simulator(const std::stop_token &stop)
    {
        if (!m_simulator)
            m_simulator = discoverSimulator(stop);
        return m_simulator ? &*m_simulator : nullptr;
    }

    SourceService sources;
    BufferMaker buffers;
    WorkerSession worker{WorkerSession::Purpose::Recording};

private:
    std::optional<Device> m_simulator;
};

namespace {

void applySmallSize(Experiment &experiment)
{
    for (const Value &param : experiment.small.items) {
        if (experiment.params.find(param.key) == nullptr) {
            throw Failure(badInput("unknown-param", Text::tr("`small` sets `%1`, which is no param.").args(param.key),
                                   suggestName(param.key, experiment.paramNames()))
                              .at(experiment.placeOf(param.line)));
        }
        experiment.params.set(param.key, param);
    }
}

class TracedRun : public RunStages
{
public:
    /// `run` is that of `wishes` as the worker is to get it.
    TracedRun(TracerState &state, const TraceOrder &wishes, const RunOrder &run, const std::stop_token &stop,
              const RunObserver &nobody)
        : RunStages(state.worker, run, stop, nobody), m_state(state), m_wishes(wishes)
    {
    }

    TraceOutcome perform()
    {
        try {
            const Evaluator evaluator(order().experiment);
            checkSource(evaluator, m_state.sources);
            if (!outcome().isSimulated)
                checkWithoutSimulator();
            else if (prepare(evaluator, m_state.buffers))
                record(evaluator);
        } catch (const Failure &failure) {
            outcome().findings.push_back(judged(failure.finding()));
        }
        takePrinted();
        putErrorsFirst(outcome().findings);
        m_result.run = std::move(outcome());
        m_result.source = source().flat;
        return std::move(m_result);
    }

private:
    void checkWithoutSimulator()
    {
        if (!hasError(outcome().findings)) {
            if (const std::optional<Finding> fault = previewLaunch(order().experiment, source(), nullptr))
                outcome().findings.push_back(*fault);
        }
        outcome().findings.push_back(simulatorMissing());
    }

    /// The simulator's memory is small and it lacks some built-ins, neither of which is a fault of the experiment.
    [[nodiscard]] Finding judged(const Finding &finding) const
    {
        if (finding.id == "buffer-too-large"_L1 || finding.id == "global-memory"_L1 ||
            finding.id == "image-too-large"_L1)
            return tooLargeToTrace(m_wishes, finding.title).at(finding.place);
        return missingFunctionIn(finding, source().flat).value_or(finding);
    }

    void planRecording()
    {
        RunRequest &request = plan().request;
        request.useGuards = false;
        // The trace knows what is unset, and zeros lead to the fewest further faults.
        for (JobBuffer &buffer : request.buffers)
            std::ranges::fill(buffer.poison, 0);
        std::uint64_t groups = 0;
        for (JobLaunch &launch : request.launches) {
            if (launch.local.empty())
                launch.local = usualGroupOf(launch.global);
            groups = std::max(groups, groupCountOf(launch));
        }
        if (groups > mostSimulatedGroups) {
            throw Failure(tooLargeToTrace(
                m_wishes, Text::tr("The number of work-groups in a launch is %1, and the simulator's limit is %2.")
                              .args(Text::grouped(groups), Text::grouped(mostSimulatedGroups))));
        }
        const std::set chosen(m_wishes.groups.begin(), m_wishes.groups.end());
        if (!chosen.empty() && *chosen.rbegin() >= groups) {
            throw Failure(badInput("no-such-group", Text::tr("There is no work-group %1.").args(*chosen.rbegin()),
                                   Text::tr("The work-groups are numbered from 0 to %1.").args(groups - 1)));
        }
        request.recording = {
            std::max(m_wishes.mostEvents, 1U), m_wishes.run.settings.timeLimit.count(), {chosen.begin(), chosen.end()}};
    }

    void record(const Evaluator &evaluator)
    {
        requireRecorder(build(), worker());
        planRecording();
        const RunResults results = device().start(plan());
        device().finish();
        Recording recording = takeRecording(device(), plan().request, worker());
        for (std::size_t index = 0; index < plan().buffers.size(); ++index)
            describeBuffer(recording.trace.variables.at(index), plan().buffers[index]);
        m_result.races = addTraceFaults(outcome().findings, recording, source().flat, stopToken());
        m_result.trace = std::make_shared<const Trace>(std::move(recording.trace));
        const Trace &trace = *m_result.trace;
        if (const std::optional<Finding> gaps = gapsIn(trace, plan(), m_wishes)) {
            outcome().findings.push_back(*gaps);
            return;
        }
        // What the poison seems to tell, the trace knows better.
        RunOutcome byPoison;
        addResults(byPoison, plan(), order().experiment, results);
        outcome().buffers = std::move(byPoison.buffers);
        outcome().times.launches = std::move(byPoison.times.launches);
        const std::vector<RegionId> regions = regionsThroughSwaps(order().experiment, trace).back();
        markUnsetCells(outcome().buffers, regions, trace);
        checkExpectations(evaluator, [&](Finding &finding, std::size_t buffer, std::uint64_t byte) {
            blameLastStore(finding, trace, regions[buffer], byte, source().flat);
        });
    }

    TracerState &m_state;
    const TraceOrder &m_wishes;
    TraceOutcome m_result;
};

} // namespace

Tracer::Tracer() : m_state(std::make_unique<TracerState>()) {}

Tracer::~Tracer() = default;

TraceOutcome Tracer::trace(const TraceOrder &order, const std::stop_token &stop)
{
    RunOrder run = order.run;
    run.settings.timeLimit += timeToHandOver;
    if (run.device.type != DeviceType::Simulator) {
        const Device *simulator = m_state->simulator(stop);
        run.device = simulator == nullptr ? Device() : *simulator;
    }
    try {
        if (order.usesSmallSize)
            applySmallSize(run.experiment);
    } catch (const Failure &failure) {
        return {.run = {.findings = {failure.finding()}}};
    }
    const RunObserver nobody;
    return TracedRun(*m_state, order, run, stop, nobody).perform();
}

void Tracer::warmUp()
{
    if (const Device *simulator = m_state->simulator({}))
        warmUpHelpers(m_state->worker, m_state->sources, *simulator);
}

Experiment Tracer::open(const QString &path, const QString &kernel)
{
    return openExperiment(m_state->sources, path, kernel);
}

} // namespace clatelier
