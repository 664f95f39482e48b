#include "learn/lesson_bench.h"

#include "course/moments.h"
#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "editor/line_marks.h"
#include "editor/problems_view.h"
#include "experiment/params.h"
#include "memory/memory_view.h"
#include "playground/trace_panel.h"
#include "reader/check_report.h"
#include "results/results_view.h"
#include "speed/speed_view.h"
#include "timeline/timeline_view.h"
#include "ui/banner.h"
#include "ui/live.h"

#include <QApplication>
#include <QLabel>
#include <QPointer>
#include <QTabWidget>

namespace clatelier {

namespace {

Text sizesOfLaunch(const TraceOutcome *outcome)
{
    if (outcome == nullptr || !outcome->trace || outcome->trace->launches.empty())
        return {};
    const std::vector<TraceLaunch> &launches = outcome->trace->launches;
    if (launches.size() > 1)
        return Text::tr("%n launch(es), one after the other", nullptr, std::ssize(launches));
    const auto sizes = [&launches](const Triple &triple) {
        return formatShape(Shape(triple.begin(), triple.begin() + launches.front().dimensions));
    };
    return Text::tr("Work-items: %1, in groups of %2")
        .args(sizes(launches.front().global), sizes(launches.front().local));
}

/// Sizes that the text has chosen for a device are for Run alone, and the simulator keeps to the usual ones.
Experiment launchOfMoment(const Lesson &lesson, Moment moment, const QString &answerPath)
{
    Experiment launch = experimentOfMoment(lesson, moment, answerPath);
    if (moment.showsResults && launch.small.items.empty() && !moment.variation.params.isMissing()) {
        moment.variation = {};
        launch.small = experimentOfMoment(lesson, moment, answerPath).params;
    }
    return launch;
}

} // namespace

LessonBench::LessonBench(Actions &actions, ProgressStore &store, QWidget *text, QWidget *parent)
    : Workbench(actions, text, parent),
      m_store(store),
      m_report(new CheckReport),
      m_compare(new ComparePanel),
      m_launchSizes(makeLabel({}, "muted")),
      m_launchBanner(new Banner)
{
    setCollapsible(0, false);
    setStretchFactor(0, 1);
    setSizes({335, 475, 470});
    qobject_cast<QSplitter *>(widget(1))->setSizes({370, 255});

    editor().setWithholdsFixes(true);
    problems().setWithholdsFixes(true);
    m_launchSizes->setObjectName(u"launchSizes"_s);
    m_launchSizes->setWordWrap(false);
    m_launchSizes->setIndent(10);
    m_launchSizes->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    editor().addCornerWidget(m_launchSizes);
    m_launchBanner->setObjectName(u"launchBanner"_s);
    tracePanel().replaceScopeRow(m_launchBanner);

    const int reportTab = messageTabs().insertTab(1, m_report, {});
    const int compareTab = viewTabs().addTab(m_compare, {});
    viewTabs().setTabVisible(compareTab, false);
    onLanguageChange(this, [this, reportTab, compareTab] {
        messageTabs().setTabText(reportTab, tr("Check", "title of the tab with the report"));
        viewTabs().setTabText(compareTab, tr("Compare", "title of a tab"));
    });
    // A beginner who clicks after the end of a line wants to type there, and has not heard of the Cost view.
    connect(&editor(), &EditorPane::opened, this,
            [](const Document *document) { document->editor().lineMarks().setNotesClickable(false); });
    connect(&editor(), &EditorPane::aboutToClose, this, [this](const Document *document) {
        if (document == m_example)
            m_example = nullptr;
        showColumns();
    });
    connect(&viewTabs(), &QTabWidget::currentChanged, this, [this](int tab) { viewTabs().setTabVisible(tab, true); });
    connect(m_compare, &ComparePanel::codeChosen, this, &LessonBench::replaceAnswer);
    connectStore();
    connectReport();
    activate(nullptr);
}

LessonBench::~LessonBench()
{
    // A check may be waiting for it.
    m_prepareLane.stop();
}

void LessonBench::closeLesson()
{
    stop();
    announce({});
    takeRoomFromMessages();
    m_answer = m_kernel = nullptr;
    m_companions.clear();
    editor().closeAll();
}

void LessonBench::setLesson(std::shared_ptr<const Course> course, const QString &lessonId)
{
    closeLesson();
    m_course = std::move(course);
    m_lesson = &m_course->at(lessonId);
    m_report->setLesson(m_course, lessonId);
    m_report->clear();
    clearMeasurements();
    m_launchNote = {};
    m_owesCompare = false;
    messageTabs().setCurrentWidget(&problems());
    viewTabs().setTabVisible(viewTabs().indexOf(m_compare), false);
    if (m_lesson->task)
        openAnswer();
    // The column has no room for all the views, and most lessons no use for these two until they are asked for.
    const bool measures =
        std::ranges::any_of(m_lesson->moments, [](const Moment &moment) { return moment.measurement.has_value(); });
    viewTabs().setTabVisible(viewTabs().indexOf(&speedView()), measures);
    viewTabs().setTabVisible(viewTabs().indexOf(&timeline()), hasProgram());
    if (hasProgram())
        showTimeline();
    else
        viewTabs().setCurrentWidget(&tracePanel());
    problems().setEmptyTexts(
        Text::tr("No problems so far"),
        hasProgram() ? Text::tr("Mistakes appear here after Run. Press Check to see if the task is solved.")
                     : Text::tr("Mistakes appear here as you type. Press Check to see if the task is solved."));
    showColumns();
    prepareCheck();
}

void LessonBench::setTranslation(std::shared_ptr<const Course> course)
{
    m_lesson = &course->at(m_lesson->id);
    m_course = std::move(course);
    m_report->setLesson(m_course, m_lesson->id);
    // Their links bear the titles of lessons.
    showFindings();
    if (m_answer != nullptr) {
        fillCompare();
        showStoredCode();
    }
    if (hasProgram())
        showCompanions();
    if (m_example != nullptr) {
        try {
            const QString source = m_lesson->readSource(m_exampleSource);
            m_example->editor().setReadOnly(false);
            m_example->editor().setText(source);
            m_example->editor().setReadOnly(true);
        } catch (const Failure &failure) {
            editor().showProblem(failure.finding());
        }
    }
}

void LessonBench::showColumns()
{
    const bool hasCode = (m_lesson != nullptr && m_lesson->task) || m_example != nullptr;
    setColumnsFilled(hasCode, hasCode || !m_measuredMoments.empty());
}

void LessonBench::setPresenting(bool presents)
{
    if (presents) {
        m_owesCompare = viewTabs().isTabVisible(viewTabs().indexOf(m_compare));
        if (viewTabs().currentWidget() == m_compare)
            hasProgram() ? showTimeline() : showView(&tracePanel());
    } else if (m_owesCompare) {
        fillCompare();
    }
    setViewOffered(m_compare, m_owesCompare && !presents);
    Workbench::setPresenting(presents);
}

Workbench::LaunchFitter LessonBench::launchFitter() const
{
    if (active() != m_answer)
        return [launch = workspace()->launch.experiment()](const Signatures & /*kernels*/) { return launch; };
    return [binder = m_binder, course = m_course, lesson = m_lesson, launch = m_launch, source = m_answer->text()](
               const Signatures & /*kernels*/) { return binder->bind(*lesson, launch, source); };
}

void LessonBench::activated()
{
    m_wantedMoment.reset();
    setLiveText(m_launchSizes, {});
    showLaunchNote();
    tracePanel().memoryView().showStart();
}

void LessonBench::simulated(const TraceOutcome *outcome)
{
    if (outcome != nullptr)
        setLiveText(m_launchSizes, sizesOfLaunch(outcome));
    if (m_tellsOfMissedMoment)
        showLaunchNote();
    const std::optional<Moment> moment = std::exchange(m_wantedMoment, std::nullopt);
    if (!moment)
        return;
    const bool hasRun = outcome != nullptr && outcome->trace;
    if (const std::optional<EventId> event = hasRun ? findMoment(*moment, *outcome) : std::nullopt) {
        MemoryView &view = tracePanel().memoryView();
        view.letGo();
        moment->mark == Moment::Mark::End ? view.showEnd() : view.showPictureOf(*event);
    } else if (hasRun || outcome == nullptr) {
        m_tellsOfMissedMoment = true;
        m_launchBanner->say("warning",
                            hasRun
                                ? Text::tr("Your code does not come to that moment yet. Follow the link again when you "
                                           "have got further with the task.")
                                : Text::tr("That moment cannot be shown until the errors under Problems are mended."),
                            {{Text::tr("Close"), [this] { showLaunchNote(); }}});
    }
}

void LessonBench::showMoment(const QString &name)
{
    const Moment *moment = m_lesson->findMoment(name);
    if (moment != nullptr && moment->measurement) {
        showMeasurement(*moment);
        return;
    }
    const QPointer<QWidget> focused = QApplication::focusWidget();
    try {
        if (moment == nullptr || (moment->example.isEmpty() && m_answer == nullptr))
            throw Failure(badInput("unknown-moment", Text::tr("This lesson has no moment called `%1`.").args(name)));
        if (moment->showsTimeline) {
            runProgramMoment(*moment);
            if (focused)
                focused->setFocus();
            return;
        }
        const Experiment experiment =
            launchOfMoment(*m_lesson, *moment, m_answer == nullptr ? QString() : m_answer->path());
        if (moment->example.isEmpty()) {
            const bool isVaried = !moment->variation.params.isMissing() || !moment->variation.inputs.isMissing();
            showAnswer();
            setLaunch(experiment, isVaried ? Text::tr("The text has chosen other values for this run.") : Text());
        } else {
            openExample(experiment);
        }
    } catch (const Failure &failure) {
        editor().showProblem(failure.finding());
        announce(failure.finding().title);
        return;
    }
    // One who follows a link reads on from there.
    if (focused)
        focused->setFocus();
    noteEdit();
    if (moment->showsResults) {
        viewTabs().setCurrentWidget(&results());
        run();
    } else {
        m_wantedMoment = *moment;
        viewTabs().setCurrentWidget(&tracePanel());
        check();
    }
}

void LessonBench::openExample(const Experiment &experiment)
{
    lendExample(experiment.sourcePath(), experiment.sourcePath());
    spaceOf(m_example).launch.edit(experiment);
}

void LessonBench::lendExample(const QString &source, const QString &path)
{
    const QString text = m_lesson->readSource(source);
    if (m_example != nullptr)
        editor().close(m_example);
    m_example = editor().lend(path, text, Document::Custody::LentReadOnly);
    m_exampleSource = source;
    editor().bannerOf(m_example).say(
        "info", Text::tr("This example is read-only."),
        {{m_answer == nullptr ? Text::tr("Close") : Text::tr("Back to your code"), [this] { showAnswer(); }}});
    showColumns();
}

void LessonBench::showAnswer()
{
    if (m_example == nullptr)
        return;
    if (hasProgram())
        editor().showPlace({m_answer->path()});
    editor().close(m_example);
}

void LessonBench::setLaunch(const Experiment &launch, const Text &note)
{
    m_launch = launch;
    m_case = {};
    const bool hadNote = !std::exchange(m_launchNote, note).isEmpty();
    if (!hasProgram()) {
        spaceOf(m_answer).launch.edit(launch);
        showLaunchNote();
    } else if (!note.isEmpty()) {
        // It bears on Run, whichever view is in front.
        editor().bannerOf(m_answer).say("info", note, {{Text::tr("Lesson's launch"), [this] { restoreLaunch(); }}});
    } else if (hadNote) {
        editor().bannerOf(m_answer).hide();
    }
}

void LessonBench::restoreLaunch()
{
    setLaunch(launchOfCase(0), {});
    noteEdit();
    check();
}

void LessonBench::showLaunchNote()
{
    m_tellsOfMissedMoment = false;
    if (m_launchNote.isEmpty() || m_answer == nullptr || active() != m_answer || hasProgram())
        m_launchBanner->hide();
    else
        m_launchBanner->say("info", m_launchNote, {{Text::tr("Lesson's launch"), [this] { restoreLaunch(); }}});
}

Experiment LessonBench::launchOfCase(std::size_t index) const
{
    return experimentOfCase(*m_lesson->task, index, m_answer->path());
}

} // namespace clatelier
