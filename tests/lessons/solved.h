// The built-in course, and the results of its checks as plain numbers.
#pragma once

#include "course/checker.h"
#include "course/course.h"
#include "lessons/references.h"
#include "support/reals.h"

namespace clatelier {

const Course &builtInCourse();

/// An order to check `source` in the simulator alone.
CheckOrder orderFor(const Lesson &lesson, const QString &source);

/// Throws a Failure if the run has no such buffer.
const Buffer &resultOf(const RunOutcome &run, const QString &buffer);

} // namespace clatelier
