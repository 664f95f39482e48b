// Lessons whose answer is a host program, with real compilers, the simulator and PoCL.
#include "course/course_translation.h"
#include "course/program_lesson.h"
#include "course/verify.h"
#include "devices/discovery.h"
#include "experiment/foreign_code.h"
#include "grading/grader.h"
#include "packs/pack.h"
#include "support/sample_program.h"

#include <QDir>

namespace clatelier {

namespace {

class ProgramLesson : public testing::Test
{
protected:
    using Sample = SampleProgramCourse;

    [[nodiscard]] Lesson lesson() const { return readLesson(sample.path("twice"), u"twice"_s); }

    CheckOutcome check(const Sample::Edits &edits, const QByteArray &kernel = {})
    {
        static const Device pocl = chooseDevice(discoverDevices(), {});
        return checker.check(lesson(), {.source = QString::fromUtf8(Sample::program(edits)),
                                        .path = u"/answer/doubling.c"_s,
                                        .device = pocl,
                                        .kernel = QString::fromUtf8(kernel)});
    }

    /// Its id and its line, or "passed".
    std::string firstFault(const Sample::Edits &edits, const QByteArray &kernel = {})
    {
        const CheckOutcome outcome = check(edits, kernel);
        if (outcome.findings.empty())
            return "passed";
        const Finding &first = outcome.findings.front();
        EXPECT_FALSE(outcome.hasPassed()) << wordsOf(first);
        return u"%1:%2"_s.arg(first.id).arg(first.place.line).toStdString();
    }

    void keepOneCase() const { sample.edit("twice/lesson.toml", "[[case]]\nparams = { n = 13 }\n", ""); }

