// Two whole windows, the lecturer's and a student's, in one class on loopback.
#include "classroom/attendance.h"
#include "classroom/follow_bench.h"
#include "classroom/lecture.h"
#include "classroom/live_class.h"
#include "classroom/projection.h"
#include "classroom/shared_runs.h"
#include "classroom/shared_timeline.h"
#include "classroom/student_view.h"
#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "experiment/foreign_code.h"
#include "learn/lesson_bench.h"
#include "memory/memory_view.h"
#include "results/results_view.h"
#include "speed/roofline_chart.h"
#include "speed/sweep_picture.h"
#include "speed/sweep_view.h"
#include "support/environment.h"
#include "support/sample_course.h"
#include "support/sample_program.h"
#include "teaching/grading_view.h"
#include "timeline/lane_figure.h"
#include "timeline/timeline_csv.h"
#include "timeline/timeline_view.h"
#include "ui/banner.h"
#include "window/window_fixture.h"

#include <QApplication>
#include <QComboBox>
#include <QCryptographicHash>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTextBrowser>
#include <QTreeWidget>

namespace clatelier {

namespace {

/// The fixture's own window is the lecturer's.
class TwoWindows : public WindowFixture
{
protected:
    void beginClass()
    {
        ASSERT_TRUE(window().liveClass().lecture() == nullptr);
        child<QAction>("page.classroom").trigger();
        auto &networks = child<QComboBox>("classNetwork");
        networks.setCurrentIndex(networks.findData(u"127.0.0.1"_s));
        ASSERT_EQ(networks.currentData().toString(), u"127.0.0.1"_s);
        click("startClass");

        qputenv("XDG_DATA_HOME", scratch().path(u"student"_s).toUtf8());
        m_student = std::make_unique<MainWindow>();
        m_student->show();
        theirs<QAction>("page.classroom").trigger();
        theirs<QLineEdit>("studentName").setText(u"<b>Učeň</b> 7"_s);
        theirs<QLineEdit>("classAddress").setText(server().address().hostAndPort());
        theirs<QLineEdit>("classCode").setText(u"000-000"_s);
        theirs<QPushButton>("joinClass").click();
        waitFor([this] { return theirs<QLabel>("joinMessage").text() == "That is not the code of this class."_L1; });
        theirs<QLineEdit>("classCode").setText(server().address().code.toLower());
        theirs<QPushButton>("joinClass").click();
        waitFor([this] { return m_student->liveClass().attendance() != nullptr; });
    }

    template <typename Widget>
    [[nodiscard]] Widget &theirs(const char *name) const
    {
        return *m_student->findChild<Widget *>(QString::fromLatin1(name));
    }

