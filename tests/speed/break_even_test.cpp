// Serial against parallel, and what a sweep proposes to vary.
#include "cli/cli_fixture.h"
#include "devices/discovery.h"
#include "speed/break_even.h"
#include "speed/serial_version.h"
#include "speed/sweep_proposal.h"

namespace clatelier {

namespace {

constexpr auto plateLaunch = R"toml(format = 1
source = "plate.cl"
options = "-DSTEP={step} -DFIXED=4"
params = { gain = 1.5, step = 2, side = 4, n = 64 }
buffers.out = { type = "int", shape = ["n", 6] }
launch = [{ kernel = "plate", global = ["n", 4], offset = [0, 2], local = ["side", 2] }]
)toml";

QByteArray plateKernel(const QByteArray &body, const QByteArray &before = {})
{
    return before + "kernel void plate(global int *out, int n)\n{\n" + body + "\n}\n";
}

/// Times in nanoseconds for n = 1, 2, 3 …, with 0 for a point that is not valid. Transfers take 10 in all.
SweepResult raceOf(const std::vector<int> &parallel, const std::vector<int> &serial)
{
    SweepResult result{.axes = {{.name = u"n"_s}},
                       .series = {{0, 0, u"k.cl"_s, u"GPU"_s}, {1, 1, u"s.cl"_s, u"CPU"_s}}};
    while (std::cmp_less(result.axes[0].values.size(), parallel.size()))
        result.axes[0].values.append(QString::number(result.axes[0].values.size() + 1));
    for (const std::vector<int> *side : {&parallel, &serial}) {
        for (const int time : *side) {
            SweepPoint &point = result.points.emplace_back();
            point.series = side == &serial ? serialSide : parallelSide;
            point.status = time > 0 ? PointStatus::Agrees : PointStatus::Invalid;
            point.times.launches.resize(time > 0 ? 1 : 0);
            point.times.kernel.median = Duration(time);
            point.times.upload = Duration(6);
            point.times.download = Duration(4);
        }
    }
    return result;
}

TEST(BreakEven, SaysFromWhereOnParallelAlwaysWins)
{
    const auto verdict = [](const std::vector<int> &parallel, const std::vector<int> &serial) {
        return breakEvenVerdict(raceOf(parallel, serial)).toString().remove(u'`').toStdString();
    };
    EXPECT_EQ(verdict({5, 5, 5}, {2, 8, 32}), "Without transfers, parallel starts to win between n = 1 and 2. "
                                              "With transfers, parallel starts to win between n = 2 and 3.");
    EXPECT_EQ(verdict({1, 1, 1}, {2, 4, 11}), "Without transfers, parallel wins already at n = 1. "
                                              "With transfers, serial is still ahead at n = 3.");
    // A win that does not last is none, and a size that one side lacks does not count.
    EXPECT_THAT(verdict({1, 9, 0, 1, 1}, {2, 8, 1, 32, 0}),
                testing::StartsWith("Without transfers, parallel starts to win between n = 2 and 4."));
    EXPECT_EQ(verdict({1, 0}, {0, 1}), "No size has a valid point for both serial and parallel.");
    EXPECT_DOUBLE_EQ(crossingOf(raceOf({5, 10}, {2, 80}), true).speedUp, 4);
    EXPECT_EQ(breakEvenCsv(raceOf({5, 0}, {2, 8})).toStdString(),
              "n,serial_device,serial_status,serial_ns,parallel_device,parallel_status,parallel_ns,upload_ns,"
              "download_ns\n1,CPU,agrees,2,GPU,agrees,5,6,4\n2,CPU,agrees,8,GPU,invalid,,,\n");
}

TEST(BreakEven, TheSerialVersionSeesTheIdsOfEveryWorkItem)
{
    const Scratch scratch;
    const Experiment experiment = readExperiment(scratch.write(u"plate.toml"_s, plateLaunch));
    scratch.write(u"plate.cl"_s, plateKernel(R"(
        if (get_global_id(0) == 5) return;
        out[get_global_id(1) * n + get_global_id(0)] = get_local_id(0) + 10 * get_local_id(1) + 100 * get_group_id(0)
            + 10000 * get_group_id(1) + 100000 * (get_num_groups(0) + get_local_size(1) + get_global_size(1)
            + get_global_offset(1) + get_work_dim());)"));
    RunOrder order{experiment, chooseDevice(discoverDevices(), u"cpu"_s), {.repeats = 0}};
    Runner runner;
    const RunOutcome parallel = runner.run(order);
    order.experiment = serialVersionOf(experiment, order.openFiles);
    const RunOutcome serial = runner.run(order);
    ASSERT_FALSE(hasError(serial.findings)) << testing::PrintToString(serial.findings);
    EXPECT_EQ(productOf(serial.times.launches.at(0).global), 1U);
    const auto cell = [](const RunOutcome &outcome, std::uint64_t index) {
        const std::optional<Number> value = outcome.buffers.at(0).after.value(index);
        return value ? value->toSigned() : -1;
    };
    EXPECT_EQ(cell(serial, (5 * 64) + 6), 2'610'112);
    for (std::uint64_t index = 0; index < 6 * 64; ++index)
        ASSERT_EQ(cell(serial, index), cell(parallel, index)) << index;

    const std::vector<std::pair<QByteArray, const char *>> refusals = {
        {plateKernel("barrier(CLK_GLOBAL_MEM_FENCE); out[0] = n;"), "they meet at `barrier`"},
        {plateKernel("local int shared[1]; shared[0] = n; out[0] = shared[0];"), "they share local memory"},
        {plateKernel("out[id()] = n;", "int id(void) { return get_global_id(0); }\n"), "outside the kernel"}};
    for (const auto &[source, reason] : refusals) {
        std::map<QString, QString> files = {{experiment.sourcePath(), QString::fromUtf8(source)}};
        EXPECT_THAT(wordsOf(failureOf([&] { serialVersionOf(experiment, files); })), testing::HasSubstr(reason));
    }
}

TEST(Sweep, ProposesSizesThenGroupsThenMacros)
{
    const Experiment experiment = parseExperiment(QString::fromUtf8(plateLaunch), u"/plate.toml"_s);
    const std::vector<SweepAxis> axes =
        proposeAxes(experiment, u"#ifndef UNROLL\n#define UNROLL 2\n#endif\n#ifndef STEP\n#define STEP 1\n#endif"_s);
    std::vector<std::string> lines;
    lines.reserve(axes.size());
    for (const SweepAxis &axis : axes)
        lines.push_back((axis.name + u'=' + axis.values.join(u',')).toStdString());
    EXPECT_THAT(lines, testing::ElementsAre("n=128,512,2048,8192,32768,131072,524288", "side=4,8,16,32,64,128,256,512",
                                            "local=4x1,8x1,16x1,32x1,64x1,4x4,8x4,16x4,32x4,64x4", "step=1,2,4,8",
                                            "gain=0.75,1.5,3.0", "FIXED=1,2,4,8,16", "UNROLL=1,2,4,8"));
    EXPECT_EQ(sizeAxesOf(experiment, axes), QStringList{u"n"_s});
    EXPECT_EQ(withSweepValues(experiment, {axes.at(5)}, {u"8"_s}).options, u"-DSTEP={step} -DFIXED={FIXED}"_s);
    EXPECT_THAT(proposeAxes({}), testing::IsEmpty());
}

using BreakEvenCommand = Cli;

TEST_F(BreakEvenCommand, HoldsBothSidesToOneResult)
{
    write("k.cl", "kernel void k(global int *out, int n) { out[get_global_id(0)] = get_global_id(0); }");
    write("lazy.cl", "kernel void k(global int *out, int n) { for (int i = 0; i < n; ++i) out[i] = 0; }");
    write("k.toml", "format = 1\nsource = 'k.cl'\nparams.n = 8\nbuffers.out = { type = 'int', shape = ['n'] }\n"
                    "launch = [{ kernel = 'k', global = ['n'], local = [4] }]");
    const CliAnswer answer = cli("break-even k.toml --vary n=8,64 --repeat 1 --csv out.csv --json");
    EXPECT_EQ(answer.status, 0) << answer.out;
    EXPECT_EQ(answer.json["points"_L1].toArray().size(), 4);
    EXPECT_THAT(answer.json["break_even"_L1]["verdict"_L1].toString().toStdString(),
                testing::StartsWith("Without transfers, "));
    EXPECT_EQ(read("out.csv").count(",agrees,"), 4);

    const CliAnswer lazy = cli("break-even k.toml --vary n=8 --serial lazy.cl --repeat 0 --json");
    EXPECT_EQ(lazy.status, 1);
    EXPECT_EQ(lazy.ofFinding("kind"), "wrong-result");
    EXPECT_THAT(cli("break-even k.toml --vary n=64,8").error, testing::HasSubstr("must rise"));
    EXPECT_THAT(cli("break-even k.toml --vary local=2,4").error, testing::HasSubstr("one size to vary"));
}

} // namespace

} // namespace clatelier
