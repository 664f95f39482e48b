// A lesson as its folder describes it. docs/reference/course-format.md explains each part.
#pragma once

#include "course/course_text.h"
#include "experiment/experiment.h"
#include "speed/speed_mode.h"
#include "trace/trace.h"
#include "translation/catalogue.h"

namespace clatelier {

enum class ProgramLanguage : std::uint8_t;

inline constexpr int lessonFormat = 1;

/// How a case or a moment departs from the lesson's launch.
struct Variation
{
    /// Tables, or Missing.
    Value params;
    Value inputs;
};

struct LessonCase
{
    Variation variation;
    /// Of its `case` block, or empty.
    QString name;
    bool isForDevice = false;
    /// What a host program is offered, and the path of a kernel that does not build and takes the place of its own.
    std::uint64_t devices = 1;
    bool hasDoubles = true;
    QString brokenKernel;
    /// Left out of a pack for students. Hidden cases follow all others.
    bool isHidden = false;
    /// What grading gives for passing it.
    double points = 1;
};

struct OutputRule
{
    enum class Scale : std::uint8_t { Result, Operands, Largest, Expression };

    QString buffer;
    /// Missing where the solution gives the values.
    Value expect;
    double tolerance = 1e-5;
    Scale scale = Scale::Result;
    Value scaleExpression;
};

/// What a budget counts of a host program.
enum class ProgramCount : std::uint8_t {
    Uploads,
    UploadedBytes,
    Downloads,
    DownloadedBytes,
    Copies,
    Launches,
    WorkItems,
    Buffers,
    Queues,
    Devices,
    Waits,
    WaitLists,
    Overlaps
};

struct LessonBudget
{
    enum class Count : std::uint8_t {
        Reads,
        Writes,
        CellsRead,
        CellsWritten,
        Atomics,
        Barriers,
        Sectors,
        Conflicts,
        Requests,
        IdleLanes
    };
    enum class Per : std::uint8_t { WorkItem, Group, Run };

    QString name;
    Count count = Count::Reads;
    Space space = Space::Global;
    /// Empty for all.
    QStringList buffers;
    QString kernel;
    Per per = Per::Run;
    /// Either may be Missing.
    Value most;
    Value least;
    /// For a host program, these two stand in the place of `count`, `per` and what lies between them.
    std::optional<ProgramCount> programCount;
    bool isPerDevice = false;

    /// It is counted by the cost model, and so for the whole run.
    [[nodiscard]] bool isModelled() const { return count >= Count::Sectors; }
    [[nodiscard]] bool hasSpace() const { return count < Count::Barriers || count == Count::Requests; }
};

/// The starter, or a file of wrong/. A host program has one of that name for each of its languages.
struct WrongAnswer
{
    enum class Recognition : std::uint8_t { ByResults, ByFinding, Never };

    QString name;
    QString path;
    /// A finding's kind or id, or a budget's name.
    QString finding;
    Recognition recognition = Recognition::ByResults;
};

/// What a moment times in the Speed tab.
struct Measurement
{
    SpeedMode mode = SpeedMode::Sweep;
    /// Paths of sources and experiments; an empty one is the learner's own code.
    QStringList series;
    /// As --vary takes them.
    QStringList axes;
    SpeedMeasure measure = SpeedMeasure::Time;
    bool wantsSameResults = false;
    /// Paths, or empty.
    QString serial;
    QString recording;

    /// The series, and then the serial one.
    [[nodiscard]] QStringList paths() const { return serial.isEmpty() ? series : series + QStringList(serial); }
};

struct Moment
{
    enum class Mark : std::uint8_t { End, Read, Write, Barrier, Finding };

