#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "learn/lesson_bench.h"
#include "memory/memory_view.h"
#include "playground/trace_panel.h"
#include "reader/check_report.h"
#include "reader/course_map.h"
#include "ui/banner.h"
#include "window/window_fixture.h"

#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QTextBrowser>

namespace clatelier {

namespace {

using testing::HasSubstr;

constexpr auto twiceManifest = R"toml(format = 1
minutes = 5
file = "twice.cl"
outputs.out.expect = "2 * in[i]"
case = [{ params = { n = 3 } }]
starter.finding = "wrong-result"
moments.shown = { example = "example.cl", writes = "out[5]" }
moments.own = { reads = "in[6]" }
)toml";

constexpr auto twiceLaunch = R"toml(format = 1
source = "starter.cl"
params.n = 8
buffers.in = { type = "float", shape = ["n"], fill = "i + 1" }
buffers.out = { type = "float", shape = ["n"] }
launch = [{ kernel = "twice", global = ["round_up(n, 4)"], local = [4] }]
)toml";

class Learning : public WindowFixture
{
protected:
    Learning()
    {
        write("course.toml", "format = 1\nid = 'small'\nchapter = [{ id = 'all', lessons = ['twice', 'limits'] }]\n"
                             "explains.out-of-bounds = 'limits'\n");
        write("course.md", "# A small course\n\nTwo lessons.\n\n::: chapter all\n## All\n\nBoth.\n:::\n");
        write("twice/lesson.toml", twiceManifest);
        write("twice/lesson.md", "# Twice\n\n[Watch](moment:shown) and [compare](moment:own).\n\n"
                                 "::: hint\nMultiply.\n:::\n\n::: remember\nGuard.\n:::\n");
        write("twice/launch.toml", twiceLaunch);
        write("twice/starter.cl", starter().toUtf8());
        write("twice/solution.cl", doubling);
        write("twice/example.cl", QByteArray(doubling).replace("2 *", "3 *"));
        write("limits/lesson.toml",
              "format = 1\nminutes = 1\nquestions.units.property = 'CL_DEVICE_MAX_COMPUTE_UNITS'\n");
        write("limits/lesson.md", "# Limits\n\n::: ask units\nHow many compute units?\n\nThat many.\n:::\n");
    }

    static QString starter() { return QString::fromLatin1(doubling).replace("2 * in[i]"_L1, "0"_L1); }
    void write(const char *file, const QByteArray &text) const
    {
        scratch().write("course/"_L1 + QLatin1StringView(file), text);
    }
    void startCourse(const QString &lessonId = {}) { start({}, {scratch().path(u"course"_s), lessonId}); }

    [[nodiscard]] LearnPage &learn() const { return window().learn(); }
    [[nodiscard]] QString code() const { return learn().bench().answer()->text(); }
    [[nodiscard]] std::string said(const char *banner) const
    {
        const QList<Banner *> banners = learn().findChildren<Banner *>(QString::fromLatin1(banner));
        const auto shown = std::ranges::find_if(banners, &Banner::isVisible);
        return shown == banners.end() ? std::string() : (*shown)->message().toStdString();
    }
    [[nodiscard]] std::string sentence() const { return child<QLabel>("sentence").text().toStdString(); }

    void press(const QString &label) const
    {
        QPushButton *found = nullptr;
        waitFor([&] {
            for (QPushButton *button : window().findChildren<QPushButton *>())
                found = button->isVisible() && button->text() == label ? button : found;
            return found != nullptr;
        });
        QTest::mouseClick(found, Qt::LeftButton);
    }

    void settle() const
    {
        waitForCheck();
        waitFor([this] { return !child<TracePanel>().isBusy() && child<MemoryView>().isSettled(); });
    }

