// Reads the parts of a manifest that only a lesson with a host program has.
#pragma once

#include "course/lesson.h"
#include "experiment/toml_section.h"

namespace clatelier {

/// All of these throw a Failure that gives the line. `name` is that of the learner's file, without an ending.
LessonProgram readProgram(const Lesson &lesson, const QString &name, const TomlSection &section, bool hasSolution);

/// Adds `devices`, `doubles` and `broken`.
void readProgramCase(const Lesson &lesson, const LessonProgram &program, const TomlSection &section,
                     LessonCase &sample);

LessonBudget readProgramBudget(const QString &name, const TomlSection &section);

/// The paths of the answer `stem`, such as "wrong/leak", in each language that it has; or else that of its kernel.
QStringList pathsOfAnswer(const Lesson &lesson, const LessonProgram &program, const QString &stem);

/// The key `finding`, for the answer at `path`.
QString findingOfAnswer(const LessonProgram &program, const TomlSection &section, const QString &path);

/// Adds `example` and `devices` to a moment that shows the Timeline.
void readTimelineMoment(const Lesson &lesson, const TomlSection &section, Moment &moment);

} // namespace clatelier
