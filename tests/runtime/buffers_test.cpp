#include "experiment/buffer_maker.h"
#include "experiment/expectation.h"
#include "runtime/run_fixture.h"

namespace clatelier {

namespace {

using testing::HasSubstr;

Experiment withBuffers(const char *toml)
{
    return parseExperiment(u"format = 1\nsource = 'k.cl'\nlaunch = [{ kernel = 'k', global = [1] }]\n"_s +
                               QString::fromUtf8(toml),
                           u"/k.toml"_s);
}

std::string madeFrom(const char *keys)
{
    const Experiment experiment = withBuffers((std::string("[buffers.a]\n") + keys).c_str());
    return valuesOf({.buffers = {{{}, BufferMaker().make(Evaluator(experiment), {}).front()}}}, "a");
}

/// The last buffer holds the result.
std::optional<Finding> judged(const char *toml)
{
    const Experiment experiment = withBuffers(toml);
    const Evaluator evaluator(experiment);
    const std::vector<Buffer> buffers = BufferMaker().make(evaluator, {});
    const std::optional<WrongResult> wrong =
        checkExpectation(evaluator, experiment.buffers.back(), buffers.back(), buffers);
    return wrong ? std::optional(wrong->finding) : std::nullopt;
}

} // namespace

TEST(BufferMaker, FillsByPositionAndByLane)
{
    EXPECT_EQ(madeFrom("type = 'int'\nshape = [2, 2, 2]\nfill = 'x + 10 * y + 100 * z'"), "0 1 10 11 100 101 110 111");
    EXPECT_EQ(madeFrom("type = 'float3'\nshape = [2]\nfill = ['i', 'i / 2.0', 7]"), "0 0 7 1 0.5 7");
    EXPECT_EQ(madeFrom("type = 'short2'\nshape = [3]\nfill = { y = -2.9 }"), "0 -2 0 -2 0 -2");
    EXPECT_EQ(madeFrom("type = 'int2'\nvalues = [[1, 2], [3, '2 + 2']]"), "1 2 3 4");
    EXPECT_EQ(madeFrom("type = 'int'\nshape = [2]"), "? ?");
}

TEST(BufferMaker, ThreadsAgreeOnPositions)
{
    const Experiment experiment =
        withBuffers("buffers.a = { type = 'int', shape = [71, 53, 41], fill = 'x + 71 * (y + 53 * z) - i' }");
    const Buffer buffer = BufferMaker().make(Evaluator(experiment), {}).front();
    for (std::uint64_t index = 0; index < buffer.count(); ++index)
        ASSERT_EQ(buffer.value(index)->toSigned(), 0) << index;
}

TEST(BufferMaker, NamesWhatDoesNotFit)
{
    const Finding overflow = failureOf([] { madeFrom("type = 'uchar'\nshape = [200000]\nfill = 'i'"); });
    EXPECT_EQ(idOf(overflow), "out-of-range");
    EXPECT_EQ(overflow.place.line, 7);
    EXPECT_THAT(wordsOf(overflow), HasSubstr("i = 256"));
    EXPECT_EQ(idOf(failureOf([] { madeFrom("type = 'int'\nvalues = [1.5]"); })), "not-whole");
    EXPECT_EQ(idOf(failureOf([] { madeFrom("type = 'int'\nshape = [3]\nvalues = [1, 2]"); })), "wrong-count");
    EXPECT_EQ(idOf(failureOf([] { madeFrom("type = 'int4'\nshape = [3]\nfill = [1, 2]"); })), "wrong-count");
    EXPECT_EQ(idOf(failureOf([] { madeFrom("type = 'int2'\nshape = [3]\nfill = { z = 1 }"); })), "unknown-field");
    EXPECT_EQ(idOf(failureOf([] { madeFrom("type = 'int'\nshape = [1e9, 1e9, 1e9]\nfill = 0"); })), "host-memory");
}

TEST(Expectation, CountsDifferencesAndNamesTheFirst)
{
    const std::optional<Finding> wrong = judged(R"(buffers.a = { type = 'int', values = [1, 2, 3, 4] }
                                                   buffers.out = { type = 'int', values = [2, 4, 7, 9], expect = '2 * a[i]' })");
    ASSERT_TRUE(wrong);
    EXPECT_EQ(wrong->kind, FindingKind::WrongResult);
    EXPECT_THAT(wordsOf(*wrong), HasSubstr("`out[2]` is 7, where 6 is expected"));
    EXPECT_THAT(wordsOf(*wrong), HasSubstr("2 of 4"));
}

TEST(Expectation, IsExactForIntegersAndTolerantForFloats)
{
    EXPECT_TRUE(judged("buffers.a = { type = 'long', values = [9007199254740993], expect = 9007199254740992 }"));
    EXPECT_FALSE(judged("buffers.a = { type = 'float', values = [1000.001, nan], expect = [1000, nan] }"));
    EXPECT_TRUE(judged("buffers.a = { type = 'float', values = [1000.1], expect = 1000 }"));
    EXPECT_FALSE(judged("buffers.a = { type = 'float', values = [1000.1], expect = 1000, tolerance = 1e-3 }"));
    EXPECT_TRUE(judged("buffers.a = { type = 'float', values = [nan], expect = 0 }"));
    EXPECT_THAT(wordsOf(*judged("buffers.a = { type = 'float', shape = [1], expect = 0 }")),
                HasSubstr("never written"));
}

using UnsetCells = RunFixture;

TEST_F(UnsetCells, AreToldFromResultsThatLookLikePoison)
{
    const RunOutcome outcome = run("kernel void k(global float *f, global uchar *c, global uint *u) { f[0] = NAN; c[0] "
                                   "= 0xA5; u[1] = 0xA5A5A5A5u; }",
                                   R"(buffers.f = { type = "float", shape = [2] }
                                      buffers.c = { type = "uchar", shape = [2] }
                                      buffers.u = { type = "uint", shape = [2] }
                                      launch = [{ kernel = "k", global = [1] }])");
    EXPECT_THAT(outcome.findings, testing::IsEmpty());
    EXPECT_EQ(valuesOf(outcome, "f"), "nan ?");
    EXPECT_EQ(valuesOf(outcome, "c"), "165 ?");
    EXPECT_EQ(valuesOf(outcome, "u"), "? 2779096485");
}

TEST_F(UnsetCells, AGapInADataFileStaysUntilItIsWritten)
{
    scratch().write(u"a.csv"_s, "1\n\"\"\n\"\"\n");
    const RunOrder order =
        orderOf("kernel void k(global float *a) { a[1] = 5; }",
                "buffers.a = { type = 'float', file = 'a.csv' }\nlaunch = [{ kernel = 'k', global = [1] }]", "sim");
    EXPECT_EQ(valuesOf(runner().run(order), "a"), "1 5 ?");
}

TEST_F(UnsetCells, OneIsFoundAmongManyEvenWhereTheLastRunWroteIt)
{
    for (const int skipped : {-1, 3000, 2500000}) {
        const RunOutcome outcome =
            run("kernel void k(global float *a, int skip) { if (get_global_id(0) != skip) a[get_global_id(0)] = 1; }",
                "buffers.a = { type = 'float', shape = [3000000] }\nlaunch = [{ kernel = 'k', global = [3000000], "
                "args.skip = " +
                    QByteArray::number(skipped) + " }]");
        for (int index = 0; index < 3000000; ++index)
            ASSERT_EQ(outcome.buffers.at(0).after.isSet(index), index != skipped) << index;
    }
}

TEST_F(UnsetCells, AddingToOneIsNamed)
{
    for (const QByteArray type : {"float", "int"}) {
        const Finding finding = onlyFinding(
            run("kernel void k(global " + type + " *total) { total[1] += 3; }",
                "buffers.total = { type = '" + type + "', shape = [2] }\nlaunch = [{ kernel = 'k', global = [1] }]"));
        EXPECT_EQ(finding.kind, FindingKind::UninitializedRead);
        EXPECT_THAT(wordsOf(finding), HasSubstr("`total[1]`"));
    }
}

TEST_F(UnsetCells, AnUnsetInputComesBeforeTheWrongResultThatItCauses)
{
    const RunOutcome outcome = run("kernel void k(global const float *in, global float *out) { out[0] = 2 * in[0]; }",
                                   R"(buffers.in = { type = "float", shape = [1] }
                                      buffers.out = { type = "float", shape = [1], expect = 0 }
                                      launch = [{ kernel = "k", global = [1] }])");
    EXPECT_THAT(idsOf(outcome.findings), testing::ElementsAre("unset-input", "unexpected-value"));
}

} // namespace clatelier
