// A lesson as its folder describes it. docs/writing-lessons.md has the meaning of each part.
#pragma once

#include "course/course_text.h"
#include "experiment/experiment.h"
#include "speed/speed_mode.h"
#include "trace/trace.h"
#include "translation/catalogue.h"

namespace clatelier {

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

    /// It is counted by the cost model, and so for the whole run.
    [[nodiscard]] bool isModelled() const { return count >= Count::Sectors; }
    [[nodiscard]] bool hasSpace() const { return count < Count::Barriers || count == Count::Requests; }
};

/// The starter, or a file of wrong/.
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
};

struct DeviceQuestion
{
    QString name;
    /// As the OpenCL headers name it.
    QString property;
    std::uint64_t unit = 1;
};

struct LessonTask
{
    /// What the learner's code is called.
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
