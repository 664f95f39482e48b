// A lesson whose answer is a host program, as it is for a learner who has chosen a language.
#pragma once

#include "course/checker.h"
#include "host/program_language.h"

namespace clatelier {

/// Null unless the lesson's answer is a host program.
const LessonProgram *programOf(const Lesson &lesson);

/// Such as "life.py".
QString fileNameOf(const LessonProgram &program, ProgramLanguage language);

/// `wish` if the lesson has it, and else its first.
ProgramLanguage nearestLanguage(const LessonProgram &program, ProgramLanguage wish);

/// With the text, the file name, the starter and the solution of the nearest language. Any other lesson stays as it is.
Lesson narrowedTo(Lesson lesson, ProgramLanguage wish);

/// The names and the texts of the read-only files that lie beside the program, the helpers last. Throws a Failure.
std::vector<std::pair<QString, QString>> companionsOf(const Lesson &lesson, ProgramLanguage language);

/// The answer in the file at `path`, with the learner's kernel from beside it if the lesson asks for one.
/// Throws a Failure.
CheckOrder readAnswer(const Lesson &lesson, const QString &path);

/// The same for a file of the lesson's own, where the solution stands in for the part that it lacks.
CheckOrder readKnownAnswer(const Lesson &lesson, const QString &path);

/// The paths of a task's solution in each of its languages. Empty where it is withheld.
QStringList solutionsOf(const Lesson &lesson);

/// Whether a compiler or a module is missing on this computer, which is no fault of a lesson.
bool lacksTool(const Findings &findings);
/// The same for the simulator.
bool lacksSimulator(const Findings &findings);

/// The example of a moment in that language, or else in another. Empty for the learner's own program.
QString exampleOf(const Moment &moment, ProgramLanguage language);

/// What one run of a program is given.
struct ProgramRun
{
    /// Without a device.
    HostOrder order;
    /// Every buffer of the launch, as it was made.
    std::vector<Buffer> inputs;
};

/// `launch` is the lesson's, varied for `sample`. Throws a Failure, or Stopped.
ProgramRun runOfProgram(const Lesson &lesson, const CheckOrder &answer, const Experiment &launch,
                        const LessonCase &sample, const std::stop_token &stop = {});

/// The same for a moment with the Timeline.
ProgramRun runOfMoment(const Lesson &lesson, const CheckOrder &answer, const Moment &moment);

/// Such as "sum.out.bin".
QString resultFileOf(const QString &buffer);

/// Whether a program can be given that many devices where `device` is the first.
bool offersDevices(const Device &device, std::uint64_t count);

/// `chosen` if it suits, and else a real device of this computer that does. Blocks to look for it. Throws Stopped.
std::optional<Device> deviceForProgram(const Device &chosen, std::uint64_t count, const std::stop_token &stop = {});

/// A warning for a run that needs more devices than there are.
Finding tooFewDevices(const Text &label);

} // namespace clatelier
