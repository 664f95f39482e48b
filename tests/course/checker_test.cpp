#include "course/checker.h"
#include "course/course.h"
#include "devices/discovery.h"
#include "support/sample_course.h"

namespace clatelier {

namespace {

class Checking : public testing::Test
{
protected:
    CheckOutcome checkSource(const QByteArray &source, const std::optional<Device> &device = {})
    {
        return m_checker.check(readCourse(m_course.path()).at(u"scale"_s),
                               {QString::fromUtf8(source), m_course.path("answer.cl"), device});
    }

    CheckOutcome check(const QByteArray &body, const std::optional<Device> &device = {})
    {
        return checkSource(SampleCourse::kernel(body), device);
    }

    static std::string firstError(const CheckOutcome &outcome)
    {
        return outcome.hasPassed() ? "passes" : idOf(outcome.findings.front());
    }

    [[nodiscard]] const SampleCourse &course() const { return m_course; }

private:
    SampleCourse m_course;
    Checker m_checker;
};

TEST_F(Checking, IsNotFooled)
{
    const std::vector<std::pair<const char *, const char *>> samples = {
        {"if (i < n) out[i] = in[i] / (1 / k);", "passes"},
        {"int unused = 1; if (i < n) out[n - 1 - i] = k * in[n - 1 - i];", "passes"},
        {"if (i < n) out[i] = 2 * (i + 1);", "unexpected-value"},
        {"if (i < n) out[i] = 2 * in[i];", "unexpected-value"},
        {"if (i < n) out[i] = k * in[i] * 1.0001f;", "unexpected-value"},
        {"if (i < n) out[i] = NAN;", "unexpected-value"},
        {"if (i < min(n, 12)) out[i] = k * in[i];", "unwritten-value"},
        {"if (i < n) out[i] = in[i] *= k;", "changed-input"},
        {"if (i == 0) for (int j = 0; j < n; j++) out[j] = k * in[j];", "over-budget"},
        {"i = min(i, n - 1); out[i] = k * in[i];", "same-value-write"},
        {"if (i < n) out[i] += k * in[i];", "unset-buffer"},
        {"float v = in[i]; if (i < n) out[i] = k * v;", "missing-guard"},
        {"if (i >= n) return; barrier(CLK_LOCAL_MEM_FENCE); out[i] = k * in[i];", "barrier-skipped"},
        {"while (i < n) out[i] = k * in[i];", "stuck-counter"},
        {"if (i < n) out[i] = k * in[i]", "missing-semicolon"}};
    for (const auto &[body, expected] : samples)
        EXPECT_EQ(firstError(check(body)), expected) << body;
}

TEST_F(Checking, NamesASwappedResultAsTheKernelDoes)
{
    course().edit("scale/launch.toml", "", "swap = [\"in\", \"out\"]\n");
    course().edit("scale/lesson.toml", "[outputs.out]", "[outputs.in]");
    for (const char *name : {"out", "result"}) {
        const CheckOutcome outcome = checkSource(SampleCourse::kernel("").replace("out", name));
        const QString cell = QString::fromLatin1(name) + "[0]"_L1;
        ASSERT_EQ(firstError(outcome), "unwritten-value");
        EXPECT_THAT(outcome.findings.front().title.toString().toStdString(), testing::HasSubstr(cell.toStdString()));
        const Mismatch &mismatch = outcome.cases.at(outcome.failed.value()).mismatch.value();
        EXPECT_EQ(mismatch.cellName(0, 0), cell);
        EXPECT_EQ(mismatch.actual.name, u"in"_s);
    }
}

TEST_F(Checking, FailsWhatCannotBeSimulatedToItsEnd)
{
    course().edit("scale/lesson.toml", "n = 1,", "n = 1000,");
    const CheckOutcome outcome = check("if (i < n) out[i] = k * in[i]; if (n > 100) for (int j = 0; j < 900; j++);");
    EXPECT_EQ(firstError(outcome), "event-limit");
    EXPECT_FALSE(outcome.isComplete());
}

TEST_F(Checking, BindsParametersOfAnyNames)
{
    const QByteArray body = "{ int i = get_global_id(0); if (i < count) to[i] = by * from[i]; }";
    EXPECT_EQ(firstError(checkSource("kernel void scale(constant float *from, global float *to, uint count, float by)" +
                                     body)),
              "passes");
    EXPECT_EQ(
        firstError(checkSource(
            "kernel void scale(global float *out, global float *to, int count, float by)\n#define from out\n" + body)),
        "passes");
    EXPECT_EQ(
        firstError(checkSource("kernel void scaled(global float *from, global float *to, int count, float by)" + body)),
        "unknown-kernel");
    EXPECT_EQ(firstError(checkSource("kernel void scale(global float *in, global float *out) {}")), "wrong-signature");
    EXPECT_EQ(firstError(checkSource("")), "unknown-kernel");
    EXPECT_EQ(firstError(checkSource("#include \"scale/solution.cl\"\n")), "included-lesson");
    const Finding mismatch =
        checkSource("kernel void scale(global float *from, global float *to, int count, int by)" + body).findings.at(0);
    EXPECT_EQ(mismatch.kind, FindingKind::InvalidLaunch);
    EXPECT_EQ(mismatch.place.file, course().path("answer.cl"));
}

TEST_F(Checking, ShowsTheSmallestFailureAndWhoWroteIt)
{
    const CheckOutcome outcome = check("if (i < n) out[i] = k * in[i];\nif (i == 4 && i < n) out[i] = 7;");
    ASSERT_EQ(outcome.failed, 1U);
    EXPECT_EQ(outcome.cases[0].label.toString(), u"n = 1, k = 1.5"_s);
    const CaseResult &failed = outcome.cases[1];
    EXPECT_THAT(failed.mismatch.value().elements, testing::ElementsAre(4));
    EXPECT_EQ(failed.mismatch->expected.value(4)->toReal(), 10);
    EXPECT_EQ(failed.mismatch->actual.value(4)->toReal(), 7);
    const Finding &finding = outcome.findings.at(0);
    EXPECT_THAT(wordsOf(finding), testing::HasSubstr("Work-item 4 wrote it"));
    EXPECT_EQ(finding.place.line, 5);
    EXPECT_EQ(failed.outcome->trace->events.at(finding.moment.value()).item, 4U);
}

TEST_F(Checking, TellsACopiedUnsetValueFromAnUnwrittenCell)
{
    EXPECT_THAT(idsOf(check("local float t[4]; if (i < n) out[i] = t[0];").findings),
                testing::ElementsAre("unset-local", "unset-value"));
}

TEST_F(Checking, RecognisesAMistakeByWhatItDoes)
{
    EXPECT_EQ(check("if (n > i) { float v = in[i]; v += k; out[i] = v; }").mistake, u"added"_s);
    EXPECT_EQ(check("").mistake, u"starter"_s);
    EXPECT_EQ(check("float v = in[i] * k; out[i] = v;").mistake, u"unguarded"_s);
    EXPECT_EQ(check("if (i < n) out[i] = k - in[i];").mistake, QString());
}

TEST_F(Checking, CountsEachKindOfBudget)
{
    // In the launch as shown: 6 cells, and two groups of 4.
    const std::vector<std::pair<const char *, std::uint64_t>> budgets = {
        {"count = 'reads'", 6 + 6 + 4 + 4 + 4},
        {"count = 'reads'\nper = 'work-item'", 2 + 4 + 1},
        {"count = 'reads'\nper = 'group'", 8 + 4 + 4},
        {"count = 'reads'\nbuffers = ['out']", 0},
        {"count = 'cells-read'", 6},
        {"count = 'cells-read'\nper = 'work-item'", 4 + 1},
        {"count = 'writes'", 6},
        {"count = 'writes'\nspace = 'local'\nper = 'group'", 1 + 4 + 4},
        {"count = 'atomics'\nspace = 'local'", 8},
        {"count = 'barriers'\nper = 'work-item'", 2},
        {"count = 'bank-conflicts'", 3 * 2},
        {"count = 'requests'", 2 + 1 + (2 * 3)},
        {"count = 'requests'\nspace = 'local'", 2 * 3}};
    for (std::size_t index = 0; index < budgets.size(); ++index) {
        course().edit("scale/lesson.toml", "",
                      "[budgets.b" + QByteArray::number(index) + "]\nmost = 1000\n" + budgets[index].first + '\n');
    }
    course().edit("scale/lesson.toml", "n = 1,", "n = 4,");
    course().edit("scale/lesson.toml", "", "[budgets.floor]\ncount = 'writes'\nper = 'work-item'\nleast = 1\n");
    const CheckOutcome outcome = check(R"(local float tile[4]; local int count;
        if (get_local_id(0) == 0) count = 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        atomic_inc(&count);
        event_t copy = async_work_group_copy(tile, in, 4, 0);
        wait_group_events(1, &copy);
        float4 v = i == 0 ? vload4(0, in) : 0;
        if (i < n) out[i] = k * (in[i] + in[i]) / 2 + 0 * (v.x + v.y + v.z + v.w);)");
    const CaseResult &shown = outcome.cases.at(1);
    ASSERT_EQ(shown.budgets.size(), budgets.size() + 2) << firstError(outcome);
    for (std::size_t index = 0; index < budgets.size(); ++index)
        EXPECT_EQ(shown.budgets[index + 1].used, budgets[index].second) << budgets[index].first;
    EXPECT_EQ(firstError(outcome), "under-budget");
    EXPECT_THAT(wordsOf(outcome.findings.at(0)),
                testing::HasSubstr("The task counts writes. It looks only at `global` memory. Each work-item needs at "
                                   "least 1. For work-item 6, the count is 0."));
}

TEST_F(Checking, CountsIdleLanesAndNamesTheirLine)
{
    course().edit("scale/lesson.toml", "n = 1,", "n = 4,");
    course().edit("scale/lesson.toml", "", "[budgets.idle]\ncount = 'idle-lanes'\nmost = 50\n");
    // In groups of 4, the loop takes nearly all the steps.
    const auto looping = [this](const QByteArray &who) {
        return check("if (i < n) out[i] = k * in[i];\nif (" + who + ")\nfor (int turn = 0; turn < 400; turn++);");
    };
    const CheckOutcome together = looping("true");
    ASSERT_EQ(firstError(together), "passes");
    EXPECT_EQ(together.cases.at(0).budgets.at(1).used, 0);
    const CheckOutcome half = looping("i % 4 < 2");
    ASSERT_EQ(firstError(half), "passes");
    EXPECT_EQ(half.cases.at(0).budgets.at(1).used, 50);
    const CheckOutcome alone = looping("i % 4 == 0");
    ASSERT_EQ(firstError(alone), "over-budget");
    const Finding &breach = alone.findings.at(0);
    EXPECT_THAT(wordsOf(breach), testing::HasSubstr("how many lanes in 100 are idle, on average. The whole run may "
                                                    "have at most 50. In this run, the count is 75."));
    EXPECT_EQ(breach.place.line, 6);
}

TEST(Budgets, AreDescribedInWholeSentences)
{
    using enum LessonBudget::Count;
    using enum LessonBudget::Per;
    const auto words = [](LessonBudget::Count count, LessonBudget::Per per, const QStringList &buffers,
                          const QString &most) {
        const LessonBudget budget{.count = count, .buffers = buffers, .per = per, .most = Value::expression(most)};
        return describeBudget(budget).toString().toStdString();
    };
    EXPECT_EQ(words(CellsRead, WorkItem, {u"in"_s}, u"1"_s), "Each work-item may read at most 1 cell of `in`.");
    EXPECT_EQ(words(CellsWritten, WorkItem, {}, u"2"_s),
              "Each work-item may write at most 2 cells of `global` memory.");
    EXPECT_EQ(words(Reads, Group, {u"a"_s, u"b"_s}, u"2 * n"_s),
              "Each work-group may make at most `2 * n` reads from `a` and `b`.");
    EXPECT_EQ(words(Atomics, Run, {}, u"0"_s), "Your code may use no atomic operations on `global` memory.");
    EXPECT_EQ(words(Conflicts, Run, {}, u"8"_s), "The task counts bank conflicts. The whole run may have at most 8.");
}

TEST(Tolerances, AreDescribedWithoutExponentsOrFormulas)
{
    const Course course = readCourse(builtInCourseFolder());
    const auto words = [](const LessonTask &task) { return describeRules(task).front().toString().toStdString(); };
    LessonTask task = course.at(u"portability"_s).task.value();
    EXPECT_EQ(words(task),
              "Each value of `values` may be off by 0.000001 times its own size, and in some cases by up to 0.003.");
    task.outputs.front().scaleExpression = Value::expression(u"25"_s);
    EXPECT_THAT(words(task), testing::EndsWith("its own size, or by 0.000025 if that is more."));
    task.outputs.front().scaleExpression = Value::expression(u"values[i]"_s);
    EXPECT_THAT(words(task), testing::HasSubstr("0.000001 times `values[i]`"));
}

TEST_F(Checking, ToleranceSurvivesCancellationWhereItsScaleDoes)
{
    course().edit("scale/launch.toml", "\"i + 1\"", "\"i % 2 ? -1000 : 1000.001\"");
    course().write("scale/solution.cl", SampleCourse::kernel("if (i < n) out[i] = k * (in[i] + in[(i + 1) % n]);"));
    course().edit("scale/lesson.toml", "tolerance = 1e-5", "tolerance = 1e-5\nscale = 'result'");
    const char *spread = "if (i < n) out[i] = 3 * in[i] * k / 3 + 7 * in[(i + 1) % n] * k / 7 + 1e-7f * in[i];";
    EXPECT_EQ(firstError(check(spread)), "unexpected-value");
    course().edit("scale/lesson.toml", "'result'", "'operands'");
    EXPECT_EQ(firstError(check(spread)), "passes");
    EXPECT_EQ(firstError(check("if (i < n) out[i] = k * (in[i] + 1.001f * in[(i + 1) % n]);")), "unexpected-value");
    course().edit("scale/lesson.toml", "'operands'", "'abs(in[i])'\nexpect = 'k * (in[i] + in[(i + 1) % n])'");
    EXPECT_EQ(firstError(check(spread)), "passes");
}

TEST_F(Checking, BlamesTheLessonForItsOwnFaults)
{
    const char *right = "if (i < n) out[i] = k * in[i];";
    course().write("scale/solution.cl", SampleCourse::kernel("out[i] = k * in[i];"));
    EXPECT_EQ(firstError(check(right)), "broken-solution");
    course().write("scale/solution.cl", SampleCourse::kernel(right));
    course().edit("scale/lesson.toml", "most = 2", "most = 'width'");
    const Finding fault = check(right).findings.at(0);
    EXPECT_EQ(fault.kind, FindingKind::BadInput);
    EXPECT_EQ(idOf(fault), "bad-expression");
    EXPECT_EQ(fault.place.file, course().path("scale/lesson.toml"));
}

TEST_F(Checking, PassesATreeThatPoclWouldMiscompile)
{
    course().edit("scale/launch.toml", "local = [4]", "local = [16]");
    course().edit("scale/launch.toml", "(n, 4)", "(n, 16)");
    course().edit("scale/lesson.toml", "", "[[case]]\nparams = { n = 64 }\ndevice = true\n");
    const Device device = chooseDevice(discoverDevices(), u"cpu"_s);
    for (const char *bound : {"get_local_size(0)", "SIZE"}) {
        const CheckOutcome outcome = check(R"(
#define SIZE get_local_size(0)
            local float ones[16]; int l = get_local_id(0); ones[l] = 1;
            barrier(CLK_LOCAL_MEM_FENCE);
            for (int d = 1; d < )" + QByteArray(bound) +
                                               R"(; d *= 2) {
                if (l % (2 * d) == 0) ones[l] += ones[l + d];
                barrier(CLK_LOCAL_MEM_FENCE);
            }
            if (i < n) out[i] = k * in[i] * ones[0] / 16;)",
                                           device);
        EXPECT_EQ(firstError(outcome), "passes");
        EXPECT_THAT(idsOf(outcome.findings),
                    testing::Contains(bound[0] == 'S' ? "right-unoptimised" : "driver-miscompiles"));
    }
}

TEST_F(Checking, EndsAtFullSizeOnADevice)
{
    course().edit("scale/lesson.toml", "", "[[case]]\nparams = { n = 100000 }\ndevice = true\n");
    const Device device = chooseDevice(discoverDevices(), u"cpu"_s);
    const char *narrow = "if (i < n) out[i] = k * in[(ushort)i];";
    EXPECT_THAT(idsOf(check(narrow).findings), testing::ElementsAre("no-device"));
    const CheckOutcome outcome = check(narrow, device);
    EXPECT_EQ(firstError(outcome), "unexpected-value");
    EXPECT_EQ(outcome.cases.at(outcome.failed.value()).mismatch.value().elements.front(), 65536U);
}

} // namespace

} // namespace clatelier
