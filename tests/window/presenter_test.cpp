#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "experiment/foreign_code.h"
#include "learn/lesson_bench.h"
#include "memory/canvas.h"
#include "presenter/presenter.h"
#include "ui/banner.h"
#include "ui/projector.h"
#include "ui/theme.h"
#include "window/window_fixture.h"

#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QSettings>
#include <QTabWidget>
#include <QTextEdit>

namespace clatelier {

class Presenting : public WindowFixture
{
protected:
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        ASSERT_TRUE(QTest::qWaitForWindowActive(&window()));
        QTest::keyClick(window().windowHandle(), key, modifiers);
        QApplication::processEvents();
    }
    [[nodiscard]] CodeEditor &code() const { return *bench().editor().currentEditor(); }
    [[nodiscard]] CheckpointDeck &deck() const { return window().presenter().checkpoints().deck(); }
};

TEST_F(Presenting, OneKeyEnlargesAllAndLeavesNoTrace)
{
    startWith(doubling);
    const int lineHeight = code().textHeight(0);
    const int fieldHeight = child<QLineEdit>("params.n").fontMetrics().height();
    const QByteArray layout = page().saveLayout();
    const QByteArray geometry = window().saveGeometry();
    const Theme *theme = &Theme::current();

    press(Qt::Key_F4);
    EXPECT_TRUE(window().isFullScreen());
    EXPECT_FALSE(window().menuBar()->isVisible());
    EXPECT_FALSE(page().widget(0)->isVisible());
    EXPECT_EQ(Theme::current().text, QColor(Qt::black));
    const double scale = typeScale();
    press(Qt::Key_Plus, Qt::ControlModifier);
    EXPECT_GT(typeScale(), scale);
    EXPECT_GT(code().textHeight(0), lineHeight);
    press(Qt::Key_Escape);
    ASSERT_TRUE(window().presenter().isOn());

    // The magnified diagram answers where it is drawn.
    auto &canvas = child<MemoryCanvas>();
    waitFor([&canvas] { return canvas.isVisible(); });
    QApplication::processEvents();
    std::optional<Target> chosen;
    QObject::connect(&canvas, &MemoryCanvas::chosen, &canvas, [&chosen](const Target &target) { chosen = target; });
    MemoryScene::Spot cell;
    for (int y = 0; y < 300 && cell.target.kind != Target::Kind::Cell; y += 4)
        cell = canvas.scene().spotAt(QPointF(200, y));
    ASSERT_EQ(cell.target.kind, Target::Kind::Cell);
    QTest::mouseClick(&canvas, Qt::LeftButton, {}, (cell.rect.center() * canvas.magnification()).toPoint());
    EXPECT_TRUE(chosen.value_or(Target()).cell == cell.target.cell);
    canvas.disconnect(&canvas);

    const auto inkOfLine = [this](int line) {
        const int begin = code().positionOf({{}, line});
        const QImage image = code().viewport()->grab(code().rectOf({begin, begin + 3}).adjusted(0, 3, 0, -3)).toImage();
        int darkest = 255;
        for (int pixel = 0; pixel < image.width() * image.height(); ++pixel)
            darkest = std::min(darkest, qGray(image.pixel(pixel % image.width(), pixel / image.width())));
        return darkest;
    };
    bench().editor().showPlace({{}, 4});
    press(Qt::Key_F2);
    EXPECT_LT(inkOfLine(4), 100);
    EXPECT_GT(inkOfLine(1), 150);
    press(Qt::Key_F2);
    EXPECT_LT(inkOfLine(1), 100);

    const auto &messages = child<QTabWidget>("messages");
    EXPECT_FALSE(messages.isVisible());
    edit("2 * in", "2 * nothing");
    waitFor([&messages] { return messages.isVisible(); });
    code().undo();
    waitFor([&messages] { return !messages.isVisible(); });

    press(Qt::Key_F4);
    EXPECT_FALSE(window().isFullScreen());
    EXPECT_EQ(&Theme::current(), theme);
    EXPECT_EQ(code().textHeight(0), lineHeight);
    EXPECT_EQ(child<QLineEdit>("params.n").fontMetrics().height(), fieldHeight);
    EXPECT_EQ(page().saveLayout(), layout);
    EXPECT_TRUE(window().menuBar()->isVisible() && messages.isVisible() && page().widget(0)->isVisible());
    EXPECT_EQ(window().size(), QSize(1280, 720));

    press(Qt::Key_F4);
    ASSERT_TRUE(window().close());
    EXPECT_EQ(WindowState::load().playgroundLayout, layout);
    EXPECT_EQ(WindowState::load().geometry.size(), geometry.size());
    EXPECT_EQ(QSettings().value("editor/zoom").toInt(), 0);
    QMainWindow next;
    ASSERT_TRUE(next.restoreGeometry(WindowState::load().geometry));
    EXPECT_FALSE(next.isFullScreen());
}

