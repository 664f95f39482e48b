#include "runtime/run_fixture.h"

namespace clatelier {

using Arguments = RunFixture;
using testing::IsEmpty;

TEST_F(Arguments, AMillionFloatsAreRightAndTimed)
{
    const RunOutcome outcome = run(R"(kernel void k(global const float *a, global const float *b, global float *out)
                                      { int i = get_global_id(0); out[i] = (a[i] + b[i]) * i; })",
                                   R"(params.n = 1000000
                                      buffers.a = { type = "float", shape = ["n"], fill = "i % 7" }
                                      buffers.b = { type = "float", shape = ["n"], fill = 0.5 }
                                      buffers.out = { type = "float", shape = ["n"] }
                                      launch = [{ kernel = "k", global = ["n"], bytes = "12 * n" }])");
    ASSERT_THAT(outcome.findings, IsEmpty());
    for (std::uint64_t index = 0; index < 1'000'000; ++index)
        ASSERT_EQ(outcome.buffers[2].after.value(index)->toReal(),
                  (static_cast<float>(index % 7) + 0.5F) * static_cast<float>(index));
    EXPECT_FALSE(outcome.buffers[0].isOutput);
    EXPECT_TRUE(outcome.buffers[2].isOutput);
    for (const Duration phase :
         {outcome.times.build, outcome.times.upload, outcome.times.kernel.median, outcome.times.download})
        EXPECT_GT(phase.count(), 0);
    EXPECT_EQ(outcome.times.launches[0].samples.size(), 2U);
    EXPECT_EQ(outcome.times.launches[0].bytes, 12e6);
}

TEST_F(Arguments, SixtyFourBitIntegersStayExact)
{
    const RunOutcome outcome =
        run("kernel void k(global ulong *u, global long *s, ulong big) { u[0] += big; s[0] += 1; }",
            R"(params.big = "18446744073709551612"
                                      buffers.u = { type = "ulong", values = [1, "18446744073709551615"] }
                                      buffers.s = { type = "long", values = [-9223372036854775808, 9007199254740993] }
                                      launch = [{ kernel = "k", global = [1] }])");
    EXPECT_EQ(valuesOf(outcome, "u"), "18446744073709551613 18446744073709551615");
    EXPECT_EQ(valuesOf(outcome, "s"), "-9223372036854775807 9007199254740993");
}

TEST_F(Arguments, StructsVectorsAndTypedefsHaveTheDevicesLayout)
{
    const RunOutcome outcome =
        run(R"(typedef float real;
                                      typedef struct { char tag; float3 pos; short pair[2]; double mass; } Body;
                                      kernel void k(global Body *bodies, Body extra, float3 shift, real scale) {
                                          global Body *body = bodies + get_global_id(0);
                                          body->pos = body->pos * scale + shift;
                                          body->mass += extra.mass + extra.pair[1];
                                      })",
            R"(buffers.bodies = { type = "Body", shape = [2], fill = { tag = "i + 7", pos = ["i", 1, 2], pair = 5 } }
                                      [[launch]]
                                      kernel = "k"
                                      global = [2]
                                      args = { extra = { mass = 0.25, pair = [1, 3] }, shift = [10, 20, 30], scale = 2 })");
    EXPECT_THAT(outcome.findings, IsEmpty());
    EXPECT_EQ(valuesOf(outcome, "bodies"), "7 10 22 34 5 5 3.25 8 12 22 34 5 5 3.25");
}

TEST_F(Arguments, LaunchesShareBuffersAndTakeConstantAndLocalMemory)
{
    const RunOutcome outcome = run(R"(kernel void sum(constant int *in, global int *out, local int *scratch) {
                                          int lid = get_local_id(0);
                                          scratch[lid] = in[get_global_id(0)];
                                          barrier(CLK_LOCAL_MEM_FENCE);
                                          if (lid == 0) {
                                              int total = 0;
                                              for (size_t j = 0; j < get_local_size(0); j++) total += scratch[j];
                                              out[get_group_id(0)] = total;
                                          }
                                      })",
                                   R"(buffers.in = { type = "int", shape = [12], fill = "i" }
                                      buffers.part = { type = "int", shape = [3] }
                                      buffers.out = { type = "int", shape = [1] }
                                      launch = [{ kernel = "sum", global = [12], local = [4], args = { out = "part", scratch = { local = 4 } } },
                                                { kernel = "sum", global = [3], local = [3], args = { in = "part", scratch = { local = 3 } } }])");
    EXPECT_THAT(outcome.findings, IsEmpty());
    EXPECT_EQ(valuesOf(outcome, "part"), "6 22 38");
    EXPECT_EQ(valuesOf(outcome, "out"), "66");
    EXPECT_EQ(outcome.times.launches.size(), 2U);
}

