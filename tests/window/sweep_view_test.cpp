// Sweeps, break-even charts and the moments that measure, in the whole window.
#include "course/speed_moments.h"
#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "experiment/foreign_code.h"
#include "learn/lesson_bench.h"
#include "speed/roofline_chart.h"
#include "speed/speed_view.h"
#include "speed/sweep_chart.h"
#include "speed/sweep_form.h"
#include "speed/sweep_table.h"
#include "speed/sweep_view.h"
#include "support/environment.h"
#include "support/sample_course.h"
#include "support/widgets.h"
#include "ui/banner.h"
#include "window/window_fixture.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeView>

namespace clatelier {

namespace {

constexpr auto gridKernel = "kernel void grid(global int *out, int n)\n"
                            "{\n"
                            "    out[get_global_id(1) * n + get_global_id(0)] = get_global_id(0);\n"
                            "}\n";

constexpr auto gridLaunch = R"toml(format = 1
source = "grid.cl"
params.n = 16
buffers.out = { type = "int", shape = ["n", "n"], expect = "x" }
launch = [{ kernel = "grid", global = ["n", "n"], local = [2, 2], bytes = "4 * n * n" }]
)toml";

class Sweeping : public WindowFixture
{
protected:
    void openGrid(SpeedMode mode)
    {
        scratch().write(u"grid.cl"_s, gridKernel);
        start({scratch().write(u"grid.toml"_s, gridLaunch)});
        child<QAction>("view.speed").trigger();
        child<SpeedView>().showMode(mode);
    }

    void choose(const char *box, const QString &title) const
    {
        auto &choices = child<QComboBox>(box);
        choices.setCurrentText(title);
        ASSERT_EQ(choices.currentText(), title);
        Q_EMIT choices.activated(choices.currentIndex());
    }

    void waitForEnd() const
    {
        waitFor([this] { return !bench().isRunning(); });
    }

    void startAndWait(const char *button) const
    {
        click(button);
        waitForEnd();
    }

    [[nodiscard]] std::string said(const char *label) const { return plainTextOf(child<QLabel>(label)).toStdString(); }

    [[nodiscard]] std::string warned(const char *banner) const { return child<Banner>(banner).message().toStdString(); }

    [[nodiscard]] std::string statuses(const char *view = "sweepView") const
    {
        QStringList names;
        for (const SweepPoint &point : child<SweepView>(view).runs().own.value().points)
            names.append(nameOf(point.status));
        return names.join(u' ').toStdString();
    }

