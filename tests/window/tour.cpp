#include "window/tour.h"

#include "classroom/checkpoints.h"
#include "cost/cost_view.h"
#include "cuda/cuda_page.h"
#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "experiment/files.h"
#include "learn/lesson_bench.h"
#include "memory/memory_view.h"
#include "playground/trace_panel.h"
#include "reader/check_report.h"
#include "results/results_view.h"
#include "speed/speed_view.h"
#include "teaching/grading_view.h"
#include "timeline/lane_figure.h"
#include "timings/timings_view.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QLineEdit>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTabBar>
#include <QToolButton>

namespace clatelier {

namespace {

/// It has a race, a stray write and an unset result, and a buffer for each kind of view.
constexpr auto tourSource = R"(kernel void spread(global const float *in, global float *out, global float *plate,
                   global float *cube, global float4 *stars, global uchar4 *photo)
{
    local float tile[8];
    int i = get_global_id(0), lid = get_local_id(0);
    tile[lid] = in[i];
    if (i > 0) out[i + 1] = tile[7 - lid];
    plate[i] += 0.5f * i;
    cube[i] = i;
    stars[i] = (float4)(i, i * i, 0, 1);
    photo[i] = (uchar4)(16 * i, 0, 255, 255);
}
)";

constexpr auto tourLaunch = R"toml(format = 1
source = "k.cl"
params.n = 16
buffers.in = { type = "float", shape = ["n"], fill = "i + 0.5" }
buffers.out = { type = "float", shape = ["n"], expect = "in[i / 8 * 8 + 7 - i % 8]" }
buffers.plate = { type = "float", shape = [4, 4], fill = "0" }
buffers.cube = { type = "float", shape = [4, 2, 2] }
buffers.stars = { type = "float4", shape = ["n"] }
buffers.photo = { type = "uchar4", shape = [4, 4] }
launch = [{ kernel = "spread", global = ["n"], local = [8], steps = 2, bytes = "48 * n", operations = "3 * n" }]
)toml";

} // namespace

void Tour::speak(const QString &language)
{
    if (std::exchange(m_language, language) == language)
        return;
    const int editions = m_editions;
    child<QAction>(qPrintable("language."_L1 + language)).trigger();
    waitFor([&] { return m_editions > editions; });
}

void Tour::takeTour(const QStringList &languages, const CourseChoice &course)
{
    const auto inEachLanguage = [&](const std::function<void()> &see) {
        for (const QString &language : languages) {
            speak(language);
            m_language = language;
            see();
        }
        speak(u"en"_s);
    };
    begin(course);
    inEachLanguage([this] {
        seeBenches(u"fresh"_s);
        seeMenusAndDialogs();
    });
    makeMistakes();
    inEachLanguage([this] { seeBenches(u"failed"_s); });
    mendMistakes();
    inEachLanguage([this] {
        stopAt(u"learn-passed"_s, window());
        trigger("page.playground");
        trigger("view.timings");
        seeTabs(u"timings"_s, child<TimingsView>());
        seeResults();
        seeSweeps();
        trigger("page.learn");
    });
    inEachLanguage([this] { seeCourse(); });
    seeClassroom(inEachLanguage);
    runHostProgram();
    inEachLanguage([this] {
        seeTabs(u"host"_s, bench());
        seeMenu(u"menu-timeline"_s, *child<QToolButton>("timelineOptions").menu());
    });
    page().open(projectPath(u"tests/port/programs/nbody.cu"_s));
    inEachLanguage([this] { seeCuda(); });
    beginPresenting();
    inEachLanguage([this] { stopAt(u"presenting"_s, window()); });
    trigger("present.mode");
}

void Tour::begin(const CourseChoice &course)
{
    start({}, course);
    m_language = u"en"_s;
    QObject::connect(&window().learn(), &LearnPage::courseChanged, &window(), [this] { ++m_editions; });
    waitFor([this] { return child<QComboBox>("device").count() > 0; });
}

void Tour::makeMistakes()
{
    scratch().write(u"k.cl"_s, tourSource);
    page().open(scratch().write(u"k.toml"_s, tourLaunch));
    settle();
    runAndWait();
    click("buffers.in.more");
    trigger("edit.replace");
    QTest::keyClicks(&child<QLineEdit>("findPattern"), u"tile"_s);
    settle();
    ASSERT_GE(bench().findings().size(), 2);

    window().learn().openLesson(u"barriers"_s);
    settle();
    click("choice:who-is-first:0");
    trigger("learn.hint");
    replaceCode(readTextFile(projectPath(u"lessons/barriers/wrong/no-barrier.cl"_s)).text);
    trigger("learn.solution");
    checkAndWait();
    ASSERT_EQ(child<CheckReport>().outcome()->mistake, u"no-barrier"_s);
}

