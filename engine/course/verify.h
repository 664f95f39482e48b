// Checks a course itself: that its files, links and moments resolve, and that each answer gets its stated verdict.
#pragma once

#include "course/checker.h"
#include "course/course.h"

namespace clatelier {

/// Links, blocks, figures, stray files, and the standard of a lesson. Runs nothing.
Findings verifyText(const Course &course, const Lesson &lesson);
/// The same for what lies outside the lessons.
Findings verifyText(const Course &course);
/// That every translation can be read, is whole and fresh, and has the original's links. `course` is as it was read.
Findings verifyTranslations(const Course &course);

/// Called on the thread that works, after each lesson.
using VerifyProgress =
    std::function<void(std::size_t done, std::size_t total, const Lesson &lesson, const Findings &faults)>;

/// All of `verify`, with each fault once. Without `chosen` it is of the course's own texts, translations and lessons.
/// Throws Stopped.
Findings verifyLessons(const Course &course, std::vector<const Lesson *> chosen, const std::optional<Device> &device,
                       const VerifyProgress &progress, const std::stop_token &stop = {});

/// Keeps its helpers warm. Blocks, and serves one thread at a time.
class Verifier
{
public:
    /// The solutions run on `device` as well as in the simulator.
    explicit Verifier(std::optional<Device> device) : m_device(std::move(device)) {}

    /// Runs every answer and every moment. Throws Stopped.
    Findings verifyRuns(const Lesson &lesson, const std::stop_token &stop = {});

private:
    void verifyRight(const Lesson &lesson, const QString &path, Findings &faults, const std::stop_token &stop);
    void verifyWrong(const Lesson &lesson, const WrongAnswer &answer, Findings &faults, const std::stop_token &stop);
    void verifyTimeline(const Lesson &lesson, const Moment &moment, Findings &faults, const std::stop_token &stop);
    void verifyMoment(const Lesson &lesson, const Moment &moment, Findings &faults, const std::stop_token &stop);

    std::optional<Device> m_device;
    Checker m_checker;
    Tracer m_tracer;
    Runner m_runner;
};

} // namespace clatelier
