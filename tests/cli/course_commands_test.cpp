#include "cli/cli_fixture.h"
#include "support/sample_course.h"

namespace clatelier {

namespace {

TEST_F(Cli, ListsTheLessonsInOrder)
{
    const QJsonArray lessons = cli("lessons --json").json["lessons"_L1].toArray();
    ASSERT_GE(lessons.size(), 27);
    EXPECT_EQ(lessons[0]["id"_L1].toString(), u"devices"_s);
    EXPECT_TRUE(lessons[0]["starter"_L1].isNull());
    EXPECT_TRUE(lessons[2]["starter"_L1].toString().contains("kernel void sum("_L1));
    EXPECT_THAT(cli("lessons").out, testing::HasSubstr("stencil-closed/local"));
}

TEST_F(Cli, ChecksAnAnswer)
{
    const SampleCourse course;
    const auto check = [&](const char *body, const QByteArray &more) {
        write("answer.cl", SampleCourse::kernel(body));
        return cli(QByteArray("check scale answer.cl --course \"" + course.path().toUtf8() + "\" " + more).constData());
    };
    const CliAnswer right = check("if (i < n) out[i] = in[i] * k;", "--json");
    EXPECT_EQ(right.status, 0);
    EXPECT_TRUE(right.json["passed"_L1].toBool() && right.json["complete"_L1].toBool());
    EXPECT_EQ(right.json["cases"_L1].toArray().size(), 3);

    const CliAnswer added = check("if (i < n) out[i] = in[i] + k;", "--json");
    EXPECT_EQ(added.status, 1);
    EXPECT_EQ(added.ofFinding("kind"), "wrong-result");
    EXPECT_EQ(added.ofFinding("file"), "answer.cl");
    EXPECT_EQ(added.ofFinding("hint"), "That is a sum.");
    EXPECT_EQ(added.json["mismatch"_L1]["cells"_L1][0]["cell"_L1].toString(), u"out[0]"_s);

    const CliAnswer serial = check("for (int j = 0; j < n && i == 0; j++) out[j] = k * in[j];", "");
    EXPECT_EQ(serial.status, 1);
    EXPECT_THAT(serial.error,
                testing::AllOf(testing::HasSubstr("[over-budget]"), testing::HasSubstr("Share the work.")));

    leavePluginBehind();
    const CliAnswer blind = check("if (i < n) out[i] = in[i] * k;", "--json");
    EXPECT_EQ(blind.status, 0);
    EXPECT_FALSE(blind.json["complete"_L1].toBool());
    EXPECT_TRUE(blind.json["cases"_L1][0]["on_device"_L1].toBool());
    EXPECT_EQ(check("if (i < n) out[i] = in[i] + k;", "--json").ofFinding("kind"), "wrong-result");
    EXPECT_EQ(check("", "--json --device sim").ofFinding("id"), "cannot-check");
}

TEST_F(Cli, RefusesWhatCannotBeChecked)
{
    for (const auto &[arguments, id] : {std::pair{"check bufers copy.cl --json", "unknown-lesson"},
                                        {"check buffers gone.cl --json", "missing-file"},
                                        {"check devices copy.cl --json", "no-task"},
                                        {"check buffers --json", "bad-usage"},
                                        {"verify . --json", "no-course"},
                                        {"verify --lesson bufers --json", "unknown-lesson"}}) {
        const CliAnswer answer = cli(arguments);
        EXPECT_EQ(answer.status, 2) << arguments;
        EXPECT_EQ(answer.ofFinding("id"), id);
    }
}

TEST_F(Cli, VerifiesAnAuthorsCourse)
{
    const SampleCourse course;
    const QByteArray command = "verify \"" + course.path().toUtf8() + "\" --json";
    EXPECT_EQ(cli(command.constData()).status, 0);
    course.edit("scale/wrong/added.cl", "k +", "k *");
    const CliAnswer passing = cli(command.constData());
    EXPECT_EQ(passing.status, 1);
    EXPECT_EQ(passing.ofFinding("id"), "wrong-answer-passes");
    EXPECT_EQ(passing.ofFinding("file"), "scale/wrong/added.cl");
}

TEST_F(Cli, PacksGradesAndPrints)
{
    const QByteArray course = '"' + projectPath(u"courses/sample-homework"_s).toUtf8() + '"';
    EXPECT_EQ(cli("pack " + course + " --out hw.clpack").status, 0);
    QFile solution(projectPath(u"courses/sample-homework/daily-range/solution.cl"_s));
    ASSERT_TRUE(solution.open(QIODevice::ReadOnly));
    write("in/ana/daily-range.cl", solution.readAll());
    write("in/bo/daily-range.cl", "kernel void");
    const CliAnswer graded = cli("grade in --course hw.clpack --device sim --jobs 2 --csv marks.csv --json");
    EXPECT_EQ(graded.status, 0);
    EXPECT_EQ(graded.json["hand_ins"_L1][0]["points"_L1].toDouble(), 5);
    EXPECT_THAT(graded.out, testing::HasSubstr("students-copy"));
    EXPECT_THAT(read("marks.csv").toStdString(), testing::HasSubstr("\nbo,daily-range,0,0,5,"));
    EXPECT_EQ(cli("grade in --csv none/marks.csv --json").ofFinding("id"), "unwritable-file");
    EXPECT_EQ(cli("handout guards --out a.pdf --json").ofFinding("id"), "bad-usage");
    EXPECT_EQ(cli("handout daily-range --course hw.clpack --lang de --out a.html").status, 0);
    EXPECT_THAT(read("a.html").toStdString(), testing::HasSubstr("Ihre Aufgabe"));
}

TEST_F(Cli, AnExportOfForeignCodeStaysForeign)
{
    write("theirs/.from-someone-else", "");
    write("theirs/copy.cl", read("copy.cl"));
    EXPECT_EQ(cli("export theirs/copy.cl --to c --out . --json").ofFinding("id"), "folder-in-use");
    EXPECT_EQ(cli("export theirs/copy.cl --to c --out made").status, 0);
    EXPECT_TRUE(QFile::exists(folder() + "/made/.from-someone-else"_L1));
}

} // namespace

} // namespace clatelier
