#include "lessons/solved.h"

namespace clatelier {

const Course &builtInCourse()
{
    static const Course course = readCourse(builtInCourseFolder());
    return course;
}

CheckOrder orderFor(const Lesson &lesson, const QString &source)
{
    return {.source = source, .path = "/answer/"_L1 + lesson.task.value().fileName, .isBrief = true};
}

const Buffer &resultOf(const RunOutcome &run, const QString &buffer)
{
    for (const BufferResult &result : run.buffers) {
        if (result.after.name == buffer)
            return result.after;
    }
    throw Failure(badInput("no-such-buffer", Text::verbatim(buffer)));
}

} // namespace clatelier
