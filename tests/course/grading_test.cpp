#include "devices/discovery.h"
#include "grading/grade_sheets.h"
#include "packs/tree_files.h"
#include "support/sample_course.h"
#include "support/tiny_disk.h"

#include <QDir>

namespace clatelier {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::vector<std::string> summariesOf(const std::vector<Submission> &all)
{
    std::vector<std::string> lines;
    for (const Submission &answer : all) {
        const QString what = answer.fault ? QString(answer.fault->id) : answer.files.at(answer.mainFile);
        lines.push_back(
            QStringList{answer.student.name, answer.student.number, answer.lesson, what}.join(u'|').toStdString());
    }
    return lines;
}

/// What is found must be the same in a folder, in a zip archive, and in an archive of that folder.
std::vector<std::string> foundIn(const FileTree &files, const QString &lessonId = {})
{
    static const Course course = readCourse(builtInCourseFolder());
    const Scratch scratch;
    FileTree wrapped;
    for (const auto &[path, bytes] : files)
        scratch.write("all/"_L1 + path, wrapped["Homework 1/"_L1 + path] = bytes);
    const auto find = [&](const QString &path) { return summariesOf(findSubmissions(path, course, lessonId)); };
    const std::vector<std::string> found = find(scratch.path(u"all"_s));
    EXPECT_EQ(find(scratch.write(u"plain.zip"_s, zipped(files))), found);
    EXPECT_EQ(find(scratch.write(u"wrapped.zip"_s, zipped(wrapped))), found);
    return found;
}

TEST(Submissions, AreFoundInEveryLayoutThatPeopleHave)
{
    EXPECT_THAT(foundIn({{u"ana/guards.cl"_s, "A"},
                         {u"ana/atomics/local.cl"_s, "B"},
                         {u"ana/.guards.cl.swp"_s, "-"},
                         {u"bo/src/Work_Items (1).cl.txt"_s, "\xef\xbb\xbfG\r\n"},
                         {u"bo/notes.pdf"_s, "-"},
                         {u"cy/photo.png"_s, "-"},
                         {u"di/mine.cl"_s, "-"},
                         {u"di/barriers.cl"_s, QByteArray("\x7f"
                                                          "ELF\x02\x01\x01\0\0\0\0\x01",
                                                          12)},
                         {u"di/guards.cl"_s, QByteArray(largestAnswer + 1, ' ')},
                         {u"grades.csv"_s, "-"}}),
                ElementsAre("ana||guards|A", "ana||atomics/local|B", "bo||work-items|G\n", "cy|||no-answer",
                            "di||guards|file-too-large", "di||barriers|not-text", "di|||unknown-lesson"));

    const QByteArray work = encodeHandIn(
        {u"Someone Else"_s, u"opencl"_s, {{u"guards"_s, {{u"x.cl"_s, u"C"_s}}}, {u"gone"_s, {{u"y.cl"_s, {}}}}}});
    EXPECT_THAT(foundIn({{u"Eva Ríos_101_assignsubmission_file_/guards.cl"_s, "A"},
                         {u"Eva Ríos_102_assignsubmission_file/hw.zip"_s,
                          zipped({{u"hw/guards.cl"_s, "B"}, {u"__MACOSX/hw/guards.cl"_s, "-"}})},
                         {u"Eva Ríos_102_assignsubmission_onlinetext/onlinetext.html"_s, "-"},
                         {u"Finn_O_103_assignsubmission_file_work.clwork"_s, work},
                         {u"Gus_104_assignsubmission_file_/hw.zip"_s, zipped({{u"../guards.cl"_s, "-"}})},
                         {u"Hal_105_assignsubmission_file_/Eva Ríos_101_assignsubmission_file_guards.cl"_s, "D"}}),
                ElementsAre("Eva Ríos|101|guards|A", "Eva Ríos|102|guards|B", "Finn_O|103|guards|C",
                            "Finn_O|103||unknown-lesson", "Gus|104||archive-escapes", "Hal|105|guards|D"));

    EXPECT_THAT(
        foundIn(
            {{u"ana/mine.cl"_s, "A"}, {u"ana/barriers.cl"_s, "-"}, {u"bo/guards.cl"_s, "B"}, {u"loose.clwork"_s, work}},
            u"guards"_s),
        ElementsAre("ana||guards|A", "bo||guards|B", "Someone Else||guards|C"));
}

TEST(Submissions, OfALiveClassKeepAProgramAndItsKernelTogether)
{
    const Course course = readCourse(builtInCourseFolder());
    const Scratch scratch;
    scratch.write(u"ana/host-errors.py"_s, "program");
    scratch.write(u"ana/host-errors.cl"_s, "kernel");
    const std::vector<Submission> found = findSubmissions(scratch.path(), course);
    ASSERT_THAT(summariesOf(found), ElementsAre("ana||host-errors|program"));
    EXPECT_EQ(found.front().files.at(course.at(u"host-errors"_s).task->program->kernel), u"kernel"_s);
}

TEST(Submissions, FollowNoLinkAndSayWhenThereAreNone)
{
    const SampleCourse sample;
    const Course course = readCourse(sample.path());
    const Scratch scratch;
    scratch.write(u"ana/readme"_s, "");
    ASSERT_TRUE(QFile::link(sample.path("scale/solution.cl"), scratch.path(u"ana/scale.cl"_s)));
    EXPECT_THAT(summariesOf(findSubmissions(scratch.path(), course)), ElementsAre("ana||scale|linked-file"));
    EXPECT_EQ(idOf(failureOf([&] { findSubmissions(Scratch().path(), course); })), "no-hand-ins");
    EXPECT_EQ(idOf(failureOf([&] { findSubmissions(scratch.path(u"none"_s), course); })), "missing-file");
    EXPECT_EQ(idOf(failureOf([&] { findSubmissions(scratch.path(), course, u"scales"_s); })), "unknown-lesson");
}

TEST(Grading, GivesPointsForEachCaseAndLetsNoHandInHarmAnother)
{
    const SampleCourse sample;
    sample.edit("scale/lesson.toml", "[budgets",
                "[[case]]\nparams = { n = 29 }\nhidden = true\npoints = 2.5\n"
                "[[case]]\nparams = { n = 5000 }\ndevice = true\npoints = 4\n[budgets");
    const Scratch scratch;
    const auto send = [&](const char *student, const QByteArray &source) {
        scratch.write(u"in/%1/scale.cl"_s.arg(QString::fromUtf8(student)), source);
    };
    const QByteArray right = "if (i < n) out[i] = k * in[i];";
    send("=1+1", SampleCourse::kernel("// <script>\n" + right));
    send("b partly", SampleCourse::kernel("if (i < n && i < 20) out[i] = k * in[i];"));
    send("c endless at one", SampleCourse::kernel("while (n == 1) out[0] = 0;\n" + right));
    send("d crashes at full size", SampleCourse::kernel("if (n == 5000) out[(size_t)1 << 45] = 0;\n" + right));
    send("e crashes the compiler", "#pragma clang __debug crash\n" + SampleCourse::kernel(right));
    send("f includes the solution", "#include \"" + sample.path("scale/solution.cl").toUtf8() + "\"\n");
    send("g includes a neighbour", "#include \"" + scratch.path(u"in/=1+1/scale.cl"_s).toUtf8() + "\"\n");
    send("h has a header", "#include \"mine.h\"\n" + SampleCourse::kernel("if (i < n) out[i] = TIMES(k, in[i]);"));
    scratch.write(u"in/h has a header/mine.h"_s, "#define TIMES(a, b) ((a) * (b))\n");
    scratch.write(u"in/h has a header/scale (2).cl"_s, SampleCourse::kernel(""));

    const Course course = readCourse(sample.path());
    const std::vector<Submission> all = findSubmissions(scratch.path(u"in"_s), course);
    std::vector<std::size_t> told;
    const std::vector<Grade> grades = gradeAll(course, all, {chooseDevice(discoverDevices(), u"cpu"_s), 2}, {},
                                               [&told](std::size_t index, const Grade &) { told.push_back(index); });
    EXPECT_THAT(told, testing::UnorderedElementsAre(0, 1, 2, 3, 4, 5, 6, 7, 8));
    std::vector<std::string> rows;
    for (const QByteArray &line : handInsCsv(grades).trimmed().split('\n'))
        rows.push_back(line.split(',').mid(0, 9).join(',').toStdString());
    EXPECT_THAT(rows, ElementsAre("student,lesson,passed,points,max_points,cases_passed,cases,complete,finding",
                                  "'=1+1,scale,1,9.5,9.5,5,5,1,", "b partly,scale,0,3,9.5,3,5,1,wrong-result",
                                  "c endless at one,scale,0,4.5,9.5,3,5,1,step-limit",
                                  "d crashes at full size,scale,0,5.5,9.5,4,5,1,crash",
                                  "e crashes the compiler,scale,0,0,9.5,0,5,1,not-checked",
                                  "f includes the solution,scale,0,0,9.5,0,5,1,compile-error",
                                  "g includes a neighbour,scale,0,0,9.5,0,5,1,compile-error",
                                  "h has a header,scale,0,0,9.5,0,5,1,wrong-result",
                                  "h has a header,scale,1,9.5,9.5,5,5,1,"));
    EXPECT_THAT(idsOf(caveatsOf(course, grades)), testing::IsEmpty());

    writeReports(scratch.path(u"out"_s), course, grades);
    EXPECT_EQ(filesUnder(scratch.path(u"out"_s)).size(), 10);
    const std::string gradebook = scratch.read(u"out/gradebook.csv"_s).toStdString();
    EXPECT_THAT(gradebook, testing::StartsWith("student,participant,scale,total,max_points\n'=1+1,,9.5,9.5,9.5\n"));
    EXPECT_THAT(gradebook, testing::EndsWith("\nh has a header,,9.5,9.5,9.5\n"));
    const std::string first = scratch.read(u"out/_1_1.html"_s).toStdString();
    EXPECT_THAT(first, HasSubstr("// &lt;script&gt;"));
    EXPECT_THAT(first, Not(HasSubstr("<script")));
    const std::string second = scratch.read(u"out/b partly.html"_s).toStdString();
    for (const char *words : {"Points: 3 of 9.5", "Hidden: n = 29", "<code>out[20]</code> was never written"})
        EXPECT_THAT(second, HasSubstr(words));
    EXPECT_THAT(scratch.read(u"out/f includes the solution.html"_s).toStdString(), Not(HasSubstr("k * in[i]")));
}

TEST(Grading, OnADiskThatFillsUpCostsNobodyPoints)
{
    TinyDisk::run([](const TinyDisk &disk) {
        const SampleCourse sample;
        const Course course = readCourse(sample.path());
        const QString wrong = QString::fromUtf8(SampleCourse::kernel("if (i < n) out[i] = k + in[i];"));
        const Submission answer{{u"ana"_s}, u"scale"_s, u"ana/scale.cl"_s, u"scale.cl"_s, {{u"scale.cl"_s, wrong}}};
        qputenv("TMPDIR", QFile::encodeName(disk.path()));
        // No room, then room for the answer alone, then enough.
        const auto changeRoom = [&disk](std::size_t done, const Grade &) {
            done < 2 ? disk.fill(static_cast<qint64>(done) * 8192) : disk.makeRoom();
        };
        const std::vector<Grade> grades = gradeAll(course, std::vector(4, answer), {{}, 1}, {}, changeRoom);
        std::vector<std::string> results;
        std::ranges::transform(grades, std::back_inserter(results), [](const Grade &grade) {
            return (grade.isGraded ? "graded: " : "left: ") + idOf(grade.findings.at(0));
        });
        EXPECT_THAT(results, ElementsAre("graded: unexpected-value", "left: no-scratch-folder",
                                         "left: no-scratch-folder", "graded: unexpected-value"));
        EXPECT_THAT(idsOf(caveatsOf(course, grades)), ElementsAre("not-graded"));
    });
}

TEST(Grading, StopsAndBlamesNoStudentForABrokenLesson)
{
    const SampleCourse sample;
    sample.edit("scale/solution.cl", "if (i < n) ", "");
    const Course course = readCourse(sample.path());
    const Submission answer{
        {u"ana"_s},
        u"scale"_s,
        u"ana/scale.cl"_s,
        u"scale.cl"_s,
        {{u"scale.cl"_s, QString::fromUtf8(SampleCourse::kernel("if (i < n) out[i] = k * in[i];"))}}};
    const std::vector<Grade> grades = gradeAll(course, {answer}, {});
    EXPECT_EQ(idOf(grades.at(0).findings.at(0)), "broken-solution");
    EXPECT_THAT(handInsCsv(grades).toStdString(), HasSubstr("\nana,scale,0,,3,0,0,0,bad-input,"));
    EXPECT_THAT(idsOf(caveatsOf(course, grades)), ElementsAre("not-graded"));

    std::stop_source stop;
    int done = 0;
    const auto stopAtFirst = [&](std::size_t, const Grade &) { done += stop.request_stop() ? 1 : 100; };
    EXPECT_THROW(gradeAll(course, {answer, answer, answer}, {{}, 1}, stop.get_token(), stopAtFirst), Stopped);
    EXPECT_EQ(done, 1);
}

} // namespace

} // namespace clatelier
