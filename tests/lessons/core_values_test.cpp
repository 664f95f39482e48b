// The seven core lessons, whose ids, signatures and values lecturers rely on.
#include "course/moments.h"
#include "lessons/solved.h"
#include "source/code_text.h"
#include "support/findings.h"

namespace clatelier {

namespace {

using testing::DoubleNear;
using testing::Each;
using testing::ElementsAre;

class CoreLessons : public testing::Test
{
protected:
    /// Checks the solution, and keeps the run of the launch that the lesson shows.
    void solve(const char *id)
    {
        lesson = &builtInCourse().at(QString::fromLatin1(id));
        outcome = checker.check(*lesson, orderFor(*lesson, lesson->task.value().solution));
        ASSERT_TRUE(outcome.hasPassed());
        shown = std::ranges::find(outcome.cases, 0U, &CaseResult::index)->outcome;
    }

    [[nodiscard]] Reals cells(const char *buffer) const
    {
        return realsOf(resultOf(shown->run, QString::fromLatin1(buffer)));
    }

    /// The global and then the local sizes of each launch.
    [[nodiscard]] std::vector<Shape> ranges(std::size_t caseIndex = 0) const
    {
        const Experiment experiment = experimentOfCase(*lesson->task, caseIndex, {});
        const Evaluator evaluator(experiment);
        std::vector<Shape> sizes;
        for (const LaunchSpec &launch : experiment.launches) {
            for (const Value &list : {launch.global, launch.local}) {
                if (!list.isMissing())
                    sizes.push_back(evaluator.sizes(list, {}));
            }
        }
        return sizes;
    }

    void expectPass(const char *source)
    {
        const CheckOutcome other = checker.check(*lesson, orderFor(*lesson, QString::fromLatin1(source)));
        EXPECT_TRUE(other.hasPassed()) << testing::PrintToString(other.findings);
    }

