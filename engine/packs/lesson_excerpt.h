// The students' copy of one lesson as a pack, which tells nothing of the rest of its course.
#pragma once

#include "packs/pack.h"

namespace clatelier {

/// `course` is as it was read, and the lesson is one of its own. The pack has the course's id and title, the lesson
/// with its further tasks, and the built-in lessons that the course borrows. Throws Stopped, or a Failure.
QByteArray packOfLesson(const Course &course, const QString &lessonId, const std::optional<Device> &device,
                        const std::stop_token &stop = {});

} // namespace clatelier
