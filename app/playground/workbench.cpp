#include "playground/workbench.h"

#include "cost/cost_view.h"
#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "editor/problems_view.h"
#include "memory/memory_view.h"
#include "playground/log_view.h"
#include "playground/trace_panel.h"
#include "results/results_view.h"
#include "speed/roofline_view.h"
#include "speed/speed_view.h"
#include "timeline/timeline_view.h"
#include "ui/actions.h"
#include "ui/live.h"
#include "ui/theme.h"

#include <QApplication>
#include <QDataStream>
#include <QTabBar>
#include <QTabWidget>

namespace clatelier {

Workbench::Workbench(Actions &actions, QWidget *side, QWidget *parent)
    : QSplitter(parent),
      m_actions(actions),
      m_editor(new EditorPane(actions)),
      m_problems(new ProblemsView),
      m_output(new LogView(Text::tr("Nothing printed"),
                           Text::tr("What a kernel writes with `printf` appears here after Run."))),
      m_buildLog(
          new LogView(Text::tr("No build log"), Text::tr("What the device's compiler says appears here after Run."))),
      m_messageTabs(new QTabWidget),
      m_editorColumn(new QSplitter(Qt::Vertical)),
      m_trace(new TracePanel(actions, *m_editor)),
      m_results(new ResultsView),
      m_timings(new TimingsView),
      m_speed(new SpeedView),
      m_roofline(new RooflineView),
      m_timeline(new TimelineView),
      m_viewTabs(new QTabWidget)
{
    setHandleWidth(1);
    // While they are empty, since each new parent restyles all that is within.
    for (QWidget *column : std::initializer_list<QWidget *>{side, m_editorColumn, m_viewTabs})
        addWidget(column);
    fillEditorColumn();
    fillViewColumn();
    setCollapsible(1, false);
    setStretchFactor(1, 1);
    setStretchFactor(2, 1);
    addActions();
    connectEditor();
    connectTrace();
    connectHost();

    for (QTimer *timer : {&m_checkTimer, &m_graceTimer})
        timer->setSingleShot(true);
    connect(&m_checkTimer, &QTimer::timeout, this, &Workbench::check);
    connect(&m_graceTimer, &QTimer::timeout, this, [this] {
        if (m_showErrors)
            std::exchange(m_showErrors, {})();
    });
}

Workbench::~Workbench()
{
    // The editor outlives the members that its signals would reach.
    m_editor->disconnect(this);
    m_messageTabs->disconnect(this);
    // And this uses the editor to its last.
    delete m_trace;
}

const Workspace *Workbench::workspace() const
{
    return m_active == nullptr ? nullptr : &m_workspaces.at(m_active);
}

void Workbench::setLessonFinder(LessonFinder finder)
{
    m_problems->setLessonFinder(std::move(finder));
}

void Workbench::fillEditorColumn()
{
    m_editorColumn->addWidget(m_editor);
    m_editorColumn->addWidget(m_messageTabs);
    m_messageTabs->setObjectName(u"messages"_s);
    m_output->setObjectName(u"output"_s);
    m_buildLog->setObjectName(u"buildLog"_s);
    for (QWidget *page : std::initializer_list<QWidget *>{m_problems, m_output, m_buildLog})
        m_messageTabs->addTab(page, {});
    onLanguageChange(this, [this] {
        m_messageTabs->tabBar()->setAccessibleName(tr("Messages"));
        m_messageTabs->setTabText(m_messageTabs->indexOf(m_output), tr("Output"));
        m_messageTabs->setTabText(m_messageTabs->indexOf(m_buildLog), tr("Build log"));
        m_output->setName(tr("Output"));
        m_buildLog->setName(tr("Build log"));
        showFindings();
    });
    connect(m_messageTabs, &QTabWidget::currentChanged, this, &Workbench::arrangeMessages);
    connect(m_problems, &ProblemsView::placeChosen, m_editor, &EditorPane::showPlace);
    connect(m_problems, &ProblemsView::fixChosen, m_editor, &EditorPane::applyFix);
    connect(m_problems, &ProblemsView::lessonChosen, this, &Workbench::lessonChosen);

    setRole(m_editorColumn, "panel");
    m_editorColumn->setHandleWidth(1);
    m_editorColumn->setCollapsible(0, false);
    m_editorColumn->setStretchFactor(0, 3);
    m_editorColumn->setStretchFactor(1, 1);
    m_editorColumn->setSizes({420, 200});
    connect(m_editorColumn, &QSplitter::splitterMoved, this, [this] {
        m_areRowsChosen = true;
        m_rowsBeforeLoan.clear();
    });
}

void Workbench::fillViewColumn()
{
    m_viewTabs->setObjectName(u"views"_s);
    addSweepViews();
    m_speed->setPage(SpeedMode::Roofline, m_roofline);
    for (QWidget *page :
         std::initializer_list<QWidget *>{m_trace, &m_trace->costView(), m_results, m_timings, m_timeline, m_speed})
        m_viewTabs->addTab(page, {});
    onLanguageChange(this, [this] {
        m_viewTabs->setTabText(m_viewTabs->indexOf(m_timeline), tr("Timeline"));
        m_viewTabs->tabBar()->setAccessibleName(tr("Views"));
        m_viewTabs->setTabText(0, tr("Memory"));
        m_viewTabs->setTabText(1, tr("Cost"));
        m_viewTabs->setTabText(2, tr("Results"));
        m_viewTabs->setTabText(3, tr("Timings"));
        m_viewTabs->setTabText(m_viewTabs->indexOf(m_speed), tr("Speed"));
    });
    connect(m_timings, &TimingsView::clearRequested, this, [this] {
        m_workspaces.at(m_active).history.clear();
        showHistory();
    });
    connect(m_timings, &TimingsView::restoreRequested, this, [this](const QString &source) {
        m_editor->showPlace({m_active->path(), 1});
        m_active->editor().selectAll();
        m_active->editor().replaceSelectedText(source);
    });
}

void Workbench::connectEditor()
{
    connect(m_editor, &EditorPane::opened, this, &Workbench::adopt);
    connect(m_editor, &EditorPane::aboutToClose, this, &Workbench::forget);
    connect(m_editor, &EditorPane::currentChanged, this, [this](Document *document) {
        if (Document *source = sourceFor(document); source != m_active)
            activate(source);
    });
    m_editor->setSourceProvider([this](const Document &document) {
        try {
            return sourceOf(m_workspaces.at(&document).launch.experiment(), m_editor->openFiles());
        } catch (const Failure &) {
            return SourceInput{document.path(), document.text(), {}, m_editor->openFiles()};
        }
    });
}

void Workbench::connectTrace()
{
    const auto showMoment = [this](EventId event) {
        m_viewTabs->setCurrentWidget(m_trace);
        m_trace->memoryView().showMoment(event);
    };
    connect(m_problems, &ProblemsView::momentChosen, this, [this, showMoment](EventId event, const Finding &finding) {
        if (isHostActive())
            showHostMoment(finding);
        else
            showMoment(event);
    });
    connect(&m_trace->costView(), &CostView::momentChosen, this, showMoment);
    connect(&m_trace->memoryView(), &MemoryView::activated, this, [this] { m_viewTabs->setCurrentWidget(m_trace); });
    connect(m_editor, &EditorPane::lineNoteClicked, this, [this](const Place &place) {
        m_viewTabs->setCurrentWidget(&m_trace->costView());
        m_trace->costView().showLine(place);
    });
    connect(m_results, &ResultsView::cellChosen, this, [this](const QString &buffer, std::uint64_t element) {
        const Text whyNot =
            m_trace->showWriterOf(buffer, element, workspace()->outcome->params, m_results->currentFrame());
        if (whyNot.isEmpty())
            m_viewTabs->setCurrentWidget(m_trace);
        announce(whyNot);
    });
    connect(m_trace, &TracePanel::traced, this, [this](const Findings &found) {
        m_workspaces.at(m_active).traced = withoutExperimentLines(found);
        showFindings();
        simulated(m_trace->outcome());
    });
    connect(this, &Workbench::runningChanged, m_trace, &TracePanel::setPaused);
}

void Workbench::addActions()
{
    m_actions.add("view.memory", Text::tr("&Memory"), {Qt::CTRL | Qt::SHIFT | Qt::Key_M},
                  [this] { m_viewTabs->setCurrentWidget(m_trace); });
    m_actions.add("view.cost", Text::tr("&Cost"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
                  [this] { m_viewTabs->setCurrentWidget(&m_trace->costView()); });
    m_actions.add("run.run", Text::tr("&Run"),
                  {Qt::CTRL | Qt::Key_Return, Qt::Key_F5, Qt::CTRL | Qt::Key_R, Qt::CTRL | Qt::Key_Enter},
                  [this] { run(); });
    m_actions.add("run.stop", Text::tr("&Stop"), {Qt::SHIFT | Qt::Key_F5}, [this] { stop(); })->setEnabled(false);
    m_actions.add("view.results", Text::tr("&Results"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R},
                  [this] { m_viewTabs->setCurrentWidget(m_results); });
    m_actions.add("view.timings", Text::tr("T&imings"), {Qt::CTRL | Qt::SHIFT | Qt::Key_T},
                  [this] { m_viewTabs->setCurrentWidget(m_timings); });
    m_actions.add("view.speed", Text::tr("&Speed"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D},
                  [this] { m_viewTabs->setCurrentWidget(m_speed); });
    m_actions.add("view.timeline", Text::tr("Timeli&ne"), {Qt::CTRL | Qt::SHIFT | Qt::Key_I},
                  [this] { showTimeline(); });
    m_actions.add("view.nextProblem", Text::tr("Next pro&blem"), {Qt::Key_F8}, [this] { showNextProblem(); });
    m_actions.add("view.nextPane", Text::tr("Next p&ane"), {Qt::Key_F6}, [this] { focusNextPane(); });
}

void Workbench::adopt(Document *document)
{
    m_workspaces.emplace(document, Workspace{LaunchFile(document->path())});
    connect(document, &Document::edited, this, [this, document] {
        if (document != m_active)
            ++m_workspaces.at(document).revision;
        // Output or a report gives its room back to the code.
        if (isPresenting())
            m_messageTabs->setCurrentWidget(m_problems);
        noteEdit();
    });
    connect(document, &Document::pathChanged, this, [this, document](const QString &oldPath) {
        for (Finding &finding : m_workspaces.at(document).findings) {
            if (finding.place.file == oldPath)
                finding.place.file = document->path();
            if (m_workspaces.at(document).hostOutcome)
                finding.moment.reset();
        }
        // Another ending may be another language, and the traces of a host program name its old file.
        if (document == m_active && (isHostActive() || m_showsHostViews))
            QMetaObject::invokeMethod(this, [this] { activate(m_active); }, Qt::QueuedConnection);
        showFindings();
    });
}

void Workbench::forget(Document *document)
{
    Q_EMIT aboutToForget(document);
    if (document == m_running) {
        stop();
        m_host.cancel();
        m_running = nullptr;
        announce(Text::tr("Stopped."));
    }
    if (document == m_active) {
        activate(nullptr);
        // The tab in front may have been one of its files, and then stays in front.
        const auto activateCurrent = [this] {
            if (m_active == nullptr && m_editor->current() != nullptr)
                activate(sourceFor(m_editor->current()));
        };
        QMetaObject::invokeMethod(this, activateCurrent, Qt::QueuedConnection);
    }
    document->disconnect(this);
    m_workspaces.erase(document);
    showSweepLaunch();
}

void Workbench::activate(Document *document)
{
    m_active = document;
    m_runWanted = false;
    m_actions.at("run.run")->setEnabled(document != nullptr);
    m_trace->clear();
    if (document != nullptr)
        m_workspaces.at(document).traced.clear();
    showViewsThatApply();
    activated();
    showSweepLaunch();
    showFindings();
    showOutcome();
    showHistory();
    if (m_running == nullptr && !m_sweeping)
        announce({});
    // A header may have changed since this source was last in front.
    if (document != nullptr && workspace()->outcomeRevision != workspace()->revision)
        m_workspaces.at(document).checkedRevision = 0;
    else if (document != nullptr && workspace()->checkedRevision == workspace()->revision)
        simulate();
    check();
}

Findings Workbench::findings() const
{
    return m_active == nullptr ? Findings() : mergeFindings(workspace()->findings, workspace()->traced);
}

void Workbench::showFindings()
{
    const Findings shown = findings();
    m_problems->setFindings(shown);
    m_editor->setFindings(shown);
    m_messageTabs->setTabText(m_messageTabs->indexOf(m_problems),
                              shown.empty() ? tr("Problems") : tr("Problems (%L1)").arg(shown.size()));
    arrangeMessages();
}

void Workbench::showHistory()
{
    const RunHistory history = m_active == nullptr ? RunHistory() : workspace()->history;
    m_timings->setHistory(history);
    m_roofline->setHistory(history);
}

void Workbench::showOutcome()
{
    const Workspace *shown = workspace();
    m_results->setOutcome(shown == nullptr ? nullptr : shown->outcome);
    m_results->setStale(shown != nullptr && shown->outcome && shown->outcomeRevision != shown->revision);
    m_timeline->setSubject(shown == nullptr ? TimelineSubject() : shown->timeline);
    m_timeline->setStale(shown != nullptr && shown->outcomeRevision != shown->revision);
    m_output->setLog(shown == nullptr ? QString() : shown->printed);
    if (isHostActive())
        showHostOutcome();
    m_buildLog->setLog(shown == nullptr ? QString() : shown->buildLog);
}

void Workbench::showNextProblem()
{
    if (m_active == nullptr)
        return;
    int line = 0;
    int column = 0;
    m_editor->currentEditor()->getCursorPosition(&line, &column);
    std::vector<Place> places;
    for (const Finding &finding : findings()) {
        if (finding.place.line > 0)
            places.push_back(finding.place);
    }
    const auto order = [](const Place &place) { return std::pair(place.file, place.line); };
    std::ranges::sort(places, {}, order);
    const auto next = std::ranges::upper_bound(places, std::pair(m_editor->current()->path(), line + 1), {}, order);
    m_messageTabs->setCurrentWidget(m_problems);
    if (!places.empty())
        m_editor->showPlace(next == places.end() ? places.front() : *next);
}

void Workbench::focusNextPane()
{
    const QList<QWidget *> panes = {m_editor, m_messageTabs, m_viewTabs, widget(0)};
    const auto present = std::ranges::find_if(
        panes, [](const QWidget *pane) { return pane->isAncestorOf(QApplication::focusWidget()); });
    const qsizetype from = present == panes.end() ? -1 : present - panes.begin();
    for (qsizetype step = 1; step <= panes.size(); ++step) {
        QWidget *pane = panes[(from + step) % panes.size()];
        QList<QWidget *> candidates = pane->findChildren<QWidget *>();
        if (const auto *tabs = qobject_cast<QTabWidget *>(pane))
            candidates = {tabs->tabBar()};
        else if (pane == m_editor && m_editor->currentEditor() != nullptr)
            candidates = {m_editor->currentEditor()};
        for (QWidget *candidate : std::as_const(candidates)) {
            if (candidate->isVisible() && (candidate->focusPolicy() & Qt::TabFocus) != 0) {
                candidate->setFocus(Qt::ShortcutFocusReason);
                return;
            }
        }
    }
}

QByteArray Workbench::saveLayout() const
{
    if (isPresenting())
        return m_deskLayout;
    QByteArray layout;
    QDataStream stream(&layout, QIODevice::WriteOnly);
    stream << saveState() << (m_rowsBeforeLoan.isEmpty() ? m_editorColumn->saveState() : m_rowsBeforeLoan);
    return layout;
}

void Workbench::restoreLayout(const QByteArray &layout)
{
    QByteArray columns;
    QByteArray rows;
    QDataStream stream(layout);
    stream >> columns >> rows;
    restoreState(columns);
    m_editorColumn->restoreState(rows);
}

void Workbench::showEvent(QShowEvent *event)
{
    QSplitter::showEvent(event);
    if (!std::exchange(m_isAwake, true)) {
        check();
        warmUp();
    }
}

} // namespace clatelier
