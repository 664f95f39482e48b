// What the solution gives in each case, kept as files in a lesson that is handed out without its solution.
#pragma once

#include "course/lesson.h"
#include "experiment/buffer.h"

namespace clatelier {

/// The folder within a lesson's.
inline constexpr auto expectedFolder = "expected"_L1;

/// One buffer after the solution's run.
struct ExpectedKey
{
    /// Into LessonTask::cases.
    std::size_t index = 0;
    /// Into the launch's buffers.
    std::size_t buffer = 0;
    /// That run from which `scale = "operands"` comes.
    bool hasPositiveInputs = false;
};

/// These throw a Failure.
void writeExpectedValues(const QString &lessonFolder, const ExpectedKey &key, const Buffer &values);
/// `model` gives the name, the type and the shape.
Buffer readExpectedValues(const QString &lessonFolder, const ExpectedKey &key, const Buffer &model);

} // namespace clatelier
