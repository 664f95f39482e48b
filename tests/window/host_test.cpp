// Host programs in the Playground, built by the real compilers and run on real devices.
#include "window/window_fixture.h"

#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "editor/problems_view.h"
#include "experiment/files.h"
#include "experiment/foreign_code.h"
#include "kernels/gallery.h"
#include "memory/memory_view.h"
#include "playground/log_view.h"
#include "support/environment.h"
#include "timeline/lane_figure.h"
#include "timeline/timeline_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTableView>

namespace clatelier {

namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class HostWindow : public WindowFixture
{
protected:
    /// The simulator builds kernels the soonest.
    void startOn(const char *deviceName, const QStringList &paths = {})
    {
        start(paths);
        page().setRunSettings({std::chrono::minutes(3)});
        auto &devices = child<QComboBox>("device");
        waitFor([&] { return devices.count() > 0; });
        const int index = devices.findText(QString::fromLatin1(deviceName), Qt::MatchContains);
        ASSERT_GE(index, 0);
        devices.setCurrentIndex(index);
        Q_EMIT devices.activated(index);
    }

    [[nodiscard]] std::string printed() const
    {
        return child<LogView>("output").findChild<QPlainTextEdit *>()->toPlainText().toStdString();
    }

    [[nodiscard]] int caretLine() const
    {
        const CodeEditor &editor = *page().editor().currentEditor();
        return editor.placeOf(editor.caret()).line;
    }

    void photograph(const QString &name) const
    {
        QTest::qWait(50);
        if (const QString folder = qEnvironmentVariable("CLATELIER_SCREENSHOTS"); !folder.isEmpty())
            window().grab().save(folder + u'/' + name + ".png"_L1);
    }
};

TEST_F(HostWindow, EachTemplateRunsCleanlyWithoutBeingSaved)
{
    startOn("Oclgrind");
    for (const char *command : {"file.newC", "file.newCpp", "file.newPython"}) {
        SCOPED_TRACE(command);
        child<QAction>(command).trigger();
        runAndWait();
        photograph(QString::fromLatin1(command));
        EXPECT_THAT(page().findings(), IsEmpty());
        EXPECT_EQ(printed(), "squares[12] = 144\n");
        EXPECT_THAT(child<QLabel>("timelineSummary").text().toStdString(), HasSubstr("never overlaps"));

        auto &figure = child<LaneFigure>();
        ASSERT_TRUE(figure.isVisible());
        figure.setFocus();
        QTest::mouseClick(&figure, Qt::LeftButton, {}, figure.rectOf({.command = 1}).center().toPoint());
        EXPECT_THAT(page().editor().currentEditor()->text(caretLine() - 1).toStdString(),
                    testing::ContainsRegex("NDRangeKernel|square\\(queue"));
        EXPECT_TRUE(figure.hasFocus());
    }
    EXPECT_FALSE(child<QAction>("view.results").isEnabled());
    EXPECT_FALSE(child<QWidget>("launchForm").isVisible());
    child<QAction>("file.new").trigger();
    EXPECT_TRUE(child<QAction>("view.results").isEnabled());
    EXPECT_FALSE(child<QWidget>("hostForm").isVisible());
}

TEST_F(HostWindow, TheExamplesRunOnPoclAndShowTheirWaitLists)
{
    startOn("pthread");
    const std::vector<GalleryEntry> &all = allExamples();
    std::vector<std::string> answers;
    for (std::size_t index = galleryEntries().size(); index < all.size(); ++index) {
        EXPECT_FALSE(QImage(all[index].thumbnailPath()).isNull());
        child<QAction>("file.examples").trigger();
        auto *gallery = page().findChildren<QDialog *>().last();
        gallery->findChild<QListWidget *>()->setCurrentRow(static_cast<int>(index));
        gallery->accept();
        waitFor([this] { return !page().isRunning(); });
        photograph(all[index].name);
        EXPECT_THAT(page().findings(), IsEmpty());
        answers.push_back(printed());
        ASSERT_TRUE(space().hostOutcome);
        EXPECT_THAT(space().hostOutcome->observation.commands.back().waitsFor, testing::SizeIs(1));
    }
    EXPECT_THAT(answers, testing::ElementsAre("sqrt(49) = 7\n", "2 * 1 + 2 * 20 = 42\n"));
}

TEST_F(HostWindow, FindingsAreOnTheirLinesAndForeignCodeIsKeptIn)
{
    startOn("Oclgrind", {scratch().write(u"main.c"_s, readFile(hostTemplatePath(u"c"_s), largestTextFile))});
    EXPECT_THAT(page().findings(), IsEmpty());
    edit("size_t global = N;", "size_t global = M;");
    const int line = caretLine();
    runAndWait();
    photograph(u"compile-error"_s);
    ASSERT_THAT(page().editor().currentEditor()->findingsOnLine(line), testing::Not(IsEmpty()));
    EXPECT_EQ(page().findings().front().kind, FindingKind::CompileError);

    edit("global = M;", "global = N; clSetKernelArg(kernel, 7, sizeof in, &in);");
    runAndWait();
    photograph(u"ignored-code"_s);
    ASSERT_EQ(page().editor().currentEditor()->findingsOnLine(line).size(), 1);
    EXPECT_THAT(wordsOf(page().findings().front()), HasSubstr("CL_INVALID_ARG_INDEX"));
    EXPECT_EQ(child<LaneFigure>().lanes().lanes.front().marked.size(), 1);

    // Someone else's program runs in the sandbox, and asks where there is none.
    const Scratch theirs;
    page().open(theirs.write(u"peek.c"_s, "#include <stdio.h>\nint main(void) { puts(fopen(\"" +
                                              scratch().path(u"main.c"_s).toUtf8() +
                                              "\", \"r\") ? \"seen\" : \"hidden\"); }"));
    markAsForeign(theirs.path());
    runAndWait();
    EXPECT_EQ(printed(), "hidden\n");
    const ScopedEnvironment noSandbox("PATH", theirs.path());
    QString asked;
    QTimer::singleShot(0, &page(), [&asked] {
        if (QWidget *box = QApplication::activeModalWidget()) {
            asked = box->objectName();
            box->close();
        }
    });
    page().run();
    EXPECT_EQ(asked, u"consent"_s);
    EXPECT_FALSE(page().isRunning());
}

TEST_F(HostWindow, OutputStreamsAndStopKeepsIt)
{
    const QString path = scratch().write(u"echo.c"_s, R"(#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
int main(int argc, char **argv)
{
    int n = 0;
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n; i++) printf("line %d\n", i);
    printf("%s %s %d\n", argv[argc - 1], getenv("WHO"), N);
    pause();
})");
    startOn("Oclgrind", {path});
    fill("hostArguments", "a \"b c\"");
    fill("hostOptions", "-DN=4");
    child<QPlainTextEdit>("hostInput").setPlainText(u"20000"_s);
    fill("hostEnvironment", "WHO");
    runAndWait();
    EXPECT_THAT(idsOf(page().findings()), testing::ElementsAre("bad-environment"));

