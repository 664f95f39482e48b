// The lesson that the lecturer has sent, as a student has it: in the open course, built in, or as a pack on the board.
#pragma once

#include "classroom/board.h"
#include "classroom/class_messages.h"

namespace clatelier {

class LearnPage;

class ReceivedLesson
{
public:
    explicit ReceivedLesson(const Board &board);

    /// Empty while none is sent.
    [[nodiscard]] const QString &id() const { return m_lesson.id; }
    [[nodiscard]] bool isInOpenCourse(const LearnPage &learn) const;
    [[nodiscard]] bool canBeOpened(const LearnPage &learn) const;
    /// Says which lesson was sent, and whether it is missing here.
    [[nodiscard]] Text note(const LearnPage &learn) const;
    /// Only now is a pack unpacked, as foreign. Throws a Failure.
    void open(LearnPage &learn) const;

private:
    SentLesson m_lesson;
    /// In Base64.
    QString m_pack;
};

} // namespace clatelier