    [[nodiscard]] QString localSize() const { return space().launch.experiment().launches.at(0).local.toText(); }
};

TEST_F(Sweeping, LocalSizesMakeAHeatMapWhoseBestPointIsAppliedAndUndone)
{
    openGrid(SpeedMode::Sweep);
    EXPECT_EQ(child<QComboBox>("sweepAxis0").currentText(), u"n"_s);
    EXPECT_EQ(child<QLineEdit>("sweepValues0").text(), u"16, 32, 64, 128, 256, 512, 1024, 2048"_s);
    choose("sweepAxis0", u"local"_s);
    fill("sweepValues0", "4x1, eight");
    startAndWait("sweepStart");
    EXPECT_THAT(warned("sweepBanner"), testing::StartsWith("`eight` is not a local size."));

    fill("sweepValues0", "4x4, 5x1, 4x1");
    startAndWait("sweepStart");
    EXPECT_EQ(statuses(), "correct invalid correct");
    EXPECT_THAT(said("sweepNotes"), testing::StartsWith("× local=5x1: "));
    auto &view = child<SweepView>("sweepView");
    const SweepPicture &picture = view.chart().picture();
    ASSERT_EQ(picture.kind, SweepPicture::Kind::HeatMap);
    EXPECT_EQ(picture.columns, (QStringList{u"4"_s, u"5"_s}));
    ASSERT_EQ(picture.panels.at(0).curves.size(), 2U);
    QTest::qWait(0);
    view.chart().repaint();
    QTest::mouseMove(&view.chart(), view.chart().placeOf(picture.panels[0].curves[0].marks.at(1)).center().toPoint());
    const Finding reason = *view.runs().own->points[1].reason();
    waitFor([&] { return view.chart().readout().contains(reason.title.toString().remove(u'`')); });

    choose("sweepMeasure", u"GB/s"_s);
    EXPECT_DOUBLE_EQ(picture.panels[0].curves[1].marks.at(0).value, view.runs().own->points[0].gigabytesPerSecond());
    view.exportTo(scratch().path(u"sweep.csv"_s));
    view.exportTo(scratch().path(u"sweep.svg"_s));
    EXPECT_EQ(scratch().read(u"sweep.csv"_s), sweepCsv(*view.runs().own));
    EXPECT_TRUE(scratch().read(u"sweep.svg"_s).contains(">local y<"));
    QAbstractItemModel &table = *child<QTreeView>("sweepTable").model();
    const QAbstractItemModelTester tester(&table, QAbstractItemModelTester::FailureReportingMode::Fatal);
    choose("sweepLook", u"Table"_s);
    EXPECT_EQ(table.rowCount(), 3);
    EXPECT_EQ(table.index(0, SweepTable::Check).data().toString(), u"as expected"_s);

    const Experiment before = space().launch.experiment();
    const SweepPoint best = view.runs().own->points.at(bestPoint(*view.runs().own).value());
    EXPECT_EQ(child<QPushButton>("sweepApply").text(), "Apply "_L1 + best.label);
    click("sweepApply");
    waitForCheck();
    EXPECT_EQ(space().launch.experiment(), withSweepValues(before, view.runs().own->axes, best.values));
    EXPECT_TRUE(space().launch.isUnsaved());
    ASSERT_TRUE(view.banner().isVisible());
    view.banner().findChild<QPushButton *>()->click();
    EXPECT_EQ(space().launch.experiment(), before);
}

TEST_F(Sweeping, FilesShareAChartAndAStopKeepsWhatHasCome)
{
    openGrid(SpeedMode::Sweep);
    scratch().write(u"other.cl"_s, QByteArray(gridKernel).replace("= get_global_id(0)", "= 7"));
    auto &view = child<SweepView>("sweepView");
    view.form().addFile(scratch().write(u"other.toml"_s, QByteArray(gridLaunch).replace("grid.cl", "other.cl")));
    fill("sweepValues0", "4, 16, 64");
    startAndWait("sweepStart");
    EXPECT_EQ(statuses(), "correct correct correct wrong wrong wrong");
    const SweepPicture &picture = view.chart().picture();
    ASSERT_EQ(picture.panels.at(0).curves.size(), 2U);
    EXPECT_EQ(picture.panels[0].curves[1].name.toString(), u"other.toml"_s);
    EXPECT_TRUE(picture.isLogAcross && picture.isLogUp && picture.panels[0].curves[1].marks.at(2).isFaulty);
    click("sweepLogY");
    EXPECT_FALSE(picture.isLogUp);
    // Sizes are different tasks, and a wrong point is no rival.
    EXPECT_FALSE(child<QPushButton>("sweepApply").isVisible() || child<QLabel>("sweepVerdict").isVisible());

    edit("    out[", "    while (n == 16 && ((volatile global int *)out)[0] != 12345) {}\n    out[");
    waitForCheck();
    EXPECT_THAT(said("sweepNotes"), testing::StartsWith("The code has changed"));
    click("sweepStart");
    waitFor([this] { return said("sweepState").starts_with("Timing point 2 of 6"); });
    click("run.stop");
    EXPECT_FALSE(bench().isRunning());
    EXPECT_EQ(said("sweepState"), "Stopped.");
    EXPECT_THAT(statuses(), testing::StartsWith("correct not-run"));
}

TEST_F(Sweeping, AForeignFileAsksFirstWhereThereIsNoSandbox)
{
    openGrid(SpeedMode::Sweep);
    const Scratch foreign;
    markAsForeign(foreign.path());
    child<SweepView>("sweepView").form().addFile(foreign.write(u"theirs.cl"_s, gridKernel));
    const ScopedEnvironment noSandbox("PATH", foreign.path());
    bool wasAsked = false;
    QTimer::singleShot(0, &window(), [&] {
        child<QDialog>("consent").reject();
        wasAsked = true;
    });
    child<QPushButton>("sweepStart").click();
    EXPECT_TRUE(wasAsked);
    EXPECT_FALSE(bench().isRunning());
}

TEST_F(Sweeping, BreakEvenDrawsThreeCurvesOrSaysWhyItCannot)
{
    openGrid(SpeedMode::BreakEven);
    fill("breakEvenValues0", "4, 32");
    startAndWait("breakEvenStart");
    EXPECT_EQ(statuses("breakEvenView"), "correct correct correct correct");
    const auto &view = child<SweepView>("breakEvenView");
    const std::vector<SweepPicture::Curve> &curves = view.chart().picture().panels.at(0).curves;
    ASSERT_EQ(curves.size(), 3U);
    EXPECT_EQ(curves[0].marks.at(1).value, view.runs().own->points[3].times.kernel.median.count());
    EXPECT_GT(curves[2].marks.at(1).value, curves[1].marks.at(1).value);
    EXPECT_THAT(said("breakEvenVerdict"), testing::ContainsRegex("^Without transfers, .*With transfers, "));

    edit("    out[", "    barrier(CLK_GLOBAL_MEM_FENCE);\n    out[");
    startAndWait("breakEvenStart");
    EXPECT_THAT(warned("breakEvenBanner"), testing::HasSubstr("they meet at `barrier`"));
    EXPECT_EQ(statuses("breakEvenView"), "correct correct correct correct");
}

TEST_F(Sweeping, AMomentShowsItsRecordingAtOnceAndThenTheLearnersOwn)
{
    const SampleCourse files;
    files.edit("scale/lesson.toml", "",
               "[moments.gain]\nview = 'sweep'\nseries = ['solution.cl', 'yours']\nshow = 'bandwidth'\n"
               "recorded = 'gain.json'\n[moments.roof]\nview = 'roofline'\nrecorded = 'roof.json'\n");
    files.edit("scale/launch.toml", "", "bytes = '8 * n'\noperations = 'n'\n");
    const Lesson lesson = readCourse(files.path()).lessons.at(0);
    Runner runner;
    for (const char *name : {"gain", "roof"}) {
        SweepOrder order = orderOfMoment(lesson, *lesson.findMoment(QString::fromLatin1(name)));
        order.devices = {chooseDevice(discoverDevices(), u"cpu"_s)};
        RecordedRun recording{u"Far GPU"_s, u"1"_s, {2020, 2, 3}, fingerprintOf(order), runSweep(runner, order)};
        if (order.mode == SpeedMode::Roofline)
            recording.limits = {u"Far GPU"_s, 3000, 60000, 10, 10, Duration(1)};
        files.write(QByteArray("scale/").append(name).append(".json").constData(), formatRecording(recording));
    }
    start({}, {files.path(), u"scale"_s});
    LessonBench &lessonBench = window().learn().bench();
    waitFor([&] { return lessonBench.answer() != nullptr; });
    lessonBench.showMoment(u"gain"_s);
    const auto &view = child<SweepView>("sweepView");
    const SweepPicture &picture = view.chart().picture();
    ASSERT_EQ(picture.panels.size(), 1U);
    EXPECT_EQ(picture.panels[0].title.toString(), u"Recorded on Far GPU (driver 1), 2020-02-03."_s);
    EXPECT_TRUE(view.isVisible() && !view.form().isVisible());
    waitForEnd();
    EXPECT_EQ(statuses(), "unchecked wrong");
    EXPECT_EQ(picture.panels.size(), 2U);
    EXPECT_EQ(picture.kind, SweepPicture::Kind::Bars);
    EXPECT_EQ(picture.measure, SpeedMeasure::Bandwidth);

    // The learner's parameters may have any names.
    lessonBench.answer()->editor().setText(
        QString::fromUtf8(SampleCourse::kernel("if (i < n) out[i] = k * in[i];").replace("out", "to")));
    startAndWait("sweepStart");
    EXPECT_THAT(statuses(), testing::EndsWith(" correct"));

    click("sweepOwn");
    waitForCheck();
    choose("sweepAxis0", u"local"_s);
    fill("sweepValues0", "1, 2");
    startAndWait("sweepStart");
    EXPECT_EQ(statuses(), "correct correct");
    EXPECT_EQ(picture.panels.size(), 1U);
    const QString usual = localSize();
    click("sweepApply");
    waitForCheck();
    EXPECT_NE(localSize(), usual);
    EXPECT_TRUE(view.banner().isVisible());

    lessonBench.showMoment(u"roof"_s);
    const Roofline recorded = child<RooflineChart>().rooflines().back();
    EXPECT_EQ(recorded.recorded, QDate(2020, 2, 3));
    EXPECT_EQ(recorded.marks.at(0).point.kernel, u"solution.cl"_s);
    lessonBench.stop();

    files.edit("scale/solution.cl", "k * in[i]", "in[i] * k");
    lessonBench.showMoment(u"gain"_s);
    EXPECT_THAT(child<SpeedView>().banner().message().toStdString(), testing::HasSubstr("has changed since"));
    EXPECT_FALSE(view.runs().recorded);
    EXPECT_TRUE(lessonBench.isRunning());
}

} // namespace

} // namespace clatelier
