// A lesson whose answer is a host program, in the window.
#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "learn/lesson_bench.h"
#include "reader/check_report.h"
#include "support/sample_program.h"
#include "window/window_fixture.h"

#include <QComboBox>
#include <QPushButton>
#include <QTextBrowser>

namespace clatelier {

namespace {

class LearningPrograms : public WindowFixture
{
protected:
    void open() { start({}, {sample.path(), u"twice"_s}); }

    [[nodiscard]] LessonBench &lesson() const { return window().learn().bench(); }
    void command(const char *id) const { window().learn().commands().at(id)->trigger(); }

    [[nodiscard]] QString tabs() const
    {
        QStringList titles;
        for (const Document *document : lesson().editor().documents())
            titles.append(document->title() + (document->editor().isReadOnly() ? "!"_L1 : ""_L1));
        return titles.join(u' ');
    }

    [[nodiscard]] QString text() const
    {
        QString all;
        for (const QTextBrowser *box : child<QWidget>("lessonText").findChildren<QTextBrowser *>())
            all += box->isVisibleTo(&window()) ? box->toPlainText() : QString();
        return all;
    }

    void finish() const
    {
        waitFor([this] { return !lesson().isRunning(); });
    }

    const CheckOutcome &verdict() const // NOLINT(modernize-use-nodiscard)
    {
        command("learn.check");
        finish();
        return *child<CheckReport>().outcome();
    }

    [[nodiscard]] std::uint64_t launchedItems() const
    {
        const std::vector<ObservedCommand> &commands = space().hostOutcome->observation.commands;
        const auto launch = std::ranges::find(commands, CommandKind::Kernel, &ObservedCommand::kind);
        return launch == commands.end() ? 0 : launch->global.at(0);
    }

    SampleProgramCourse sample;
};

TEST_F(LearningPrograms, EachLanguageHasItsOwnTextAndCodeAndTheChoiceIsKept)
{
    open();
    EXPECT_EQ(tabs(), u"doubling.c twice.cl! support.h!"_s);
    EXPECT_TRUE(text().contains(u"Release what you make."_s) && !text().contains(u"collector"_s));
    edit("// Save it.", "// Mine in C.");
    command("learn.hint");

    QTest::keyClick(&child<QComboBox>("programLanguage"), Qt::Key_Down);
    EXPECT_EQ(tabs(), u"doubling.py twice.cl! support.py!"_s);
    waitFor([this] { return text().contains(u"tofile"_s) && !text().contains(u"Release what"_s); });
    edit("Write here.", "Mine in Python.");
    command("learn.solution");
    click("takeCode");
    EXPECT_EQ(lesson().answer()->text(), window().learn().lesson()->task->solution);
    lesson().answer()->editor().undo();
    ASSERT_TRUE(window().learn().mayClose());

    open();
    EXPECT_EQ(lesson().answer()->text(), u"# Mine in Python.\n"_s);
    QTest::keyClick(&child<QComboBox>("programLanguage"), Qt::Key_Up);
    EXPECT_TRUE(lesson().answer()->text().contains(u"// Mine in C."_s));
    window().learn().openLesson(u"scale"_s);
    EXPECT_EQ(tabs(), u"scale.cl"_s);
    EXPECT_FALSE(child<QComboBox>("programLanguage").isVisible());
}

TEST_F(LearningPrograms, RunRepeatsTheCaseThatFailedUntilAPass)
{
    sample.edit("twice/lesson.toml", "files = [\"twice.cl\"]", "kernel = \"twice.cl\"");
    sample.write("twice/starter.cl",
                 QByteArray(SampleProgramCourse::twice).replace("2 * in[i]", "i < 9 ? 2 * in[i] : 0"));
    sample.write("twice/solution.cl", SampleProgramCourse::twice);
    open();
    EXPECT_EQ(tabs(), u"doubling.c twice.cl support.h!"_s);
    EXPECT_EQ(verdict().mistake, u"starter"_s);
    edit("// Save it.", SampleProgramCourse::save);
    EXPECT_EQ(verdict().findings.at(0).id, "unexpected-value"_L1);
    runAndWait();
    EXPECT_EQ(launchedItems(), 13U);
    lesson().showMoment(u"yours"_s);
    finish();
    EXPECT_EQ(launchedItems(), 9U);

    lesson().editor().showPlace({lesson().editor().documents().at(1)->path()});
    command("learn.solution");
    click("takeCode");
    EXPECT_TRUE(child<QPushButton>("checkAgain").isVisibleTo(&child<CheckReport>()));
    ASSERT_TRUE(verdict().hasPassed());
    EXPECT_EQ(launchedItems(), 6U);
    EXPECT_TRUE(child<QWidget>("remember").isVisible());

    lesson().copyProgramTo(scratch().path());
    ASSERT_EQ(&bench(), &page());
    runAndWait();
    EXPECT_THAT(bench().findings(), testing::IsEmpty());
    EXPECT_EQ(scratch().read(u"doubling-c/out.out.bin"_s).size(), 6 * 4);
}

} // namespace

} // namespace clatelier
