#include "course/course_translation.h"
#include "course/verify.h"
#include "devices/discovery.h"
#include "experiment/files.h"
#include "experiment/foreign_code.h"
#include "packs/hand_in.h"
#include "packs/lesson_excerpt.h"
#include "packs/pack.h"
#include "packs/tree_files.h"
#include "support/sample_course.h"

#include <QDir>

namespace clatelier {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Packs : public testing::Test
{
protected:
    [[nodiscard]] QString exported(bool keepsSolutions, const std::optional<Device> &device = {}) const
    {
        const QString path = m_out.path(u"week 1.clpack"_s);
        EXPECT_THAT(idsOf(exportPack({m_course.path(), keepsSolutions, device}, path)), IsEmpty());
        return path;
    }

    static std::string allTextOf(const QString &pack)
    {
        const Archive archive(pack);
        QByteArray all;
        for (const QString &file : archive.files())
            all += file.toUtf8() + '\n' + archive.read(file, largestPack);
        return all.toStdString();
    }

    [[nodiscard]] const SampleCourse &course() const { return m_course; }
    [[nodiscard]] const Scratch &out() const { return m_out; }

private:
    SampleCourse m_course;
    Scratch m_out;
};

TEST_F(Packs, TheStudentsCopyJudgesAlikeAndGivesNothingAway)
{
    course().edit(
        "scale/lesson.toml", "[[case]]",
        "# SECRET remark\n[[case]]\nparams = { n = 29 }\nname = \"tricky\"\nhidden = true\npoints = 3\n[[case]]");
    course().edit("scale/lesson.toml", "[budgets", "[[case]]\nparams = { n = 5000 }\ndevice = true\n[budgets");
    course().edit("scale/lesson.toml", "tolerance = 1e-5", "tolerance = 1e-5\nscale = \"operands\"");
    course().edit("scale/lesson.md", "", "\n::: case tricky\nSECRET size\n:::\n");
    course().edit("scale/solution.cl", "kernel", "// SECRET idea\n#include \"helper.h\"\nkernel");
    course().write("scale/helper.h", "#define SECRET 1\n");
    course().write("README.md", "SECRET notes");
    course().write(
        "translations/de/scale.po",
        "msgid \"SECRET idea\"\nmsgstr \"SECRET Idee\"\n\nmsgid \"Scaling\"\nmsgstr \"\\\"Skalieren\\\"\"\n");
    const Device device = chooseDevice(discoverDevices(), u"cpu"_s);
    const QString pack = exported(false, device);
    for (const char *secret : {"SECRET", "k * in[i]", "k + in[i]", "tricky", "That is a"})
        EXPECT_THAT(allTextOf(pack), Not(HasSubstr(secret)));

    const Course copy = readCourse(openPack(pack));
    EXPECT_EQ(foreignFolderOf(copy.folder), QFileInfo(copy.folder).canonicalFilePath());
    EXPECT_EQ(translated(copy, u"de"_s).at(u"scale"_s).title(), u"\"Skalieren\""_s);
    const Lesson &lesson = copy.at(u"scale"_s);
    EXPECT_THAT(idsOf(verifyText(copy, lesson)), IsEmpty());
    EXPECT_THAT(idsOf(Verifier({}).verifyRuns(lesson)), IsEmpty());
    const Course original = readCourse(course().path());
    ASSERT_EQ(lesson.task->cases.size(), 4U);
    ASSERT_TRUE(original.at(u"scale"_s).task->cases.at(4).isHidden);
    for (std::size_t index = 0; index < 4; ++index)
        EXPECT_EQ(labelOfCase(lesson, index).toString(), labelOfCase(original.at(u"scale"_s), index).toString());

    Checker checker;
    const auto verdictOn = [&](const QByteArray &body) {
        const CheckOutcome outcome =
            checker.check(lesson, {QString::fromUtf8(SampleCourse::kernel(body)), out().path(u"a.cl"_s), device});
        return outcome.hasPassed() ? "passes" : idOf(outcome.findings.front());
    };
    EXPECT_EQ(verdictOn("if (i < n) out[i] = in[i] / (1 / k);"), "passes");
    EXPECT_EQ(verdictOn("if (i < n) out[i] = 2 * in[i];"), "unexpected-value");
    EXPECT_EQ(verdictOn("if (i < n) out[i] = i < 4000 ? k * in[i] : 0;"), "unexpected-value");
    QFile::resize(lesson.pathOf(u"expected/case0-buffer1.bin"_s), 3);
    EXPECT_EQ(verdictOn("if (i < n) out[i] = k * in[i];"), "bad-expected-values");
}

TEST_F(Packs, OfOneLessonTellNothingOfTheOthers)
{
    course().edit("course.toml", "[\"scale\"]", R"(["builtin:guards", "scale", "exam"])");
    course().edit("course.md", "The only chapter.", "SECRET plans.");
    course().write("exam/lesson.toml", "format = 1\n");
    course().write("exam/lesson.md", "# SECRET exam\n");
    course().write("translations/de/exam.po", "msgid \"SECRET exam\"\nmsgstr \"SECRET Prüfung\"\n");
    course().write("translations/de/scale.po", "msgid \"Scaling\"\nmsgstr \"Skalieren\"\n");
    course().write("scale/old-solution.txt", "SECRET draft");
    course().edit("scale/lesson.md", "Some words. ", "[Later](lesson:exam). ");
    course().edit("scale/lesson.toml", "[[case]]", "[[case]]\nparams = { n = 2957 }\nhidden = true\n[[case]]");
    const QString pack = out().write(u"one.clpack"_s, packOfLesson(readCourse(course().path()), u"scale"_s, {}));
    for (const char *secret : {"SECRET", "k * in[i]", "k + in[i]", "2957"})
        EXPECT_THAT(allTextOf(pack), Not(HasSubstr(secret)));
    EXPECT_EQ(idOf(failureOf([&] { openPack(out().read(u"one.clpack"_s), u"one"_s, 1000); })), "file-too-large");
    const Course copy = readCourse(openPack(pack));
    EXPECT_EQ(copy.id, u"sample"_s);
    EXPECT_THAT(copy.numbered(), ElementsAre(u"guards"_s, u"scale"_s));
    EXPECT_EQ(translatedLesson(copy, u"scale"_s, u"de"_s).title(), u"Skalieren"_s);
}

TEST_F(Packs, CellsThatTheSolutionLeavesUnsetAreStillNotCompared)
{
    course().edit("scale/solution.cl", "i < n", "i < n && i != 2");
    const Course copy = readCourse(openPack(exported(false)));
    const QString answer = QString::fromUtf8(SampleCourse::kernel("if (i < n) out[i] = i == 2 ? 7 : k * in[i];"));
    EXPECT_TRUE(Checker().check(copy.at(u"scale"_s), {answer, out().path(u"a.cl"_s)}).hasPassed());
}

TEST_F(Packs, PickAndReorderBuiltInLessons)
{
    course().edit("course.toml", "[\"scale\"]", R"(["builtin:atomics", "scale", "builtin:guards"])");
    const QString pack = exported(true);
    EXPECT_THAT(allTextOf(pack), HasSubstr("k * in[i]"));
    EXPECT_EQ(openPack(pack), openPack(pack));
    const Course mixed = readCourse(courseFolderOf(pack));
    EXPECT_THAT(mixed.numbered(), ElementsAre(u"atomics"_s, u"scale"_s, u"guards"_s));
    EXPECT_TRUE(mixed.isBorrowed(mixed.at(u"atomics/local"_s)));
    const Course german = translated(mixed, u"de"_s);
    const Course builtIn = translated(readCourse(builtInCourseFolder()), u"de"_s);
    EXPECT_NE(german.at(u"guards"_s).title(), mixed.at(u"guards"_s).title());
    EXPECT_EQ(german.at(u"guards"_s).title(), builtIn.at(u"guards"_s).title());
    EXPECT_EQ(german.glossary.wordsOf("term"_L1, u"work-item"_s), builtIn.glossary.wordsOf("term"_L1, u"work-item"_s));
    EXPECT_THAT(german.glossary.wordsOf("term"_L1, u"guard"_s).toStdString(), HasSubstr("A test of the id."));

    course().edit("course.toml", "builtin:guards", "builtin:gards");
    const Finding fault = failureOf([&] { readCourse(course().path()); });
    EXPECT_EQ(idOf(fault), "unknown-lesson");
    EXPECT_THAT(wordsOf(fault), HasSubstr("`guards`"));
}

TEST_F(Packs, AreNotWrittenOfACourseThatWouldFailItsStudents)
{
    const QString path = out().write(u"old.clpack"_s, "as it was");
    const auto refusal = [&] { return failureOf([&] { exportPack({course().path()}, path); }); };
    course().write("scale/solution.cl~", "a backup");
    EXPECT_EQ(idOf(refusal()), "stray-file");
    QFile::remove(course().path("scale/solution.cl~"));

    course().edit("scale/lesson.toml", "reads =", "example = \"solution.cl\"\nreads =");
    EXPECT_EQ(idOf(refusal()), "missing-file");
    course().edit("scale/lesson.toml", "example = \"solution.cl\"\n", "");

    course().edit("course.toml", "sample", "opencl");
    EXPECT_EQ(idOf(refusal()), "built-in-id");
    FileTree impostor = {{packManifest, "format = 1"}};
    for (const QString &file : filesUnder(course().path()))
        impostor[file] = readFile(course().path() + u'/' + file, largestPack);
    EXPECT_EQ(idOf(failureOf([&] { openPack(out().write(u"impostor.clpack"_s, zipped(impostor))); })), "built-in-id");
    course().edit("course.toml", "opencl", "sample");

    course().edit("scale/lesson.toml", "most = 2", "most = 0");
    const Finding fault = refusal();
    EXPECT_EQ(idOf(fault), "broken-solution");
    EXPECT_EQ(fault.place.file, course().path("scale/solution.cl"));
    EXPECT_EQ(out().read(u"old.clpack"_s), "as it was");
}

TEST_F(Packs, AHostileOrBrokenArchiveLeavesNothingBehind)
{
    const QByteArray manifest = "format = 1";
    const std::vector<std::pair<QByteArray, const char *>> samples = {
        {"no archive", "bad-archive"},
        {zipped({{packManifest, manifest}}).chopped(9), "bad-archive"},
        {zipped({{u"course.toml"_s, ""}}), "not-a-pack"},
        {zipped({{packManifest, "format = 2"}}), "newer-format"},
        {zipped({{packManifest, manifest}, {u"a.cl"_s, ""}}), "no-course"},
        {zipped({{packManifest, manifest}, {u"a/../../escaped"_s, ""}}), "archive-escapes"},
        {zipped({{packManifest, manifest}, {u"..\\escaped"_s, ""}}), "archive-escapes"},
        {zipped({{packManifest, manifest}, {out().path(u"escaped"_s), ""}}), "archive-escapes"}};
    const auto stored = [] {
        return QDir(packsFolder()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    };
    const QStringList before = stored();
    for (const auto &[bytes, id] : samples)
        EXPECT_EQ(idOf(failureOf([&, path = out().write(u"bad.clpack"_s, bytes)] { openPack(path); })), id);
    EXPECT_EQ(stored(), before);
    EXPECT_THAT(filesUnder(out().path()), ElementsAre(u"bad.clpack"_s));

    const Archive bomb(zipped({{u"zeros"_s, QByteArray(1 << 22, '\0')}}), u"bomb.zip"_s);
    EXPECT_EQ(bomb.read(u"zeros"_s, 1 << 22).size(), 1 << 22);
    EXPECT_EQ(idOf(failureOf([&] { std::ignore = bomb.read(u"zeros"_s, (1 << 22) - 1); })), "file-too-large");
}

TEST(HandIns, KeepTheirTextAndRefuseWhatIsNone)
{
    const HandIn work{u"Ľuba Šťastná"_s, u"opencl"_s, {{u"atomics/local"_s, {{u"votes.cl"_s, u"// ž\n\"x\"\\"_s}}}}};
    EXPECT_EQ(decodeHandIn(encodeHandIn(work), {}), work);
    for (const auto &[bytes, id] : std::vector<std::pair<QByteArray, const char *>>{
             {encodeHandIn(work).chopped(4), "bad-hand-in"},
             {R"({"format": 1, "answers": {"guards": {"../a.cl": ""}}})", "bad-hand-in"},
             {R"({"format": 1, "answers": {"guards": {".from-someone-else": ""}}})", "bad-hand-in"},
             {R"({"format": 1, "answers": {"guards": {}}})", "bad-hand-in"},
             {R"({"format": 2})", "newer-hand-in"}})
        EXPECT_EQ(idOf(failureOf([text = bytes] { decodeHandIn(text, u"a.clwork"_s); })), id) << bytes.toStdString();
}

} // namespace

} // namespace clatelier