void Tour::mendMistakes()
{
    trigger("page.playground");
    click("findClose");
    edit("if (i > 0) out[i + 1]", "barrier(CLK_LOCAL_MEM_FENCE);\n    out[i]");
    settle();
    for (int run = 0; run < 2; ++run) {
        runAndWait();
        edit("cube[i] = i", "cube[i] = i + 1");
        settle();
    }
    ASSERT_THAT(bench().findings(), testing::IsEmpty());
    trigger("debug.toEnd");
    trigger("view.speed");
    // The kernel has a barrier, so the break-even page shows why it has no chart.
    for (const SpeedMode mode : {SpeedMode::BreakEven, SpeedMode::Sweep}) {
        child<SpeedView>().showMode(mode);
        fill(mode == SpeedMode::Sweep ? "sweepValues0" : "breakEvenValues0", "8, 16");
        click(mode == SpeedMode::Sweep ? "sweepStart" : "breakEvenStart");
        waitFor([this] { return !bench().isRunning(); });
    }

    trigger("page.learn");
    replaceCode(window().learn().lesson()->task->solution);
    checkAndWait();
    ASSERT_TRUE(child<CheckReport>().outcome()->hasPassed());
    trigger("debug.nextBarrier");
}

void Tour::runHostProgram()
{
    trigger("file.newC");
    // Comments would stay in the language in which the program was made.
    replaceCode(page().editor().current()->text());
    edit("clReleaseMemObject(in);", "clSetKernelArg(kernel, 7, sizeof in, &in);");
    page().setRunSettings({std::chrono::minutes(3)});
    runAndWait();
    ASSERT_EQ(bench().findings().size(), 2);
    auto &lanes = child<LaneFigure>();
    QTest::mouseClick(&lanes, Qt::LeftButton, {}, lanes.rectOf({.command = 0}).center().toPoint());
}

void Tour::trigger(const char *command) const
{
    (QByteArrayView(command).startsWith("learn.") ? window().learn().commands().at(command) : &child<QAction>(command))
        ->trigger();
}

void Tour::settle() const
{
    const auto &trace = *bench().findChild<TracePanel *>();
    const auto &memory = *trace.findChild<MemoryView *>();
    const auto &cost = *bench().findChild<CostView *>();
    const auto &results = *bench().findChild<ResultsView *>();
    // Each round may post the next one's layouts, and start more work.
    for (int round = 0; round < 4; ++round) {
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        waitForCheck();
        waitFor([&] { return !trace.isBusy() && memory.isSettled() && cost.isSettled() && results.isSettled(); });
        if (const auto *grading = window().findChild<GradingView *>())
            waitFor([grading] { return grading->hasListedLessons(); });
    }
}

void Tour::stopAt(const QString &stop, QWidget &shown)
{
    settle();
    if (const QString folder = qEnvironmentVariable("CLATELIER_SCREENSHOTS"); !folder.isEmpty()) {
        const QDir language(folder + u'/' + m_language);
        EXPECT_TRUE(language.mkpath(u"."_s) && shown.grab().save(language.filePath(stop + ".png"_L1)))
            << qPrintable(folder);
    }
    look(stop, shown);
}

void Tour::seeTabs(const QString &stop, const QWidget &area, QList<QWidget *> seen)
{
    stopAt(stop, window());
    QList<QTabBar *> bars = area.findChildren<QTabBar *>();
    bars.removeIf([&seen](QTabBar *bar) {
        return !bar->isVisible() || seen.contains(bar) || bar->objectName() == "pages"_L1 ||
               bar->objectName() == "editorTabs"_L1;
    });
    std::ranges::copy(bars, std::back_inserter(seen));
    for (QTabBar *bar : std::as_const(bars)) {
        const int first = bar->currentIndex();
        const QString name = bar->objectName().startsWith("qt_"_L1) ? bar->parent()->objectName() : bar->objectName();
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (tab == first || !bar->isTabVisible(tab) || !bar->isTabEnabled(tab))
                continue;
            bar->setCurrentIndex(tab);
            seeTabs(u"%1-%2%3"_s.arg(stop, name.isEmpty() ? u"tab"_s : name).arg(tab), area, seen);
        }
        bar->setCurrentIndex(first);
    }
}

void Tour::seeMenu(const QString &stop, QMenu &menu)
{
    menu.popup({});
    stopAt(stop, menu);
    menu.hide();
    for (const QAction *action : menu.actions()) {
        if (action->menu() != nullptr)
            seeMenu(u"%1-%2"_s.arg(stop).arg(menu.actions().indexOf(action)), *action->menu());
    }
}

void Tour::seeDialog(const QString &stop, const std::function<void()> &open)
{
    bool isSeen = false;
    // Some dialogs run their own event loop.
    QTimer::singleShot(0, &window(), [&] {
        for (QDialog *dialog : window().findChildren<QDialog *>()) {
            if (!dialog->isVisible())
                continue;
            stopAt("dialog-"_L1 + stop, *dialog);
            dialog->reject();
            isSeen = true;
            return;
        }
    });
    open();
    QApplication::processEvents();
    EXPECT_TRUE(isSeen) << qPrintable(stop);
    window().activateWindow();
}