TEST_F(Presenting, ALessonKeepsItsSolutionHidden)
{
    start({}, {{}, u"barriers"_s});
    QAction *solution = window().learn().commands().at("learn.solution");
    solution->trigger();
    const auto &compare = child<QWidget>("comparePanel");
    auto &views = child<QTabWidget>("views");
    ASSERT_TRUE(compare.isVisible());
    const auto sizeOfProse = [this] { return child<QTextEdit>("diffLegend").document()->defaultFont().pointSizeF(); };
    const double deskSize = sizeOfProse();

    press(Qt::Key_F4);
    window().learn().bench().compareWith(ComparePanel::Rival::Solution);
    EXPECT_FALSE(compare.isVisible() || views.isTabVisible(views.indexOf(&compare)) || solution->isVisible());
    EXPECT_TRUE(code().isVisible() && !bench().widget(0)->isVisible());
    // As on the smallest projector, whatever screen the test has.
    window().showNormal();
    window().resize(1280, 720);
    auto &canvas = child<MemoryCanvas>();
    waitFor([&canvas] { return canvas.isVisible() && typeScale() == 1.5; });
    QApplication::processEvents();
    EXPECT_LE(canvas.height(), canvas.parentWidget()->height());
    EXPECT_GT(canvas.magnification(), 1);
    press(Qt::Key_F4, Qt::ShiftModifier);
    EXPECT_TRUE(!code().isVisible() && bench().widget(0)->isVisible());
    EXPECT_TRUE(child<QWidget>("solutionButton").isHidden());
    EXPECT_EQ(window().focusWidget(), &child<QWidget>("lessonText"));
    EXPECT_NEAR(sizeOfProse(), deskSize * typeScale(), 0.01);

    press(Qt::Key_F4);
    EXPECT_TRUE(code().isVisible() && bench().widget(0)->isVisible());
    EXPECT_TRUE(views.isTabVisible(views.indexOf(&compare)) && solution->isEnabled());
    EXPECT_TRUE(child<QWidget>("solutionButton").isVisible());
    EXPECT_NEAR(sizeOfProse(), deskSize, 0.01);
}

TEST_F(Presenting, EveryWidgetGetsItsTypeBack)
{
    start({}, {});
    waitForCheck();
    std::vector<std::pair<QPointer<QWidget>, double>> sizes;
    for (QWidget *widget : window().findChildren<QWidget *>())
        sizes.emplace_back(widget, widget->font().pointSizeF());
    press(Qt::Key_F4);
    press(Qt::Key_F4);
    for (const auto &[widget, size] : sizes) {
        if (widget != nullptr) {
            EXPECT_EQ(widget->font().pointSizeF(), size)
                << widget->metaObject()->className() << ' ' << qPrintable(widget->objectName());
        }
    }
}

TEST_F(Presenting, LiveCodingIsReplayedAndTypingIsNeverLost)
{
    startWith(doubling);
    fill("params.n", "16");
    press(Qt::Key_K, Qt::ControlModifier | Qt::ShiftModifier);
    edit("2 * in[i]", "in[i] - in[i] + n");
    fill("params.n", "24");
    press(Qt::Key_K, Qt::ControlModifier | Qt::ShiftModifier);
    const QString second = code().text();
    const QString file = scratch().path(u"class.checkpoints"_s);
    ASSERT_TRUE(deck().saveTo(file));
    ASSERT_TRUE(page().editor().save(page().editor().current()));

    start({file});
    EXPECT_EQ(code().text(), QString::fromLatin1(doubling));
    EXPECT_FALSE(foreignFolderOf(space().launch.experiment()).isEmpty());
    press(Qt::Key_PageDown);
    EXPECT_EQ(deck().position(), 0) << "Only a clicker's in presenter mode";
    press(Qt::Key_PageDown, Qt::AltModifier);
    EXPECT_EQ(code().text(), second);
    EXPECT_TRUE(child<QWidget>("checkpointChanges").isVisible());
    const QString diff = child<QWidget>("checkpointChanges").findChild<QTextEdit *>(u"diffText"_s)->toPlainText();
    EXPECT_TRUE(diff.contains("2 * in[i]"_L1) && diff.contains("in[i] + n"_L1)) << qPrintable(diff);
    runAndWait();
    EXPECT_EQ(resultAt("out", 23), 24);

    press(Qt::Key_F4);
    press(Qt::Key_PageUp);
    waitForCheck();
    ASSERT_EQ(deck().checkpoints().size(), 2);
    edit("2 * in", "7 * in");
    press(Qt::Key_PageDown);
    EXPECT_EQ(code().text(), second);
    EXPECT_EQ(child<QLabel>("checkpointCount").text(), u"Checkpoint 3 of 3"_s);
    press(Qt::Key_PageUp);
    EXPECT_TRUE(code().text().contains("7 * in"_L1));

    edit("7 * in", "8 * in");
    ASSERT_TRUE(window().close());
    const Checkpoints kept = readCheckpoints(page().editor().recentFiles().value(0));
    ASSERT_EQ(kept.size(), 4);
    EXPECT_TRUE(kept[1].scene.code.contains("7 * in"_L1) && kept[2].scene.code.contains("8 * in"_L1));
    EXPECT_EQ(readCheckpoints(file).size(), 2);
}

