#include "runtime/runner.h"

#include "experiment/expectation.h"
#include "experiment/files.h"
#include "experiment/launch_guess.h"
#include "findings/nearest_name.h"
#include "runtime/call_errors.h"
#include "runtime/device_run.h"
#include "runtime/launch_checks.h"
#include "runtime/launch_preview.h"
#include "runtime/opencl_constants.h"
#include "runtime/outcome_assembly.h"
#include "runtime/run_faults.h"
#include "source/build_log.h"

#include <QFileInfo>

namespace clatelier {

namespace {

constexpr std::uint32_t usualRepeats = 20;
constexpr Duration usualRepeatTime = std::chrono::milliseconds(500);
constexpr std::uint64_t printLimit = std::uint64_t{1} << 20U;

/// The stages of one run. Each adds to the outcome, and a Failure ends them.
class RunStages
{
public:
    RunStages(WorkerSession &worker, const RunOrder &order, const std::stop_token &stop, const RunObserver &observer)
        : m_worker(worker), m_order(order), m_stop(stop), m_observer(observer), m_run(worker, order, stop, observer)
    {
        m_outcome.deviceName = order.device.name;
        m_outcome.isSimulated = order.device.type == DeviceType::Simulator;
        m_outcome.show = order.experiment.show;
    }

    RunOutcome perform(SourceService &sources, BufferMaker &buffers)
    {
        try {
            const Evaluator evaluator(m_order.experiment);
            m_outcome.params = evaluator.params();
            m_source = sources.check(sourceOf(m_order.experiment, m_order.openFiles), m_stop);
            m_outcome.findings = m_source.findings;
            if (prepare(evaluator, buffers))
                execute(evaluator);
        } catch (const Failure &failure) {
            addSimulatorFaults();
            m_outcome.findings.push_back(failure.finding());
        }
        if (!hasRun())
            takePrinted();
        putErrorsFirst(m_outcome.findings);
        return std::move(m_outcome);
    }

private:
    [[nodiscard]] bool hasRun() const { return !m_outcome.times.launches.empty(); }

    void say(const Text &activity) const
    {
        if (m_observer.progress)
            m_observer.progress(activity);
    }

    /// False if the findings say why nothing can run.
    bool prepare(const Evaluator &evaluator, BufferMaker &buffers)
    {
        const bool hasSourceErrors = hasError(m_source.findings);
        if (std::ranges::any_of(m_source.findings, [](const Finding &finding) {
                return finding.isError() && finding.kind != FindingKind::CompileError;
            }))
            return false;
        // A build cannot be called off, and the next run would have to wait for it.
        if (!hasSourceErrors) {
            requireKernels();
            if (const std::optional<Finding> fault = previewLaunch(m_order.experiment, m_source, &m_order.device))
                throw Failure(*fault);
        }
        say(Text::tr("Building…"));
        m_run.startBuild(m_source.flat);
        if (hasSourceErrors && !finishBuild())
            return false;
        requireKernels();
        const Device &device = m_order.device;
        const auto approve = [&device](const Buffer &buffer) { checkBufferSize(buffer, device); };
        m_plan = planJob(evaluator, m_source, buffers.make(evaluator, m_source.types, approve, m_stop));
        checkJob(m_plan, m_source.flat, device);
        if (!hasSourceErrors && !finishBuild())
            return false;
        checkBuiltKernels(m_plan, m_build, device);
        return true;
    }

    void requireKernels() const
    {
        if (!m_source.kernels.empty() && !m_order.experiment.launches.empty())
            return;
        if (std::ranges::count(m_source.findings, FindingKind::NotChecked, &Finding::kind) > 0)
            throw Failure(badInput("no-signatures",
                                   Text::tr("The kernel's parameters could not be read, so it cannot be launched.")));
        if (!m_source.kernels.empty())
            throw Failure(
                invalidLaunch("no-launch", Text::tr("The experiment has no launch."), Text::tr("Add a launch.")));
        throw Failure(invalidLaunch("no-kernel", Text::tr("The source has no kernel to run."),
                                    Text::tr("A kernel is a function that begins with `kernel void`."))
                          .at({m_order.experiment.sourcePath()}));
    }

    /// The device's compiler has the last word, and libclang the better explanations.
    bool finishBuild()
    {
        m_build = m_run.finishBuild();
        m_outcome.buildLog = QString::fromStdString(m_build.log).trimmed();
        m_outcome.times.build = Duration(m_build.nanoseconds);
        Findings &findings = m_outcome.findings;
        const bool hasFailed = m_build.status != CL_SUCCESS;
        if (hasFailed && hasError(findings))
            return false;
        if (hasFailed && m_build.status != CL_BUILD_PROGRAM_FAILURE)
            throw Failure(explainFailedCall({"clBuildProgram", m_build.status}, m_plan, m_build, m_order.device));
        for (Finding &finding : findings) {
            if (finding.isError()) {
                finding = finding.asWarning();
                finding.explanation =
                    Text::joined({finding.explanation, Text::tr("This device lets it pass; others will not.")}, u" "_s);
            }
        }
        for (const Finding &logged : findingsInBuildLog(m_outcome.buildLog, m_source.flat, hasFailed)) {
            const auto isKnown = [&](const Finding &known) {
                return known.place.file == logged.place.file && known.place.line == logged.place.line;
            };
            if (logged.isError() || std::ranges::none_of(findings, isKnown))
                findings.push_back(logged);
        }
        return !hasFailed;
    }

