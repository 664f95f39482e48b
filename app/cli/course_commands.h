// What the commands that work on a course share.
#pragma once

#include "cli/commands.h"
#include "course/checker.h"
#include "course/course.h"

namespace clatelier {

/// As readCourse(), of a folder, a pack or the built-in course.
Course courseOf(const CourseArguments &arguments, Findings *faults = nullptr);

/// A real device is needed only if it is asked for.
std::optional<Device> deviceOf(const CourseArguments &arguments);

/// As JSON has it.
const char *nameOf(CaseResult::Verdict verdict);

} // namespace clatelier