    Sample sample;
    Checker checker;
};

TEST_F(ProgramLesson, ShowsAndTranslatesEachLanguageAlone)
{
    const Course course = translated(readCourse(sample.path()), [](const QString &) -> Translate {
        return [](const QString &words) { return std::optional(u"ž "_s + words); };
    });
    const Lesson c = narrowedTo(course.at(u"twice"_s), ProgramLanguage::Cpp);
    const Lesson python = narrowedTo(course.at(u"twice"_s), ProgramLanguage::Python);
    EXPECT_EQ(c.task->fileName, u"doubling.c"_s);
    EXPECT_EQ(python.task->fileName, u"doubling.py"_s);
    EXPECT_TRUE(c.task->starter.contains(u"// ž Save it."_s));
    EXPECT_EQ(python.task->starter, u"# ž Write here.\n"_s);
    EXPECT_EQ(c.text.body[0].text + c.text.body[1].text, u"ž Release what you make.free(out); // ž At the end."_s);
    EXPECT_EQ(python.text.body[0].text + python.text.body[1].text,
              u"ž The collector releases it.# ž At the end.\ndel out"_s);
    EXPECT_EQ(c.text.wordsOf("hint"_L1), u"ž Call `save`."_s);
    EXPECT_EQ(python.text.wordsOf("hint"_L1), u"ž Call `tofile`."_s);
    EXPECT_EQ(c.fingerprint, python.fingerprint);
}

TEST_F(ProgramLesson, RefusesWhatCannotWork)
{
    const std::vector<std::array<const char *, 4>> faults = {
        {"twice/lesson.toml", "[\"twice.cl\"]", "[\"../scale/solution.cl\"]", "bad-file-name"},
        {"twice/lesson.toml", "{ c = \"leak\" }", "{ python = \"leak\" }", "missing-key"},
        {"twice/lesson.toml", "most = 1", "most = 1\nper = \"device\"", "bad-budget"},
        {"twice/lesson.toml", "view = \"timeline\"", "reads = \"in[0]\"", "bad-moment"},
        {"twice/lesson.toml", "", "devices = 99\n", "too-many-devices"},
        {"twice/lesson.md", "only python", "only rust", "bad-block"},
        {"scale/lesson.md", "![Cells.]", "::: only c\n![Cells.]", "unknown-block"},
        {"scale/lesson.toml", "reads = \"in[2]\"", "view = \"timeline\"", "bad-moment"}};
    for (const auto &[file, from, to, id] : faults) {
        const Sample changed;
        changed.edit(file, from, to);
        Findings found;
        readCourse(changed.path(), &found);
        ASSERT_EQ(found.size(), 1U) << to;
        EXPECT_EQ(found.front().id, QLatin1StringView(id)) << to;
    }
    const CheckOutcome outcome = checker.check(lesson(), {u"int main() {}"_s, u"/answer/doubling.cpp"_s});
    EXPECT_EQ(outcome.findings.at(0).id, "not-a-host-program"_L1);
}

TEST_F(ProgramLesson, IsVerifiedInEveryLanguage)
{
    keepOneCase();
    sample.edit("twice/lesson.toml", "[program]", "[program]\nsimulate = false");
    sample.edit("twice/lesson.toml", "{ c = \"leak\" }", "\"no-result\"");
    sample.write("twice/wrong/stray.py", "pass\n");
    const Course course = readCourse(sample.path());
    const Findings read = verifyText(course, course.at(u"twice"_s));
    ASSERT_EQ(read.size(), 1U);
    EXPECT_EQ(read.front().place.file, sample.path("twice/wrong/stray.py"));
    const Findings run = Verifier(chooseDevice(discoverDevices(), {})).verifyRuns(course.at(u"twice"_s));
    ASSERT_EQ(run.size(), 1U) << testing::PrintToString(run);
    EXPECT_EQ(run.front().id, "other-finding"_L1);
    EXPECT_EQ(run.front().place.file, sample.path("twice/wrong/leak.c"));
}

TEST_F(ProgramLesson, IsJudgedByResultsAndByWhatTheLayerSaw)
{
    const CheckOutcome right = check({});
    EXPECT_THAT(right.findings, testing::IsEmpty());
    ASSERT_EQ(right.cases.size(), 2U);
    EXPECT_EQ(right.cases[0].label.toString(), u"n = 6"_s);
    EXPECT_EQ(right.cases[1].budgets.at(0).used, 1U);
    EXPECT_TRUE(right.cases[1].program->wasBuiltBefore);

    const QByteArray save = Sample::save;
    const QByteArray download = Sample::download;
    const QByteArray onHost = "for (size_t i = 0; i < n; ++i) out[i] = 2 * in[i];";
    const CheckOutcome wrong = check({{save, "out[4] = 7;" + save}});
    EXPECT_EQ(wrong.findings.at(0).title.toString(), u"`out[4]` is 7, where 10 is expected."_s);
    EXPECT_EQ(wrong.cases.at(1).verdict, CaseResult::Verdict::NotRun);
    EXPECT_EQ(check({{"clReleaseKernel(kernel);", ""}}).mistake, u"leak"_s);
    EXPECT_EQ(firstFault({{save, "save(\"out.out.bin\", out, n);"}}), "result-size:0");
    EXPECT_EQ(firstFault({{save, "system(\"ln -s in.bin out.out.bin\");"}}), "no-result:0");
    EXPECT_EQ(firstFault({{download, "clFinish(queue);" + onHost}}), "not-from-device:0");
    EXPECT_EQ(
        firstFault({{download, onHost + "clEnqueueWriteBuffer(queue, to, 1, 0, bytes, out, 0, 0, 0);" + download}}),
        "not-from-device:0");
    const Sample::Edits inHalves = {{download, "clEnqueueReadBuffer(queue, to, 1, 8, bytes - 8, out + 2, 0, 0, 0);\n"
                                               "clEnqueueReadBuffer(queue, to, 1, 0, 8, out, 0, 0, 0);"}};
    EXPECT_EQ(firstFault(inHalves), "over-budget:26");
    sample.edit("twice/lesson.toml", "most = 1", "most = 2");
    EXPECT_EQ(firstFault(inHalves), "passed");
}

TEST_F(ProgramLesson, FromSomeoneElseIsSandboxedAndBuiltOnce)
{
    markAsForeign(sample.path());
    if (needsConsent(foreignFolderOf(sample.path())))
        GTEST_SKIP() << "There is no sandbox here.";
    const Scratch home;
    const QByteArray peek =
        "if (fopen(\"" + home.write(u"diary"_s, "x").toUtf8() + "\", \"r\")) return 9; cl_int status;";
    const CheckOutcome outcome = check({{"cl_int status;", peek}});
    ASSERT_THAT(outcome.findings, testing::IsEmpty());
    EXPECT_FALSE(outcome.cases.at(0).program->wasBuiltBefore);
    EXPECT_TRUE(outcome.cases.at(1).program->wasBuiltBefore);
    EXPECT_EQ(firstFault({{Sample::save, ""}}), "no-result:0");
}

TEST_F(ProgramLesson, IsHandedOutWithoutItsSolutionsAndGraded)
{
    sample.edit("twice/lesson.toml", "files = [\"twice.cl\"]", "kernel = \"twice.cl\"");
    sample.edit("twice/lesson.toml", "", "hidden = true\n[[case]]\nparams = { n = 2 }\n[[case]]\nparams = { n = 3 }\n");
    sample.edit("twice/launch.toml", "twice.cl", "solution.cl");
    for (const char *name : {"twice/twice.cl", "twice/starter.py", "twice/solution.py"})
        QFile::remove(sample.path(name));
    for (const char *name : {"twice/starter.cl", "twice/solution.cl"})
        sample.write(name, Sample::twice);
    const Scratch out;
    EXPECT_THAT(exportPack({sample.path()}, out.path(u"a.clpack"_s)), testing::IsEmpty());
    const Lesson handedOut = readCourse(openPack(out.path(u"a.clpack"_s))).at(u"twice"_s);
    EXPECT_EQ(QDir(handedOut.folder).entryList({u"solution.*"_s, u"wrong"_s}), QStringList());
    EXPECT_EQ(handedOut.task->cases.size(), 3U);

    const QString program = QString::fromUtf8(Sample::program());
    const QString flawed =
        QString::fromLatin1(Sample::twice).replace("2 *"_L1, "(get_global_size(0) < 4 ? 3 : 2) *"_L1);
    const CheckOutcome outcome = checker.check(handedOut, {.source = program, .path = u"/a/b.c"_s, .kernel = flawed});
    EXPECT_EQ(outcome.findings.at(0).id, "unexpected-value"_L1);
    const Submission answer{
        .lesson = u"twice"_s, .mainFile = u"b.c"_s, .files = {{u"b.c"_s, program}, {u"twice.cl"_s, flawed}}};
    const Grade grade = gradeAll(readCourse(sample.path()), {answer}, {}).at(0);
    EXPECT_EQ(grade.points, 2);
    EXPECT_EQ(grade.mostPoints, 4);
}

TEST_F(ProgramLesson, CountsOrderAndNotLuck)
{
    keepOneCase();
    sample.edit("twice/lesson.toml", "count = \"downloads\"\nmost = 1", "count = \"overlaps\"\nleast = 1");
    const QByteArray download = Sample::download;
    const QByteArray other = "cl_command_queue other = clCreateCommandQueue(context, device, 0, &status);";
    const QByteArray release = "clReleaseCommandQueue(other);";
    EXPECT_EQ(firstFault({}), "under-budget:0");
    const QByteArray aside = "cl_mem spare = clCreateBuffer(context, 0, bytes, NULL, &status);"
                             "clEnqueueWriteBuffer(other, spare, 1, 0, bytes, in, 0, 0, 0); clReleaseMemObject(spare);";
    EXPECT_EQ(firstFault({{download, other + aside + release + download}}), "passed");
    const QByteArray early = "clEnqueueReadBuffer(other, to, 1, 0, 8, in, 0, 0, 0);";
    EXPECT_EQ(firstFault({{download, other + early + release + download}}), "unordered-commands:25");
}

TEST_F(ProgramLesson, OffersTwoDevicesNoDoublesAndABrokenKernel)
{
    sample.edit("twice/lesson.toml", "files = [\"twice.cl\"]", "kernel = \"twice.cl\"");
    sample.edit("twice/lesson.toml", "n = 13 }",
                "n = 13 }\ndevices = 2\ndoubles = false\n[[case]]\nbroken = \"bad.cl\"");
    for (const char *name : {"twice/starter.cl", "twice/solution.cl"})
        sample.write(name, Sample::twice);
    sample.write("twice/bad.cl", "kernel void twice() { unheard_of = 1; }\n");
    const QByteArray ask = "cl_int status; cl_uint count; cl_device_fp_config config; char all[9999];"
                           "clGetDeviceIDs(NULL, CL_DEVICE_TYPE_ALL, 0, NULL, &count);"
                           "clGetDeviceInfo(find_device(0, 0), CL_DEVICE_DOUBLE_FP_CONFIG, 8, &config, NULL);"
                           "clGetDeviceInfo(find_device(0, 0), CL_DEVICE_EXTENSIONS, sizeof all, all, NULL);"
                           "printf(\"%u %d %d\\n\", count, config != 0, strstr(all, \"cl_khr_fp64\") != NULL);";
    const CheckOutcome outcome = check({{"cl_int status;", ask}}, Sample::twice);
    ASSERT_THAT(outcome.findings, testing::IsEmpty());
    ASSERT_EQ(outcome.cases.size(), 3U);
    EXPECT_EQ(outcome.cases[1].program->printed().left(6), u"1 1 1\n"_s);
    EXPECT_EQ(outcome.cases[2].program->printed().left(6), u"2 0 0\n"_s);

    EXPECT_EQ(firstFault({{"print_build_log(program, device);", ""}}, Sample::twice), "log-not-shown:14");
    EXPECT_EQ(firstFault({{"return 1;", "return 0;"}}, Sample::twice), "exit-status:14");
    const CheckOutcome doubled = check({}, QByteArray(Sample::twice).replace("2 *", "(double)2 *"));
    EXPECT_EQ(doubled.failed, 2U);
    EXPECT_EQ(doubled.findings.at(0).place.file, u"/answer/twice.cl"_s);
    EXPECT_EQ(doubled.findings.at(0).place.line, 4);
    const CheckOutcome stray = check({}, QByteArray(Sample::twice).replace("in[i]", "in[i + 1]"));
    EXPECT_EQ(stray.findings.at(0).kind, FindingKind::OutOfBounds);
}

} // namespace

} // namespace clatelier
