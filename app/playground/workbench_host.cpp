// How a workbench runs a host program, and what it shows of that.
#include "playground/workbench.h"

#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "editor/problems_view.h"
#include "playground/host_files.h"
#include "playground/log_view.h"
#include "playground/program_traces.h"
#include "playground/trace_panel.h"
#include "results/results_view.h"
#include "speed/speed_view.h"
#include "timeline/timeline_view.h"
#include "ui/actions.h"

#include <QApplication>
#include <QPointer>
#include <QRegularExpression>
#include <QTabWidget>

namespace clatelier {

namespace {

QString buildLogOf(const HostOutcome &outcome)
{
    QStringList logs = {outcome.compilerOutput.trimmed()};
    for (const ObservedBuild &build : outcome.observation.builds)
        logs.append(build.log.trimmed());
    logs.removeAll(QString());
    logs.removeDuplicates();
    return logs.join("\n\n"_L1);
}

Text endingOf(const HostOutcome &outcome)
{
    if (outcome.ending == HostEnding::Stopped)
        return Text::tr("Stopped.");
    if (hasError(outcome.findings))
        return std::ranges::find_if(outcome.findings, &Finding::isError)->title;
    // The simulator's slowness is no error.
    if (outcome.ending != HostEnding::Exited)
        return Text::tr("Stopped.");
    return Text::tr("The program ended with status %1 after %2, on %3.")
        .args(outcome.exitStatus, Text::duration(outcome.observation.length), outcome.deviceName);
}

/// With which the program builds its kernels; nothing where that cannot be told.
std::optional<QString> kernelOptionsOf(const Document &program, const Workspace &space)
{
    if (!space.hostOutcome || space.hostOutcome->observation.builds.empty())
        return program.text().contains("-D"_L1) || program.text().contains("-I"_L1) ? std::nullopt
                                                                                    : std::optional(QString());
    const std::vector<ObservedBuild> &builds = space.hostOutcome->observation.builds;
    const QString &options = builds.front().options;
    return std::ranges::count(builds, options, &ObservedBuild::options) == std::ssize(builds) ? std::optional(options)
                                                                                              : std::nullopt;
}

} // namespace

bool Workbench::isHostActive() const
{
    return m_active != nullptr && isHostCode(*m_active);
}

Document *Workbench::sourceFor(Document *current) const
{
    if (current == nullptr)
        return nullptr;
    if (m_active != nullptr && (isHeaderFile(current->path()) || belongsToProgram(*current, *m_active, *workspace())))
        return m_active;
    for (Document *program : m_editor->documents()) {
        if (m_workspaces.contains(program) && belongsToProgram(*current, *program, spaceOf(program)))
            return program;
    }
    return current;
}

void Workbench::connectHost()
{
    connect(&m_host, &HostSession::activityChanged, this, &Workbench::announce);
    connect(&m_host, &HostSession::printed, this, [this](const std::vector<OutputPiece> &pieces) {
        std::vector<OutputPiece> &output = spaceOf(m_running).hostOutput;
        if (m_running == m_active && output.empty())
            m_messageTabs->setCurrentWidget(m_output);
        output.insert(output.end(), pieces.begin(), pieces.end());
        if (m_running == m_active)
            m_output->append(pieces);
    });
    connect(&m_host, &HostSession::finished, this, [this](const std::shared_ptr<const HostOutcome> &outcome) {
        Document *program = std::exchange(m_running, nullptr);
        takeHostOutcome(program, m_hostRevision, outcome);
        announce(endingOf(*outcome));
    });

    const auto showLine = [this](const Place &place) {
        // The user goes on in the Timeline.
        const QPointer<QWidget> focused = QApplication::focusWidget();
        m_editor->showPlace(place.file == workspace()->ranAs ? Place{m_active->path(), place.line} : place);
        if (focused)
            focused->setFocus();
    };
    connect(m_timeline, &TimelineView::traceWanted, this, [this](int command) {
        ProgramTraces &traces = m_trace->programTraces();
        if (const std::optional<std::size_t> launch =
                traces.run() == nullptr ? std::nullopt : traces.run()->launchOfCommand(command))
            traces.choose(*launch);
        m_viewTabs->setCurrentWidget(m_trace);
    });
    connect(this, &Workbench::runningChanged, m_timeline, &TimelineView::setRunning);
    connect(m_problems, &ProblemsView::placeChosen, m_timeline, &TimelineView::showProblemAt);
    connect(m_timeline, &TimelineView::placeChosen, this, showLine);
    connect(m_timeline, &TimelineView::kernelChosen, this, [this, showLine](const QString &name) {
        const QString text = m_active->text();
        const qsizetype found = text.indexOf(QRegularExpression(uR"(\bvoid\s+%1\s*\()"_s.arg(name)));
        if (found >= 0)
            showLine({m_active->path(), static_cast<int>(text.first(found).count(u'\n')) + 1});
    });
}

Document *Workbench::lendCompanion(Document *program, const QString &path, const QString &text,
                                   Document::Custody custody)
{
    spaceOf(program).companions.append(path);
    const Document *front = m_editor->current();
    Document *companion = m_editor->lend(path, text, custody);
    m_editor->showPlace({front->path()});
    return companion;
}

void Workbench::showTimeline()
{
    m_viewTabs->setCurrentWidget(m_timeline);
}

bool Workbench::showHostMoment(const Finding &finding)
{
    const bool hasMoment = m_trace->programTraces().chooseFault(finding);
    if (hasMoment)
        m_viewTabs->setCurrentWidget(m_trace);
    return hasMoment;
}

void Workbench::showHostOutcome()
{
    const Workspace &shown = *workspace();
    m_output->append(shown.hostOutput);
    const bool hasTraces = shown.hostOutcome && shown.ranAs == m_active->path();
    m_trace->showProgram(hasTraces ? shown.hostOutcome->simulated : nullptr, shown.outcomeRevision != shown.revision);
}

void Workbench::showViewsThatApply()
{
    const bool isHost = isHostActive();
    if (std::exchange(m_showsHostViews, isHost) == isHost)
        return;
    if (isHost)
        m_kernelView = m_viewTabs->currentWidget();
    for (QWidget *view : std::initializer_list<QWidget *>{m_results, m_timings, m_speed})
        m_viewTabs->setTabVisible(m_viewTabs->indexOf(view), !isHost);
    m_viewTabs->setCurrentWidget(isHost ? m_timeline : m_kernelView);
    const QStringList ofKernels = {u"view.results"_s, u"view.timings"_s, u"view.speed"_s};
    for (QAction *action : m_actions.all()) {
        if (ofKernels.contains(action->objectName()))
            action->setEnabled(!isHost);
    }
    m_output->setEmptyAdvice(isHost ? Text::tr("What the program prints appears here while it runs.") : Text());
    m_buildLog->setEmptyAdvice(isHost ? Text::tr("What the compilers say appears here after Run.") : Text());
}

void Workbench::checkHostProgram()
{
    Workspace &space = spaceOf(m_active);
    space.checkedRevision = space.revision;
    launchFitted(false);
    const Document *kernel = m_editor->current();
    const std::optional<QString> options = kernelOptionsOf(*m_active, space);
    if (m_runWanted || kernel == nullptr || isHostCode(*kernel) || isHeaderFile(kernel->path()) || !options) {
        startRunIfReady();
        return;
    }
    const auto work = [this, input = SourceInput{kernel->path(), kernel->text(), *options, m_editor->openFiles()}](
                          const JobLane::Job & /*job*/) {
        try {
            return m_sources.check(input, {}).findings;
        } catch (const Failure &) {
            // Options that only the driver knows. The run will tell.
            return Findings();
        }
    };
    m_checkLane.start(work, [this, path = kernel->path()](const Findings &found) {
        m_showErrors = [this, path, found] {
            Findings &findings = spaceOf(m_active).findings;
            std::erase_if(findings, [&](const Finding &old) { return old.place.file == path; });
            std::ranges::copy_if(found, std::back_inserter(findings),
                                 [&](const Finding &each) { return each.place.file == path; });
            putErrorsFirst(findings);
            showFindings();
        };
        if (!hasError(found) || !m_graceTimer.isActive())
            std::exchange(m_showErrors, {})();
    });
}

void Workbench::startHostRun()
{
    Workspace &space = spaceOf(m_active);
    HostOrder order{.file = m_active->path(),
                    .openFiles = m_editor->openFiles(),
                    .isIsolated = m_active->isLent() || m_active->path().startsWith(u':'),
                    .device = m_device.value_or(Device()),
                    .timeLimit = m_settings.timeLimit};
    try {
        if (m_whyNoDevice)
            throw Failure(*m_whyNoDevice);
        space.hostSettings.applyTo(order);
    } catch (const Failure &failure) {
        m_running = nullptr;
        takeHostOutcome(m_active, space.revision,
                        std::make_shared<const HostOutcome>(HostOutcome{{failure.finding()}}));
        announce(failure.finding().title);
        return;
    }
    m_hostRevision = space.revision;
    space.hostOutput.clear();
    m_output->setLog({});
    m_host.start(order, hostOrderFitter());
}

void Workbench::takeHostOutcome(Document *program, std::uint64_t revision,
                                const std::shared_ptr<const HostOutcome> &outcome)
{
    Workspace &ran = spaceOf(program);
    ran.hostOutcome = outcome;
    ran.hostOutput = outcome->output;
    ran.ranAs = program->path();
    ran.outcomeRevision = revision;
    ran.findings = outcome->findings;
    ran.buildLog = buildLogOf(*outcome);
    ran.timeline = {};
    // Not where it was stopped before it began.
    if (outcome->observation.length > Duration())
        ran.timeline = timelineOf(outcome, program->path());
    if (program != m_active)
        return;
    showFindings();
    showOutcome();
    // With warnings alone, what it printed is what the user came for, and the tab's title counts them.
    if (hasError(outcome->findings) || outcome->ending == HostEnding::TimedOut ||
        (!outcome->findings.empty() && outcome->output.empty()))
        m_messageTabs->setCurrentWidget(m_problems);
    else if (!outcome->output.empty())
        m_messageTabs->setCurrentWidget(m_output);
}

} // namespace clatelier