    const CheckOutcome &verdict() const // NOLINT(modernize-use-nodiscard)
    {
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_K, Qt::ControlModifier);
        if (!learn().bench().isChecking())
            throw std::logic_error("no check began");
        waitFor([this] { return !learn().bench().isChecking(); });
        settle();
        return *child<CheckReport>().outcome();
    }

    /// By keyboard: the nth link of the first paragraph.
    void followLink(int number) const
    {
        for (QTextBrowser *box : child<QWidget>("lessonText").findChildren<QTextBrowser *>()) {
            if (!box->toPlainText().startsWith("Watch"_L1))
                continue;
            box->clearFocus();
            box->setFocus(Qt::TabFocusReason);
            for (int step = 1; step < number; ++step)
                QTest::keyClick(box, Qt::Key_Tab);
            QTest::keyClick(box, Qt::Key_Return);
        }
        settle();
    }
};

TEST_F(Learning, AFirstStartLeadsToAPassAndTheNextStartGoesOnFromThere)
{
    start({}, {});
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
    ASSERT_EQ(learn().lesson()->id, u"work-items"_s);
    EXPECT_TRUE(learn().bench().editor().currentEditor()->hasFocus());
    settle();
    EXPECT_EQ(child<MemoryView>().findChild<QSlider *>()->value(), 0);
    EXPECT_EQ(window().size(), QSize(1280, 720));

    edit("= in[i]", "= in[i] + amount");
    const QString answer = code();
    click("learn.check");
    waitFor([this] { return !learn().bench().isChecking(); });
    EXPECT_THAT(child<CheckReport>().outcome()->findings, testing::IsEmpty());
    waitFor([this] { return child<QWidget>("remember").isVisible(); });
    click("nextButton");
    EXPECT_EQ(learn().lesson()->id, u"buffers"_s);

    start({}, {});
    EXPECT_EQ(learn().lesson()->id, u"buffers"_s);
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Left, Qt::AltModifier);
    EXPECT_EQ(code(), answer);
    waitFor([this] { return child<QWidget>("remember").isVisible(); });
}

TEST_F(Learning, AFailingCaseIsShownAtItsMomentAndStaysWhileItIsMended)
{
    startCourse();
    edit("if (i < n)", "");
    edit("= 0", "= 2 * in[i]");
    settle();
    EXPECT_THAT(bench().findings(), testing::IsEmpty());

    EXPECT_EQ(verdict().findings.at(0).kind, FindingKind::OutOfBounds);
    EXPECT_THAT(said("launchBanner"), HasSubstr("n = 3"));
    EXPECT_THAT(sentence(), HasSubstr("in[3]"));

    edit("2 * in[i]", "in[i] * 2");
    settle();
    ASSERT_EQ(bench().findings().at(0).kind, FindingKind::OutOfBounds);
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_F8);
    EXPECT_FALSE(child<QLabel>("problemHint").isVisible());
    click("problemReveal");
    EXPECT_TRUE(child<QLabel>("problemHint").isVisible());

    edit("out[i] =", "if (i < count) out[i] =");
    edit("int n", "int count");
    settle();
    EXPECT_THAT(bench().findings(), testing::IsEmpty());
    EXPECT_NE(child<TracePanel>().outcome(), nullptr);
    click("learn.check");
    click("run.stop");
    EXPECT_FALSE(bench().isRunning());
    EXPECT_TRUE(verdict().hasPassed());
    EXPECT_EQ(said("launchBanner"), "");
    EXPECT_FALSE(child<QWidget>("inspector").isVisible());
}

TEST_F(Learning, ALinkShowsAMomentOfAnExampleOrOfOnesOwnCode)
{
    startCourse();
    followLink(1);
    EXPECT_EQ(bench().editor().current()->title(), u"example.cl"_s);
    EXPECT_THAT(sentence(), HasSubstr("out[4..7]"));
    QTest::keyClicks(bench().editor().currentEditor(), u"typed"_s);
    EXPECT_FALSE(bench().editor().current()->text().contains("typed"_L1));
    press(u"Back to your code"_s);
    EXPECT_EQ(bench().editor().documents(), QList{learn().bench().answer()});

    followLink(2);
    EXPECT_THAT(said("launchBanner"), HasSubstr("does not come to that moment"));
    edit("= 0", "= in[i]");
    followLink(2);
    EXPECT_THAT(sentence(), HasSubstr("in[4..7]"));
    EXPECT_EQ(said("launchBanner"), "");
}

