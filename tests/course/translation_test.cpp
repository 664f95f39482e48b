#include "course/course_translation.h"
#include "course/verify.h"
#include "findings/language.h"
#include "support/sample_program.h"
#include "translation/embedded_words.h"

#include <QProcess>

namespace clatelier {

namespace {

TEST(Translation, RewrapsCommentsAndLeavesTheCode)
{
    const Translate shout = [](const QString &words) { return words.toUpper() + u' ' + words.toUpper() + u'\\'; };
    EXPECT_EQ(translateComments(uR"(  // One sentence of some length,
  // in two lines.
  //
  // `a[i]`
x = 1; // Set.
printf("a; // b c");
)"_s,
                                shout),
              uR"(  // ONE SENTENCE OF SOME LENGTH, IN TWO LINES.
  // ONE SENTENCE OF SOME LENGTH, IN TWO LINES.\.
  //
  // `a[i]`
x = 1; // SET. SET.\.
printf("a; // b c");
)"_s);
    EXPECT_EQ(translateLabels(u"<text>ab &lt;</text><text>7</text><text font-family='monospace'>in</text>"_s, shout),
              u"<text>AB &lt; AB &lt;\\</text><text>7</text><text font-family='monospace'>in</text>"_s);
}

TEST(Translation, NumbersAndPluralsFollowTheLanguage)
{
    for (const auto &[code, million] :
         {std::pair{"es", u"1.000.000"_s}, {"de", u"1.000.000"_s}, {"sk", u"1\u00a0000\u00a0000"_s}}) {
        const Language language(QString::fromLatin1(code));
        EXPECT_EQ(Text::grouped(1'000'000).toString(), million) << code;
        EXPECT_EQ(Text::real(0.5).toString(), u"0,5"_s) << code;
    }
    Language language(u"sk"_s);
    EXPECT_EQ(
        Text::joined({Text::bytes(1), Text::bytes(3), Text::bytes(5)}, u", "_s).toString().replace(QChar::Nbsp, u' '),
        u"1 bajt, 3 bajty, 5 bajtov"_s);
    language.select(u"en"_s);
}

/// Runs the translators' own tool on the course.
void updateCatalogues(const SampleCourse &course)
{
    ASSERT_EQ(QProcess::execute(projectPath(u"tools/update-course-translations"_s), {course.path(), u"sk"_s}), 0);
}

TEST(Translation, TheToolAndTheProgramCutAHostLessonAlike)
{
    const SampleProgramCourse files;
    updateCatalogues(files);
    ASSERT_EQ(QProcess::execute(u"sh"_s, {u"-c"_s, uR"(for f in "$0"/*.po; do msgen -o "$f" "$f"; done)"_s,
                                          files.path("translations/sk")}),
              0);
    EXPECT_THAT(verifyTranslations(readCourse(files.path())), testing::IsEmpty());
}

TEST(Translation, AnEditedParagraphFallsBackVisibly)
{
    const SampleCourse files;
    files.write("scale/cells.svg", "<svg viewBox='0 0 9 9'><text>Cells &amp; ids</text></svg>");
    updateCatalogues(files);
    for (const char *catalogue : {"translations/sk/course.po", "translations/sk/scale.po"}) {
        const QString path = files.path(catalogue);
        ASSERT_EQ(QProcess::execute(
                      u"sh"_s, {u"-c"_s, uR"(msgen "$0" | msgfilter --keep-header -o "$0" sed 's/^/ž /')"_s, path}),
                  0);
    }
    const auto slovak = [&] { return translated(readCourse(files.path()), u"sk"_s); };
    EXPECT_THAT(verifyTranslations(readCourse(files.path())), testing::IsEmpty());
    const Course whole = slovak();
    const Lesson &lesson = whole.at(u"scale"_s);
    EXPECT_EQ(whole.chapters.at(0).title, u"ž One"_s);
    EXPECT_EQ(lesson.title(), u"ž Scaling"_s);
    EXPECT_EQ(lesson.text.questions().at(0).choices.at(1), u"ž Work-item 2"_s);
    EXPECT_TRUE(lesson.task->starter.contains(u"    // ž Write here.\n"_s));
    EXPECT_TRUE(lesson.readFigure(u"cells.svg"_s).contains(u">ž Cells &amp; ids<"_s));
    EXPECT_EQ(lesson.fingerprint, readCourse(files.path()).at(u"scale"_s).fingerprint);

    files.edit("scale/lesson.md", "One cell each.", "One cell for each.");
    for (const bool isMerged : {false, true}) {
        if (isMerged)
            updateCatalogues(files);
        const CourseText text = slovak().at(u"scale"_s).text;
        EXPECT_EQ(text.untranslated, QStringList(u"One cell for each."_s));
        EXPECT_EQ(text.wordsOf("remember"_L1), u"One cell for each."_s);
        EXPECT_EQ(std::ranges::count(text.allPassages(), true, &Passage::isUntranslated), 1);
        EXPECT_THAT(idsOf(verifyTranslations(readCourse(files.path()))), testing::ElementsAre("untranslated"));
    }
    files.edit("translations/sk/scale.po", "ž [Watch](moment:third)", "ž [Watch](moment:tretí)");
    EXPECT_THAT(idsOf(verifyTranslations(readCourse(files.path()))), testing::Contains("translated-link"));
    files.edit("translations/sk/scale.po", "\"ž Scaling\"", "\"ž Scaling");
    EXPECT_THAT(idsOf(verifyTranslations(readCourse(files.path()))), testing::Contains("bad-catalogue"));
    EXPECT_EQ(slovak().at(u"scale"_s).title(), u"Scaling"_s);
}

} // namespace

} // namespace clatelier
