#include "outcomes.h"

#include "charts/chart.h"
#include "support/scratch.h"
#include "timings/comparison.h"
#include "timings/timings_view.h"
#include "ui/empty_view.h"

#include <QSignalSpy>
#include <QtWidgets>

namespace clatelier {

namespace {

using namespace std::chrono_literals;

/// Five repeats that lie within 2% of `median`.
RunRecord runOf(int number, Duration median, const QString &source = u"a\nb\nc\n"_s)
{
    RunRecord run{number, QDateTime({2025, 3, 1}, {12, 0}),   u"Card, large"_s,
                  false,  {{u"n"_s, Number::fromSigned(64)}}, source};
    run.times = {.build = 900ms, .upload = 2ms};
    for (const int percent : {100, 98, 102, 99, 101})
        run.times.kernelSamples.push_back(median * percent / 100);
    run.times.kernel = spreadOf(run.times.kernelSamples);
    run.times.launches = {{u"add"_s, {64}, {}, 1, run.times.kernelSamples, run.times.kernel}};
    return run;
}

std::string verdictOn(const RunHistory &history)
{
    const std::optional<Comparison> comparison = compareWithEarlier(history, history.size() - 1);
    return comparison ? (comparison->gain.toString() + " | "_L1 + comparison->changes.toString()).toStdString()
                      : "none";
}

class Timings : public testing::Test
{
protected:
    Timings()
    {
        view.resize(480, 600);
        view.show();
    }

    void chooseTopic(int index) { childOf<QTabBar>(view, "timingsTopic").setCurrentIndex(index); }

