// The files that users write, or pass to one another.
#include "classroom/checkpoints.h"
#include "course/checker.h"
#include "course/course_translation.h"
#include "course/program_lesson.h"
#include "devices/discovery.h"
#include "experiment/data_file.h"
#include "experiment/files.h"
#include "experiment/foreign_code.h"
#include "formats/samples.h"
#include "grading/submissions.h"
#include "kernels/ladder.h"
#include "packs/archive.h"
#include "packs/pack.h"
#include "runtime/runner.h"
#include "speed/recording.h"
#include "support/reals.h"

namespace clatelier {

namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST_F(Format1, AnExperimentRunsAndGivesTheSameNumbers)
{
    const Experiment experiment = readExperiment(copy.path(u"experiment/every-key.toml"_s));
    EXPECT_EQ(Evaluator(experiment).options(), "-DN=6"_L1);
    EXPECT_EQ(experiment.show, "out"_L1);
    EXPECT_EQ(experiment.small.toText(), "{n = 2}"_L1);
    EXPECT_EQ(experiment.buffers.at(1).view, "table"_L1);

    const RunOutcome outcome = Runner().run({experiment, discoverSimulator().value(), {std::chrono::minutes(2), 0}});
    ASSERT_THAT(outcome.findings, IsEmpty());
    EXPECT_THAT(realsOf(outcome.buffers.at(1).after), ElementsAre(1, 2, 3, 0, 0, 4));
    EXPECT_THAT(realsOf(outcome.buffers.at(4).after), ElementsAre(8.5, 19.5, 24, 41, 52, 63.25));
    EXPECT_EQ(outcome.times.launches.at(0).bytes, 2 * 72);
    EXPECT_EQ(outcome.times.launches.at(0).operations, 2 * 12);

    // A pack's expected values hold only while random() gives the same numbers.
    for (const auto &[file, index] :
         {std::pair{"noise.npy", 2}, {"noise.bin", 2}, {"picture.png", 3}, {"out.csv", 4}}) {
        const Buffer &made = outcome.buffers.at(index).after;
        const Buffer saved =
            readDataFile({copy.path("experiment/"_L1 + QLatin1StringView(file)), {made.name, made.type}});
        EXPECT_EQ(saved.shape, made.shape) << file;
        EXPECT_EQ(realsOf(saved), realsOf(made)) << file;
    }
    EXPECT_EQ(refusalOfNewer(u"experiment/every-key.toml"_s, readExperiment), "newer-format");
}

TEST_F(Format1, ACourseOpensWhole)
{
    const Course course = readCourse(copy.path(u"course"_s));
    EXPECT_EQ(course.id, "samples"_L1);
    EXPECT_THAT(course.numbered(), ElementsAre("limits"_L1, "twice"_L1, "life"_L1));
    EXPECT_THAT(course.pages, ElementsAre("c-refresher"_L1));
    EXPECT_EQ(course.start, "twice"_L1);
    EXPECT_EQ(course.lessonExplaining({FindingKind::DataRace}), course.find(u"twice"_s));
    EXPECT_EQ(course.glossary.find("term"_L1, u"cell"_s)->title(), "Cell"_L1);
    const Course german = translated(course, u"de"_s);
    EXPECT_EQ(german.text.title, "Beispiele"_L1);
    EXPECT_EQ(german.chapters.at(0).title, "All kinds"_L1);
    EXPECT_EQ(course.at(u"limits"_s).deviceQuestions.at(0).unit, 1024U);

    const Lesson &twice = course.at(u"twice"_s);
    // Another fingerprint would mark every learner's pass as made before a change.
    EXPECT_EQ(twice.fingerprint, "ab9e8803be282bdd"_L1);
    EXPECT_EQ(twice.minutes, 15);
    EXPECT_EQ(twice.text.questions().at(0).answer, 1);
    EXPECT_EQ(twice.text.wordsOf("hint"_L1), "Multiply."_L1);
    const LessonTask &task = twice.task.value();
    ASSERT_EQ(task.cases.size(), 4U);
    EXPECT_EQ(task.cases[0].points, 0.5);
    EXPECT_EQ(labelOfCase(twice, 1).toString(), "An odd size (n = 3)"_L1);
    EXPECT_TRUE(task.cases[2].isForDevice);
    EXPECT_TRUE(task.cases[3].isHidden && task.cases[3].points == 2);
    EXPECT_EQ(task.outputs.at(0).scale, OutputRule::Scale::Operands);
    EXPECT_EQ(task.outputs.at(0).tolerance, 1e-6);
    EXPECT_EQ(task.budgets.at(0).count, LessonBudget::Count::CellsWritten);
    EXPECT_EQ(task.budgets.at(0).per, LessonBudget::Per::WorkItem);
    EXPECT_EQ(task.wrongAnswers.at(1).recognition, WrongAnswer::Recognition::ByFinding);
    EXPECT_EQ(task.rightAnswers.size(), 1);
    EXPECT_EQ(twice.moments.at(0).subject, "out[1]"_L1);
    EXPECT_THAT(twice.moments.at(1).measurement.value().axes, ElementsAre("n=64,256"_L1));

    const LessonTask &life = course.at(u"life"_s).task.value();
    EXPECT_EQ(life.fileName, "life.py"_L1);
    EXPECT_EQ(life.program.value().arguments.toText(), "[width, height, generations]"_L1);
    EXPECT_EQ(life.budgets.at(0).programCount, ProgramCount::Buffers);

    for (const QString &manifest : {u"course/twice/lesson.toml"_s, u"course/course.toml"_s})
        EXPECT_EQ(refusalOfNewer(manifest, [&](const QString &) { readCourse(course.folder); }), "newer-format");
}

TEST_F(Format1, ARecordingAndALadderOpenWhole)
{
    const RecordedRun run = readRecording(copy.path(u"course/twice/sizes.json"_s));
    EXPECT_EQ(run.date, QDate(2026, 12, 31));
    EXPECT_EQ(run.fingerprint, "e467d3da94e4e021"_L1);
    EXPECT_THAT(run.result.axes.at(0).values, ElementsAre("64"_L1, "256"_L1));
    ASSERT_EQ(run.result.points.size(), 2U);
    EXPECT_EQ(run.result.points[1].times.kernel.median, Duration(1792));
    EXPECT_EQ(run.result.points[1].times.launches.at(0).bytes, 2048);
    EXPECT_EQ(refusalOfNewer(u"course/twice/sizes.json"_s, readRecording), "newer-format");

    const Ladder ladder = readLadder(copy.path(u"ladder/ladder.toml"_s));
    EXPECT_TRUE(ladder.countsOperations);
    EXPECT_EQ(ladder.recordedOn, "A GPU"_L1);
    const Rung &rung = ladder.rungs.at(0);
    EXPECT_EQ(rung.recorded, 12.5);
    EXPECT_EQ(ladder.experiment(rung, Tuning::Gpu).params.toText(), "{n = 4096, size = 64}"_L1);
    EXPECT_EQ(ladder.experiment(rung, Tuning::Cpu).params.toText(), "{n = 1024, size = 16}"_L1);
    EXPECT_EQ(ladder.tracedExperiment(rung).params.toText(), "{n = 8, size = 4}"_L1);
    EXPECT_EQ(refusalOfNewer(u"ladder/ladder.toml"_s, readLadder), "newer-format");
}

TEST_F(Format1, PacksOpenAndTheirExpectedValuesStillJudge)
{
    const LessonTask whole = readCourse(openPack(copy.path(u"lecturers.clpack"_s))).at(u"twice"_s).task.value();
    EXPECT_EQ(whole.solution.toUtf8(), copy.read(u"course/twice/solution.cl"_s));
    EXPECT_EQ(whole.cases.size(), 4U);

    const Course course = readCourse(openPack(copy.path(u"students.clpack"_s)));
    EXPECT_THAT(course.numbered(), ElementsAre("limits"_L1, "twice"_L1, "life"_L1));
    const Lesson &lesson = course.at(u"twice"_s);
    EXPECT_FALSE(lesson.task->hasSolution);
    EXPECT_EQ(lesson.task->cases.size(), 3U);
    Checker checker;
    const auto check = [&](const QString &source) { return checker.check(lesson, {source, copy.path(u"twice.cl"_s)}); };
    const CheckOutcome right = check(whole.solution);
    EXPECT_TRUE(right.hasPassed()) << testing::PrintToString(right.findings);
    EXPECT_EQ(right.cases.at(1).verdict, CaseResult::Verdict::Passed);
    EXPECT_EQ(check(whole.starter).findings.at(0).kind, FindingKind::WrongResult);

    const QByteArray manifest = Archive(copy.path(u"students.clpack"_s)).read(packManifest, largestTextFile);
    const QString newer = copy.write(u"newer.clpack"_s, zipped({{packManifest, ofNewerFormat(manifest)}}));
    EXPECT_EQ(idOf(failureOf([&] { openPack(newer); })), "newer-format");
}

TEST_F(Format1, AHandInAndCheckpointsOpenWhole)
{
    const auto decode = [](const QString &path) { return decodeHandIn(readFile(path, largestTextFile), path); };
    const HandIn expected{u"Student Ž"_s,
                          u"samples"_s,
                          {{u"twice"_s, {{u"twice.cl"_s, QString::fromUtf8(copy.read(u"course/twice/solution.cl"_s))}}},
                           {u"life"_s, {{u"life.py"_s, u"import sys\n"_s}, {u"life.cl"_s, u"// Größe\n"_s}}}}};
    EXPECT_TRUE(decode(copy.path(u"answers.clwork"_s)) == expected);
    EXPECT_EQ(refusalOfNewer(u"answers.clwork"_s, decode), "newer-hand-in");

    const Checkpoints steps = readCheckpoints(copy.path(u"talk.checkpoints"_s));
    ASSERT_EQ(steps.size(), 3U);
    EXPECT_EQ(steps[0].title, "First step"_L1);
    EXPECT_EQ(steps[0].scene.code.toUtf8(), copy.read(u"experiment/kernels.cl"_s));
    EXPECT_EQ(steps[1].scene.code, QString(steps[0].scene.code + u"// ''' Größe\n"_s));
    EXPECT_TRUE(steps[2].scene == (ClassScene{u"other.cl"_s, u"kernel void k() {}"_s}));
    markAsForeign(copy.path());
    const Experiment launch = readExperiment(unpackScene(steps[1].scene, copy.path(u"step"_s)));
    EXPECT_EQ(launch.buffers.size(), 6U);
    EXPECT_EQ(copy.read("step/"_L1 + launch.buffers.at(0).file), copy.read(u"experiment/table.csv"_s));
    EXPECT_EQ(refusalOfNewer(u"talk.checkpoints"_s, readCheckpoints), "newer-format");
}

} // namespace

} // namespace clatelier