    fill("hostEnvironment", "WHO=me");
    click("run.run");
    waitFor([this] { return printed().ends_with("line 19999\nb c me 4\n") || !page().isRunning(); });
    ASSERT_TRUE(page().isRunning()) << testing::PrintToString(page().findings());
    click("run.stop");
    waitFor([this] { return !page().isRunning(); });
    EXPECT_THAT(printed(), testing::EndsWith("b c me 4\n"));
    EXPECT_EQ(space().hostOutcome->ending, HostEnding::Stopped);

    page().setRunSettings({std::chrono::milliseconds(300)});
    runAndWait();
    EXPECT_EQ(page().findings().at(0).kind, FindingKind::Timeout);

    // Closing its tab ends it, and the settings come back with the file.
    page().setRunSettings({std::chrono::minutes(3)});
    click("run.run");
    child<QAction>("file.close").trigger();
    EXPECT_FALSE(page().isRunning());

    // Those of an unsaved program come back with it after a crash.
    child<QAction>("file.newPython").trigger();
    edit("1024", "512");
    fill("hostArguments", "--fast");
    start();
    EXPECT_EQ(page().editor().currentEditor()->language(), CodeLanguage::Python);
    EXPECT_TRUE(page().editor().current()->text().contains("512"_L1));
    EXPECT_EQ(child<QLineEdit>("hostArguments").text(), u"--fast"_s);
    page().open(path);
    EXPECT_EQ(child<QLineEdit>("hostOptions").text(), u"-DN=4"_s);
}

