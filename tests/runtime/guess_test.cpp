#include "experiment/launch_guess.h"
#include "runtime/run_fixture.h"

namespace clatelier {

namespace {

class Guess : public RunFixture
{
protected:
    Signatures kernelsOf(const char *source)
    {
        return m_sources.check({u"/k.cl"_s, QString::fromUtf8(source)}).kernels;
    }
    Experiment guessFor(const char *source) { return guessExperiment(u"/k.cl"_s, &kernelsOf(source).at(0)); }
    Experiment after(const Experiment &experiment, const char *was, const char *is)
    {
        return followKernels(experiment, kernelsOf(was), kernelsOf(is));
    }

private:
    SourceService m_sources;
};

constexpr auto scaling = "kernel void scale(global const float *in, global float *out, int n) "
                         "{ int i = get_global_id(0); if (i < n) out[i] = 2 * in[i]; }";

TEST_F(Guess, RunsKernelsAsPeopleWriteThemWithoutAStrayAccess)
{
    const std::initializer_list<const char *> sources = {
        scaling,
        R"(kernel void saxpy(float a, global const float *x, global float *y) {
               int i = get_global_id(0); y[i] += a * x[i]; })",
        "kernel void shift(global int *out, int x, float2 z) { out[get_global_id(0)] = x + (int)z.y; }",
        R"(kernel void product(const int M, const int N, const int K, global const float *A, global const float *B, global float *C) {
               int row = get_global_id(0), col = get_global_id(1);
               float sum = 0;
               for (int k = 0; k < K; k += 16) sum += A[k * M + row] * B[col * K + k];
               C[col * M + row] = sum; })",
        R"(kernel void transpose(global const float *in, global float *out, int width, int height) {
               local float tile[16][17];
               int x = get_global_id(0), y = get_global_id(1);
               tile[get_local_id(1)][get_local_id(0)] = in[y * width + x];
               barrier(CLK_LOCAL_MEM_FENCE);
               out[x * height + y] = tile[get_local_id(1)][get_local_id(0)]; })",
        R"(kernel void sum(global const float *in, global float *partial, local float *scratch) {
               scratch[get_local_id(0)] = in[get_global_id(0)];
               barrier(CLK_LOCAL_MEM_FENCE);
               if (get_local_id(0) == 0) partial[get_group_id(0)] = scratch[get_local_size(0) - 1]; })",
        "kernel void count(global const uchar *data, global uint *bins) { atomic_inc(&bins[data[get_global_id(0)]]); }",
        R"(kernel void invert(read_only image2d_t src, write_only image2d_t dst, sampler_t s) {
               int2 p = (int2)(get_global_id(0), get_global_id(1));
               write_imagef(dst, p, 1.0f - read_imagef(src, s, p)); })",
        R"(typedef struct { float4 pos; int id; } P;
           kernel void move(global P *ps, float dt) { ps[get_global_id(0)].pos += dt; })",
    };
    for (const char *source : sources) {
        SCOPED_TRACE(source);
        RunOrder order = orderOf(source, "launch = [{ kernel = 'k', global = [1] }]", "sim");
        order.experiment = runner().open(scratch().path(u"k.cl"_s));
        order.settings.repeats = 0;
        const RunOutcome outcome = runner().run(order);
        EXPECT_TRUE(order.experiment.isGuessed);
        EXPECT_THAT(outcome.findings, testing::IsEmpty());
        EXPECT_TRUE(std::ranges::any_of(
            outcome.buffers, [](const BufferResult &result) { return result.isOutput && result.after.isSet(0); }));
    }
}

TEST_F(Guess, TiesTheRangeToTheKernelsOwnSizes)
{
    const Experiment experiment =
        guessFor("kernel void k(global float *out, int rows, int cols) { local float t[8][32]; "
                 "t[0][0] = 1; out[get_global_id(1) * cols + get_global_id(0)] = rows * t[0][0]; }");
    EXPECT_EQ(experiment.launches[0].global.toText(), u"[round_up(cols, 32), round_up(rows, 8)]"_s);
    EXPECT_EQ(experiment.launches[0].local.toText(), u"[32, 8]"_s);
    EXPECT_EQ(experiment.buffers[0].shape.toText(), u"[cols, rows]"_s);
    EXPECT_TRUE(experiment.buffers[0].isUnset());
}

TEST_F(Guess, AnUntouchedOneIsMadeAnew)
{
    const char *grid = "kernel void grid(global int *cells) { cells[get_global_id(1) * 64 + get_global_id(0)] = 1; }";
    EXPECT_EQ(after(guessFor(scaling), scaling, grid), guessFor(grid));
}

TEST_F(Guess, WhatAPersonSetSurvivesRenamesAndNewParameters)
{
    Experiment experiment = guessFor(scaling);
    experiment.params.set(u"n"_s, Value::expression(u"77"_s));
    experiment.buffers[0].fill = Value::expression(u"sin(i / n)"_s);
    const Experiment followed = after(
        experiment, scaling,
        "kernel void times(global const double *src, global float *out, int count, float gain, global int *flags) "
        "{ int i = get_global_id(0); if (i < count) flags[i] = out[i] = gain * src[i]; }");
    EXPECT_EQ(followed.launches[0].kernel, u"times"_s);
    EXPECT_EQ(followed.params.toText(), u"{count = 77, gain = 2.0}"_s);
    EXPECT_EQ(followed.launches[0].global.toText(), u"[count]"_s);
    EXPECT_EQ(followed.bufferNames(), (QStringList{u"src"_s, u"out"_s, u"flags"_s}));
    EXPECT_EQ(followed.buffers[0].fill.toText(), u"sin(i / count)"_s);
    EXPECT_EQ(followed.buffers[0].type, u"double"_s);
    EXPECT_EQ(followed.buffers[2].shape.toText(), u"[count]"_s);
}

TEST_F(Guess, AnEditedBufferWaitsForItsParameterAndAGuessedOneGoes)
{
    Experiment experiment = guessFor(scaling);
    experiment.buffers[0].fill = Value::expression(u"42"_s);
    const char *bare = "kernel void scale(int n) { if (get_global_id(0) < n) printf(\"x\"); }";
    const Experiment without = after(experiment, scaling, bare);
    EXPECT_EQ(without.bufferNames(), QStringList{u"in"_s});
    EXPECT_EQ(after(without, bare, scaling).buffers[0].fill.toText(), u"42"_s);
}

TEST_F(Guess, AnEditOfTheBodyLeavesAWrittenExperimentAlone)
{
    Experiment experiment = guessFor(scaling);
    experiment.isGuessed = false;
    EXPECT_EQ(after(experiment, scaling,
                    "kernel void scale(global const float *in, global float *out, int n) "
                    "{ int i = get_global_id(0); if (i < n) out[i] += in[get_local_id(0)]; }"),
              experiment);
}

} // namespace

} // namespace clatelier
