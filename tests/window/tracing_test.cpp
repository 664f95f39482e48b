#include "editor/problems_view.h"
#include "memory/memory_view.h"
#include "playground/trace_panel.h"
#include "results/results_view.h"
#include "window/window_fixture.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>
#include <QTableView>

namespace clatelier {

namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Tracing : public WindowFixture
{
protected:
    void waitForTrace() const
    {
        waitForCheck();
        waitFor([this] { return !child<TracePanel>().isBusy() && child<MemoryView>().isSettled(); });
    }

    [[nodiscard]] std::vector<FindingKind> kinds() const
    {
        std::vector<FindingKind> found;
        std::ranges::transform(page().findings(), std::back_inserter(found), &Finding::kind);
        return found;
    }
};

constexpr auto reversing = "kernel void reverse(global const float *in, global float *out)\n"
                           "{\n"
                           "    local float tile[8];\n"
                           "    int lid = get_local_id(0);\n"
                           "    tile[lid] = in[get_global_id(0)];\n"
                           "    barrier(CLK_LOCAL_MEM_FENCE);\n"
                           "    out[get_global_id(0)] = tile[7 - lid];\n"
                           "}\n";

TEST_F(Tracing, ARaceIsNamedAsItIsTypedAndShowMeGoesToItsMoment)
{
    startWith(reversing);
    waitForTrace();
    EXPECT_THAT(page().findings(), IsEmpty());
    edit("barrier(CLK_LOCAL_MEM_FENCE);", "");
    waitForTrace();
    ASSERT_THAT(kinds(), ElementsAre(FindingKind::DataRace));

    child<QAction>("view.timings").trigger();
    const QSignalSpy lines(&child<MemoryView>(), &MemoryView::lineChanged);
    const QList<QPushButton *> buttons = child<ProblemsView>().findChildren<QPushButton *>();
    QTest::mouseClick(*std::ranges::find(buttons, u"Show me"_s, &QPushButton::text), Qt::LeftButton);
    EXPECT_TRUE(child<MemoryView>().isVisible());
    ASSERT_FALSE(lines.isEmpty());
    EXPECT_THAT(lines.last().at(0).value<Place>().line, testing::AnyOf(5, 7));
}

TEST_F(Tracing, AnotherKernelDoesNotOpenWhereTheLastOneStood)
{
    startWith(doubling);
    waitForTrace();
    child<MemoryView>().showEnd();
    page().open(scratch().write(u"reverse.cl"_s, reversing));
    waitForTrace();
    EXPECT_THAT(child<QLabel>("sentence").text().toStdString(), testing::HasSubstr("Line 5:"));
}

TEST_F(Tracing, AnotherDeviceCostsNoSecondSimulationAndLosesNoFinding)
{
    startWith(QByteArray(reversing).replace("barrier(CLK_LOCAL_MEM_FENCE);", ""));
    auto &devices = child<QComboBox>("device");
    waitFor([&devices] { return devices.count() > 1; });
    waitForTrace();
    const QSignalSpy traces(&child<TracePanel>(), &TracePanel::traced);
    QTest::keyClick(&devices, Qt::Key_End);
    EXPECT_NE(space().checkedRevision, space().revision);
    waitForTrace();
    EXPECT_EQ(traces.size(), 0);
    EXPECT_THAT(kinds(), ElementsAre(FindingKind::DataRace));
}

TEST_F(Tracing, AWrongResultIsPutAtTheStoreThatMadeIt)
{
    startWith(doubling);
    fill("buffers.out.expect", "i == 9 ? 0 : 2 * i");
    waitForTrace();
    ASSERT_THAT(kinds(), ElementsAre(FindingKind::WrongResult));
    EXPECT_EQ(page().findings()[0].place.line, 5);
    EXPECT_TRUE(page().findings()[0].moment);
    EXPECT_THAT(wordsOf(page().findings()[0]), testing::HasSubstr("Work-item 9 wrote it"));
}

TEST_F(Tracing, ALargeLaunchIsNeverPassedAsCheckedAndCanBeMadeSmall)
{
    startWith(doubling);
    fill("params.n", "4000000");
    waitForTrace();
    EXPECT_THAT(kinds(), ElementsAre(FindingKind::NotChecked));

    fill("small", "n = 16");
    waitForTrace();
    EXPECT_THAT(kinds(), IsEmpty());
    EXPECT_TRUE(child<QLabel>("traceSummary").text().contains("full size is not checked"_L1));

    QTest::keyClick(&child<QComboBox>("traceScope"), Qt::Key_End);
    fill("traceGroups", "0, 62499");
    waitForTrace();
    ASSERT_THAT(idsOf(page().findings()), ElementsAre("groups-skipped"));
    EXPECT_THAT(wordsOf(page().findings()[0]), testing::HasSubstr("2 of 62,500"));
}

TEST_F(Tracing, AStrayWriteIsListedOnceAndAResultLeadsToItsStore)
{
    startWith(doubling);
    edit("i < n", "i <= n");
    fill("launch.0.global", "n + 64");
    runAndWait();
    waitForTrace();
    EXPECT_EQ(space().findings.at(0).kind, FindingKind::OutOfBounds);
    for (const Finding &finding : page().findings())
        EXPECT_EQ(finding.place.line, 5);

    child<ResultsView>().showView(u"table"_s);
    waitFor([this] { return child<ResultsView>().isSettled(); });
    auto &table = child<QTableView>("resultsTable");
    table.setCurrentIndex(table.model()->index(700, 1));
    QTest::keyClick(&table, Qt::Key_Return);
    EXPECT_TRUE(child<MemoryView>().isVisible());
    const QList<QLabel *> labels = child<MemoryView>().findChildren<QLabel *>();
    EXPECT_TRUE(
        std::ranges::any_of(labels, [](const QLabel *label) { return label->text().contains("out[640..703]"_L1); }));
}

} // namespace

} // namespace clatelier
