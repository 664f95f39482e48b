#include "playground/playground_page.h"

#include "cost/cost_view.h"
#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "editor/problems_view.h"
#include "launch/launch_form.h"
#include "memory/memory_view.h"
#include "playground/log_view.h"
#include "playground/trace_panel.h"
#include "results/results_view.h"
#include "ui/actions.h"
#include "ui/banner.h"
#include "ui/live.h"
#include "ui/theme.h"

#include <QApplication>
#include <QDataStream>
#include <QFileInfo>
#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

namespace clatelier {

namespace {

constexpr auto newKernel = u"kernel void my_kernel(global const float *in, global float *out, int n)\n"
                           "{\n"
                           "    int i = get_global_id(0);\n"
                           "    if (i < n)\n"
                           "        out[i] = in[i] * in[i];\n"
                           "}\n";

bool isHeader(const Document &document)
{
    return QStringList{u"h"_s, u"hpp"_s, u"clh"_s, u"inc"_s}.contains(QFileInfo(document.path()).suffix(),
                                                                      Qt::CaseInsensitive);
}

} // namespace

PlaygroundPage::PlaygroundPage(Actions &actions, QWidget *parent)
    : QSplitter(parent),
      m_actions(actions),
      m_editor(new EditorPane(actions)),
      m_form(new LaunchForm),
      m_launchNote(new Banner),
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
      m_viewTabs(new QTabWidget)
{
    setHandleWidth(1);
    addWidget(makeLaunchColumn());
    addWidget(makeEditorColumn());
    addWidget(makeViewColumn());
    setCollapsible(1, false);
    setStretchFactor(1, 1);
    setStretchFactor(2, 1);
    setSizes({255, 525, 500});
    addActions();
    connectTrace();

    m_checkTimer.setSingleShot(true);
    // Long enough that a word is not called unknown while it is being typed.
    m_checkTimer.setInterval(std::chrono::milliseconds(250));
    connect(&m_checkTimer, &QTimer::timeout, this, &PlaygroundPage::check);
    connect(m_editor, &EditorPane::opened, this, &PlaygroundPage::adopt);
    connect(m_editor, &EditorPane::aboutToClose, this, &PlaygroundPage::forget);
    connect(m_editor, &EditorPane::currentChanged, this, [this](Document *document) {
        if (document != m_active && (document == nullptr || m_active == nullptr || !isHeader(*document)))
            activate(document);
    });
    m_editor->setAttachmentSaver([this](Document &document) { return saveLaunch(document); });
    m_editor->setSourceProvider([this](const Document &document) {
        try {
            return sourceOf(m_workspaces.at(&document).launch.experiment(), m_editor->openFiles());
        } catch (const Failure &) {
            return SourceInput{document.path(), document.text(), {}, m_editor->openFiles()};
        }
    });
    activate(nullptr);
}

PlaygroundPage::~PlaygroundPage()
{
    // The editor outlives the members that its signals would reach.
    m_editor->disconnect(this);
    // And this uses the editor to its last.
    delete m_trace;
}

const Workspace *PlaygroundPage::workspace() const
{
    return m_active == nullptr ? nullptr : &m_workspaces.at(m_active);
}

QWidget *PlaygroundPage::makeLaunchColumn()
{
    auto *column = new QWidget;
    column->setMinimumWidth(240);
    auto *layout = new QVBoxLayout(column);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    auto *noteRow = new QVBoxLayout;
    noteRow->setContentsMargins(10, 6, 10, 0);
    noteRow->addWidget(m_launchNote);
    m_launchNote->setObjectName(u"launchNote"_s);
    m_launchNote->setStacked();
    layout->addLayout(noteRow);
    layout->addWidget(m_form, 1);
    connect(m_form, &LaunchForm::edited, this, [this](const Experiment &experiment) {
        m_workspaces.at(m_active).launch.edit(experiment);
        attachLaunch(m_active);
        noteEdit();
    });
    return column;
}

QWidget *PlaygroundPage::makeEditorColumn()
{
    m_output->setObjectName(u"output"_s);
    m_buildLog->setObjectName(u"buildLog"_s);
    for (QWidget *page : std::initializer_list<QWidget *>{m_problems, m_output, m_buildLog})
        m_messageTabs->addTab(page, {});
    onLanguageChange(this, [this] {
        m_messageTabs->setTabText(1, tr("Output"));
        m_messageTabs->setTabText(2, tr("Build log"));
        showFindings();
    });
    connect(m_problems, &ProblemsView::placeChosen, m_editor, &EditorPane::showPlace);
    connect(m_problems, &ProblemsView::fixChosen, m_editor, &EditorPane::applyFix);

    setRole(m_editorColumn, "panel");
    m_editorColumn->setHandleWidth(1);
    m_editorColumn->addWidget(m_editor);
    m_editorColumn->addWidget(m_messageTabs);
    m_editorColumn->setCollapsible(0, false);
    m_editorColumn->setStretchFactor(0, 3);
    m_editorColumn->setStretchFactor(1, 1);
    m_editorColumn->setSizes({420, 200});
    return m_editorColumn;
}

QWidget *PlaygroundPage::makeViewColumn()
{
    m_viewTabs->setObjectName(u"views"_s);
    for (QWidget *page : std::initializer_list<QWidget *>{m_trace, &m_trace->costView(), m_results, m_timings})
        m_viewTabs->addTab(page, {});
    onLanguageChange(this, [this] {
        m_viewTabs->setTabText(0, tr("Memory"));
        m_viewTabs->setTabText(1, tr("Cost"));
        m_viewTabs->setTabText(2, tr("Results"));
        m_viewTabs->setTabText(3, tr("Timings"));
    });
    connect(m_timings, &TimingsView::clearRequested, this, [this] {
        m_workspaces.at(m_active).history.clear();
        m_timings->setHistory({});
    });
    connect(m_timings, &TimingsView::restoreRequested, this, [this](const QString &source) {
        m_editor->showPlace({m_active->path(), 1});
        m_active->editor().selectAll();
        m_active->editor().replaceSelectedText(source);
    });
    return m_viewTabs;
}

void PlaygroundPage::connectTrace()
{
    const auto showMoment = [this](EventId event) {
        m_viewTabs->setCurrentWidget(m_trace);
        m_trace->memoryView().showMoment(event);
    };
    connect(m_problems, &ProblemsView::momentChosen, this, showMoment);
    connect(&m_trace->costView(), &CostView::momentChosen, this, showMoment);
    connect(&m_trace->memoryView(), &MemoryView::activated, this, [this] { m_viewTabs->setCurrentWidget(m_trace); });
    connect(m_editor, &EditorPane::lineNoteClicked, this, [this](const Place &place) {
        m_viewTabs->setCurrentWidget(&m_trace->costView());
        m_trace->costView().showLine(place);
    });
    connect(m_results, &ResultsView::cellChosen, this, [this](const QString &buffer, std::uint64_t element) {
        const Text whyNot = m_trace->showWriterOf(buffer, element, workspace()->outcome->params);
        if (whyNot.isEmpty())
            m_viewTabs->setCurrentWidget(m_trace);
        announce(whyNot);
    });
    connect(m_trace, &TracePanel::traced, this, [this](const Findings &found) {
        m_workspaces.at(m_active).traced = withoutExperimentLines(found);
        showFindings();
    });
    connect(this, &PlaygroundPage::runningChanged, m_trace, &TracePanel::setPaused);
}

void PlaygroundPage::addActions()
{
    m_actions.add("view.memory", Text::tr("&Memory"), {Qt::CTRL | Qt::SHIFT | Qt::Key_M},
                  [this] { m_viewTabs->setCurrentWidget(m_trace); });
    m_actions.add("view.cost", Text::tr("&Cost"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
                  [this] { m_viewTabs->setCurrentWidget(&m_trace->costView()); });
    m_actions.add("file.new", Text::tr("&New kernel"), {QKeySequence::New},
                  [this] { m_editor->create(QString::fromUtf16(newKernel)); });
    m_actions.add("file.open", Text::tr("&Open…"), {QKeySequence::Open}, [this] { chooseFile(); });
    m_actions.add("file.examples", Text::tr("&Examples…"), {Qt::CTRL | Qt::Key_E}, [this] { showGallery(); });
    m_actions.add("file.saveExperiment", Text::tr("Save as e&xperiment…"), {}, [this] { saveExperiment(); });
    m_actions.add("run.run", Text::tr("&Run"),
                  {Qt::CTRL | Qt::Key_Return, Qt::Key_F5, Qt::CTRL | Qt::Key_R, Qt::CTRL | Qt::Key_Enter},
                  [this] { run(); });
    m_actions.add("run.stop", Text::tr("&Stop"), {Qt::SHIFT | Qt::Key_F5}, [this] { stop(); })->setEnabled(false);
    m_actions.add("view.results", Text::tr("&Results"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R},
                  [this] { m_viewTabs->setCurrentWidget(m_results); });
    m_actions.add("view.timings", Text::tr("T&imings"), {Qt::CTRL | Qt::SHIFT | Qt::Key_T},
                  [this] { m_viewTabs->setCurrentWidget(m_timings); });
    m_actions.add("view.nextProblem", Text::tr("Next pro&blem"), {Qt::Key_F8}, [this] { showNextProblem(); });
    m_actions.add("view.nextPane", Text::tr("Next p&ane"), {Qt::Key_F6}, [this] { focusNextPane(); });
    QAction *form = m_actions.add("view.launch", Text::tr("Show or hide the launch &form"), {Qt::CTRL | Qt::Key_B},
                                  [this] { widget(0)->setVisible(widget(0)->isHidden()); });
    form->setAutoRepeat(false);
}

void PlaygroundPage::activate(Document *document)
{
    m_active = document;
    m_runWanted = false;
    for (const char *id : {"run.run", "file.saveExperiment"})
        m_actions.at(id)->setEnabled(document != nullptr);
    m_trace->clear();
    if (document != nullptr)
        m_workspaces.at(document).traced.clear();
    showLaunch();
    showFindings();
    showOutcome();
    m_timings->setHistory(document == nullptr ? std::vector<RunRecord>() : workspace()->history);
    if (m_running == nullptr)
        announce({});
    // A header may have changed since this source was last in front.
    if (document != nullptr && workspace()->outcomeRevision != workspace()->revision)
        m_workspaces.at(document).checkedRevision = 0;
    else if (document != nullptr && workspace()->checkedRevision == workspace()->revision)
        simulate();
    check();
}

void PlaygroundPage::showLaunch()
{
    const Workspace *shown = workspace();
    if (shown == nullptr)
        m_form->setExperiment({}, {}, {});
    else
        m_form->setExperiment(shown->launch.experiment(), shown->kernels.value_or(Signatures()), shown->types);
    if (!m_form->experiment().isGuessed || m_form->experiment().launches.empty()) {
        m_launchNote->hide();
    } else if (m_launchNote->isHidden()) {
        m_launchNote->say("info",
                          Text::tr("This launch was guessed from the kernel's signature. Change whatever you like."),
                          {{Text::tr("Save as experiment…"), [this] { saveExperiment(); }}});
    }
}

Findings PlaygroundPage::findings() const
{
    return m_active == nullptr ? Findings() : mergeFindings(workspace()->findings, workspace()->traced);
}

void PlaygroundPage::showFindings()
{
    const Findings shown = findings();
    m_problems->setFindings(shown);
    m_editor->setFindings(shown);
    m_messageTabs->setTabText(0, shown.empty() ? tr("Problems") : tr("Problems (%L1)").arg(shown.size()));
}

void PlaygroundPage::showOutcome()
{
    const Workspace *shown = workspace();
    m_results->setOutcome(shown == nullptr ? nullptr : shown->outcome);
    m_results->setStale(shown != nullptr && shown->outcome && shown->outcomeRevision != shown->revision);
    m_output->setLog(shown == nullptr ? QString() : shown->printed);
    m_buildLog->setLog(shown == nullptr ? QString() : shown->buildLog);
}

void PlaygroundPage::showNextProblem()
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

void PlaygroundPage::focusNextPane()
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

QByteArray PlaygroundPage::saveLayout() const
{
    QByteArray layout;
    QDataStream stream(&layout, QIODevice::WriteOnly);
    stream << saveState() << m_editorColumn->saveState();
    return layout;
}

void PlaygroundPage::restoreLayout(const QByteArray &layout)
{
    QByteArray columns;
    QByteArray rows;
    QDataStream stream(layout);
    stream >> columns >> rows;
    restoreState(columns);
    m_editorColumn->restoreState(rows);
}

bool PlaygroundPage::event(QEvent *event)
{
    if (event->type() == QEvent::WindowActivate)
        followExperimentFile();
    return QSplitter::event(event);
}

} // namespace clatelier
