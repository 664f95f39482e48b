// The Timeline view, with observations whose every time is known.
#include "support/scratch.h"
#include "support/widgets.h"
#include "timeline/lane_figure.h"
#include "timeline/script.h"
#include "timeline/timeline_csv.h"
#include "timeline/timeline_view.h"
#include "ui/theme.h"

#include <gmock/gmock.h>

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QMenu>
#include <QScrollBar>
#include <QTableView>
#include <QTest>
#include <QWheelEvent>

namespace clatelier {

namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

/// Two seconds of building, and then half a millisecond of commands.
TimelineSubject pipeline()
{
    Script script;
    script.call("clGetDeviceIDs", 1ms, 2ms).status = -1;
    script.call("clBuildProgram", 2ms, 1990ms);
    script.enqueue(CommandKind::Upload, 2s, 2s + 20us, 2s + 120us);
    script.enqueue(CommandKind::Kernel, 2s + 10us, 2s + 130us, 2s + 280us, {0});
    script.enqueue(CommandKind::Upload, 2s + 20us, 2s + 125us, 2s + 225us);
    script.enqueue(CommandKind::Kernel, 2s + 30us, 2s + 285us, 2s + 435us, {2});
    script.enqueue(CommandKind::Download, 2s + 40us, 2s + 450us, 2s + 550us, {1, 3});
    script.call("clFinish", 2s + 50us, 2s + 560us).thread = 1;
    return script.subject({Finding{.kind = FindingKind::MissingWait,
                                   .title = Text::verbatim(u"Too early."_s),
                                   .severity = Severity::Warning,
                                   .place = {u"/main.c"_s, 7}}});
}

class TimelineTest : public testing::Test
{
protected:
    TimelineTest()
    {
        applyTheme(Theme::light());
        view.resize(470, 610);
        view.show();
        QObject::connect(&view, &TimelineView::placeChosen, [this](const Place &place) { line = place.line; });
    }

    void present(const TimelineSubject &subject)
    {
        view.setSubject(subject);
        QApplication::processEvents();
        QApplication::processEvents();
    }

    void option(int index) const
    {
        view.findChild<QToolButton *>(u"timelineOptions"_s)->menu()->actions().at(index)->trigger();
    }