    [[nodiscard]] MainWindow &student() const { return *m_student; }
    [[nodiscard]] ClassServer &server() const { return window().liveClass().lecture()->server(); }
    [[nodiscard]] FollowBench &follower() const { return m_student->liveClass().attendance()->view().bench(); }
    [[nodiscard]] QString followedCode() const
    {
        return follower().editor().current() == nullptr ? QString() : follower().editor().current()->text();
    }
    [[nodiscard]] QString cellOf(const char *list, int column) const
    {
        const QTreeWidgetItem *first = child<QTreeWidget>(list).topLevelItem(0);
        return first == nullptr ? QString() : first->text(column);
    }

private:
    std::unique_ptr<MainWindow> m_student;
};

TEST_F(TwoWindows, AStudentFollowsCodeDiagramAndChartsAndKeepsACopy)
{
    scratch().write(u"factor.h"_s, "#define FACTOR 3\n");
    startWith("#include \"factor.h\" // é\n" + QByteArray(doubling));
    beginClass();
    child<QAction>("page.playground").trigger();
    edit("2 * in", "FACTOR * in");
    const auto isInStep = [this] { return followedCode() == page().editor().current()->text(); };
    waitFor(isInStep);
    EXPECT_TRUE(follower().editor().currentEditor()->isReadOnly());

    const auto sentenceOf = [](const Workbench &bench) { return bench.findChild<QLabel *>(u"sentence"_s)->text(); };
    const auto stepOf = [](const Workbench &bench) { return bench.findChild<QLabel *>(u"stepNote"_s)->text(); };
    waitFor([&] { return stepOf(page()).contains(u'/'); });
    page().findChild<QComboBox *>(u"orderChoice"_s)->setCurrentIndex(1);
    auto &memory = *page().findChild<MemoryView *>();
    ASSERT_TRUE(memory.showWriterOf(u"out"_s, 5));
    waitFor([&] { return memory.isSettled() && stepOf(follower()) == stepOf(page()); });
    EXPECT_EQ(sentenceOf(follower()), sentenceOf(page()));
    EXPECT_EQ(follower().findChild<MemoryView *>()->bearing().cellOffset, 20);
    // Whatever numbers come, the view stays within its trace.
    follower().findChild<MemoryView *>()->setBearing({~0U, ~0U, true, 1000, -1, ~0U});
    EXPECT_EQ(follower().findChild<MemoryView *>()->bearing().region, noId);

    page().run();
    waitFor([this] { return !page().isRunning(); });
    page().findChild<ResultsView *>()->showView(u"table"_s);
    waitFor([this] { return follower().workspace()->outcome && !follower().isRunning(); });
    waitFor([this] { return follower().findChild<ResultsView *>()->currentView() == "table"_L1; });
    EXPECT_EQ(follower().workspace()->outcome->buffers.at(1).after.value(5).value().toReal(), resultAt("out", 5));
    EXPECT_EQ(resultAt("out", 5), 3 * resultAt("in", 5));
    child<QAction>("view.timings").trigger();
    waitFor([this] { return follower().findChild<TimingsView *>()->isVisible(); });
    for (const QString &label : {u"kernelTime"_s, u"kernelSpread"_s})
        EXPECT_EQ(follower().findChild<QLabel *>(label)->text(), page().findChild<QLabel *>(label)->text());
    EXPECT_EQ(formatRuns(follower().workspace()->history), formatRuns(space().history));

    const auto sweepOf = [](const Workbench &bench) { return bench.findChild<SweepView *>(u"sweepView"_s); };
    const RecordedRun measured = readRecording(projectPath(u"lessons/bank-conflicts/gain.json"_s));
    child<QAction>("view.speed").trigger();
    sweepOf(page())->showLesson(SpeedMeasure::Time, measured, {});
    waitFor([&] { return sweepOf(follower())->isVisible() && sweepOf(follower())->runs().recorded; });
    EXPECT_EQ(formatRecording(*sweepOf(follower())->runs().recorded), formatRecording(measured));

    const Document *own = student().playground().editor().create(u"// mine"_s);
    theirs<QAction>("class.copy").trigger();
    const Document *copy = student().playground().editor().current();
    const QString copied = copy->text();
    EXPECT_EQ(copied, followedCode());
    EXPECT_FALSE(copy->editor().isReadOnly() || foreignFolderOf(copy->path()).isEmpty());

    child<QAction>("checkpoint.add").trigger();
    edit("FACTOR * in", "FACTOR + in");
    waitFor([this] { return followedCode().contains("FACTOR + in"_L1); });
    child<QAction>("checkpoint.previous").trigger();
    waitFor([&] { return followedCode() == copied; });

    child<QAction>("class.pause").trigger();
    edit("#include \"factor.h\"", "#include \"../../../private.h\"");
    QTest::qWait(150);
    EXPECT_EQ(server().board()[BoardPart::Code], copied);
    child<QAction>("class.pause").trigger();
    theirs<QAction>("page.classroom").trigger();
    waitFor([&] { return isInStep() && hasError(follower().findings()); });
    EXPECT_EQ(idOf(follower().findings().front()), "outside-foreign-folder");
    EXPECT_EQ(copy->text(), copied);
    EXPECT_EQ(own->text(), u"// mine"_s);

    // The keys serve the lecturer's code while that is in front, and then the Playground again.
    const QAction *ofFollower = student().liveClass().followerCommands()->at("debug.step");
    const auto stepActions = [this] {
        QList<QAction *> found = student().actions();
        found.removeIf([](const QAction *action) { return action->objectName() != "debug.step"_L1; });
        return found;
    };
    EXPECT_THAT(stepActions(), testing::ElementsAre(ofFollower));
    theirs<QAction>("class.leave").trigger();
    EXPECT_THAT(stepActions(), testing::ElementsAre(testing::Ne(ofFollower)));
    waitFor([this] { return presentCount(server().roster()) == 0; });
}

TEST_F(TwoWindows, TheLecturerSendsALessonAndAPollAndProjectsAHandIn)
{
    start({}, {{}, u"barriers"_s});
    beginClass();
    theirs<QAction>("page.devices").trigger();
    click("sendLesson");
    auto &notice = theirs<Banner>("classNotice");
    waitFor([&] { return notice.isVisible(); });
    notice.findChild<QPushButton *>()->click();
    LearnPage &learn = student().learn();
    ASSERT_EQ(learn.lesson()->id, u"barriers"_s);

    CodeEditor &answer = learn.bench().answer()->editor();
    answer.setText(readTextFile(projectPath(u"lessons/barriers/wrong/no-barrier.cl"_s)).text);
    theirs<QAction>("class.hand").trigger();
    waitFor([this] { return cellOf("classFindings", 0).startsWith("Data race"_L1); });
    EXPECT_EQ(cellOf("classStudents", 0), u"<b>Učeň</b> 7"_s);
    click("lowerHand");
    waitFor([this] { return !theirs<QAction>("class.hand").isChecked(); });
    EXPECT_TRUE(child<QLabel>("classPassed").text().endsWith("0 of 1"_L1));
    answer.setText(u"// by ucen\n"_s + learn.lesson()->task->solution);
    learn.bench().checkAnswer();
    waitFor([this] { return child<QLabel>("classPassed").text().endsWith("1 of 1"_L1); });
    theirs<QAction>("class.handIn").trigger();
    waitFor([&] { return notice.message().startsWith("The lecturer has your code"_L1); });
    EXPECT_EQ(readTextFile(handInFolderOf(server().folder()) + u"/b Učeň b 7/barriers.cl"_s).text, answer.text());

    child<QAction>("class.poll").trigger();
    auto &origin = child<QComboBox>("pollOrigin");
    origin.setCurrentIndex(origin.count() - 1);
    click("askPoll");
    EXPECT_TRUE(child<QLabel>("pollFault").text().startsWith("A poll needs"_L1));
    EXPECT_TRUE(child<QComboBox>("pollAnswer").isVisible());
    origin.setCurrentIndex(0);
    EXPECT_FALSE(child<QComboBox>("pollAnswer").isVisible());
    click("askPoll");
    const Poll poll = server().poll();
    EXPECT_EQ(poll.wordings.size(), Language::available().size());
    EXPECT_NE(poll.wordingIn(u"sk"_s).question, poll.wordingIn(u"en"_s).question);
    waitFor([&] { return notice.message() == "The lecturer asks a question."_L1; });
    notice.findChild<QPushButton *>()->click();
    ASSERT_TRUE(theirs<QAbstractButton>("vote1").isVisible());
    theirs<QAbstractButton>("vote1").click();
    waitFor([this] { return child<QLabel>("votes1").text() == "1"_L1; });
    EXPECT_EQ(theirs<QLabel>("votes1").text(), QString());
    click("closePoll");
    waitFor([this] { return theirs<QLabel>("votes1").text() == "1"_L1; });

    click("projectHandIn");
    const Document *shown = page().editor().current();
    EXPECT_EQ(shown->text(), u"// …\n"_s + learn.lesson()->task->solution);
    EXPECT_FALSE(shown->path().contains(u"Učeň"_s) || foreignFolderOf(shown->path()).isEmpty());
    EXPECT_EQ(space().launch.experiment().launches, learn.lesson()->task->launch.launches);
    waitFor([&] { return followedCode() == shown->text(); });

    child<QAction>("page.learn").trigger();
    waitFor([this] {
        return followedCode() == bench().editor().current()->text() && followedCode().contains("kernel"_L1);
    });
    EXPECT_EQ(follower().workspace()->launch.experiment().launches, space().launch.experiment().launches);
}

TEST_F(TwoWindows, TheProjectorShowsVotesBesideCheckpoints)
{
    startWith(doubling);
    beginClass();
    server().openPoll({.wordings = {{u"en"_s, {u"Which?"_s, {u"a"_s, u"b"_s}}}}});
    theirs<QAction>("class.hand").trigger();
    auto &status = child<QLabel>("classStatus");
    waitFor([&status] { return status.text().endsWith("Raised hands: 1"_L1); });
    for (const char *command : {"page.playground", "checkpoint.add", "present.mode"})
        child<QAction>(command).trigger();
    waitFor([this] { return child<QWidget>("presenterStrip").y() > 0; });
    EXPECT_GE(status.width(), status.sizeHint().width());
    EXPECT_EQ(child<QWidget>("presenterLeave").visibleRegion(), QRegion(child<QWidget>("presenterLeave").rect()));
    child<QAction>("present.mode").trigger();
}

TEST_F(TwoWindows, AHostLessonOfTheLecturersOwnIsSentFollowedHandedInAndGraded)
{
    const SampleProgramCourse course;
    for (const char *file : {"twice/starter.py", "twice/solution.py"})
        QFile::remove(course.path(file));
    course.edit("twice/lesson.toml", "[[case]]", "[[case]]\nhidden = true");
    start({}, {course.path(), u"twice"_s});
    beginClass();
    click("sendLesson");
    waitFor([this] { return theirs<QAction>("class.lesson").isEnabled(); });
    theirs<QAction>("class.lesson").trigger();
    LearnPage &learn = student().learn();
    ASSERT_EQ(learn.lesson()->id, u"twice"_s);
    EXPECT_FALSE(foreignFolderOf(learn.course()->folder).isEmpty() || learn.hasLesson(u"scale"_s));
    EXPECT_FALSE(learn.lesson()->task->hasSolution);
    EXPECT_EQ(learn.lesson()->task->cases.size(), 1U);

    const QByteArray greeting = "puts(\"done\");";
    learn.bench().answer()->editor().setText(
        QString::fromUtf8(SampleProgramCourse::program({{"clReleaseContext(context);", greeting}})));
    waitFor([this] { return theirs<QAction>("class.handIn").isEnabled(); });
    theirs<QAction>("class.handIn").trigger();
    auto &handIns = child<QTreeWidget>("classHandIns");
    waitFor([&] { return handIns.topLevelItemCount() == 1; });
    click("projectHandIn");
    theirs<QAction>("page.classroom").trigger();
    runAndWait();
    ASSERT_TRUE(space().hostOutcome->printed().endsWith("done\n"_L1));

    // The times are the lecturer's, and the leak is found again here.
    const auto timelineIn = [](const Workbench &bench) { return bench.findChild<TimelineView *>(); };
    waitFor([this] { return follower().workspace() != nullptr && follower().workspace()->hostOutcome != nullptr; });
    EXPECT_EQ(idsOf(follower().findings()), idsOf(page().findings()));
    EXPECT_EQ(follower().findings().at(0).kind, FindingKind::Leak);
    EXPECT_EQ(commandsCsv(timelineIn(follower())->figure().subject()), commandsCsv(space().timeline));
    timelineIn(page())->select(space().timeline.itemOfCommand(1));
    waitFor([&] { return timelineIn(follower())->figure().chosen().command == 1; });

    // A run without findings needs none here, and the kernel's tab keeps the program.
    edit("puts(", "clReleaseContext(context); puts(\"again\"); puts(");
    runAndWait();
    page().open(pathBeside(page().active()->path(), u"twice.cl"_s));
    waitFor([this] { return followedCode() == QLatin1StringView(SampleProgramCourse::twice); });
    EXPECT_EQ(follower().active()->title(), u"doubling.c"_s);
    EXPECT_EQ(HostOutcome{.output = follower().workspace()->hostOutput}.printed(), space().hostOutcome->printed());
    EXPECT_TRUE(space().hostOutcome->printed().contains("again"_L1));
    EXPECT_TRUE(follower().findings().empty() && !follower().isRunning());

    child<QAction>("teach.grade").trigger();
    click("grading.start");
    waitFor([this] { return !child<GradingView>().isBusy(); });
    EXPECT_EQ(child<QLabel>("grading.summary").text(), u"Students: 1. Hand-ins: 1. Passed: 0."_s);
    EXPECT_TRUE(child<QTextBrowser>("grading.report").toPlainText().contains(u"context"_s));
}

TEST_F(TwoWindows, OfALessonThatIsTooLargeOnlyTheNameIsSent)
{
    const SampleCourse course;
    QByteArray noise;
    for (int index = 0; index < 20'000; ++index)
        noise += QCryptographicHash::hash(QByteArray::number(index), QCryptographicHash::Sha512).toBase64() + '\n';
    course.edit("scale/cells.svg", "/>", "><!--" + noise + "--></svg>");
    start({}, {course.path(), u"scale"_s});
    beginClass();
    click("sendLesson");
    const Banner &notice = child<Banner>("classNotice");
    waitFor([&notice] { return notice.message().startsWith("Only the lesson's name was sent"_L1); });
    EXPECT_THAT(notice.message().toStdString(), testing::HasSubstr("1 MiB"));
    EXPECT_EQ(server().lesson().id, u"scale"_s);
    EXPECT_EQ(server().board()[BoardPart::Pack], QString());
}

TEST_F(TwoWindows, WithoutASandboxNothingOfTheLecturersRunsUntilTheStudentAgrees)
{
    startWith(doubling);
    runAndWait();
    ScopedEnvironment noSandbox("PATH", scratch().path());
    QMessageBox::ButtonRole answer = QMessageBox::RejectRole;
    int questions = 0;
    QTimer answering;
    QObject::connect(&answering, &QTimer::timeout, [&] {
        const auto *question = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
        for (QAbstractButton *button : question == nullptr ? QList<QAbstractButton *>() : question->buttons()) {
            if (question->buttonRole(button) == answer) {
                ++questions;
                button->click();
            }
        }
    });
    answering.start(20);
    beginClass();
    child<QAction>("page.playground").trigger();
    waitFor([&] { return questions == 1 && hasError(follower().findings()); });
    EXPECT_EQ(idOf(follower().findings().front()), "no-sandbox");
    EXPECT_EQ(followedCode(), QLatin1StringView(doubling));
    EXPECT_FALSE(follower().isRunning() || follower().workspace()->outcome || follower().workspace()->kernels);

    answer = QMessageBox::DestructiveRole;
    student().liveClass().followerCommands()->at("run.run")->trigger();
    noSandbox.restore();
    EXPECT_EQ(questions, 2);
    waitFor([this] { return follower().workspace()->outcome && !follower().isRunning(); });
    EXPECT_TRUE(follower().workspace()->kernels && follower().findings().empty());
}

TEST(SharedCharts, ComeBackAlikeAndWithinTheirBounds)
{
    const RecordedRun measured = readRecording(projectPath(u"lessons/roofline/three.json"_s));
    const RooflineFacts facts{
        measured.limits,
        {},
        {{.number = 3, .times = {.launches = kernelsOfSweep(measured.result)}}},
        RecordedRoofline{measured.limits.value(), measured.date, kernelsOfSweep(measured.result)}};
    RooflineView view;
    view.follow(parseRoofline(formatRoofline(facts)));
    EXPECT_EQ(formatRoofline(view.facts()), formatRoofline(facts));
    const Roofline &drawn = view.findChild<RooflineChart *>()->rooflines().at(0);
    EXPECT_EQ(drawn.marks.at(0).point.share, placeUnderRoof(facts.recorded->kernels.at(0), *facts.limits)->share);
    EXPECT_GT(parseRoofline(uR"({"own": {"bandwidth": 0, "compute": -1}})"_s).limits->bandwidth, 0);

    Observation many{.queues = {{}}};
    for (int index = 0; index < 20'000; ++index) {
        many.calls.push_back({.name = u"clEnqueueNDRangeKernel"_s, .began = Duration(index), .command = index});
        many.commands.push_back({.call = index, .queue = 0, .waitsFor = {index + 1}});
    }
    const QString text =
        formatTimeline({{std::make_shared<const Observation>(many)}, {{.text = QString(1 << 20, u'\1')}}});
    EXPECT_LE(text.size(), largestBoardPart);
    const TimelineSubject cut = parseTimeline(text, u"/class"_s).subject;
    EXPECT_TRUE(cut.observation->isCutOff && cut.observation->calls.size() > 500);
    EXPECT_THAT(cut.observation->commands.back().waitsFor, testing::IsEmpty());
    const TimelineSubject odd =
        parseTimeline(
            uR"({"calls": [[0, 0, 0, -7, [9, 1], 0, "../../x.c", 3, 0, [4]]], "commands": [[99, 5, 5, 0, -1, [5]]]})"_s,
            u"/class"_s)
            .subject;
    EXPECT_EQ(odd.call(0).place.file, u"/class/x.c"_s);
    EXPECT_TRUE(commandsCsv(odd).contains("\n1,other,,,0,,,,0,"));
}

TEST(Projection, EmptiesTheCommentsThatNameTheStudentAndNothingElse)
{
    const QString name = u"Žiak Max"_s;
    EXPECT_EQ(withoutName(u"/* ZIAK\n 12345 */ x = max(a, b); // keep\nprintf(\"// max\"); // Max's\n"_s, name, false),
              u"/* …\n */ x = max(a, b); // keep\nprintf(\"// max\"); // …\n"_s);
    EXPECT_EQ(withoutName(u"\"\"\"By\nŽiak\"\"\"\nk = \"\"\"max(a, b)\"\"\" # max\n"_s, name, true),
              u"# …\n\nk = \"\"\"max(a, b)\"\"\" # …\n"_s);
}

} // namespace

} // namespace clatelier
