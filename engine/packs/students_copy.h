// Takes out of a copy of a course all that would give its answers away.
#pragma once

#include "course/course.h"

namespace clatelier {

/// `copy` is the folder of a copy of `lesson`, which has a task. Removes the solution, the other answers and the hidden
/// cases, with their words. Throws a Failure.
void withholdAnswers(const Lesson &lesson, const QString &copy);

/// Leaves in the translations of `course` only what it still says: they held the comments of the solutions too.
void pruneTranslations(const Course &course);

} // namespace clatelier