void Tour::seeBenches(const QString &scene)
{
    for (const char *name : {"playground", "learn"}) {
        trigger(QByteArray("page.").append(name).constData());
        trigger("view.memory");
        seeTabs(u"%1-%2"_s.arg(QLatin1StringView(name), scene), bench());
    }
}

void Tour::seeResults()
{
    trigger("view.results");
    auto &buffers = child<QComboBox>("bufferChoice");
    for (int index = 1; index < buffers.count(); ++index) {
        buffers.setCurrentIndex(index);
        Q_EMIT buffers.activated(index);
        seeTabs(u"results%1"_s.arg(index), child<ResultsView>());
    }
    seeMenu(u"menu-export"_s, *child<QToolButton>("exportResults").menu());
}

void Tour::seeSweeps()
{
    trigger("view.speed");
    seeTabs(u"speed"_s, child<SpeedView>());
}

void Tour::seeCourse()
{
    window().learn().showMap();
    seeTabs(u"map"_s, window().learn());
    trigger("learn.search");
    auto &query = child<QLineEdit>("courseSearch");
    QTest::keyClicks(&query, u"get_local_id"_s);
    stopAt(u"search"_s, window());
    query.clear();

    trigger("help.quickStart");
    ASSERT_EQ(window().learn().lesson()->id, u"quick-start"_s);
    stopAt(u"quick-start"_s, window());
    window().learn().openLesson(u"devices"_s);
    stopAt(u"questions"_s, window());
    window().learn().openLesson(u"host-program"_s);
    stopAt(u"host-lesson"_s, window());
    window().learn().openLesson(u"barriers"_s);
    window().learn().bench().showMoment(u"too-early"_s);
    stopAt(u"example"_s, window());
    trigger("page.devices");
    seeTabs(u"devices"_s, child<QWidget>("devicesPage"));
}

void Tour::seeCuda()
{
    const auto &cuda = child<CudaPage>();
    waitFor([&cuda] { return !cuda.isBusy(); });
    seeTabs(u"cuda"_s, cuda);
}

void Tour::beginPresenting()
{
    for (Document *document : page().editor().documents()) {
        if (!document->isModified())
            page().editor().close(document);
    }
    const QString code = QString::fromLatin1(doubling);
    const Checkpoints steps = {{{u"a.cl"_s, code}}, {{u"a.cl"_s, QString(code).replace(u'2', u'3')}}};
    page().open(scratch().write(u"a.checkpoints"_s, formatCheckpoints(steps)));
    trigger("checkpoint.next");
    trigger("present.mode");
    // As on the smallest projector, whatever screen the test has.
    window().showNormal();
    window().resize(1280, 720);
}

void Tour::seeMenusAndDialogs()
{
    const QList<QAction *> menus = window().menuBar()->actions();
    for (const QAction *menu : menus)
        seeMenu(u"menu%1"_s.arg(menus.indexOf(menu)), *menu->menu());
    seeMenu(u"menu-lessons"_s, child<QMenu>("lessonMenu"));
    seeDialog(u"figure"_s, [this] { child<QWidget>("lessonText").findChild<QAbstractButton *>(u"figure"_s)->click(); });

    trigger("page.playground");
    for (const char *command : {"file.examples", "file.export", "edit.goToLine", "run.settings", "devices.remotes",
                                "help.commands", "help.about", "teach.handIn", "teach.handout", "teach.makeLesson"})
        seeDialog(QString::fromLatin1(command), [&] { trigger(command); });
    for (const char *command : {"teach.packs", "teach.grade"}) {
        trigger(command);
        stopAt(QString::fromLatin1(command), window());
    }
    click("grading.close");
    trigger("page.playground");
    seeDialog(u"ladders"_s, [this] { trigger("file.ladders"); });
    seeDialog(u"name"_s, [this] { child<QAbstractButton>("params.add").click(); });
    CodeEditor &editor = *bench().editor().currentEditor();
    editor.append(u"\n"_s);
    seeDialog(u"unsaved"_s, [this] { trigger("file.close"); });
    editor.undo();
    // Or the example would count as touched, and keep its language.
    editor.send(CodeEditor::SCI_EMPTYUNDOBUFFER);
}

void Tour::replaceCode(const QString &code) const
{
    CodeEditor &editor = *bench().editor().currentEditor();
    editor.selectAll();
    // Comments would stay in the language in which they were typed.
    editor.replaceSelectedText(QString(code).remove(QRegularExpression(uR"( *//.*\n)"_s)));
    settle();
}

void Tour::checkAndWait() const
{
    trigger("learn.check");
    waitFor([this] { return !window().learn().bench().isChecking(); });
    settle();
}

} // namespace clatelier