TEST_F(Arguments, ARangeHasThreeDimensionsAnOffsetMacrosAndHeaders)
{
    scratch().write(u"my headers/digits.h"_s, "#define DIGITS(x, y, z) (BASE * BASE * (z) + BASE * (y) + (x))\n");
    const RunOutcome outcome = run(R"(#include "digits.h"
                                      kernel void k(global int *out) {
                                          int x = get_global_id(0), y = get_global_id(1), z = get_global_id(2);
                                          out[x + 2 * y + 4 * (z - 5)] = DIGITS(x, y, z);
                                      })",
                                   R"(options = '-DBASE={base} -I "my headers"'
                                      params.base = 10
                                      buffers.out = { type = "int", shape = [2, 2, 2] }
                                      launch = [{ kernel = "k", global = [2, 2, 2], local = [2, 1, 1], offset = [0, 0, 5] }])");
    EXPECT_EQ(valuesOf(outcome, "out"), "500 501 510 511 600 601 610 611");
}

TEST_F(Arguments, ImagesAreSampledAndWritten)
{
    const RunOutcome outcome =
        run(R"(kernel void k(read_only image2d_t flat, read_only image3d_t cube, sampler_t smooth,
                                                    write_only image2d_t picture, global float *out) {
                                          out[0] = read_imagef(flat, smooth, (float2)(0.5f, 0.25f)).x;
                                          out[1] = read_imageui(cube, (int4)(1, 0, 1, 0)).y;
                                          write_imagef(picture, (int2)(0, 0), (float4)(1.0f, 0.0f, 0.2f, 1.0f));
                                      })",
            R"(buffers.flat = { type = "float4", shape = [2, 2], fill = "8 * x + 100 * y" }
                                      buffers.cube = { type = "uchar4", shape = [2, 2, 2], fill = [0, "10 * i", 0, 0] }
                                      buffers.picture = { type = "uchar4", shape = [2, 1] }
                                      buffers.out = { type = "float", shape = [2] }
                                      [[launch]]
                                      kernel = "k"
                                      global = [1]
                                      args.smooth = { sampler = "clamp_to_edge", filter = "linear", normalized = true })");
    EXPECT_THAT(outcome.findings, IsEmpty());
    EXPECT_EQ(valuesOf(outcome, "out"), "4 50");
    EXPECT_EQ(valuesOf(outcome, "picture"), "255 0 51 255 ? ? ? ?");
}

TEST_F(Arguments, StepsSwapBuffersAndGiveFrames)
{
    RunOrder order =
        orderOf("kernel void k(global const int *old, global int *next, int t) { next[0] = 10 * old[0] + t; }",
                R"(buffers.old = { type = "int", values = [9] }
                                buffers.next = { type = "int", shape = [1] }
                                launch = [{ kernel = "k", global = [1], steps = 3, swap = ["old", "next"], args.t = "step + 1" }])");
    order.settings.keepsFrames = true;
    const RunOutcome outcome = runner().run(order);
    EXPECT_EQ(valuesOf(outcome, "old"), "9123");
    std::vector<std::int64_t> states;
    states.reserve(outcome.frames.size());
    for (const AnimationFrame &frame : outcome.frames)
        states.push_back(frame.buffers[0].value(0)->toSigned());
    EXPECT_THAT(states, testing::ElementsAre(9, 91, 912, 9123));
}