    TimelineView view;
    LaneFigure &figure = view.figure();
    QTableView &list = *view.findChild<QTableView *>();
    int line = 0;
};

TEST(TimeScales, FoldOnlyPausesThatDwarfTheRest)
{
    const auto foldsOf = [](Period whole, const std::vector<Period> &busy) {
        const TimeScale scale(whole, busy);
        for (const double place : {0.0, 0.03, 0.5, 1.0})
            EXPECT_NEAR(scale.placeOf(scale.timeAt(place)), place, 1e-3);
        return std::ranges::count(scale.pieces(), true, &TimeScale::Piece::isFolded);
    };
    EXPECT_EQ(foldsOf({0s, 1s}, {}), 0);
    EXPECT_EQ(foldsOf({0ms, 10ms}, {{1ms, 4ms}, {5ms, 9ms}}), 0);
    EXPECT_EQ(foldsOf({0s, 3s}, {{2s, 2001ms}, {2300ms, 2301ms}}), 3);
    EXPECT_EQ(foldsOf({0s, 3s}, {{2s, 2s}}), 0);
}

TEST_F(TimelineTest, ShowsShortCommandsAfterALongBuild)
{
    const QAbstractItemModelTester tester(list.model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    present(pipeline());
    EXPECT_GT(figure.rectOf({.command = 1}).width(), 80);
    EXPECT_EQ(labelText(view, "timelineSummary"),
              "↑ Up: 2 MiB at 10.5 GB/s · ↓ Down: 1 MiB at 10.5 GB/s · Kernels: 300 µs · Overlap: 95 µs");
    EXPECT_EQ(list.model()->index(0, 2).data().toString(), u"CL_DEVICE_NOT_FOUND"_s);
    ASSERT_EQ(figure.lanes().lanes.size(), 4);
    EXPECT_EQ(figure.lanes().lanes[0].marked.size(), 2);
    option(0);
    EXPECT_LT(figure.rectOf({.command = 1}).width(), 2);
}

TEST_F(TimelineTest, ChoosingGivesTheDetailsAndTheLine)
{
    present(pipeline());
    QTest::mouseClick(&figure, Qt::LeftButton, {}, figure.rectOf({.command = 4}).center().toPoint());
    EXPECT_EQ(line, 7);
    EXPECT_EQ(list.currentIndex().row(), 6);
    EXPECT_THAT(labelText(view, "timelineDetails"),
                testing::AllOf(HasSubstr("Too early."),
                               HasSubstr("Queued for 205 µs, submitted for 205 µs, ran for 100 µs."),
                               HasSubstr("Wait list: Kernel root; Kernel root"), HasSubstr("main.c, line 7")));
    if (const QString folder = qEnvironmentVariable("CLATELIER_SCREENSHOTS"); !folder.isEmpty())
        view.grab().save(folder + "/timeline.png"_L1);
    QTest::keyClick(&figure, Qt::Key_Left);
    EXPECT_EQ(figure.chosen().command, 2);
    QTest::keyClick(&figure, Qt::Key_Down);
    EXPECT_EQ(figure.chosen().command, 1);
    list.selectRow(1);
    EXPECT_EQ(figure.chosen(), (TimelineItem{1, noIndex}));
    EXPECT_EQ(line, 2);
}

TEST_F(TimelineTest, NamesTheFileOfAWaitUnlessItIsTheMainOne)
{
    for (const auto &[file, words] :
         {std::pair(u"/main.c"_s, "on line 9."), {u"/support.h"_s, "on line 9 of support.h."}}) {
        TimelineSubject subject = pipeline();
        Observation observation = *subject.observation;
        observation.calls.back().place = {file, 9};
        observation.commands.back().awaitedBy = static_cast<int>(observation.calls.size()) - 1;
        subject.observation = std::make_shared<const Observation>(std::move(observation));
        subject.mainFile = u"/main.c"_s;
        present(subject);
        list.selectRow(6);
        EXPECT_THAT(labelText(view, "timelineDetails"), HasSubstr(words));
    }
}

TEST_F(TimelineTest, ListsTheMainCallsAndMarksOnlyThoseThatAFindingIsAbout)
{
    Script script;
    script.call("clGetDeviceInfo", 1ms, 2ms);
    script.call("clRetainContext", 2ms, 3ms).isIndirect = true;
    script.call("clGetKernelInfo", 3ms, 4ms).status = -48;
    const Place loop{u"/util.h"_s, 9};
    script.call("clFinish", 4ms, 5ms).place = loop;
    ObservedCall &last = script.call("clFinish", 5ms, 6ms);
    last.place = loop;
    last.hasReturned = false;
    TimelineSubject subject = script.subject({Finding{FindingKind::Timeout}.at(loop)});
    subject.mainFile = u"/main.c"_s;
    present(subject);
    const auto lines = [this] {
        QStringList all;
        for (int row = 0; row < list.model()->rowCount(); ++row)
            all.append(list.model()->index(row, 0).data().toString());
        return all.join(u' ').toStdString();
    };
    EXPECT_EQ(lines(), "3 util.h:9 util.h:9");
    view.showProblemAt(loop);
    EXPECT_EQ(figure.chosen().call, 4);
    EXPECT_EQ(list.currentIndex().row(), 2);
    option(3);
    EXPECT_EQ(lines(), "1 2 3 util.h:9 util.h:9");
    EXPECT_EQ(list.currentIndex().row(), 4);
    option(4);
    EXPECT_EQ(lines(), "3 util.h:9");
    EXPECT_EQ(line, 0);
}

TEST_F(TimelineTest, ZoomsAndPansAmongAHundredThousandCommands)
{
    present(chainOf(100'000));
    const Scratch scratch;
    view.prepareExport(scratch.path(u"all.svg"_s))();
    // What is drawn depends on the width, not on the count.
    EXPECT_LT(scratch.read(u"all.svg"_s).count("<rect"), 2000);

    list.selectRow(70'000);
    QTest::keyClick(&figure, Qt::Key_Return);
    EXPECT_NEAR(figure.rectOf(figure.chosen()).width(), figure.width() / 2.0, 20);
    const Range before = figure.view();
    QTest::keyClick(&figure, Qt::Key_Right, Qt::ShiftModifier);
    EXPECT_NEAR(figure.view().low, before.at(0.5), 1e-9);
    QWheelEvent away({100, 100}, {}, {}, {0, -120}, Qt::NoButton, Qt::NoModifier, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&figure, &away);
    EXPECT_GT(figure.view().halfWidth(), 1.4 * before.halfWidth());
    view.findChild<QScrollBar *>(u"timelinePosition"_s)->setValue(0);
    EXPECT_NEAR(figure.view().low, 0, 1e-9);
    QTest::keyClick(&figure, Qt::Key_Home);
    EXPECT_EQ(figure.view().halfWidth(), 0.5);
}

TEST_F(TimelineTest, TellsOfWhatNeverEndedAndExports)
{
    Script script;
    script.enqueue(CommandKind::Upload, 1ms, 2ms, 3ms);
    script.enqueue(CommandKind::Kernel, 4ms, {}, {}, {0}).times.reset();
    script.call("clFinish", 5ms, 1s).hasReturned = false;
    TimelineSubject subject = script.subject();
    subject.isSimulated = true;
    present(subject);
    EXPECT_THAT(labelText(view, "timelineSummary"), HasSubstr("never overlaps"));
    EXPECT_THAT(labelText(view, "timelineSummary"), HasSubstr("are not counted: 1."));
    EXPECT_GT(figure.rectOf({.call = 2}).width(), figure.width() * 0.8);
    list.selectRow(1);
    EXPECT_THAT(labelText(view, "timelineDetails"), HasSubstr("before this command was seen to end"));
    EXPECT_EQ(list.model()->index(2, 2).data().toString(), u"never returned"_s);

    const Scratch scratch;
    view.prepareExport(scratch.path(u"t.csv"_s))();
    EXPECT_THAT(
        scratch.read(u"t.csv"_s).toStdString(),
        testing::EndsWith(
            "1,upload,,data,1048576,1,1,,0,1000000,1500000,2000000,3000000\n2,kernel,root,data,0,2,2,1,0,,,,\n"));
    EXPECT_THAT(callsCsv(subject).toStdString(), testing::EndsWith("3,clFinish,,,1,/main.c,3,5000000,\n"));
    view.prepareExport(scratch.path(u"t.png"_s))();
    EXPECT_EQ(QImage(scratch.path(u"t.png"_s)).size(), figure.size() * 2);
}

} // namespace

} // namespace clatelier