    QString name;
    /// The path of a source or an experiment; empty for the learner's own code.
    QString example;
    Variation variation;
    Mark mark = Mark::End;
    /// The cell, or the finding's kind or id.
    QString subject;
    /// A global id as it is written, or empty.
    QString item;
    std::uint64_t visit = 1;
    /// It is for the Results view, and runs on a device.
    bool showsResults = false;
    int line = 0;
    std::optional<Measurement> measurement;
    /// It runs a host program: one of these paths, or with none the learner's own.
    bool showsTimeline = false;
    QStringList programs;
    std::uint64_t devices = 1;
};

struct DeviceQuestion
{
    QString name;
    /// As the OpenCL headers name it.
    QString property;
    std::uint64_t unit = 1;
};

struct ProgramCode
{
    ProgramLanguage language{};
    QString starter;
    QString solution;
};

/// What a task has besides, if its answer is a host program. See program_lesson.h.
struct LessonProgram
{
    /// Of the learner's file, without its ending.
    QString name;
    /// At least one.
    std::vector<ProgramCode> codes;
    /// A list, or Missing.
    Value arguments;
    /// The names of the lesson's files that lie beside the program.
    QStringList files;
    /// The name of a kernel file that is the learner's too, or empty.
    QString kernel;
    QString kernelStarter;
    QString kernelSolution;
    bool isSimulated = true;
    /// Ids and kinds.
    QStringList allowed;

    /// The learner's kernel, or else the first among the files. Empty if there is none.
    [[nodiscard]] QString firstKernel() const;
    [[nodiscard]] bool allows(const Finding &finding) const;
};

struct LessonTask
{
    /// What the learner's code is called. Of a host program, this and the code are those of one of its languages.
    QString fileName;
    Experiment launch;
    QString starter;
    QString solution;
    /// The first is the launch as it stands; the others have the lesson's `inputs` among their own.
    std::vector<LessonCase> cases;
    std::vector<OutputRule> outputs;
    QStringList scratch;
    std::vector<LessonBudget> budgets;
    /// The starter comes first, under the name "starter".
    std::vector<WrongAnswer> wrongAnswers;
    /// Paths.
    QStringList rightAnswers;
    std::optional<LessonProgram> program;
    /// Else `solution` is empty, and the lesson has expected values in its place.
    bool hasSolution = true;
};

struct Lesson
{
    /// Of a further task: "lesson/name".
    QString id;
    /// May be a Qt resource.
    QString folder;
    int minutes = 0;
    CourseText text;
    /// Nothing for a page, or a lesson of questions.
    std::optional<LessonTask> task;
    std::vector<Moment> moments;
    std::vector<DeviceQuestion> deviceQuestions;
    /// The ids of its further tasks.
    QStringList extras;
    /// Changes with whatever decides a pass, and not with the prose.
    QString fingerprint;
    /// Null unless it is translated.
    Translate translate;

    [[nodiscard]] QString title() const { return text.title; }
    [[nodiscard]] QString summary() const { return text.wordsOf("summary"_L1); }
    [[nodiscard]] QString pathOf(const QString &file) const { return folder + u'/' + file; }
    [[nodiscard]] QString manifestPath() const { return pathOf(u"lesson.toml"_s); }
    /// A source by its path and a figure by its name, in the lesson's language. They throw a Failure.
    [[nodiscard]] QString readSource(const QString &path) const;
    [[nodiscard]] QString readFigure(const QString &file) const;
    /// Null if there is none.
    [[nodiscard]] const Moment *findMoment(const QString &name) const;
    [[nodiscard]] const DeviceQuestion *findDeviceQuestion(const QString &name) const;
};

/// Throws a Failure that gives the file and the line.
Lesson readLesson(const QString &folder, const QString &id);

/// `launch` with other params and fills. Throws a Failure for a name that it does not have.
Experiment varied(Experiment launch, const Variation &variation);
/// The experiment of a case, which runs the source at `sourcePath`.
Experiment experimentOfCase(const LessonTask &task, std::size_t index, const QString &sourcePath);
/// Such as "width = 7, height = 1".
Text labelOfCase(const Lesson &lesson, std::size_t index);

} // namespace clatelier
