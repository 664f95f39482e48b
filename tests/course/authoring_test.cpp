#include "course/course_translation.h"
#include "course/verify.h"
#include "devices/discovery.h"
#include "experiment/files.h"
#include "experiment/foreign_code.h"
#include "packs/course_outline.h"
#include "packs/handout.h"
#include "packs/lesson_draft.h"
#include "packs/pack.h"
#include "support/sample_course.h"

#include <QDir>

namespace clatelier {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST(Authoring, AStarterKeepsAllButTheInsideOfItsKernels)
{
    const QString source =
        u"// A kernel {\nint twice(int x) { return 2 * x; }\nkernel void a(void);\nstruct S { int k; };\n"
        "__kernel void b(global int *p)\n{\n    if (*p) { printf(\"}\"); } /* } */\n}\nkernel void c(void) { }\n"_s;
    EXPECT_EQ(
        withEmptyKernels(source),
        u"// A kernel {\nint twice(int x) { return 2 * x; }\nkernel void a(void);\nstruct S { int k; };\n"
        "__kernel void b(global int *p)\n{\n    // Write your code here.\n}\nkernel void c(void) {\n    // Write your code here.\n}\n"_s);
    EXPECT_EQ(idOfTitle(u" Größe & Rozmazanie: týždeň 3! "_s), u"grosse-rozmazanie-tyzden-3"_s);
}

TEST(Authoring, AnExperimentBecomesALessonThatCanBePackedAndPassed)
{
    const SampleCourse sample;
    sample.write("scale/times.h", "#define TIMES(a, b) ((a) * (b))\n");
    Experiment experiment = readExperiment(sample.path("scale/launch.toml"));
    experiment.small = Value::fromText(u"{n = 6}"_s);
    setParam(experiment, u"n=4000"_s);
    const QString source =
        QString::fromUtf8("#include \"times.h\"\n" + SampleCourse::kernel("if (i < n) out[i] = TIMES(k, in[i]);"));
    LessonDraft draft = draftOf(experiment, source);
    EXPECT_THAT(draft.outputs, ElementsAre(u"out"_s));
    EXPECT_THAT(draft.cases, ElementsAre(DraftCase{u"n = 1"_s}, DraftCase{u"n = 3"_s}, DraftCase{u"n = 9"_s, 2, true},
                                         DraftCase{u"n = 4000"_s, 1, false, true}));
    const Scratch scratch;
    const QString folder = scratch.path(u"Týždeň 3"_s);
    const auto refusal = [&](const std::function<void(LessonDraft &)> &spoil) {
        LessonDraft spoilt = draft;
        spoil(spoilt);
        return idOf(failureOf([&] { addLesson(folder, spoilt, {}); }));
    };
    EXPECT_EQ(refusal([](LessonDraft &) {}), "empty-draft");
    draft.title = u"Guards"_s;
    draft.task = u"Multiply each value by `k`."_s;
    draft.mostWritten = 1;
    EXPECT_EQ(refusal([](LessonDraft &wrong) { wrong.starter = wrong.solution; }), "starter-passes");
    EXPECT_EQ(refusal([](LessonDraft &wrong) { wrong.starter += u'}'; }), "starter-does-not-build");
    EXPECT_EQ(refusal([](LessonDraft &wrong) { wrong.solution.remove("if (i < n)"_L1); }), "broken-solution");
    EXPECT_EQ(refusal([](LessonDraft &wrong) { wrong.cases = {{u"n 3"_s}}; }), "bad-case");
    EXPECT_EQ(refusal([](LessonDraft &wrong) { wrong.cases = {{u"m = 3"_s}}; }), "unknown-param");
    EXPECT_FALSE(QFileInfo::exists(folder));
    EXPECT_EQ(idOf(failureOf([&] { addLesson(sample.path("scale"), draft, {}); })), "folder-in-use");

    draft.cases.pop_back();
    EXPECT_EQ(addLesson(folder, draft, {}), u"guards-2"_s);
    markAsForeign(sample.path());
    EXPECT_EQ(addLesson(folder, draft, {}), u"guards-3"_s);
    EXPECT_EQ(foreignFolderOf(folder + "/guards-2"_L1), QString());
    EXPECT_NE(foreignFolderOf(folder + "/guards-3/solution.cl"_L1), QString());
    const Course course = readCourse(folder);
    EXPECT_EQ(course.text.title, u"Týždeň 3"_s);
    EXPECT_FALSE(hasError(Verifier({}).verifyRuns(course.at(u"guards-2"_s))));
    exportPack({folder}, scratch.path(u"a.clpack"_s));
    const Course copy = readCourse(openPack(scratch.path(u"a.clpack"_s)));
    const auto verdictOn = [&](const QByteArray &body) {
        const CheckOutcome outcome = Checker().check(
            copy.at(u"guards-3"_s), {QString::fromUtf8(SampleCourse::kernel(body)), scratch.path(u"a.cl"_s)});
        return outcome.hasPassed() ? "passes" : idOf(outcome.findings.front());
    };
    EXPECT_EQ(verdictOn("if (i < n) out[i] = in[i] * k;"), "passes");
    EXPECT_EQ(verdictOn("if (i < n) out[i] = (i + 1) * k;"), "unexpected-value");
}

TEST(Authoring, ANewOutlineChangesNothingElseInTheManifest)
{
    const SampleCourse sample;
    sample.edit("course.toml", "[\"scale\"]", "[ # 𝄞 ž\n  \"scale\" ] # after");
    sample.edit("course.toml", "id = \"sample\"", "id = \"sample\" # mine");
    writeOutline(sample.path(), {{u"builtin:guards"_s, u"scale"_s}});
    const QString text = readTextFile(sample.path("course.toml")).text;
    EXPECT_EQ(text, u"format = 1\nid = \"sample\" # mine\n[[chapter]]\nid = \"one\"\n"
                    "lessons = [\"builtin:guards\", \"scale\"] # after\n[explains]\nout-of-bounds = \"scale\"\n"_s);
    EXPECT_EQ(idOf(failureOf([&] { writeOutline(sample.path(), {{u"builtin:guards"_s}}); })), "unknown-lesson");
    EXPECT_EQ(readTextFile(sample.path("course.toml")).text, text);
}

TEST(Authoring, TheCoursesThatWeShipAreSound)
{
    Verifier verifier(chooseDevice(discoverDevices(), u"cpu"_s));
    for (const char *name : {"twelve-weeks", "sample-homework"}) {
        const Course course = readCourse(projectPath("courses/"_L1 + QLatin1StringView(name)));
        EXPECT_THAT(idsOf(verifyText(course)), testing::IsEmpty());
        EXPECT_THAT(idsOf(verifyTranslations(course)), testing::IsEmpty());
        for (const Lesson &lesson : course.lessons) {
            if (course.isBorrowed(lesson))
                continue;
            EXPECT_THAT(idsOf(verifyText(course, lesson)), testing::IsEmpty());
            EXPECT_THAT(idsOf(verifier.verifyRuns(lesson)), testing::IsEmpty());
        }
    }
}

TEST(Handouts, GiveAnswersOnlyWhenAskedAndLoadNothing)
{
    const SampleCourse sample;
    sample.edit("scale/lesson.md", "![Cells.]",
                "<script>x</script> ![far](https://example.org/a.png) [run](javascript:x)\n\n![Cells.]");
    const Course course = readCourse(sample.path());
    const std::string plain = handoutOf(course, {}).toStdString();
    for (const char *part :
         {"<h1>Scaling</h1>", "&lt;script&gt;", "data:image/svg+xml;base64,", "○&nbsp; Work-item 2", "// Write here."})
        EXPECT_THAT(plain, HasSubstr(part));
    for (const char *part : {"<script", "example.org", "href", "●", "Three.", "k * in[i]", "One cell each."})
        EXPECT_THAT(plain, Not(HasSubstr(part)));
    const std::string full = handoutOf(course, {{u"scale"_s}, true}).toStdString();
    for (const char *part : {"●&nbsp; Work-item 2", "Three.", "if (i &lt; n) out[i] = k * in[i];", "One cell each."})
        EXPECT_THAT(full, HasSubstr(part));
    EXPECT_EQ(idOf(failureOf([&] { handoutOf(course, {{u"scales"_s}}); })), "unknown-lesson");

    sample.edit("scale/lesson.md", "(cells.svg)", "(../../secret.svg)");
    markAsForeign(sample.path());
    EXPECT_EQ(idOf(failureOf([&] { handoutOf(readCourse(sample.path()), {}); })), "outside-foreign-folder");

    const Course builtIn = readCourse(builtInCourseFolder());
    EXPECT_EQ(handoutOf(builtIn, {}).count("<h1"_L1), std::ssize(builtIn.lessons) - builtIn.pages.size());
}

} // namespace

} // namespace clatelier
