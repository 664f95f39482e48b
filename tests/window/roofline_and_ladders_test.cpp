// The measured limits, the roofline and the ladders, in the whole window.
#include "devices/devices_page.h"
#include "ladders/ladders_dialog.h"
#include "limits/limits_store.h"
#include "speed/roofline_chart.h"
#include "speed/roofline_view.h"
#include "speed/speed_view.h"
#include "support/widgets.h"
#include "ui/theme.h"
#include "window/window_fixture.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QTabWidget>
#include <QTextEdit>
#include <QTreeWidget>

namespace clatelier {

namespace {

class SpeedLab : public WindowFixture
{
protected:
    [[nodiscard]] std::string words(const char *label) const { return plainTextOf(child<QLabel>(label)).toStdString(); }

    [[nodiscard]] LimitsStore &store() const { return *child<DevicesPage>().limitsStore(); }

    void waitForDevices() const
    {
        waitFor([this] { return child<QComboBox>("device").count() > 0; });
    }

    void showRoofline() const
    {
        waitForDevices();
        child<QAction>("view.speed").trigger();
        child<SpeedView>().showMode(SpeedMode::Roofline);
    }

    [[nodiscard]] LaddersDialog &openLadder(const QString &title) const
    {
        waitForDevices();
        child<QAction>("file.ladders").trigger();
        child<QComboBox>("ladder").setCurrentText(title);
        return child<LaddersDialog>();
    }

    static void keepPicture(const QString &name, QWidget &shown)
    {
        if (const QString folder = qEnvironmentVariable("CLATELIER_SCREENSHOTS"); !folder.isEmpty()) {
            for (const Theme *theme : {&Theme::dark(), &Theme::light()}) {
                applyTheme(*theme);
                QTest::qWait(200);
                shown.grab().save(folder + u'/' + name + (theme->isDark ? "-dark.png"_L1 : ".png"_L1));
            }
        }
    }