TEST_F(HostWindow, RunInAKernelFileStartsTheProgramThatLoadsIt)
{
    QByteArray program = readFile(hostTemplatePath(u"c"_s), largestTextFile);
    program.replace("    cl_int err;\n", "    cl_int err;\n    static char text[999];\n"
                                         "    if (fread(text, 1, 998, fopen(\"k.cl\", \"r\"))) source = text;\n");
    const QString kernel = scratch().write(
        u"k.cl"_s, QByteArray(doubling).replace("twice", "square").replace(", int n", "").replace("< n", "< 99"));
    startOn("Oclgrind", {kernel, scratch().write(u"main.c"_s, program)});
    Q_EMIT child<QLabel>("hostKernelFiles").linkActivated(kernel);
    ASSERT_EQ(page().editor().current()->path(), kernel);
    edit("2 * in[i]", "3 * inn[i]");
    waitFor([this] { return !page().editor().currentEditor()->findingsOnLine(5).empty(); });
    photograph(u"kernel-file"_s);
    edit("inn[i];", "in[i];\n    else out[i] = 0;");
    runAndWait();
    EXPECT_THAT(page().findings(), IsEmpty());
    EXPECT_EQ(printed(), "squares[12] = 36\n");
    EXPECT_TRUE(page().editor().current()->isModified());

    click("hostAlone");
    runAndWait();
    EXPECT_EQ(resultAt("out", 0), 3 * resultAt("in", 0));
    child<QAction>("view.timeline").trigger();
    child<QTableView>("timelineList").selectRow(1);
    photograph(u"experiment"_s);
    EXPECT_THAT(child<QLabel>("timelineDetails").text().toStdString(), HasSubstr("square"));
    EXPECT_EQ(caretLine(), 1);
}

TEST_F(HostWindow, OnTheSimulatorAFaultOfAKernelLeadsToItsMoment)
{
    startOn("Oclgrind");
    child<QAction>("file.newC").trigger();
    edit("in[i] * in[i]", "in[i] * in[i + 1]");
    const int line = caretLine();
    runAndWait();
    ASSERT_THAT(page().findings(), testing::SizeIs(1));
    EXPECT_EQ(page().findings().front().kind, FindingKind::OutOfBounds);
    EXPECT_EQ(page().findings().front().place.line, line);

    auto &memory = child<MemoryView>();
    auto &lanes = child<LaneFigure>();
    QTest::mouseClick(&lanes, Qt::LeftButton, {}, lanes.rectOf({.command = 1}).center().toPoint());
    EXPECT_THAT(child<QLabel>("timelineDetails").text().toStdString(), HasSubstr("href"));
    EXPECT_EQ(lanes.subject().markOf({.command = 1}), Severity::Error);
    Q_EMIT child<QLabel>("timelineDetails").linkActivated({});
    EXPECT_TRUE(memory.isVisible());
    EXPECT_EQ(child<QComboBox>("launchChoice").currentText(), u"Launch 1: square, 1024 ✕"_s);

    child<QAction>("view.timeline").trigger();
    int shownLine = 0;
    const QObject listener;
    QObject::connect(&memory, &MemoryView::lineChanged, &listener, [&](const Place &place) { shownLine = place.line; });
    const Finding fault = page().findings().front();
    Q_EMIT child<ProblemsView>().momentChosen(fault.moment.value(), fault);
    EXPECT_TRUE(memory.isVisible());
    waitFor([&] { return shownLine == line; });
    photograph(u"memory"_s);

    // Under another name, the run stays on its lines.
    const QString path = scratch().path(u"mine.c"_s);
    ASSERT_TRUE(page().editor().saveTo(page().editor().current(), path));
    waitFor([this] { return child<QComboBox>("launchChoice").count() == 0; });
    ASSERT_THAT(page().findings(), testing::SizeIs(1));
    EXPECT_EQ(page().findings().front().place.file, path);
    child<QTableView>("timelineList").selectRow(2);
    EXPECT_EQ(page().editor().current()->path(), path);
    EXPECT_THAT(page().editor().currentEditor()->text(caretLine() - 1).toStdString(), HasSubstr("clCreateContext"));
}

TEST_F(HostWindow, AnExportedProgramOpensAndRunsWithoutAFinding)
{
    const QString kernel = scratch().write(u"k.cl"_s, doubling);
    startOn("Oclgrind", {kernel});
    for (const char *language : {"c", "python"}) {
        SCOPED_TRACE(language);
        page().open(kernel);
        // Once a program has loaded it, it belongs to that.
        if (child<QWidget>("hostAlone").isVisible())
            click("hostAlone");
        waitForCheck();
        child<QAction>("file.export").trigger();
        auto *dialog = page().findChildren<QDialog *>().last();
        dialog->findChild<QAbstractButton *>("export."_L1 + QLatin1StringView(language))->click();
        dialog->accept();
        waitFor([this] { return page().editor().current()->title().startsWith("main."_L1); });
        EXPECT_FALSE(child<QAction>("file.export").isEnabled());
        runAndWait();
        EXPECT_THAT(page().findings(), IsEmpty());
        EXPECT_THAT(printed(), testing::ContainsRegex("out.*0.*2.*4.*6.*8"));
    }
}

} // namespace

} // namespace clatelier
