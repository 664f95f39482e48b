// Courses, answers and hand-ins as Windows editors store them.
#include "course/course_translation.h"
#include "course/verify.h"
#include "experiment/files.h"
#include "findings/language.h"
#include "grading/submissions.h"
#include "packs/pack.h"
#include "packs/tree_files.h"
#include "support/sample_course.h"
#include "support/stored_forms.h"

namespace clatelier {

namespace {

void storeCourseAs(const SampleCourse &files, const StoredForm &form)
{
    files.edit("scale/lesson.md", "# Scaling", "# WORD");
    files.edit("scale/lesson.toml", "", "# WORD\n");
    files.edit("scale/starter.cl", "kernel", "#include \"outer.h\"\nkernel");
    files.write("scale/outer.h", "// WORD\n#include \"inner.h\"\n");
    files.write("scale/inner.h", "// WORD\n");
    files.write("scale/cells.svg", "<?xml version='1.0' encoding='" + QByteArray(form.encoding) +
                                       "'?>\n<svg viewBox='0 0 9 9'><text>WORD</text></svg>\n");
    files.write("translations/xx/scale.po", "msgid \"WORD\"\nmsgstr \"\"\n\"WORD!\"\n");
    for (const QString &name : filesUnder(files.path())) {
        const QByteArray utf8 = name.toUtf8();
        files.write(utf8.constData(), form.of(readFile(files.path(utf8.constData()), largestTextFile)));
    }
}

TEST(RealFiles, ACourseReadsAlike)
{
    for (const StoredForm &form : storedForms) {
        SCOPED_TRACE(form.encoding);
        Language language(QString::fromLatin1(form.language));
        const QString word = QString::fromUtf8(form.word);
        const SampleCourse files;
        storeCourseAs(files, form);
        const Course course = readCourse(files.path());
        const Lesson &lesson = course.at(u"scale"_s);
        EXPECT_EQ(lesson.title(), word);
        EXPECT_EQ(translated(course, u"xx"_s).at(u"scale"_s).title(), word + u'!');
        EXPECT_EQ(
            lesson.readFigure(u"cells.svg"_s),
            "<?xml version='1.0' encoding='utf-8'?>\n<svg viewBox='0 0 9 9'><text>%1</text></svg>\n"_L1.arg(word));
        EXPECT_THAT(idsOf(verifyText(course, lesson)), testing::IsEmpty());

        const Scratch sent;
        sent.write(u"ana/scale.py"_s, form.of("open('mine.cl') # WORD\n"));
        sent.write(u"ana/mine.cl"_s, form.of("// WORD\n"));
        const std::vector<Submission> found = findSubmissions(sent.path(), course, {});
        ASSERT_EQ(found.size(), 1U);
        EXPECT_EQ(found.front().files.at(u"mine.cl"_s), "// "_L1 + word + u'\n');
        language.select(u"en"_s);
    }
}

TEST(RealFiles, APackReadsInAnyLanguage)
{
    const StoredForm &slovak = storedForms.back();
    const SampleCourse files;
    storeCourseAs(files, slovak);
    const Scratch out;
    Language language(u"sk"_s);
    exportPack({files.path()}, out.path(u"a.clpack"_s));
    language.select(u"en"_s);
    EXPECT_EQ(readCourse(openPack(out.path(u"a.clpack"_s))).at(u"scale"_s).title(), QString::fromUtf8(slovak.word));
}

} // namespace

} // namespace clatelier
