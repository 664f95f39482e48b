#include "classroom/lesson_sender.h"

#include "classroom/class_server.h"
#include "course/course_translation.h"
#include "course/program_lesson.h"
#include "learn/learn_page.h"
#include "learn/lesson_bench.h"
#include "packs/lesson_excerpt.h"

#include <variant>

namespace clatelier {

void LessonSender::send(const QString &lessonId)
{
    stop();
    if (!m_learn.hasLesson(lessonId))
        return;
    const Course &course = *m_learn.originalCourse();
    const Lesson &lesson = course.at(lessonId);
    SentLesson sent{.id = lessonId,
                    .course = course.id,
                    .title = m_learn.course()->at(lessonId).title(),
                    .isBuiltIn = lesson.folder.startsWith(builtInCourseFolder())};
    for (const QString &language : languagesOf(course, lesson))
        sent.titles[language] = translatedLesson(course, lessonId, language).title();
    // A page has nothing to pass, and no pack can be made of one alone.
    if (sent.isBuiltIn || course.chapterOf(lessonId) == nullptr) {
        m_server.sendLesson(sent);
        return;
    }
    using Copy = std::variant<QByteArray, Finding>;
    const auto make = [course, lessonId, chosen = m_learn.bench().device()](const JobLane::Job &job) -> Copy {
        try {
            // The copy is tried as foreign code, which stays on this computer.
            const std::optional<Device> device = chosen ? deviceForProgram(*chosen, 1, job.stop()) : std::nullopt;
            return packOfLesson(course, lessonId, device, job.stop());
        } catch (const Failure &failure) {
            return failure.finding();
        }
    };
    m_lane.start(make, [this, sent](const Copy &copy) {
        if (const auto *fault = std::get_if<Finding>(&copy))
            sendWithout(sent, *fault);
        else if (std::get<QByteArray>(copy).size() > largestSentPack)
            sendWithout(sent, tooLargeToShow(largestSentPack));
        else
            m_server.sendLesson(sent, std::get<QByteArray>(copy));
        Q_EMIT busyChanged();
    });
    Q_EMIT busyChanged();
}

void LessonSender::stop()
{
    m_lane.stop();
    Q_EMIT busyChanged();
}

void LessonSender::sendWithout(const SentLesson &lesson, const Finding &why)
{
    m_server.sendLesson(lesson);
    Q_EMIT hindered(Text::joined(
        {Text::tr("Only the lesson's name was sent, so students need your pack."), why.title, why.explanation},
        u" "_s));
}

} // namespace clatelier
