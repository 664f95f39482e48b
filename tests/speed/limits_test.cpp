#include "cli/cli_fixture.h"
#include "devices/discovery.h"
#include "speed/roofline.h"

namespace clatelier {

namespace {

using LimitsCommand = Cli;

TEST(Roofline, NamesTheLowerRoof)
{
    const DeviceLimits limits{.bandwidth = 100, .compute = 1000, .launchLatency = Duration(50)};
    const auto place = [&limits](double bytes, double operations, int time = 1000) {
        return placeUnderRoof({.kernel = u"k"_s,

                               .spread = {.median = Duration(time)},
                               .bytes = bytes,
                               .operations = operations},
                              limits);
    };
    for (const auto &[point, bound, share, words] : {
             std::tuple(place(5e4, 1e5), Bound::Memory, 0.5, "50 GB/s of a possible 100 GB/s, or 50%."),
             std::tuple(place(1e4, 2e5), Bound::Compute, 0.2, "200 GFLOP/s of a possible 1000 GFLOP/s, or 20%."),
             std::tuple(place(0, 1e5), Bound::Compute, 0.1, "arithmetic"),
             std::tuple(place(3e5, 0), Bound::Memory, 3.0, "a cache holds its data"),
             std::tuple(place(1, 2e6), Bound::Compute, 2.0, "more than the device's 1000 GFLOP/s"),
             std::tuple(place(25, 0, 25), Bound::Launch, 0.01, "runs for 25 ns, and a launch alone takes 50 ns"),
         }) {
        ASSERT_TRUE(point) << words;
        EXPECT_EQ(point->bound, bound) << words;
        EXPECT_DOUBLE_EQ(point->share, share);
        EXPECT_THAT(point->verdict.toString().toStdString(), testing::HasSubstr(words));
    }
    EXPECT_DOUBLE_EQ(place(5e4, 1e5)->intensity, 2);
    EXPECT_DOUBLE_EQ(ridgeOf(limits), 10);
    EXPECT_FALSE(place(0, 0));
}

TEST(Limits, AStopEndsTheMeasuring)
{
    Runner runner;
    const std::stop_source stop;
    const Device device = chooseDevice(discoverDevices(), u"cpu"_s);
    EXPECT_THROW(measureLimits(runner, device, stop.get_token(), [&](int, int) { stop.request_stop(); }), Stopped);
}

TEST_F(LimitsCommand, ItsKernelsAreCleanInTheSimulator)
{
    for (const QString &name : {u"bandwidth"_s, u"compute"_s, u"latency"_s, u"transfer"_s}) {
        const QString path = projectPath("engine/speed/limits/"_L1 + name + ".toml"_L1);
        const CliAnswer answer = cli(u"trace --json \"%1\""_s.arg(path).toUtf8().constData());
        EXPECT_EQ(answer.status, 0) << answer.ofFinding("message");
        EXPECT_EQ(answer.ofFinding("message"), "");
    }
}

TEST_F(LimitsCommand, MeasuresADeviceAndPlacesALaunch)
{
    const QByteArray experiment = "format = 1\nsource = 'copy.cl'\n"
                                  "buffers.in = { type = 'float', shape = [4096], fill = 1 }\n"
                                  "buffers.out = { type = 'float', shape = [4096] }\n"
                                  "[[launch]]\nkernel = 'copy'\nglobal = [4096]\n";
    write("uncounted.toml", experiment);
    write("counted.toml", experiment + "bytes = '8 * 4096'\noperations = 4096\n");
    EXPECT_EQ(cli("limits --json uncounted.toml").ofFinding("id"), "no-work-counted");
    EXPECT_EQ(cli("limits --json --device sim").ofFinding("id"), "simulator-limits");
    EXPECT_EQ(cli("limits --json --set n=4").ofFinding("id"), "bad-usage");

    const CliAnswer answer = cli("limits --json counted.toml");
    ASSERT_EQ(answer.status, 0) << answer.out;
    const QJsonValue limits = answer.json["limits"_L1];
    for (const char *key : {"bandwidth_gb_per_s", "float_gflop_per_s", "upload_gb_per_s", "download_gb_per_s",
                            "launch_latency_ns", "start_latency_ns"})
        EXPECT_GT(limits[QLatin1StringView(key)].toDouble(), 0) << key;
    const QJsonValue point = answer.json["roofline"_L1][0];
    EXPECT_EQ(point["kernel"_L1].toString(), "copy"_L1);
    EXPECT_DOUBLE_EQ(point["intensity"_L1].toDouble(), 0.125);
    EXPECT_DOUBLE_EQ(point["share"_L1].toDouble(),
                     std::max(point["gb_per_s"_L1].toDouble() / limits["bandwidth_gb_per_s"_L1].toDouble(),
                              point["gflop_per_s"_L1].toDouble() / limits["float_gflop_per_s"_L1].toDouble()));
}

} // namespace

} // namespace clatelier