TEST_F(Presenting, AHostProgramKeepsItsKernelFile)
{
    const QString kernel = scratch().write(u"own/k.cl"_s, doubling);
    scratch().write(u"own/in.bin"_s, QByteArray("\0\xFF", 2));
    start({scratch().write(
        u"own/main.py"_s, "import sys\nprint(open('k.cl').read(), sys.argv[1], open('in.bin', 'rb').read().hex())\n")});
    fill("hostArguments", "seven");
    child<QAction>("checkpoint.add").trigger();
    page().open(kernel);
    edit("2 * in", "3 * in");
    child<QAction>("checkpoint.add").trigger();
    const QString file = scratch().path(u"host.checkpoints"_s);
    ASSERT_TRUE(deck().saveTo(file));
    ASSERT_TRUE(page().editor().save(page().editor().current()));
    ASSERT_TRUE(QDir(scratch().path(u"own"_s)).removeRecursively());

    start({file});
    EXPECT_EQ(page().editor().current()->title(), u"main.py"_s);
    deck().step(1);
    EXPECT_EQ(page().editor().current()->title(), u"k.cl"_s);
    const QString diff = child<QWidget>("checkpointChanges").findChild<QTextEdit *>(u"diffText"_s)->toPlainText();
    EXPECT_TRUE(diff.contains("2 * in"_L1) && diff.contains("3 * in"_L1) && !diff.contains("print"_L1))
        << qPrintable(diff);
    runAndWait();
    EXPECT_THAT(space().hostOutcome->printed().toStdString(), testing::ContainsRegex("3 \\* in.* seven 00ff"));

    edit("3 * in", "4 * in");
    ASSERT_TRUE(window().close());
    const Checkpoints kept = readCheckpoints(page().editor().recentFiles().value(0));
    ASSERT_EQ(kept.size(), 3);
    EXPECT_TRUE(partsOf(kept[2].scene).at(u"k.cl"_s).contains("4 * in"_L1));
    EXPECT_TRUE(kept[2].scene.files.contains("in.bin"_L1));
    EXPECT_EQ(kept[2].scene.program, kept[1].scene.program);
}

TEST_F(Presenting, CheckpointsThatCannotBeReadOrStoredAreToldOf)
{
    startWith(doubling);
    const auto &banner = child<Banner>("editorBanner");
    scratch().write(u"data/clatelier/"_s + QCoreApplication::applicationName() + "/checkpoints"_L1, "in the way");
    child<QAction>("checkpoint.add").trigger();
    EXPECT_TRUE(banner.message().contains(".checkpoints"_L1)) << qPrintable(banner.message());

    page().open(scratch().write(u"bad.checkpoints"_s, "format = 1\n\nstep = 2\n"));
    EXPECT_TRUE(banner.message().startsWith("bad.checkpoints cannot be opened, because of a fault on line 3."_L1));
    EXPECT_FALSE(window().close());
    ASSERT_TRUE(deck().saveTo(scratch().path(u"elsewhere.checkpoints"_s)));
    EXPECT_EQ(readCheckpoints(scratch().path(u"elsewhere.checkpoints"_s)).at(0).scene.code, code().text());
    EXPECT_TRUE(window().close());
}

TEST(Checkpoints, TheFileKeepsAnyTextAndNamesItsFaults)
{
    const Scratch scratch;
    Checkpoints all;
    for (const QString &code : {u"\nčau\t\\n\n"_s, u"a\n'''\"\"\"\n"_s, u"a\n'"_s, u"a\r\n\x01"_s, QString()})
        all.push_back({{u"k.cl"_s, code, {}, code.size() > 5 ? u"{}"_s : QString()}, code});
    EXPECT_TRUE(readCheckpoints(scratch.write(u"all.checkpoints"_s, formatCheckpoints(all))) == all);

    const QByteArray start = "format = 1\n[[checkpoint]]\nname = 'k.cl'\n";
    const std::vector<std::tuple<QByteArray, QString, int>> faults = {
        {"format = 2\n", u"newer-format"_s, 1},
        {"format = 1\n", u"no-checkpoints"_s, 1},
        {start, u"missing-key"_s, 2},
        {start + "source = 1\n", u"wrong-type"_s, 4},
        {start + "source = ''\nlaunch = 'format ='\n", u"bad-checkpoint-launch"_s, 5}};
    for (const auto &[text, id, line] : faults) {
        const QString path = scratch.write(u"bad.checkpoints"_s, text);
        const Finding fault = failureOf([&path] { readCheckpoints(path); });
        EXPECT_EQ(fault.id, id) << text.constData();
        EXPECT_EQ(fault.place.line, line) << text.constData();
    }
}

} // namespace clatelier
