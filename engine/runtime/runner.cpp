#include "runtime/runner.h"

#include "experiment/files.h"
#include "experiment/foreign_code.h"
#include "runtime/outcome_assembly.h"
#include "runtime/run_faults.h"
#include "runtime/run_stages.h"

namespace clatelier {

namespace {

constexpr std::uint32_t usualRepeats = 20;
constexpr Duration usualRepeatTime = std::chrono::milliseconds(500);

class TimedRun : public RunStages
{
public:
    using RunStages::RunStages;

    RunOutcome perform(SourceService &sources, BufferMaker &buffers)
    {
        try {
            const Evaluator evaluator(order().experiment);
            checkSource(evaluator, sources);
            if (prepare(evaluator, buffers))
                execute(evaluator);
        } catch (const Failure &failure) {
            addSimulatorFaults();
            outcome().findings.push_back(failure.finding());
        }
        if (!hasRun())
            takePrinted();
        putErrorsFirst(outcome().findings);
        return std::move(outcome());
    }

private:
    [[nodiscard]] bool hasRun() { return !outcome().times.launches.empty(); }

    void execute(const Evaluator &evaluator)
    {
        const RunSettings &settings = order().settings;
        RunRequest &request = plan().request;
        request.repeats = settings.repeats.value_or(outcome().isSimulated ? 0 : usualRepeats);
        request.repeatBudgetNanoseconds = settings.repeats ? 0 : usualRepeatTime.count();
        request.repeatsDownloads = settings.repeatsDownloads;
        request.useGuards = !outcome().isSimulated;
        request.compilesOnLaunch = order().device.platformName == "Portable Computing Language"_L1;
        if (settings.keepsFrames)
            planFrames(plan());

        const RunResults results = device().start(plan());
        takePrinted();
        addSimulatorFaults();
        for (const Overrun &overrun : results.overruns)
            outcome().findings.push_back(overrunOf(plan(), overrun));
        const bool needsSecondRun = addResults(outcome(), plan(), order().experiment, results);
        addFrames(outcome(), plan(), device().snapshots());
        if (observer().firstResults)
            observer().firstResults(outcome());
        if (hasError(outcome().findings)) {
            // Its memory may be damaged.
            worker().end();
            return;
        }
        addTimings(outcome(), device().finish());
        say(Text::tr("Checking the results…"));
        if (needsSecondRun) {
            const JobPlan second = withOtherPoison(plan());
            const RunObserver nobody;
            DeviceRun run(worker(), order(), stopToken(), nobody);
            settleResults(outcome(), plan(), run.start(second));
            run.finish();
        }
        checkExpectations(evaluator);
        // An unset input is the cause of a wrong result, so it must not come after it.
        if (hasError(outcome().findings)) {
            for (Finding &finding : outcome().findings)
                finding.severity = finding.kind == FindingKind::UninitializedRead ? Severity::Error : finding.severity;
        }
    }

    void addSimulatorFaults()
    {
        if (outcome().isSimulated && !hasRun())
            std::ranges::move(faultsInSimulatorOutput(device().errorOutput(), source().flat),
                              std::back_inserter(outcome().findings));
    }
};

} // namespace

SourceInput sourceOf(const Experiment &experiment, const std::map<QString, QString> &openFiles)
{
    const QString path = experiment.sourcePath();
    const auto open = openFiles.find(path);
    const QString options = experiment.options.contains(u'{') ? Evaluator(experiment).options() : experiment.options;
    return {path,    open == openFiles.end() ? readTextFile(path).text : open->second,
            options, openFiles,
            {},      foreignFolderOf(experiment)};
}

RunOutcome Runner::run(const RunOrder &order, const std::stop_token &stop, const RunObserver &observer)
{
    return TimedRun(m_worker, order, stop, observer).perform(m_sources, m_buffers);
}

void Runner::warmUp(const Device &device, const QString &foreignFolder)
{
    warmUpHelpers(m_worker, m_sources, device, foreignFolder);
}

Experiment Runner::open(const QString &path, const QString &kernel)
{
    return openExperiment(m_sources, path, kernel);
}

} // namespace clatelier