    TimingsView view;
};

TEST(Comparisons, SayWhatAnEditGained)
{
    EXPECT_EQ(verdictOn({runOf(1, 900us), runOf(2, 500us, u"a\nB\nc\n"_s)}), "1.8× faster | line 2");
    EXPECT_EQ(verdictOn({runOf(1, 500us), runOf(2, 525us, u"a\nb\n"_s)}), "1.05× slower | line 3");
    EXPECT_THAT(verdictOn({runOf(1, 500us), runOf(2, 507us, u"a\nx\nb\ny\nc\n"_s)}),
                testing::MatchesRegex(R"(no clear change \| 2 line.* from line 2 on)"));
    RunRecord once = runOf(2, 250us, u"b\na\nc\n"_s);
    once.times.kernelSamples.resize(1);
    EXPECT_EQ(verdictOn({runOf(1, 500us), once}), "perhaps 2× faster | the order of the code from line 1");
}

TEST(Comparisons, NameParamsSizesAndDevice)
{
    RunRecord later = runOf(2, 1ms);
    later.params[u"n"_s] = Number::fromSigned(128);
    later.times.launches[0].local = {16};
    later.deviceName = u"CPU"_s;
    EXPECT_EQ(verdictOn({runOf(1, 1ms), later}),
              "no clear change | n 64 → 128; local size automatic → 16; device Card, large → CPU");
}

TEST(Comparisons, PassOverSimulatedAndUnrelatedRuns)
{
    RunRecord simulated = runOf(2, 1s);
    simulated.isSimulated = true;
    RunRecord unrelated = runOf(3, 1us, u"other"_s);
    unrelated.times.launches[0].kernel = u"life"_s;
    EXPECT_EQ(verdictOn({runOf(1, 1ms), simulated}), "none");
    EXPECT_EQ(verdictOn({runOf(1, 1ms), unrelated}), "none");
    EXPECT_EQ(compareWithEarlier({runOf(1, 1ms), simulated, unrelated, runOf(4, 2ms)}, 3)->against, 1);
}

TEST_F(Timings, HeadlineGivesMedianSpreadRatesAndGain)
{
    EXPECT_TRUE(view.findChild<EmptyView *>()->isVisible());
    RunRecord run = runOf(2, 500us, u"a\nB\nc\n"_s);
    run.times.launches[0].bytes = 12e6;
    run.times.launches[0].operations = 1e6;
    view.setHistory({runOf(1, 900us), run});
    EXPECT_EQ(labelText(view, "kernelTime"), "Kernel: 500 µs");
    EXPECT_EQ(labelText(view, "kernelRates"), "24 GB/s · 2 GFLOP/s");
    EXPECT_THAT(labelText(view, "kernelSpread"), testing::ContainsRegex("5 repeat.* Card, large.* 495 µs to 505 µs"));
    EXPECT_EQ(labelText(view, "editGain"), "Against run 1: 1.8× faster. What changed: line 2.");
    EXPECT_FALSE(childOf<QWidget>(view, "launchTimes").isVisible());

    run.isSimulated = true;
    run.times.launches.push_back(run.times.launches[0]);
    view.setHistory({run});
    EXPECT_THAT(labelText(view, "editGain"), testing::HasSubstr("simulated"));
    EXPECT_EQ(labelText(view, "kernelRates"), "");
    EXPECT_TRUE(childOf<QWidget>(view, "launchTimes").isVisible());
    EXPECT_EQ(childOf<QTreeWidget>(view, "launchTimes").topLevelItem(1)->text(2), u"50%"_s);
}

TEST_F(Timings, KernelBarStaysVisibleBesideALongBuild)
{
    view.setHistory({runOf(1, 3us)});
    const Plot &plot = *childOf<Chart>(view, "timingsChart").plot();
    EXPECT_EQ(plot.notes[0].words.toString(), u"none"_s);
    EXPECT_EQ(plot.notes[1].words.toString(), u"3 µs"_s);
    EXPECT_GT(plot.x.range.fractionOf(plot.notes[1].at.x()), 0.05);
}

TEST_F(Timings, HistoryBringsBackCodeAndClears)
{
    const QSignalSpy restored(&view, &TimingsView::restoreRequested);
    const QSignalSpy cleared(&view, &TimingsView::clearRequested);
    view.setHistory({runOf(1, 1ms, u"first"_s), runOf(2, 2ms, u"second"_s)});
    chooseTopic(2);
    auto &runs = childOf<QTreeWidget>(view, "runHistory");
    auto &restore = childOf<QPushButton>(view, "restoreCode");
    EXPECT_EQ(runs.topLevelItem(0)->text(2), u"2× slower"_s);
    EXPECT_FALSE(restore.isEnabled());
    runs.setCurrentItem(runs.topLevelItem(1));
    view.setHistory({runOf(1, 1ms, u"first"_s), runOf(2, 2ms, u"second"_s), runOf(3, 2ms)});
    restore.click();
    ASSERT_EQ(restored.size(), 1);
    EXPECT_EQ(restored[0][0].toString(), u"first"_s);
    childOf<QPushButton>(view, "clearHistory").click();
    EXPECT_EQ(cleared.size(), 1);
}

TEST_F(Timings, ExportsEachChartAndItsNumbers)
{
    const Scratch folder;
    EXPECT_EQ(idOf(failureOf([&] { view.exportTo(folder.path(u"t.csv"_s)); })), "nothing-to-export");
    view.setHistory({runOf(1, 1ms)});
    const std::array expected = {"phase,ns\nbuild,900000000\nupload,2000000\nkernel,1000000\ndownload,0\n",
                                 "repeat,kernel_ns\n1,1000000\n2,980000\n",
                                 "\n1,2025-03-01T12:00:00,\"Card, large\",0,n=64,5,900000000,"};
    const std::array axisTitles = {"Time (logarithmic)", "Repeat", "Run"};
    for (int topic = 0; topic < 3; ++topic) {
        chooseTopic(topic);
        for (const QString &name : {u"t.csv"_s, u"t.svg"_s, u"t.png"_s})
            view.exportTo(folder.path(name));
        EXPECT_THAT(folder.read(u"t.csv"_s).toStdString(), testing::HasSubstr(expected.at(topic)));
        EXPECT_THAT(folder.read(u"t.svg"_s).toStdString(), testing::HasSubstr(axisTitles.at(topic)));
        EXPECT_FALSE(QImage(folder.path(u"t.png"_s)).isNull());
    }
    EXPECT_EQ(idOf(failureOf([&] { view.exportTo(folder.path(u"t.doc"_s)); })), "unknown-format");
}

TEST_F(Timings, CopesWithARunInWhichNothingRan)
{
    view.setHistory({{.number = 1}});
    for (int topic = 0; topic < 3; ++topic) {
        chooseTopic(topic);
        view.grab();
    }
    EXPECT_EQ(labelText(view, "kernelTime"), "No kernel ran");
}

} // namespace

} // namespace clatelier