TEST_F(Learning, TheLessonOfAFindingOffersTheWayBack)
{
    startCourse();
    edit("= 0", "= in[i + 1]");
    press(u"Lesson"_s);
    EXPECT_EQ(learn().lesson()->id, u"limits"_s);
    press(u"Go back"_s);
    EXPECT_EQ(learn().lesson()->id, u"twice"_s);
    EXPECT_EQ(said("wayBack"), "");
}

TEST_F(Learning, NeitherResetNorTheSolutionNorAnUpdateLosesCode)
{
    startCourse();
    edit("= 0", "= in[i] + in[i]");
    const QString own = code();
    click("resetButton");
    EXPECT_EQ(code(), starter());
    press(u"Undo"_s);
    EXPECT_EQ(code(), own);
    EXPECT_TRUE(verdict().hasPassed());

    click("solutionButton");
    click("takeCode");
    EXPECT_EQ(code().toStdString(), doubling);
    learn().commands().at("learn.versions")->trigger();
    click("takeCode");
    EXPECT_EQ(code(), own);

    write("twice/lesson.toml", QByteArray(twiceManifest).replace("n = 3", "n = 5"));
    startCourse();
    EXPECT_EQ(code(), own);
    EXPECT_THAT(said("diskBanner"), HasSubstr("has changed since you passed it"));

    learn().exportProgress(scratch().path(u"export.json"_s));
    qputenv("XDG_DATA_HOME", scratch().path(u"other machine"_s).toUtf8());
    startCourse();
    EXPECT_EQ(code(), starter());
    learn().importProgress(scratch().path(u"course/course.md"_s));
    EXPECT_THAT(said("learnNotice"), HasSubstr("course.md"));
    learn().importProgress(scratch().path(u"export.json"_s));
    EXPECT_EQ(code(), own);
}

TEST_F(Learning, ThePlaygroundTakesTheCodeWithItsLaunchAndLinksBack)
{
    startCourse();
    edit("i < n", "i <= n + 1");
    edit("= 0", "= in[i]");
    waitForCheck();
    click("playgroundButton");
    ASSERT_TRUE(page().isVisible());
    EXPECT_EQ(page().editor().current()->text(), code());
    waitForCheck();
    EXPECT_FALSE(page().editor().current()->isModified());
    ASSERT_TRUE(page().editor().saveTo(page().editor().current(), scratch().path(u"copy.cl"_s)));
    EXPECT_EQ(readExperiment(scratch().path(u"copy.toml"_s)).launches, learn().lesson()->task->launch.launches);
    fill("params.n", "6");
    settle();
    ASSERT_EQ(page().findings().at(0).kind, FindingKind::OutOfBounds);
    EXPECT_TRUE(child<QLabel>("problemHint").isVisible());
    edit("in[i]", "in[i] + 1");
    EXPECT_FALSE(code().contains("in[i] + 1"_L1));
    settle();

    click("problemLesson");
    ASSERT_TRUE(learn().isVisible());
    EXPECT_FALSE(child<QPushButton>("learn.check").isEnabled());
    child<QAction>("page.devices").trigger();
    press(u"Back to the lesson"_s);
    press(u"Course map"_s);
    EXPECT_TRUE(child<CourseMap>().isVisible());
    press(u"Back to the lesson"_s);
    waitFor([this] { return child<QComboBox>("device").count() > 0; });
    const DeviceList found = discoverDevices();
    const std::optional<double> units = answerOf(learn().lesson()->deviceQuestions.at(0), chooseDevice(found, {}));
    QTest::keyClicks(&child<QLineEdit>("number:units"), QString::number(units.value()));
    click("answer:units");
    waitFor([this] { return child<QWidget>("remember").isVisible(); });
}

