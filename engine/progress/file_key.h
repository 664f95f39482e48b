// Where the code of a lesson with a host program is kept: each of its files has a record of its own.
#pragma once

#include "progress/lesson_progress.h"

namespace clatelier {

/// Such as "events/pipeline.py". No lesson has such an id, since an id has no dot.
inline LessonKey keyOfFile(const LessonKey &lesson, const QString &file)
{
    return {lesson.course, lesson.lesson + u'/' + file};
}

/// The id of the lesson that a key is for, be it the lesson's own or that of one of its files.
inline QString lessonIdOf(const LessonKey &key)
{
    return key.lesson.contains(u'.') ? key.lesson.section(u'/', 0, -2) : key.lesson;
}

} // namespace clatelier