    void execute(const Evaluator &evaluator)
    {
        const RunSettings &settings = m_order.settings;
        RunRequest &request = m_plan.request;
        request.repeats = settings.repeats.value_or(m_outcome.isSimulated ? 0 : usualRepeats);
        request.repeatBudgetNanoseconds = settings.repeats ? 0 : usualRepeatTime.count();
        request.useGuards = !m_outcome.isSimulated;
        request.outputLimit = printLimit;
        request.compilesOnLaunch = m_order.device.platformName == "Portable Computing Language"_L1;
        if (settings.keepsFrames)
            planFrames(m_plan);

        const RunResults results = m_run.start(m_plan);
        takePrinted();
        addSimulatorFaults();
        for (const Overrun &overrun : results.overruns)
            m_outcome.findings.push_back(overrunOf(m_plan, overrun));
        const bool needsSecondRun = addResults(m_outcome, m_plan, m_order.experiment, results);
        addFrames(m_outcome, m_plan, m_run.snapshots());
        if (m_observer.firstResults)
            m_observer.firstResults(m_outcome);
        if (hasError(m_outcome.findings)) {
            // Its memory may be damaged.
            m_worker.end();
            return;
        }
        addTimings(m_outcome, m_run.finish());
        say(Text::tr("Checking the results…"));
        if (needsSecondRun) {
            const JobPlan second = withOtherPoison(m_plan);
            const RunObserver nobody;
            DeviceRun run(m_worker, m_order, m_stop, nobody);
            settleResults(m_outcome, m_plan, run.start(second));
            run.finish();
        }
        for (std::size_t index = 0; index < m_plan.buffers.size(); ++index) {
            if (auto wrong = checkExpectation(evaluator, m_order.experiment.buffers[index],
                                              m_outcome.buffers[index].after, m_plan.buffers, m_stop))
                m_outcome.findings.push_back(std::move(*wrong));
        }
        // An unset input is the cause of a wrong result, so it must not come after it.
        if (hasError(m_outcome.findings)) {
            for (Finding &finding : m_outcome.findings)
                finding.severity = finding.kind == FindingKind::UninitializedRead ? Severity::Error : finding.severity;
        }
    }

    void takePrinted()
    {
        m_outcome.printed = m_run.printed();
        m_outcome.findings.insert(m_outcome.findings.end(), m_run.warnings().begin(), m_run.warnings().end());
    }

    void addSimulatorFaults()
    {
        if (m_outcome.isSimulated && !hasRun())
            std::ranges::move(faultsInSimulatorOutput(m_run.errorOutput(), m_source.flat),
                              std::back_inserter(m_outcome.findings));
    }

    WorkerSession &m_worker;
    const RunOrder &m_order;
    const std::stop_token &m_stop;
    const RunObserver &m_observer;
    CheckedSource m_source;
    JobPlan m_plan;
    BuildReply m_build;
    DeviceRun m_run;
    RunOutcome m_outcome;
};

} // namespace

SourceInput sourceOf(const Experiment &experiment, const std::map<QString, QString> &openFiles)
{
    const QString path = experiment.sourcePath();
    const auto open = openFiles.find(path);
    const QString options = experiment.options.contains(u'{') ? Evaluator(experiment).options() : experiment.options;
    return {path, open == openFiles.end() ? readTextFile(path).text : open->second, options, openFiles};
}

RunOutcome Runner::run(const RunOrder &order, const std::stop_token &stop, const RunObserver &observer)
{
    return RunStages(m_worker, order, stop, observer).perform(m_sources, m_buffers);
}

void Runner::warmUp(const Device &device)
{
    // The run that follows meets the same fault, and reports it.
    try {
        m_worker.warmUp(device);
    } catch (const Failure &) {
        m_worker.end();
    } catch (const ChannelError &) {
        m_worker.end();
    }
    m_sources.check({QFileInfo(u"warm_up.cl"_s).absoluteFilePath(), u"kernel void warm_up(void) {}"_s});
}

Experiment Runner::open(const QString &path, const QString &kernel)
{
    const QFileInfo file(path);
    if (file.suffix().compare("toml"_L1, Qt::CaseInsensitive) == 0) {
        if (!kernel.isEmpty())
            throw Failure(
                badInput("bad-usage", Text::tr("An experiment names its own kernels, so none can be chosen for it.")));
        return readExperiment(path);
    }
    const Signatures kernels = m_sources.check({file.absoluteFilePath(), readTextFile(path).text}).kernels;
    if (kernels.empty())
        return guessExperiment(file.absoluteFilePath(), nullptr);
    const KernelSignature *chosen = kernel.isEmpty() ? &kernels.front() : findKernel(kernels, kernel);
    if (chosen == nullptr)
        throw Failure(badInput("bad-usage", Text::tr("The source has no kernel `%1`.").args(kernel),
                               suggestName(kernel, kernelNames(kernels))));
    return guessExperiment(file.absoluteFilePath(), chosen);
}

} // namespace clatelier
