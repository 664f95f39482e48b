#include "classroom/follow_bench.h"

#include "classroom/class_messages.h"
#include "classroom/shared_runs.h"
#include "classroom/shared_sweep.h"
#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "experiment/foreign_code.h"
#include "speed/sweep_view.h"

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
    editor().setOpener([this](const QString &path) {
        try {
            if (isWithinReach(foreignFolderOf(m_folder), path))
                editor().lend(path, readTextFile(path).text, Document::Custody::LentReadOnly);
        } catch (const Failure &failure) {
            editor().showProblem(failure.finding());
        }
    });
    connect(&editor(), &EditorPane::aboutToClose, this, [this](const Document *document) {
        if (document != m_document)
            return;
        m_document = nullptr;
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

void FollowBench::follow(const Board &board, BoardParts changed)
{
    m_line = board[BoardPart::Line].toInt();
    m_views = jsonObject(board[BoardPart::View]);
    if (changed.has(BoardPart::Runs))
        m_runs = parseRuns(board[BoardPart::Runs]);
    const Document *before = m_document;
    if (const ClassScene scene = ClassScene::on(board); scene != m_scene)
        showScene(scene);
    if (changed.has(BoardPart::Line) || changed.has(BoardPart::Code))
        showLine();
    if (changed.has(BoardPart::Runs) || m_document != before)
        showRuns();
    if (changed.has(BoardPart::Sweep) || m_document != before)
        showSweep(board[BoardPart::Sweep], *this, m_folder);
    if (changed.has(BoardPart::View) || changed.has(BoardPart::Sweep))
        showViews();
    runIfLecturerHas();
}

void FollowBench::showScene(const ClassScene &scene)
{
    const QScopedValueRollback guard(m_isChangingScene, true);
    const ClassScene old = std::exchange(m_scene, scene);
    if (m_document == nullptr || old.fileName != scene.fileName || old.files != scene.files) {
        editor().closeAll();
        m_ran.clear();
        try {
            unpackFiles(scene, m_folder);
        } catch (const Failure &failure) {
            editor().showProblem(failure.finding());
            // Without its mark, the code would count as the student's own.
            if (foreignFolderOf(m_folder).isEmpty())
                return;
        }
        if (scene.fileName.isEmpty())
            return;
        m_launch = launchOf(scene, m_folder);
        m_document = editor().lend(sourcePathOf(scene, m_folder), scene.code, Document::Custody::LentReadOnly);
        m_document->editor().send(CodeEditor::SCI_SETUNDOCOLLECTION, 0);
        m_document->editor().send(CodeEditor::SCI_SETCARETLINEVISIBLEALWAYS, 1);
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
}

void FollowBench::showRuns()
{
    if (m_document == nullptr)
        return;
    spaceOf(m_document).history = m_runs;
    findChild<TimingsView *>()->setHistory(m_runs);
}

void FollowBench::runIfLecturerHas()
{
    const QString ran = m_views.value("ran"_L1).toString();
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