    Device cpu = chooseDevice(discoverDevices(), u"cpu"_s);
};

TEST_F(SpeedLab, LimitsAreMeasuredStoppedRememberedAndCompared)
{
    start();
    waitForDevices();
    const auto openTab = [this](const char *name) {
        child<QAction>("page.devices").trigger();
        child<QTabWidget>("deviceTabs").setCurrentWidget(&child<QWidget>(name));
    };
    openTab("limits");
    auto *button = child<QWidget>("limits").findChild<QPushButton *>();
    EXPECT_EQ(words("bandwidth"), "not measured");
    button->click();
    EXPECT_EQ(button->text(), u"Stop"_s);
    button->click();
    EXPECT_FALSE(store().isMeasuring(cpu) || store().find(cpu));
    button->click();
    waitFor([this] { return !store().isMeasuring(cpu); });
    const std::string bandwidth = words("bandwidth");
    EXPECT_THAT(bandwidth, testing::EndsWith(" GB/s"));
    keepPicture(u"limits"_s, window());

    start();
    waitForDevices();
    openTab("limits");
    EXPECT_EQ(words("bandwidth"), bandwidth);
    openTab("compare");
    const QTreeWidgetItem *row = child<QWidget>("compare").findChild<QTreeWidget *>()->topLevelItem(0)->child(0);
    EXPECT_EQ(row->text(1).toStdString(), bandwidth);
    EXPECT_EQ(row->text(2), u"not measured"_s);

    Device updated = cpu;
    std::ranges::find(updated.description.properties, "CL_DRIVER_VERSION", &DeviceProperty::name)->items = {"99"};
    EXPECT_FALSE(store().find(updated));
    QSettings settings;
    settings.beginGroup("limits");
    settings.setValue(settings.childGroups().first() + "/bandwidth"_L1, u"nan"_s);
    EXPECT_FALSE(store().find(cpu));
}

TEST_F(SpeedLab, AKernelWithoutCountsGetsThemAndRisesUnderTheRoof)
{
    startWith(doubling);
    showRoofline();
    store().remember(cpu, {{cpu.name, 20, 100, 1, 1}, QDateTime::currentDateTime()});
    runAndWait();
    const auto &chart = child<RooflineChart>();
    EXPECT_TRUE(chart.isVisible() && chart.rooflines().at(0).marks.empty());
    EXPECT_EQ(child<QLineEdit>("countedBytes").text(), u"8 * n"_s);
    EXPECT_EQ(child<QLineEdit>("countedOperations").placeholderText(), u"2 * n"_s);
    keepPicture(u"counts"_s, window());
    for (const auto &[text, fault] : {std::pair("", "not negative"), std::pair("-n", "not negative"),
                                      std::pair("2 * m", "`m`"), std::pair("1 / 0", "zero")}) {
        fill("countedOperations", text);
        click("applyCounts");
        EXPECT_THAT(words("countsFault"), testing::HasSubstr(QByteArray(fault).replace("`", "").toStdString()));
        EXPECT_TRUE(space().launch.experiment().launches[0].bytes.isMissing());
    }
    fill("countedOperations", "n");
    click("applyCounts");
    waitFor([this] { return !bench().isRunning(); });
    EXPECT_EQ(space().launch.experiment().launches[0].operations.toText(), u"n"_s);
    EXPECT_FALSE(child<QWidget>("countsForm").isVisible());

    // The run from before the counts is there too.
    const std::vector<Roofline::Mark> marks = chart.rooflines().at(0).marks;
    ASSERT_EQ(marks.size(), 2);
    EXPECT_TRUE(marks[0].isEarlier && !marks[1].isEarlier);
    EXPECT_DOUBLE_EQ(marks[0].point.intensity, 0.125);
    EXPECT_THAT(words("rooflineVerdict"), testing::HasSubstr("of a possible 20 GB/s"));
    keepPicture(u"roofline"_s, window());
    std::ignore = child<RooflineChart>().grab();
    QTest::mouseClick(&child<RooflineChart>(), Qt::LeftButton, {},
                      chart.pixelAt(0.125, marks[1].point.gigaflopsPerSecond).toPoint());
    EXPECT_THAT(chart.readout().toStdString(), testing::HasSubstr("at 0.125 operations for each byte"));
}

TEST_F(SpeedLab, ARecordedDeviceIsDrawnAndLabelledBesideTheUsers)
{
    start();
    showRoofline();
    const auto timed = [](const QString &name, int time, double operations) {
        return LaunchTiming{
            .kernel = name, .spread = {.median = Duration(time)}, .bytes = 1e6, .operations = operations};
    };
    RooflineView &view = page().roofline();
    view.setRecorded(RecordedRoofline{
        {u"Big GPU"_s, 3000, 60'000}, QDate(2026, 1, 2), {timed(u"copy"_s, 400, 1e5), timed(u"poly"_s, 2000, 1e8)}});
    EXPECT_THAT(words("rooflineVerdict"), testing::StartsWith("Big GPU, recorded on "));
    store().remember(cpu, {{cpu.name, 20, 100, 1, 1}, QDateTime::currentDateTime()});
    view.setKernels({timed(u"copy"_s, 100'000, 1e5), timed(u"poly"_s, 4'000'000, 1e8)});
    EXPECT_THAT(words("rooflineVerdict"), testing::AllOf(testing::HasSubstr("10 GB/s of a possible 20 GB/s"),
                                                         testing::HasSubstr("25 GFLOP/s of a possible 100")));
    keepPicture(u"recorded"_s, window());
    view.exportTo(scratch().path(u"roof.csv"_s));
    EXPECT_THAT(scratch().read(u"roof.csv"_s).toStdString(),
                testing::EndsWith("Big GPU,1,3000,60000,,poly,500,50000,100,compute,0.833333\n"));
}

TEST_F(SpeedLab, ALadderRunsWholeAndItsRungOpensInThePlayground)
{
    start();
    LaddersDialog &dialog = openLadder(u"Transpose"_s);
    EXPECT_THAT(words("ladderNote"), testing::StartsWith("A CPU has no warps"));
    click("runLadder");
    click("runLadder");
    EXPECT_FALSE(dialog.isRunning() || dialog.climb().running);

    child<QSpinBox>("ladderSize").setValue(131);
    click("runLadder");
    waitFor([&] { return !dialog.isRunning() && !dialog.isTracing(); });
    for (const SweepPoint &point : dialog.climb().points)
        EXPECT_EQ(point.status, PointStatus::Correct) << testing::PrintToString(point.findings);
    dialog.exportTo(scratch().path(u"ladder.csv"_s));
    const QList<QByteArray> rows = scratch().read(u"ladder.csv"_s).split('\n');
    // 64 × 64 floats are 512 sectors. Written by columns each takes its own, and a column of a tile is in one bank.
    EXPECT_THAT(rows.at(1).toStdString(), testing::EndsWith(",462,4096,0,4608,0,0,32"));
    EXPECT_THAT(rows.at(2).toStdString(), testing::EndsWith(",975,4096,0,1024,8192,3968,32"));
    EXPECT_THAT(rows.at(3).toStdString(), testing::EndsWith(",1596,4096,0,1024,8192,0,32"));

    for (int presses = 0; presses < 2; ++presses)
        QTest::keyClick(&child<QTreeWidget>("rungs"), Qt::Key_Down);
    EXPECT_THAT(words("rungIdea"), testing::StartsWith("One spare column"));
    EXPECT_THAT(words("rungOutcome"), testing::HasSubstr("as expected"));
    EXPECT_THAT(dialog.findChild<QTextEdit *>(u"diffText"_s)->toPlainText().toStdString(),
                testing::HasSubstr("TILE + 1"));
    keepPicture(u"ladder"_s, dialog);
    click("openRung");
    waitForCheck();
    EXPECT_FALSE(dialog.isVisible());
    runAndWait();
    EXPECT_EQ(space().outcome->params.at(u"width"_s).toSigned(), 131);
    EXPECT_THAT(space().findings, testing::IsEmpty());
}

TEST_F(SpeedLab, TheGalleryLeadsToTheLaddersAndTheSimulatorRunsNone)
{
    start();
    waitForDevices();
    child<QAction>("file.examples").trigger();
    click("ladders");
    ASSERT_TRUE(child<LaddersDialog>().isVisible());
    auto &devices = child<QComboBox>("ladderDevice");
    Q_EMIT devices.activated(devices.count() - 1);
    EXPECT_EQ(child<QComboBox>("device").currentIndex(), devices.count() - 1);
    EXPECT_FALSE(child<QPushButton>("runLadder").isEnabled());
    EXPECT_THAT(words("ladderNote"), testing::HasSubstr("Choose a real device."));
    if (qEnvironmentVariableIsSet("CLATELIER_SCREENSHOTS")) {
        Q_EMIT devices.activated(0);
        for (int ladder = 0; ladder < child<QComboBox>("ladder").count(); ++ladder) {
            child<QComboBox>("ladder").setCurrentIndex(ladder);
            waitFor([this] { return !child<LaddersDialog>().isTracing(); });
            keepPicture(u"ladder%1"_s.arg(ladder), child<LaddersDialog>());
        }
    }
}

TEST_F(SpeedLab, ASmallGpuGetsASmallerProblemAndGroupsThatFit)
{
    const Ladder bodies = readLadder(u":/kernels/ladders/nbody/ladder.toml"_s);
    Device gpu = cpu;
    gpu.type = DeviceType::Gpu;
    const auto groupOn = [&](std::uint64_t most) {
        std::ranges::find(gpu.description.properties, "CL_DEVICE_MAX_WORK_GROUP_SIZE", &DeviceProperty::name)->number =
            most;
        return experimentFor(bodies, bodies.rungs.back(), gpu, 100).params.find(u"group"_s)->toText();
    };
    EXPECT_EQ(groupOn(1024), u"512"_s);
    EXPECT_EQ(groupOn(256), u"256"_s);
    EXPECT_EQ(defaultSizeOf(bodies, gpu), 8192);
}

} // namespace

} // namespace clatelier