TEST_F(Learning, AnotherLanguageChangesTheTextAndTheStarterButNotOnesOwnCode)
{
    write("twice/starter.cl", "// Double it.\n" + starter().toUtf8());
    write("translations/de/twice.po",
          "msgid \"Twice\"\nmsgstr \"Zweimal\"\n\nmsgid \"Double it.\"\nmsgstr \"Verdoppeln.\"\n");
    const auto choose = [this](const QString &language, const QString &title) {
        const QList<QAction *> actions = window().findChildren<QAction *>();
        (*std::ranges::find(actions, language, &QAction::text))->trigger();
        waitFor([&] { return window().windowTitle() == title; });
    };
    startCourse();
    choose(u"Deutsch"_s, u"Zweimal"_s);
    EXPECT_EQ(code(), "// Verdoppeln.\n"_L1 + starter());
    edit("= 0", "= 1");
    const QString own = code();
    choose(u"English"_s, u"Twice"_s);
    EXPECT_EQ(code(), own);
    startCourse();
    EXPECT_EQ(code(), own);
    EXPECT_EQ(said("diskBanner"), "");

    write("twice/starter.cl", starter().replace("= 0"_L1, "= 2"_L1).toUtf8());
    startCourse();
    EXPECT_THAT(said("diskBanner"), HasSubstr("new starter"));
}

TEST_F(Learning, WhatCannotBeReadIsNamedAndTheRestGoesOn)
{
    startCourse(u"twise"_s);
    EXPECT_THAT(said("learnNotice"), testing::AllOf(HasSubstr("twise"), HasSubstr("twice")));
    EXPECT_TRUE(child<CourseMap>().isVisible());

    QDir().mkpath(ProgressStore::defaultFolder());
    writeFile(ProgressStore::defaultFolder() + "/small.twice.json"_L1, "{ \"content\": ");
    write("limits/lesson.toml", "format = 1\nminuts = 1\n");
    startCourse();
    waitFor([this] { return said("learnNotice").find("small.twice.json") != std::string::npos; });
    EXPECT_THAT(said("learnNotice"), testing::AllOf(HasSubstr("lesson.toml, line 2"), HasSubstr("minuts")));
    EXPECT_EQ(code(), starter());

    const QByteArray sound = scratch().read(u"course/course.toml"_s);
    write("course.toml", sound + "strat = 'twice'\n");
    startCourse();
    EXPECT_THAT(child<QWidget>("courseFault").findChildren<QLabel *>().last()->text().toStdString(),
                HasSubstr("course.toml, line 5"));
    write("course.toml", sound);
    click("readCourseAgain");
    EXPECT_EQ(code(), starter());
}

TEST_F(Learning, TheReportBorrowsRoomFromTheCodeUnlessTheDividerWasMoved)
{
    startCourse();
    settle();
    const QWidget &code = learn().bench().editor();
    const int usual = code.height();
    const QByteArray layout = learn().bench().saveLayout();
    verdict();
    EXPECT_GT(child<CheckReport>().height(), code.height());
    EXPECT_EQ(learn().bench().saveLayout(), layout);

    learn().openLesson(u"limits"_s);
    learn().openLesson(u"twice"_s);
    settle();
    EXPECT_EQ(code.height(), usual);

    for (int presses = 0; presses < 2; ++presses)
        child<QAction>("view.nextDivider").trigger();
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    const int chosen = code.height();
    EXPECT_GT(chosen, usual);
    verdict();
    EXPECT_EQ(code.height(), chosen);
}

TEST_F(Learning, TheStatusBarTellsOfTheCaretOnlyWhileCodeIsInSight)
{
    startCourse();
    const auto told = [this] { return child<QLabel>("caretPlace").text().toStdString(); };
    learn().bench().editor().currentEditor()->setCursorPosition(2, 4);
    waitFor([&] { return told().find("Line 3, column 5") != std::string::npos; });
    child<QAction>("page.playground").trigger();
    EXPECT_THAT(told(), HasSubstr("Line 1, column 1"));
    child<QAction>("page.learn").trigger();
    EXPECT_THAT(told(), HasSubstr("Line 3, column 5"));
    learn().openLesson(u"limits"_s);
    EXPECT_EQ(told(), "");
}

} // namespace

} // namespace clatelier
