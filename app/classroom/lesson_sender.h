// Sends a lesson to the class: a built-in one by its id, and one of the lecturer's own as its students' copy.
#pragma once

#include "classroom/class_messages.h"
#include "ui/job_lane.h"

namespace clatelier {

class ClassServer;
class LearnPage;

class LessonSender : public QObject
{
    Q_OBJECT

public:
    LessonSender(ClassServer &server, const LearnPage &learn) : m_server(server), m_learn(learn) {}

    /// One of the open course. It takes the place of any that is still being made.
    void send(const QString &lessonId);
    void stop();
    /// While a students' copy is being made.
    [[nodiscard]] bool isBusy() const { return m_lane.isBusy(); }

Q_SIGNALS:
    void busyChanged();
    /// The lesson went without its copy.
    void hindered(const clatelier::Text &why);

private:
    void sendWithout(const SentLesson &lesson, const Finding &why);

    ClassServer &m_server;
    const LearnPage &m_learn;
    JobLane m_lane;
};

} // namespace clatelier
