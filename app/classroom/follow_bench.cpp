#include "classroom/follow_bench.h"

#include "classroom/class_messages.h"
#include "classroom/shared_runs.h"
#include "classroom/shared_sweep.h"
#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "editor/problems_view.h"
#include "experiment/foreign_code.h"
#include "speed/roofline_view.h"
#include "speed/sweep_view.h"
#include "timeline/timeline_view.h"
#include "ui/consent.h"
#include "ui/empty_view.h"

#include <QScopedValueRollback>

namespace clatelier {

FollowBench::FollowBench(Actions &actions, QString folder, QWidget *side, QWidget *parent)
    : Workbench(actions, side, parent), m_folder(std::move(folder))
{
    setObjectName(u"followBench"_s);
    setSizes({270, 500, 510});
    setCollapsible(0, false);
    setRunSettings({.repeats = 1});
    activate(nullptr);
    roofline().follow({});
    editor().findChild<EmptyView *>()->setTexts(Text::tr("No file is open"),
                                                Text::tr("The lecturer's code will appear here."));
    problems().setEmptyTexts(Text::tr("No problems to show"), {});
    editor().setOpener([this](const QString &path) {
        try {
            if (isWithinReach(foreignFolderOf(m_folder), path))
                editor().lend(path, readTextFile(path).text, Document::Custody::LentReadOnly);
        } catch (const Failure &failure) {
            editor().showProblem(failure.finding());
        }
    });
    connect(&editor(), &EditorPane::aboutToClose, this, [this](const Document *document) {
        if (document != m_document && document != m_source)
            return;
        m_document = m_source = nullptr;
        if (!m_isChangingScene)
            QMetaObject::invokeMethod(this, [this] { showScene(ClassScene(m_scene)); }, Qt::QueuedConnection);
    });
    connect(this, &Workbench::runningChanged, this, [this](bool isNowRunning) {
        if (!isNowRunning) {
            showRuns();
            showViews();
            QMetaObject::invokeMethod(this, &FollowBench::runIfLecturerHas, Qt::QueuedConnection);
        }
    });
}

FollowBench::~FollowBench()
{
    editor().disconnect(this);
}

void FollowBench::setDevices(const std::vector<Device> &devices)
{
    const auto localOf = [&devices](DeviceType type) {
        const auto found =
            std::ranges::find_if(devices, [type](const Device &each) { return each.type == type && !each.remote; });
        return found == devices.end() ? std::nullopt : std::optional(*found);
    };
    m_simulator = localOf(DeviceType::Simulator);
    if (const std::optional<Device> cpu = localOf(DeviceType::Cpu); cpu || m_simulator) {
        setDevice(cpu ? *cpu : *m_simulator);
        return;
    }
    setNoDevice(badInput("no-cpu-device",
                         Text::tr("The lecturer's code runs only on a CPU device. Take a copy to run it elsewhere.")));
}

void FollowBench::askIfThereIsNoSandbox()
{
    const QString foreign = foreignFolderOf(m_folder);
    if (!needsConsent(foreign) || !mayRunForeignCode(this, foreign))
        return;
    // What came meanwhile was neither checked nor run.
    noteEdit();
    m_ran.clear();
    runIfLecturerHas();
}

void FollowBench::follow(const Board &board, BoardParts changed)
{
    m_line = board[BoardPart::Line].toInt();
    m_views = jsonObject(board[BoardPart::View]);
    if (changed.has(BoardPart::Runs))
        m_runs = parseRuns(board[BoardPart::Runs]);
    if (changed.has(BoardPart::Timeline))
        m_lecturersRun = parseTimeline(board[BoardPart::Timeline], m_folder);
    if (const ClassScene scene = ClassScene::on(board); scene != m_scene)
        showScene(scene);
    const bool isAnother = changed.has(BoardPart::FileName) || changed.has(BoardPart::Files);
    if (changed.has(BoardPart::Line) || changed.has(BoardPart::Code))
        showLine();
    if (changed.has(BoardPart::Runs))
        showRuns();
    if (changed.has(BoardPart::Timeline))
        takeTimeline();
    if (changed.has(BoardPart::Sweep) || isAnother)
        showSweep(board[BoardPart::Sweep], *this, m_folder);
    if (changed.has(BoardPart::Roofline))
        roofline().follow(parseRoofline(board[BoardPart::Roofline]));
    if (changed.has(BoardPart::View) || changed.has(BoardPart::Sweep) || changed.has(BoardPart::Timeline) || isAnother)
        showViews();
    runIfLecturerHas();
}

void FollowBench::openScene()
{
    editor().closeAll();
    m_ran.clear();
    const QString front = sourcePathOf(m_scene, m_folder);
    const QString program = SceneProgram::fromText(m_scene.program).fileName;
    try {
        unpackFiles(m_scene, m_folder);
        if (const QString path = m_folder + u'/' + program; !program.isEmpty() && path != front) {
            m_source = editor().lend(path, readTextFile(path).text, Document::Custody::LentReadOnly);
            spaceOf(m_source).companions.append(front);
        }
    } catch (const Failure &failure) {
        editor().showProblem(failure.finding());
        // Without its mark, the code would count as the student's own.
        if (foreignFolderOf(m_folder).isEmpty())
            return;
    }
    if (m_scene.fileName.isEmpty())
        return;
    m_launch = launchOf(m_scene, m_folder);
    m_document = editor().lend(front, m_scene.code, Document::Custody::LentReadOnly);
    m_document->editor().send(CodeEditor::SCI_SETUNDOCOLLECTION, 0);
    m_document->editor().send(CodeEditor::SCI_SETCARETLINEVISIBLEALWAYS, 1);
    if (m_source == nullptr)
        m_source = m_document;
    showRuns();
    showOutcome();
    showLine();
}

void FollowBench::showScene(const ClassScene &scene)
{
    const QScopedValueRollback guard(m_isChangingScene, true);
    const ClassScene old = std::exchange(m_scene, scene);
    if (m_document == nullptr || old.fileName != scene.fileName || old.files != scene.files) {
        openScene();
        if (m_document == nullptr)
            return;
    } else if (old.code != scene.code) {
        // Only the part that differs, so that the view holds still.
        const Splice splice = spliceBetween(old.code, scene.code);
        const auto begin = static_cast<int>(old.code.first(splice.at).toUtf8().size());
        const auto end = begin + static_cast<int>(old.code.sliced(splice.at, splice.dropped).toUtf8().size());
        CodeEditor &text = m_document->editor();
        text.setReadOnly(false);
        text.replaceSpan({begin, end}, splice.text);
        text.setText(scene.code);
        text.setReadOnly(true);
    }
    if (old.launch != scene.launch)
        m_launch = launchOf(scene, m_folder);
    if (spaceOf(m_document).launch.experiment() != m_launch) {
        spaceOf(m_document).launch.edit(m_launch);
        noteEdit();
    }
}

void FollowBench::showLine()
{
    if (m_document == nullptr || m_line < 1 || m_document->editor().hasSelectedText())
        return;
    const int position = m_document->editor().positionOf({{}, m_line});
    m_document->editor().reveal({position, position});
}

void FollowBench::showViews()
{
    m_mirror.apply(m_views);
    if (m_lecturersRun.subject.observation)
        timeline().setStale(m_views.value("stale"_L1).toBool());
}

void FollowBench::showRuns()
{
    if (m_document == nullptr)
        return;
    spaceOf(m_source).history = m_runs;
    findChild<TimingsView *>()->setHistory(m_runs);
}

void FollowBench::takeTimeline()
{
    m_marking.reset();
    if (isHostActive()) {
        // What was found here is of the run before.
        stop();
        Workspace &space = spaceOf(active());
        space.hostOutcome.reset();
        space.findings.clear();
        space.timeline = {};
        showFindings();
    }
    showOutcome();
}

void FollowBench::showOutcome()
{
    if (m_source != nullptr && active() == m_source) {
        Workspace &space = spaceOf(m_source);
        const std::shared_ptr<const HostOutcome> &own = space.hostOutcome;
        const bool hasOwnRun = own && own->ending != HostEnding::Stopped && !own->observation.calls.empty();
        if (!hasOwnRun)
            space.hostOutput = m_lecturersRun.output;
        // Only a simulation of one's own leads to the Memory view, and its times mean little anyway.
        if (TimelineSubject &theirs = m_lecturersRun.subject; theirs.observation && !(hasOwnRun && own->simulated)) {
            if (hasOwnRun && std::exchange(m_marking, own) != own) {
                theirs.findings = own->findings;
                // The view takes the same observation for nothing new.
                theirs.observation = std::make_shared<const Observation>(*theirs.observation);
            }
            space.timeline = theirs;
        }
    }
    Workbench::showOutcome();
}

HostOrderFitter FollowBench::hostOrderFitter() const
{
    return [program = SceneProgram::fromText(m_scene.program),
            simulator = m_lecturersRun.subject.isSimulated ? m_simulator : std::nullopt](HostOrder &order) {
        // Its other files lie in its folder.
        order.isIsolated = false;
        order.device = simulator.value_or(order.device);
        order.arguments = program.arguments;
        order.compilerOptions = program.compilerOptions;
        order.input = program.input.toUtf8();
        order.environment = program.environment;
    };
}

void FollowBench::runIfLecturerHas()
{
    const QString ran = m_views.value(isHostActive() ? "ran_program"_L1 : "ran"_L1).toString();
    if (ran.isEmpty() || ran == m_ran || m_document == nullptr || !isVisible() || isRunning())
        return;
    m_ran = ran;
    // Run would ask, again and again.
    if (!needsConsent(foreignFolderOf(m_folder)))
        run();
}

Workbench::LaunchFitter FollowBench::launchFitter() const
{
    return [launch = m_launch](const Signatures &kernels) {
        return launch.launches.empty() ? followKernels(launch, kernels, kernels) : launch;
    };
}

void FollowBench::simulated(const TraceOutcome *outcome)
{
    if (outcome != nullptr)
        showViews();
}

void FollowBench::measureAgain(SpeedMode mode)
{
    const SweepView *view = sweepView(mode);
    if (m_document == nullptr || view == nullptr || !view->runs().recorded)
        return;
    startSweep(
        {.experiments = {workspace()->launch.experiment()}, .axes = view->runs().recorded->result.axes, .mode = mode},
        [](SweepOrder & /*order*/, const std::stop_token & /*stop*/) {});
}

void FollowBench::showEvent(QShowEvent *event)
{
    Workbench::showEvent(event);
    QMetaObject::invokeMethod(this, &FollowBench::runIfLecturerHas, Qt::QueuedConnection);
}

} // namespace clatelier
