#include "runtime/call_errors.h"
#include "runtime/launch_preview.h"
#include "runtime/run_fixture.h"

namespace clatelier {

namespace {

struct BadLaunch
{
    const char *id;
    const char *parameters;
    /// Keys of the launch, which may go on to other tables.
    const char *launch;
    const char *words;
};

// The experiment has the buffer `a` of 1000 floats, the param `half_one`, and the kernel `k`.
constexpr auto badLaunches = std::to_array<BadLaunch>({
    {"local-not-dividing", "", "global = [1000]\nlocal = [64]", "64 does not divide 1000: use 1024 and a guard"},
    {"local-not-dividing", "", "global = [64, 30]\nlocal = [8, 8]", "get_global_id(1) < 30"},
    {"dimensions-differ", "", "global = [8, 8]\nlocal = [8]", "8 × 8"},
    {"empty-range", "", "global = ['1 / 2']", "at least 1"},
    {"group-too-large", "", "global = [256, 256]\nlocal = [128, 128]", "is 16384,"},
    {"local-memory", "local float *s", "global = [1]\nargs.s = { local = 1e8 }", "`s` takes 381.5 MiB"},
    {"missing-local-size", "local float *s", "global = [1]\nargs.s = 64", "{ local = 64 }"},
    {"constant-memory", "constant float *big", "global = [1]\n[buffers.big]\ntype = 'float'\nshape = [2e7]",
     "global const"},
    {"buffer-too-large", "", "global = [1]\n[buffers.big]\ntype = 'float'\nshape = [1e6, 1e6]", "`big` takes 3725 GiB"},
    {"missing-buffer", "global float *aa", "global = [1]", "none called `aa`"},
    {"missing-argument", "int count", "global = [1]", "`count`"},
    {"unknown-argument", "int count", "global = [1]\nargs.cuont = 1", "`count`"},
    {"buffer-for-value", "float a", "global = [1]", "global float *a"},
    {"type-mismatch", "global int *a", "global = [1]", "holds `float`"},
    {"not-whole", "int n", "global = [1]\nargs.n = 'half_one'", "0.5"},
    {"out-of-range", "uchar n", "global = [1]\nargs.n = 256", "0 to 255"},
    {"image-shape", "read_only image2d_t a", "global = [1]", "2 dimensions"},
    {"image-type", "read_only image2d_t p", "global = [1]\n[buffers.p]\ntype = 'float3'\nshape = [2, 2]", "`float3`"},
    {"missing-sampler", "sampler_t s", "global = [1]", "clamp_to_edge"},
    {"sampler-repeat", "sampler_t s", "global = [1]\nargs.s.sampler = 'repeat'", "normalized"},
    {"unknown-choice", "sampler_t s", "global = [1]\nargs.s.sampler = 'clmap'", "`clamp`"},
    {"bad-swap", "", "global = [1]\nswap = ['a', 'b']\n[buffers.b]\ntype = 'int'\nshape = [1000]", "one type"},
    {"too-many-steps", "", "global = [1]\nsteps = 1e9", "1,000,000"},
});

} // namespace

using LaunchErrors = RunFixture;

TEST_F(LaunchErrors, AreExplainedWithTheirNumbersBeforeARunAndByOne)
{
    SourceService sources;
    for (const BadLaunch &bad : badLaunches) {
        SCOPED_TRACE(bad.launch);
        const RunOrder order = orderOf(QByteArray("kernel void k(") + bad.parameters + ") {}",
                                       QByteArray("params.half_one = 0.5\n[buffers.a]\ntype = 'float'\nshape = "
                                                  "[1000]\nfill = 0\n[[launch]]\nkernel = 'k'\n") +
                                           bad.launch);
        const Finding previewed =
            previewLaunch(order.experiment, sources.check(sourceOf(order.experiment)), &order.device)
                .value_or(Finding());
        for (const Finding &finding : {previewed, onlyFinding(runner().run(order))}) {
            EXPECT_EQ(idOf(finding), bad.id);
            EXPECT_THAT(wordsOf(finding), testing::HasSubstr(bad.words));
            EXPECT_GT(finding.place.line, 0);
        }
    }
}

TEST_F(LaunchErrors, AMisspeltTypeIsBlamedOnItsBuffer)
{
    const RunOrder order =
        orderOf("kernel void k(global float *a) {}", "buffers.a = { type = 'flaot', shape = [4], fill = 0 }\n"
                                                     "launch = [{ kernel = 'k', global = [4] }]");
    const Finding finding = onlyFinding(runner().run(order));
    EXPECT_EQ(idOf(finding), "unknown-type");
    EXPECT_EQ(finding.place.file, order.experiment.path);
    EXPECT_EQ(finding.place.line, 3);
}

TEST_F(LaunchErrors, ARequiredGroupSizeMustBeGiven)
{
    const Finding finding = onlyFinding(run("__attribute__((reqd_work_group_size(8, 4, 1))) kernel void k(void) {}",
                                            "launch = [{ kernel = 'k', global = [8, 8], local = [8, 8] }]"));
    EXPECT_EQ(idOf(finding), "required-group");
    EXPECT_THAT(wordsOf(finding), testing::HasSubstr("8 × 4 × 1"));
}

TEST_F(LaunchErrors, AKernelIsNotChargedTheLocalMemoryOfANamesake)
{
    const QByteArray body = "(global int *a) { local int tile[6000]; tile[a[0]] = 7; a[0] = tile[1]; }\n";
    const RunOutcome outcome = runner().run(
        orderOf("kernel void sum" + body + "kernel void sum_fast" + body,
                "buffers.a = { type = 'int', values = [1] }\nlaunch = [{ kernel = 'sum', global = [1] }]", "sim"));
    EXPECT_EQ(valuesOf(outcome, "a"), "7");
}

TEST_F(LaunchErrors, AMistypedKernelGetsTheNearest)
{
    const Finding finding =
        onlyFinding(run("kernel void blur(void) {}", "launch = [{ kernel = 'blurr', global = [1] }]"));
    EXPECT_EQ(idOf(finding), "unknown-kernel");
    EXPECT_THAT(wordsOf(finding), testing::HasSubstr("`blur`"));
}

TEST_F(LaunchErrors, ARefusalByTheDriverNamesTheParameterAndTheCode)
{
    const Finding finding =
        onlyFinding(run("#ifdef __SPIR__\n#define T int\n#else\n#define T long\n#endif\nkernel void k(T size) {}",
                        "launch = [{ kernel = 'k', global = [1], args.size = 1 }]"));
    EXPECT_EQ(idOf(finding), "argument-refused");
    EXPECT_THAT(wordsOf(finding), testing::HasSubstr("`size`"));
    EXPECT_EQ(finding.ownWords, u"clSetKernelArg: CL_INVALID_ARG_SIZE (-51)"_s);
}

TEST(CallErrors, EveryCodeHasANameAnExplanationAndAWayOut)
{
    JobPlan plan;
    plan.request.launches = {{"k", {1000}, {500}}};
    plan.launches = {{{"k"}}};
    const BuildReply build{.kernels = {{"k", 256}}};
    for (std::int32_t code = -72; code < 0; ++code) {
        if (code < -19 && code > -30)
            continue;
        const Finding finding = explainFailedCall({"clEnqueueNDRangeKernel", code, 0}, plan, build, {});
        EXPECT_TRUE(finding.ownWords.contains(": CL_"_L1)) << code;
        EXPECT_FALSE(finding.title.isEmpty() || finding.hint.isEmpty()) << code;
    }
    EXPECT_THAT(wordsOf(explainFailedCall({"clEnqueueNDRangeKernel", -5, 0}, plan, build, {})),
                testing::HasSubstr("at most 256 work-items"));
    EXPECT_EQ(explainFailedCall({"clWaitForEvents", -9999, 0}, plan, build, {}).kind, FindingKind::Crash);
}

} // namespace clatelier
