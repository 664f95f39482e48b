#include "classroom/received_lesson.h"

#include "learn/learn_page.h"
#include "packs/pack.h"

namespace clatelier {

ReceivedLesson::ReceivedLesson(const Board &board)
    : m_lesson(SentLesson::fromText(board[BoardPart::Lesson])), m_pack(board[BoardPart::Pack])
{
}

bool ReceivedLesson::isInOpenCourse(const LearnPage &learn) const
{
    return learn.hasLesson(id()) &&
           (learn.course()->id == m_lesson.course ||
            (m_lesson.isBuiltIn && learn.course()->at(id()).folder.startsWith(builtInCourseFolder())));
}

bool ReceivedLesson::canBeOpened(const LearnPage &learn) const
{
    return !id().isEmpty() &&
           (isInOpenCourse(learn) || !m_pack.isEmpty() || (m_lesson.isBuiltIn && isBuiltInLesson(id())));
}

Text ReceivedLesson::note(const LearnPage &learn) const
{
    const QString title =
        isInOpenCourse(learn) ? learn.course()->at(id()).title() : m_lesson.titleIn(currentLanguage());
    return (canBeOpened(learn)
                ? Text::tr("The lecturer has sent the lesson “%1”.")
                : Text::tr(
                      "The lecturer has sent the lesson “%1”, which is not in your open course. Ask for its pack."))
        .args(title);
}

void ReceivedLesson::open(LearnPage &learn) const
{
    bool stays = isInOpenCourse(learn);
    QString folder;
    if (!m_pack.isEmpty()) {
        folder = openPack(QByteArray::fromBase64(m_pack.toLatin1()), m_lesson.title, largestSentPackUnpacked);
        const Course sent = readCourseWith(folder, {id()});
        // One who has the whole pack keeps it in front, unless the task has changed since.
        stays = stays && (learn.course()->folder == sent.folder ||
                          (learn.course()->lessons.size() > sent.lessons.size() &&
                           learn.course()->at(id()).fingerprint == sent.at(id()).fingerprint));
    }
    if (stays)
        learn.openLesson(id());
    else
        learn.openCourse({folder, id()});
}

} // namespace clatelier
