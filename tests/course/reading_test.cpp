#include "course/course.h"
#include "support/sample_course.h"

namespace clatelier {

namespace {

TEST(CourseText, IsCutIntoPassagesAndBlocks)
{
    const CourseText text = parseCourseText(uR"(# Title

One `a < b`
and <b>two</b>.
## Head
```opencl
::: hint
[no](link:here)
```
![A *cap*.](f.svg)
::: predict p
Which?
- [ ] [A](term:a)
- [x] B

Since.
:::
)"_s,
                                            u"t.md"_s, {u"predict"_s});
    using Kind = Passage::Kind;
    std::vector<Kind> kinds;
    for (const Passage &passage : text.body)
        kinds.push_back(passage.kind);
    EXPECT_THAT(kinds, testing::ElementsAre(Kind::Prose, Kind::Heading, Kind::Code, Kind::Figure, Kind::Question));
    EXPECT_EQ(htmlOfMarkdown(text.body[0].text), u"<p>One <code>a &lt; b</code>\nand &lt;b&gt;two&lt;/b&gt;.</p>"_s);
    EXPECT_EQ(plainWordsOf({text.body[0], text.body[3]}), u"One `a < b` and <b>two</b>. A cap."_s);
    EXPECT_EQ(text.body[2].text, u"::: hint\n[no](link:here)"_s);
    const Question question = text.questions().at(0);
    EXPECT_EQ(question.answer, 1);
    EXPECT_EQ(plainWordsOf(question.prompt), u"Which?"_s);
    EXPECT_EQ(plainWordsOf(question.reveal), u"Since."_s);
    ASSERT_EQ(text.links().size(), 1U);
    EXPECT_EQ(text.links()[0].target, u"a"_s);
    EXPECT_EQ(text.links()[0].line, 13);
}

TEST(CourseReader, NamesTheFaultAndItsPlace)
{
    struct Sample
    {
        const char *file;
        const char *from;
        const char *to;
        const char *id;
        int line;
    };
    const std::vector<Sample> samples = {
        {"course.toml", "format = 1", "format = 2\nnovel = 1", "newer-format", 1},
        {"course.toml", "[\"scale\"]", "[\"../scale\"]", "bad-id", 5},
        {"course.toml", "[\"scale\"]", R"(["scale", "scale"])", "repeated-id", 5},
        {"course.toml", "[\"scale\"]", R"(["scale", "gone"])", "missing-file", 5},
        {"course.toml", "= \"scale\"\n", "= \"scales\"\n", "unknown-lesson", 7},
        {"course.toml", "\"one\"", "\"two\"", "missing-block", 4},
        {"scale/lesson.toml", "minutes", "minuets", "unknown-key", 2},
        {"scale/lesson.toml", "scale.cl", "../scale.cl", "bad-file-name", 3},
        {"scale/lesson.toml", "in = ", "inn = ", "unknown-buffer", 4},
        {"scale/lesson.toml", "outputs.out", "outputs.put", "unknown-buffer", 6},
        {"scale/lesson.toml", "1e-5", "-1", "wrong-type", 7},
        {"scale/lesson.toml", "n = 13", "m = 13", "unknown-param", 8},
        {"scale/lesson.toml", "cells-written", "cells", "unknown-choice", 13},
        {"scale/lesson.toml", "cells-written", "sectors", "bad-budget", 14},
        {"scale/lesson.toml", "most = 2", "", "missing-key", 12},
        {"scale/lesson.toml", "", "barrier = 1", "bad-moment", 24},
        {"scale/launch.toml", "[[launch]]", "expect = 1\n[[launch]]", "misplaced-expect", 13},
        {"scale/lesson.md", "# Scaling", "Scaling", "missing-title", 1},
        {"scale/lesson.md", "summary", "sumary", "unknown-block", 3},
        {"scale/lesson.md", "`k`.\n:::", "`k`.", "open-block", 3},
        {"scale/lesson.md", "predict who", "predict", "bad-block", 11},
        {"scale/lesson.md", "[x]", "[ ]", "bad-choices", 14},
        {"scale/lesson.md", "- [ ] Work-item 1\n- [x] Work-item 2", "", "bad-choices", 11},
        {"scale/lesson.md", "mistake added", "mistake starter", "repeated-block", 44}};
    for (const Sample &sample : samples) {
        SCOPED_TRACE(sample.to);
        const SampleCourse course;
        course.edit(sample.file, sample.from, sample.to);
        const Finding fault = failureOf([&] { readCourse(course.path()); });
        EXPECT_EQ(idOf(fault), sample.id);
        EXPECT_EQ(fault.place.file, course.path(sample.file));
        EXPECT_EQ(fault.place.line, sample.line);
    }
    const SampleCourse shapeless;
    shapeless.edit("scale/launch.toml", "shape = [\"n\"]\nfill = \"i + 1\"", "values = [1, 2]");
    EXPECT_EQ(idOf(failureOf([&] { readCourse(shapeless.path()); })), "missing-shape");
    EXPECT_EQ(idOf(failureOf([] { readCourse(Scratch().path()); })), "no-course");
}

TEST(CourseReader, NeedsOnlyTheLessonsThatAreAskedFor)
{
    const SampleCourse course;
    course.edit("course.toml", "[\"scale\"]", R"(["scale", "absent"])");
    EXPECT_EQ(readCourseWith(course.path(), {u"scale"_s}).numbered(), QStringList(u"scale"_s));
    EXPECT_EQ(idOf(failureOf([&] { readCourseWith(course.path(), {u"absent/more"_s}); })), "missing-file");
}

TEST(CourseReader, FingerprintFollowsTheChecksAndNotTheProse)
{
    const SampleCourse course;
    const auto fingerprint = [&] { return readCourse(course.path()).at(u"scale"_s).fingerprint; };
    QString last = fingerprint();
    course.edit("scale/lesson.md", "One cell each.", "Each has a cell.");
    course.edit("scale/solution.cl", "if (", "// A guard.\n    if (");
    course.edit("scale/lesson.toml", "minutes = 5", "minutes = 6\n");
    EXPECT_EQ(fingerprint(), last);
    for (const auto &[file, from, to] : {std::array{"scale/lesson.toml", "most = 2", "most = 1"},
                                         {"scale/launch.toml", "[4]", "[2]"},
                                         {"scale/solution.cl", "k *", "k -"}}) {
        course.edit(file, from, to);
        const QString next = fingerprint();
        EXPECT_NE(std::exchange(last, next), next) << file;
    }
}

TEST(CourseReader, FindsTheLessonOfAFinding)
{
    const Course course = readCourse(builtInCourseFolder());
    EXPECT_EQ(course.lessonExplaining({FindingKind::DataRace, "lost-update"_L1})->id, u"atomics"_s);
    EXPECT_EQ(course.lessonExplaining({FindingKind::DataRace, "wrong-fence"_L1})->id, u"barriers"_s);
    EXPECT_EQ(course.lessonExplaining({FindingKind::Crash, "crash"_L1}), nullptr);
    EXPECT_EQ(course.lessonExplaining({FindingKind::InvalidLaunch, "required-group"_L1})->id, u"work-groups"_s);
    for (const QLatin1StringView id : {"wrong-signature"_L1, "unknown-kernel"_L1, "changed-type"_L1})
        EXPECT_EQ(course.lessonExplaining({FindingKind::InvalidLaunch, id}), nullptr) << id.data();
    EXPECT_THAT(wordsOf(failureOf([&] { static_cast<void>(course.at(u"barrier"_s)); })),
                testing::HasSubstr("`barriers`"));
}

} // namespace

} // namespace clatelier