TEST_F(Arguments, CommandsAreReportedInOrderAndWithinBounds)
{
    RunOrder order = orderOf("kernel void k(global const int *in, global int *out) { out[0] = in[0]; }",
                             R"(buffers.in = { type = "int", values = [9] }
                                buffers.out = { type = "int", shape = [1] }
                                launch = [{ kernel = "k", global = [1], steps = 1000 }])");
    order.settings.repeats = 5;
    const std::vector<RunCommand> commands = runner().run(order).times.commands;
    // The upload, 256 single steps, the rest as one, the download; then one repeat.
    ASSERT_EQ(commands.size(), 1 + 257 + 1 + 257);
    EXPECT_EQ(commands[0].kind, RunCommand::Kind::Upload);
    EXPECT_EQ(std::pair(commands[257].step, commands[257].steps), std::pair(256UL, 744UL));
    EXPECT_EQ(std::pair(commands[258].kind, commands[258].subject), std::pair(RunCommand::Kind::Download, 1UL));
    EXPECT_EQ(commands.back().pass, 1);
    EXPECT_TRUE(std::ranges::is_sorted(commands, {}, &RunCommand::started));
    for (const RunCommand &command : commands)
        EXPECT_TRUE(
            std::ranges::is_sorted(std::array{command.queued, command.submitted, command.started, command.ended}));
}

TEST_F(Arguments, DownloadsAreRepeatedOnRequest)
{
    RunOrder order = orderOf("kernel void k(global const int *in, global int *data) { data[0] += in[0]; }",
                             R"(buffers.in = { type = "int", values = [9] }
                                buffers.data = { type = "int", shape = [5000], fill = 1 }
                                launch = [{ kernel = "k", global = [1] }])");
    order.settings = {.repeats = 2, .repeatsDownloads = true};
    const RunOutcome outcome = runner().run(order);
    std::vector<std::pair<std::uint64_t, std::uint64_t>> downloads;
    for (const RunCommand &command : outcome.times.commands) {
        if (command.kind == RunCommand::Kind::Download)
            downloads.emplace_back(command.pass, command.subject);
    }
    EXPECT_THAT(downloads, testing::ElementsAre(testing::Pair(0U, 1U), testing::Pair(1U, 1U), testing::Pair(2U, 1U)));
    EXPECT_EQ(outcome.buffers.at(1).after.value(0, 0).value().toSigned(), 10);
}

TEST_F(Arguments, FramesShowCellsAsUnsetUntilTheyAreWritten)
{
    RunOrder order = orderOf("kernel void k(global float *a, int t) { a[t % 3] = t; }",
                             R"(buffers.a = { type = "float", shape = [3] }
                                launch = [{ kernel = "k", global = [1], steps = 5, args.t = "step" }])");
    order.settings.keepsFrames = true;
    const RunOutcome outcome = runner().run(order);
    std::string set;
    for (const AnimationFrame &frame : outcome.frames) {
        for (std::uint64_t cell = 0; cell < 3; ++cell)
            set += frame.buffers[0].value(cell) ? 'x' : '-';
        set += ' ';
    }
    EXPECT_EQ(set, "--- x-- xx- xxx xxx xxx ");
}

TEST_F(Arguments, RepeatsRunOnRestoredInputs)
{
    // A repeat that saw the last one's result would write through a null pointer.
    RunOrder order = orderOf("kernel void k(global long *a) { if (a[0]++ != 5) *(global long *)a[1] = 1; }",
                             R"(buffers.a = { type = "long", values = [5, 0] }
                                launch = [{ kernel = "k", global = [1] }])");
    order.settings.repeats = 7;
    const RunOutcome outcome = runner().run(order);
    EXPECT_THAT(outcome.findings, IsEmpty());
    EXPECT_EQ(valuesOf(outcome, "a"), "6 0");
    EXPECT_EQ(outcome.times.kernelSamples.size(), 7U);
}

TEST_F(Arguments, TheWorkerAndUnchangedInputsAreKeptBetweenRuns)
{
    const QByteArray toml = R"(buffers.a = { type = "int", shape = [3], fill = "i" }
                               buffers.out = { type = "int", shape = [3] }
                               launch = [{ kernel = "k", global = [3] }])";
    const QByteArray source =
        "kernel void k(global const int *a, global int *out) { out[get_global_id(0)] = a[get_global_id(0)] + 1; }";
    const RunOutcome first = run(source, toml);
    const int worker = runner().workerProcessId();
    const RunOutcome second = run(QByteArray(source).replace("+ 1", "* 5"), toml);
    EXPECT_EQ(valuesOf(second, "out"), "0 5 10");
    EXPECT_EQ(runner().workerProcessId(), worker);
    EXPECT_EQ(first.buffers[0].before.bytes.data(), second.buffers[0].before.bytes.data());
    EXPECT_EQ(valuesOf(run(source, QByteArray(toml).replace("\"i\"", "\"2 * i\"")), "out"), "1 3 5");
}

} // namespace clatelier
