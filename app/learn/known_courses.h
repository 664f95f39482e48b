// The courses other than the built-in one that the user has opened in the window, and which of all is in use.
#pragma once

#include "course/course.h"

namespace clatelier {

struct KnownCourse
{
    QString folder;
    QString id;
    QString title;
};

/// The latest first; only those that are still there.
std::vector<KnownCourse> knownCourses();

/// Makes it the one in use. A pack takes the place of any earlier pack with its id, unless that has a lesson which it
/// lacks.
void rememberCourse(const Course &course);

/// Empty for the built-in one.
QString lastCourseFolder();

} // namespace clatelier