    Checker checker;
    const Lesson *lesson = nullptr;
    CheckOutcome outcome;
    std::shared_ptr<const TraceOutcome> shown;
};

TEST_F(CoreLessons, HaveTheirSignaturesAndTwoOtherRightAnswers)
{
    const char *average = "average(global const float *in, global float *out, int width, int height)";
    const std::vector<std::pair<const char *, const char *>> signatures = {
        {"buffers", "sum(global const float *a, global const float *b, global float *out)"},
        {"flatten-3d", "visit(global int *hits, int nx, int ny, int nz)"},
        {"constant-memory", "add_pattern(global int *u, constant int *m)"},
        {"cooperative-load", "tile_sum(global const float *pos, global float *out)"},
        {"stencil-open", average},
        {"stencil-closed", average},
        {"multi-pass", "square_sum(global const float *in, global float *out, local float *scratch, int n)"},
        {"multi-pass", "total(global const float *in, global float *out)"}};
    for (const auto &[id, signature] : signatures) {
        const LessonTask &task = builtInCourse().at(QString::fromLatin1(id)).task.value();
        for (const QString &source : {task.starter, task.solution})
            EXPECT_THAT(codeOnly(source.toStdString()).simplified().toStdString(),
                        testing::HasSubstr(std::string("kernel void ") + signature));
        EXPECT_GE(task.rightAnswers.size(), 2) << id;
    }
    EXPECT_EQ(builtInCourse().numbered().size(), 40);
}

TEST_F(CoreLessons, BuffersWeighsEachSumByItsIndexUpToAMillion)
{
    ASSERT_NO_FATAL_FAILURE(solve("buffers"));
    EXPECT_THAT(cells("out"), ElementsAre(0, 22, 66, 132, 220, 330, 462, 616));
    const std::size_t full = outcome.cases.back().index;
    EXPECT_TRUE(lesson->task->cases[full].isForDevice);
    EXPECT_THAT(ranges(full), ElementsAre(Shape{1'000'000}));
}

TEST_F(CoreLessons, Flatten3dTakesAnyOneToOneMapping)
{
    ASSERT_NO_FATAL_FAILURE(solve("flatten-3d"));
    EXPECT_EQ(ranges().at(0), (Shape{10, 15, 8}));
    EXPECT_EQ(cells("hits"), Reals(1200, 1));
    expectPass(R"(kernel void visit(global int *hits, int nx, int ny, int nz)
    {
        int y = ny - 1 - get_global_id(1);
        hits[(5 + y + ny * (get_global_id(2) + nz * get_global_id(0))) % (nx * ny * nz)]++;
    })");
}

TEST_F(CoreLessons, ConstantMemoryAddsThePatternAndOneItemMayWriteAGroup)
{
    ASSERT_NO_FATAL_FAILURE(solve("constant-memory"));
    EXPECT_THAT(ranges(), ElementsAre(Shape{30}, Shape{3}));
    EXPECT_THAT(cells("m"), ElementsAre(1, 2, 3));
    EXPECT_EQ(cells("u"), (Reals{1,  3,  5,  4,  6,  8,  7,  9,  11, 10, 12, 14, 13, 15, 17,
                                 16, 18, 20, 19, 21, 23, 22, 24, 26, 25, 27, 29, 28, 30, 32}));
    expectPass(R"(kernel void add_pattern(global int *u, constant int *m)
    {
        for (int j = 0; j < 3 && get_local_id(0) == 2; j++)
            u[3 * get_group_id(0) + j] += m[j];
    })");
}

TEST_F(CoreLessons, CooperativeLoadHasItemOneReadOneFourSeven)
{
    ASSERT_NO_FATAL_FAILURE(solve("cooperative-load"));
    EXPECT_THAT(ranges(), ElementsAre(Shape{9}, Shape{3}));
    EXPECT_EQ(cells("out"), Reals(9, 450));
    std::array<std::vector<int>, 3> read;
    for (int item = 0; item < 3; ++item) {
        for (int cell = 0; cell < 9; ++cell) {
            if (findMoment(
                    {.mark = Moment::Mark::Read, .subject = u"pos[%1]"_s.arg(cell), .item = QString::number(item)},
                    *shown))
                read.at(item).push_back(cell);
        }
    }
    EXPECT_THAT(read, ElementsAre(ElementsAre(0, 3, 6), ElementsAre(1, 4, 7), ElementsAre(2, 5, 8)));
}

TEST_F(CoreLessons, StencilsGiveTheirFourCells)
{
    const Reals closed = {22, 25, 55, 77};
    for (const auto &[id, values] : {std::pair("stencil-open", Reals{3.6667, 7.5, 55, 95.3333}),
                                     {"stencil-closed", closed},
                                     {"stencil-closed/local", closed}}) {
        ASSERT_NO_FATAL_FAILURE(solve(id));
        ASSERT_EQ(resultOf(shown->run, u"out"_s).shape, (Shape{10, 10}));
        const Reals out = cells("out");
        EXPECT_THAT((Reals{out[0], out[5], out[55], out[99]}), testing::Pointwise(DoubleNear(5e-5), values)) << id;
    }
}

TEST_F(CoreLessons, MultiPassGivesEachStageFromZeros)
{
    ASSERT_NO_FATAL_FAILURE(solve("multi-pass"));
    EXPECT_EQ(ranges(), (std::vector<Shape>{{1024}, {64}, {16}, {2}, {8}, {2}, {4}, {2}, {1}, {1}}));
    EXPECT_EQ(cells("in"), Reals(1000, 0));
    const auto stage = [](std::size_t count, double each, double last) {
        Reals values(count, each);
        values.back() = last;
        return values;
    };
    EXPECT_EQ(cells("sums16"), stage(16, 576, 360));
    EXPECT_EQ(cells("sums8"), stage(8, 670482, 467010));
    EXPECT_THAT(cells("result"), ElementsAre(DoubleNear(2.870902e24, 1e18)));
    for (const CaseResult &result : outcome.cases) {
        if (!result.outcome)
            continue;
        EXPECT_THAT(realsOf(resultOf(result.outcome->run, u"in"_s)),
                    Each(testing::AllOf(testing::Ge(0), testing::Lt(1))));
    }
}

} // namespace

} // namespace clatelier
