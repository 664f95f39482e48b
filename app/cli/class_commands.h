// The commands `pack`, `handout` and `grade`.
#pragma once

#include "cli/commands.h"

namespace clatelier {

struct PackArguments : CourseArguments
{
    std::string out;
    bool keepsSolutions = false;
};

struct HandoutArguments : PackArguments
{
    /// Of host programs.
    std::string language = "c";
};

/// `file` is the folder or archive of hand-ins.
struct GradeArguments : CourseArguments
{
    std::string csv;
    std::string reports;
    unsigned jobs = 0;
    bool mayRunUnconfined = false;
};

void packCourse(Report &report, const PackArguments &arguments);
void writeHandout(Report &report, const HandoutArguments &arguments);
void gradeHandIns(Report &report, const GradeArguments &arguments);

} // namespace clatelier
