// A class that this window gives, from its start to its end.
#pragma once

#include "classroom/broadcast.h"
#include "classroom/class_context.h"
#include "classroom/class_server.h"
#include "classroom/lesson_sender.h"

namespace clatelier {

class LecturerView;

class Lecture : public QObject
{
    Q_OBJECT

public:
    /// Begins or resumes the class in `folder`. Throws a Failure.
    Lecture(const ClassContext &context, const QString &folder, const QHostAddress &network);
    Lecture(const Lecture &) = delete;
    Lecture &operator=(const Lecture &) = delete;
    ~Lecture() override;

    [[nodiscard]] ClassServer &server() { return m_server; }
    [[nodiscard]] QWidget *view() const;

private:
    void askPoll();
    void project(const StoredHandIn &handIn);
    void showStatus();

    ClassContext m_context;
    ClassServer m_server;
    Broadcast m_broadcast;
    LessonSender m_sender;
    QTimer m_counting;
    std::unique_ptr<LecturerView> m_view;
};

} // namespace clatelier
