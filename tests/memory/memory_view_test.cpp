#include "memory/canvas.h"
#include "memory/memory_view.h"
#include "memory/samples.h"
#include "replay/narration.h"
#include "support/findings.h"
#include "support/scratch.h"
#include "support/widgets.h"
#include "tracing/trace_fixture.h"
#include "ui/actions.h"
#include "ui/empty_view.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSignalSpy>
#include <QTabBar>
#include <QTest>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace clatelier {

namespace {

using testing::Contains;
using testing::HasSubstr;

class MemoryViewTest : public testing::Test
{
protected:
    MemoryViewTest()
    {
        (new QVBoxLayout(&m_window))->addWidget(view);
        m_window.layout()->setContentsMargins(0, 0, 0, 0);
        m_window.resize(480, 600);
        m_window.show();
        QObject::connect(view, &MemoryView::lineChanged, view, [this](const Place &place) { line = place; });
    }

    void settle() const
    {
        ASSERT_TRUE(QTest::qWaitFor([this] { return view->isSettled(); }, 60'000));
        QApplication::processEvents();
    }
    void load(const QByteArray &source, const QByteArray &toml)
    {
        outcome = std::make_shared<const TraceOutcome>(traceOf(source, toml));
        ASSERT_TRUE(outcome->trace) << testing::PrintToString(outcome->run.findings);
        view->setOutcome(outcome);
        settle();
    }
    void trigger(const char *id) const { m_actions.at(id)->trigger(); }
    template <typename Widget>
    Widget *part(const char *name = "") const
    {
        return view->findChild<Widget *>(*name == 0 ? QString() : QString::fromLatin1(name));
    }
    [[nodiscard]] const MemoryScene &scene() const { return part<MemoryCanvas>()->scene(); }
    [[nodiscard]] std::string sentence() const { return labelText(*view, "sentence"); }
    [[nodiscard]] std::string story() const { return part<QTextBrowser>()->toPlainText().simplified().toStdString(); }
    [[nodiscard]] std::vector<std::string> labels() const
    {
        std::vector<std::string> all;
        for (const MemoryScene::Label &label : scene().labels())
            all.push_back(label.text.toStdString());
        return all;
    }
    /// Null if it is not drawn.
    [[nodiscard]] QRectF placeOf(const char *name) const
    {
        for (const MemoryScene::Spot &spot : scene().spots()) {
            if (spot.target.kind == Target::Kind::Cell && cellName(*outcome->trace, outcome->trace->launches.front(),
                                                                   spot.target.cell) == QLatin1StringView(name))
                return spot.rect;
        }
        return {};
    }
    void click(QPointF position) const
    {
        QTest::mouseClick(part<MemoryCanvas>(), Qt::LeftButton, {}, position.toPoint());
    }
    void followLink(const QString &words) const
    {
        const QTextCursor found = part<QTextBrowser>()->document()->find(words);
        ASSERT_TRUE(found.charFormat().isAnchor()) << story();
        Q_EMIT part<QTextBrowser>()->anchorClicked(QUrl(found.charFormat().anchorHref()));
        settle();
    }

private:
    QWidget m_window;
    Actions m_actions{&m_window};

protected:
    MemoryView *view = new MemoryView(m_actions);
    std::shared_ptr<const TraceOutcome> outcome;
    Place line;
};

TEST_F(MemoryViewTest, MovesByStepBarrierAndBreakpointAndKeepsItsPlaceThroughEdits)
{
    EXPECT_TRUE(part<EmptyView>()->isVisible());
    load(tileSource, tileLaunch);
    EXPECT_EQ(line.line, 8);
    const QSignalSpy activations(view, &MemoryView::activated);
    view->setBreakpoints({line});
    trigger("debug.continue");
    EXPECT_EQ(activations.size(), 1);
    const std::string copying = "work-items 0 to 2 copy pos[3..5] into cache[0..2], one value each.";
    EXPECT_EQ(sentence(), "Line 8: " + copying);
    EXPECT_LE(scene().height, part<QScrollArea>()->height());
    const auto card = std::ranges::find_if(scene().spots(), [](const MemoryScene::Spot &spot) {
        return spot.target.kind == Target::Kind::Item && spot.target.id == 1;
    });
    ASSERT_NE(card, scene().spots().end());
    click(card->rect.topLeft() + QPointF(9, 9));
    EXPECT_THAT(story(), HasSubstr("tile=0 pos[1] tile=1 pos[4] ◂ tile=2 pos[7]"));
    ASSERT_EQ(scene().arrows().size(), 3U);
    for (const MemoryScene::Arrow &arrow : scene().arrows())
        EXPECT_EQ(arrow.isBold, arrow.from == placeOf("pos[4]") && arrow.to == placeOf("cache[1]"));

    const QImage before = part<MemoryCanvas>()->grab().toImage();
    trigger("debug.step");
    EXPECT_NE(part<MemoryCanvas>()->grab().toImage(), before);
    trigger("debug.stepBack");
    EXPECT_EQ(part<MemoryCanvas>()->grab().toImage(), before);

    view->setOutcome(nullptr);
    EXPECT_TRUE(part<EmptyView>()->isVisible());
    EXPECT_EQ(line, Place());
    load(QByteArray(tileSource).replace("    float sum", "    int more = 1;\n    float sum"), tileLaunch);
    EXPECT_EQ(sentence(), "Line 9: " + copying);
    part<QComboBox>("orderChoice")->setCurrentIndex(1);
    settle();
    EXPECT_EQ(sentence(), "Line 9: work-item 1 copies pos[4] into cache[1].");
    trigger("debug.nextBarrier");
    EXPECT_EQ(sentence(), "Line 10: work-item 2 is the last to reach the barrier.");

    view->setBreakpoints({{line.file, 15}});
    part<QComboBox>("speedChoice")->setCurrentIndex(4);
    trigger("debug.play");
    EXPECT_TRUE(QTest::qWaitFor([this] { return part<QPushButton>("debug.playButton")->text() == "Play"_L1; }, 60'000));
    EXPECT_EQ(sentence(), "Line 15: work-item 0 copies sum into out[0].");
    trigger("debug.continueBack");
    EXPECT_THAT(sentence(), HasSubstr("about to launch tile_sum"));
    trigger("debug.toEnd");
    EXPECT_THAT(labels(), Contains("450").Times(12));
}

TEST_F(MemoryViewTest, GivesNothingAwayAtTheStart)
{
    view->window()->resize(700, 800);
    const auto expectStart = [this] {
        EXPECT_THAT(sentence(), HasSubstr("about to launch tile_sum"));
        EXPECT_THAT(story(), HasSubstr("Step or play"));
        EXPECT_THAT(labels(), testing::Not(Contains("touched by work-item 1")));
    };
    view->showStart();
    load(tileSource, tileLaunch);
    expectStart();
    ASSERT_TRUE(view->showWriterOf(u"out"_s, 1));
    EXPECT_THAT(labels(), Contains("touched by work-item 1"));
    load(tileSource, tileLaunch);
    EXPECT_EQ(line.line, 14);
    view->setStartsAtBeginning(true);
    load(tileSource, tileLaunch);
    expectStart();
    ASSERT_TRUE(view->showWriterOf(u"out"_s, 1));
    view->showStart();
    expectStart();
}

TEST_F(MemoryViewTest, ThePictureOfAMomentIsNotCoveredByItsStory)
{
    load(tileSource, tileLaunch);
    const auto last = static_cast<EventId>(outcome->trace->events.size() - 1);
    view->window()->resize(480, 480);
    settle();
    view->showPictureOf(last);
    EXPECT_FALSE(part<QTextBrowser>()->isVisible());
    click(placeOf("out[8]").center());
    EXPECT_THAT(story(), HasSubstr("out[8] = 450"));
    EXPECT_TRUE(part<QTextBrowser>()->isVisible());
    view->letGo();
    EXPECT_FALSE(part<QTextBrowser>()->isVisible());
}

TEST_F(MemoryViewTest, LeadsFromAResultBackToItsInputsByPointerAndKeyboard)
{
    load(tileSource, tileLaunch);
    EXPECT_FALSE(view->showWriterOf(u"pos"_s, 0));
    EXPECT_FALSE(view->showWriterOf(u"out"_s, 9));
    ASSERT_TRUE(view->showWriterOf(u"out"_s, 5));
    EXPECT_EQ(line.line, 14);
    EXPECT_THAT(story(),
                testing::AllOf(HasSubstr("out[5] = 450"), HasSubstr("Written by work-item 5, line 14 · through sum"),
                               HasSubstr("Its inputs: pos[0..8]")));
    followLink(u"cache[2] = 60"_s);
    EXPECT_EQ(sentence(), "Line 8: work-items 3 to 5 copy pos[3..5] into cache[0..2], one value each.");
    EXPECT_THAT(story(), HasSubstr("pos[5] = 60 from the host"));

    click(placeOf("pos[0]").center());
    QTest::keyClick(part<MemoryCanvas>(), Qt::Key_Right);
    QTest::keyClick(part<MemoryCanvas>(), Qt::Key_Return);
    EXPECT_THAT(story(), HasSubstr("pos[1] = 20"));
    QTest::keyClick(part<MemoryCanvas>(), Qt::Key_Escape);
    EXPECT_FALSE(part<QTextBrowser>()->isVisible());

    const Scratch scratch;
    view->exportTo(scratch.path(u"step.svg"_s));
    settle();
    EXPECT_THAT(scratch.read(u"step.svg"_s).toStdString(), HasSubstr(">WORK-GROUP 1<"));
    view->exportTo(scratch.path(u"step.png"_s));
    settle();
    EXPECT_EQ(QImage(scratch.path(u"step.png"_s)).size(), part<MemoryCanvas>()->size() * 2);
    EXPECT_EQ(idOf(failureOf([&] { view->exportTo(scratch.path(u"none/step.png"_s)); })), "unwritable-file");
}

TEST_F(MemoryViewTest, FindsTheWriterOfAResultThroughSwapsAndInAFrame)
{
    const TraceOrder order = traceOrderOf("kernel void k(global const int *a, global int *b) {\n"
                                          "b[get_global_id(0)] = a[get_global_id(0)] + 1;\n}",
                                          R"(buffers.a = { type = "int", shape = [2], fill = "10 * i" }
        buffers.b = { type = "int", shape = [2], fill = "0" }
        launch = [{ kernel = "k", global = [2], local = [2], steps = 3, swap = ["a", "b"] }])");
    view->setOutcome(std::make_shared<const TraceOutcome>(traceOf(order)));
    settle();
    const auto writerOf = [&](const QString &buffer, const AnimationFrame *frame) {
        return view->showWriterOf(buffer, 1, order.run.experiment, frame) ? story().substr(0, 9) : "none";
    };
    const AnimationFrame start{0, 0};
    const AnimationFrame first{0, 1};
    const AnimationFrame second{0, 2};
    EXPECT_EQ(writerOf(u"a"_s, nullptr), "b[1] = 13");
    EXPECT_EQ(writerOf(u"b"_s, nullptr), "b[1] = 12");
    EXPECT_EQ(writerOf(u"a"_s, &start), "none");
    EXPECT_EQ(writerOf(u"a"_s, &first), "b[1] = 11");
    EXPECT_EQ(writerOf(u"b"_s, &first), "none");
    EXPECT_EQ(writerOf(u"a"_s, &second), "b[1] = 12");
}

TEST_F(MemoryViewTest, ArrowsCrossNoValue)
{
    for (const char *sizes : {"shape = [36]", "shape = [6, 6]"}) {
        load("kernel void k(global const int *a, global const int2 *b, global int *out) {\n"
             "local int t[3][3];\n"
             "int i = get_global_id(0), l = get_local_id(0);\n"
             "global const int *p = a + i;\n"
             "t[l % 3][l / 3] = *p + b[(i + 2) % 9].x;\n"
             "barrier(CLK_LOCAL_MEM_FENCE);\n"
             "out[i] = t[l / 3][l % 3] + a[(i + 7) % 9];\n"
             "out[i] += b[i].y + a[i];\n"
             "barrier(CLK_GLOBAL_MEM_FENCE);\n"
             "if (l == 1) out[8] = out[0] + out[2] + out[7];\n}",
             uR"(buffers.a = { type = "int", %1, fill = "100 + i" }
                 buffers.b = { type = "int2", shape = [9], fill = "i" }
                 buffers.out = { type = "int", %1 }
                 launch = [{ kernel = "k", global = [9], local = [9] }])"_s.arg(QLatin1StringView(sizes))
                 .toUtf8());
        std::size_t arrows = 0;
        for (trigger("debug.toStart"); !sentence().starts_with("All work-items"); trigger("debug.step")) {
            for (const MemoryScene::Arrow &arrow : scene().arrows()) {
                ++arrows;
                for (int along = 0; along <= 200; ++along) {
                    const QPointF point = arrow.route.path.pointAtPercent(along / 200.0);
                    const MemoryScene::Spot spot = scene().spotAt(point);
                    ASSERT_FALSE(spot.target.kind == Target::Kind::Cell &&
                                 spot.rect.adjusted(5, 5, -5, -5).contains(point))
                        << sizes << ", " << sentence();
                }
            }
        }
        EXPECT_GE(arrows, 9U);
    }
}

TEST_F(MemoryViewTest, ShowsTheMomentOfAFinding)
{
    load(mirrorSource, mirrorLaunch);
    view->showMoment(outcome->run.findings.at(0).moment.value());
    EXPECT_THAT(sentence(), HasSubstr("data race"));
    EXPECT_THAT(story(), testing::AllOf(HasSubstr("] = !"), HasSubstr("the write by work-item"),
                                        HasSubstr("the read by work-item")));
    followLink(u"See one possible order"_s);
    EXPECT_EQ(part<QComboBox>("orderChoice")->currentIndex(), 1);

    outcome = std::make_shared<const TraceOutcome>(
        traceOf("kernel void k(global int *out) {\nout[get_global_id(0) + 1] = 1;\n}",
                R"(buffers.out = { type = "int", shape = [256] }
        launch = [{ kernel = "k", global = [256], local = [64] }])"));
    view->setOutcome(outcome);
    view->showMoment(outcome->run.findings.at(0).moment.value());
    settle();
    EXPECT_EQ(sentence(), "Line 2: work-item 255 writes out[256], which is out of bounds.");
    EXPECT_FALSE(placeOf("out[255]").isNull());
    EXPECT_GT(placeOf("out[256]").left(), placeOf("out[255]").right());
}

TEST_F(MemoryViewTest, GivesTheIdsOfARangeAndTheOwnersOnAMap)
{
    load("kernel void k(global int *out) {\n"
         "out[(get_global_id(2) * 4 + get_global_id(1)) * 4 + get_global_id(0)] = 1;\n}",
         R"(buffers.out = { type = "int", shape = [4, 4, 2] }
        launch = [{ kernel = "k", global = [4, 4, 2], local = [2, 2, 1] }])");
    auto *canvas = part<MemoryCanvas>();
    const auto pressOften = [canvas](std::initializer_list<Qt::Key> keys) {
        for (const Qt::Key key : keys) {
            for (int count = 0; count < 12; ++count)
                QTest::keyClick(canvas, key);
        }
    };
    part<QTabBar>()->setCurrentIndex(2);
    pressOften({Qt::Key_Down, Qt::Key_Right, Qt::Key_Down});
    EXPECT_THAT(canvas->readout().toStdString(), HasSubstr("global id (3, 3, 1), local id (1, 1, 0), group (1, 1, 1)"));
    QTest::keyClick(canvas, Qt::Key_Return);
    EXPECT_THAT(story(), HasSubstr("Work-item (3, 3, 1)"));

    QTest::keyClick(canvas, Qt::Key_Minus);
    trigger("debug.toEnd");
    pressOften({Qt::Key_Up, Qt::Key_Up, Qt::Key_Left});
    EXPECT_EQ(canvas->readout(), u"out[0] = 1\nLast written by work-item (0, 0, 0)."_s);

    QTest::keyClick(canvas, Qt::Key_Plus);
    EXPECT_THAT(labels(), testing::IsSupersetOf({"z=1, from index 16", "28–31"}));
    EXPECT_EQ(placeOf("out[16]").top(), placeOf("out[0]").top());
}

} // namespace

} // namespace clatelier
