// How a workbench checks a source as it is typed, and runs it.
#include "experiment/foreign_code.h"
#include "playground/workbench.h"
#include "ui/consent.h"

#include "editor/editor_pane.h"
#include "editor/problems_view.h"
#include "findings/out_of_memory.h"
#include "playground/log_view.h"
#include "playground/trace_panel.h"
#include "results/results_view.h"
#include "runtime/launch_preview.h"
#include "speed/roofline_view.h"
#include "speed/speed_view.h"
#include "timeline/timeline_view.h"
#include "ui/actions.h"

#include <QTabWidget>

namespace clatelier {

struct Workbench::Check
{
    Findings findings;
    /// Nothing where the source is too broken to tell.
    std::optional<Signatures> kernels;
    std::vector<TypeLayout> types;
    Experiment experiment;
};

namespace {

constexpr std::size_t longestHistory = 50;
// Long enough that a word is not called unknown while it is being typed.
constexpr std::chrono::milliseconds graceForErrors{250};

/// A simulation that the next key cuts short is wasted, so the longer they take, the surer the pause must be.
std::chrono::milliseconds pauseAfterTyping(std::optional<Duration> lastSimulation)
{
    using std::chrono::milliseconds;
    if (!lastSimulation)
        return graceForErrors;
    return std::clamp(std::chrono::duration_cast<milliseconds>(*lastSimulation / 2), milliseconds(60),
                      milliseconds(400));
}

Findings faultsOfExperimentText(const Document &document)
{
    try {
        parseExperiment(document.text(), document.path());
    } catch (const Failure &failure) {
        return {failure.finding()};
    }
    return {};
}

} // namespace

void Workbench::setDevice(const Device &device)
{
    m_device = device;
    m_whyNoDevice.reset();
    m_roofline->setDevice(device);
    setAllDevices(m_allDevices);
    startSweepIfReady();
    warmUp();
    // Its limits are part of the check.
    if (m_active != nullptr && m_running == nullptr)
        m_workspaces.at(m_active).checkedRevision = 0;
    check();
    deviceChanged();
}

void Workbench::setNoDevice(const Finding &why)
{
    m_device.reset();
    m_whyNoDevice = why;
    m_roofline->setDevice({});
    startSweepIfReady();
    startRunIfReady();
    deviceChanged();
}

void Workbench::warmUp()
{
    if (!m_device || !m_isAwake || m_sweeping)
        return;
    const QString foreign = workspace() == nullptr ? QString() : foreignFolderOf(workspace()->launch.experiment());
    m_warmUpLane.start(
        [this, device = *m_device, foreign](const JobLane::Job & /*job*/) {
            const std::scoped_lock lock(m_runnerInUse);
            m_runner.warmUp(device, foreign);
            return true;
        },
        [](bool /*isDone*/) {});
}

void Workbench::noteEdit()
{
    if (m_active == nullptr)
        return;
    Workspace &edited = m_workspaces.at(m_active);
    ++edited.revision;
    m_results->setStale(edited.outcome != nullptr);
    m_timeline->setStale(true);
    m_trace->setStale();
    m_checkLane.stop();
    m_showErrors = {};
    m_checkTimer.start(pauseAfterTyping(m_trace->lastDuration()));
    m_graceTimer.start(graceForErrors);
}

void Workbench::check()
{
    m_checkTimer.stop();
    m_checkLane.stop();
    m_showErrors = {};
    if (m_active == nullptr || !m_isAwake || workspace()->checkedRevision == workspace()->revision) {
        startRunIfReady();
        return;
    }
    if (isHostActive()) {
        checkHostProgram();
        return;
    }
    if (isExperimentFile(m_active->path())) {
        takeCheck({faultsOfExperimentText(*m_active)});
        return;
    }
    const auto work = [this, experiment = workspace()->launch.experiment(), fit = launchFitter(), device = m_device,
                       files = m_editor->openFiles()](const JobLane::Job &job) {
        Check result{.experiment = experiment};
        try {
            // Stopping would cost the warm helper, and a check is over in a moment.
            const CheckedSource source = m_sources.check(sourceOf(experiment, files), {});
            result.findings = source.findings;
            const bool isSound = !hasError(source.findings);
            // A half-typed signature would be taken for one with fewer parameters.
            if (source.kernels.empty() || (!isSound && !experiment.launches.empty()))
                return result;
            result.experiment = fit(source.kernels);
            result.kernels = source.kernels;
            result.types = source.types;
            if (isSound && !job.stop().stop_requested()) {
                if (const std::optional<Finding> fault =
                        previewLaunch(result.experiment, source, device ? &*device : nullptr))
                    result.findings.insert(result.findings.begin(), *fault);
            }
        } catch (const Failure &failure) {
            result.findings = {failure.finding()};
        }
        result.findings = withoutExperimentLines(result.findings);
        return result;
    };
    m_checkLane.start(work, [this](const Check &result) {
        if (hasError(result.findings) && m_graceTimer.isActive() && !m_runWanted)
            m_showErrors = [this, result] { takeCheck(result); };
        else
            takeCheck(result);
    });
}

void Workbench::takeCheck(const Check &check)
{
    Workspace &checkedSpace = m_workspaces.at(m_active);
    checkedSpace.checkedRevision = checkedSpace.revision;
    checkedSpace.findings = check.findings;
    if (check.kernels) {
        checkedSpace.kernels = check.kernels;
        checkedSpace.types = check.types;
        const bool hasChanged = check.experiment != checkedSpace.launch.experiment();
        if (hasChanged)
            checkedSpace.launch.follow(check.experiment);
        launchFitted(hasChanged);
    }
    showSweepLaunch();
    if (hasError(check.findings))
        m_messageTabs->setCurrentWidget(m_problems);
    simulate();
    startRunIfReady();
}

void Workbench::simulate()
{
    if (isHostActive())
        return;
    const auto standsInTheWay = [](const Finding &finding) {
        return finding.isError() &&
               (finding.kind == FindingKind::CompileError || finding.kind == FindingKind::Recursion ||
                finding.kind == FindingKind::InvalidLaunch || finding.kind == FindingKind::DeviceLimit ||
                finding.kind == FindingKind::BadInput);
    };
    const Experiment &experiment = workspace()->launch.experiment();
    const std::map<QString, QString> files = m_editor->openFiles();
    const bool isPossible = !experiment.launches.empty() && std::ranges::none_of(workspace()->findings, standsInTheWay);
    // A check for another device leaves the simulation as it is.
    if (!isPossible || !m_trace->isOf(experiment, files)) {
        m_workspaces.at(m_active).traced.clear();
        if (isPossible)
            m_trace->trace(experiment, files);
        else
            m_trace->setStale();
    }
    showFindings();
    if (!isPossible)
        simulated(nullptr);
}

void Workbench::run()
{
    if (m_active == nullptr || !mayRunForeignCode(this, foreignFolderOf(workspace()->launch.experiment())) ||
        !prepareRun())
        return;
    endSweep(Text::tr("Stopped."));
    // The user has agreed to do without one since.
    if (std::ranges::count(workspace()->findings, "no-sandbox"_L1, &Finding::id) > 0)
        m_workspaces.at(m_active).checkedRevision = 0;
    m_isAwake = true;
    m_runWanted = true;
    announce(isDeviceKnown() ? Text::tr("Building…") : Text::tr("Looking for devices…"));
    // The launch must first have followed the last edit.
    check();
}

void Workbench::stop()
{
    endSweep(Text::tr("Stopped."));
    if (!Workbench::isRunning())
        return;
    m_runWanted = false;
    if (m_host.isBusy()) {
        // What it has done so far is still to be shown.
        m_host.stop();
        return;
    }
    m_running = nullptr;
    m_runLane.stop();
    announce(Text::tr("Stopped."));
    warmUp();
}

void Workbench::startRunIfReady()
{
    if (!m_runWanted || workspace()->checkedRevision != workspace()->revision || !isDeviceKnown())
        return;
    m_runWanted = false;
    m_running = m_active;
    m_runLane.stop();
    m_host.cancel();
    if (isHostActive()) {
        startHostRun();
        return;
    }
    if (!m_device) {
        finishRun(m_active, {}, {.findings = {*m_whyNoDevice}});
        return;
    }
    RunOrder order{workspace()->launch.experiment(), *m_device, m_settings, m_editor->openFiles()};
    order.settings.keepsFrames = true;
    const auto work = [this, order, document = m_active, revision = workspace()->revision](const JobLane::Job &job) {
        const RunObserver observer{
            [&](const Text &activity) { job.post([this, activity] { announce(activity); }); },
            [&](const RunOutcome &first) {
                job.post([this, document, revision, first] { takeOutcome(document, revision, first); });
            }};
        const std::scoped_lock lock(m_runnerInUse);
        try {
            return m_runner.run(order, job.stop(), observer);
        } catch (const std::bad_alloc &) {
            return RunOutcome{.findings = {memoryRanOut()}};
        }
    };
    m_runLane.start(work, [this, document = m_active, source = m_active->text()](const RunOutcome &outcome) {
        finishRun(document, source, outcome);
    });
}

void Workbench::takeOutcome(Document *document, std::uint64_t revision, const RunOutcome &outcome)
{
    Workspace &ran = m_workspaces.at(document);
    ran.outcome = std::make_shared<const RunOutcome>(outcome);
    ran.outcomeRevision = revision;
    ran.timeline = timelineOf(outcome);
    ran.printed = outcome.printed;
    ran.buildLog = outcome.buildLog;
    if (document == m_active) {
        showOutcome();
        if (m_viewTabs->currentWidget() != m_timings && m_viewTabs->currentWidget() != m_timeline &&
            m_viewTabs->currentWidget() != m_speed && !outcome.buffers.empty())
            m_viewTabs->setCurrentWidget(m_results);
    }
}

void Workbench::finishRun(Document *document, const QString &source, const RunOutcome &outcome)
{
    m_running = nullptr;
    Workspace &ran = m_workspaces.at(document);
    // The second look at doubtful cells may have changed which of them count as unset.
    const auto hasSameMask = [](const BufferResult &first, const BufferResult &second) {
        return first.after.unset == second.after.unset;
    };
    if (!outcome.buffers.empty() && !std::ranges::equal(outcome.buffers, ran.outcome->buffers, hasSameMask))
        takeOutcome(document, ran.outcomeRevision, outcome);
    ran.printed = outcome.printed;
    ran.buildLog = outcome.buildLog;
    // After an edit the findings of the check are the newer ones, and those of the run may be on other lines.
    if (source.isNull() || source == document->text() || !hasError(ran.findings))
        ran.findings = withoutExperimentLines(outcome.findings);
    if (!outcome.times.launches.empty()) {
        const int number = ran.history.empty() ? 1 : ran.history.back().number + 1;
        ran.history.push_back({number, QDateTime::currentDateTime(), outcome.deviceName, outcome.isSimulated,
                               outcome.params, source, outcome.times});
        if (ran.history.size() > longestHistory)
            ran.history.erase(ran.history.begin());
    }
    if (document == m_active) {
        showFindings();
        m_output->setLog(ran.printed);
        m_buildLog->setLog(ran.buildLog);
        m_results->setStale(ran.outcome && (outcome.buffers.empty() || ran.outcomeRevision != ran.revision));
        m_timeline->setStale(outcome.buffers.empty() || ran.outcomeRevision != ran.revision);
        showHistory();
        if (!outcome.findings.empty())
            m_messageTabs->setCurrentWidget(m_problems);
        else if (!outcome.printed.isEmpty())
            m_messageTabs->setCurrentWidget(m_output);
    }
    if (hasError(outcome.findings))
        announce(std::ranges::find_if(outcome.findings, &Finding::isError)->title);
    else
        announce(Text::tr("Done on %1. Kernel time: %2.")
                     .args(outcome.deviceName, Text::duration(outcome.times.kernel.median)));
    warmUp();
}

void Workbench::announce(const Text &activity)
{
    QAction *stopAction = m_actions.at("run.stop");
    if (stopAction->isEnabled() != isRunning()) {
        stopAction->setEnabled(isRunning());
        Q_EMIT runningChanged(isRunning());
    }
    Q_EMIT activityChanged(activity);
}

} // namespace clatelier
