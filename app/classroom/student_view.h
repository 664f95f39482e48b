// The class as a student sees it: the lecturer's workbench, with the poll and the lesson beside it.
#pragma once

#include "classroom/class_client.h"
#include "ui/actions.h"

#include <QWidget>

class QLabel;

namespace clatelier {

class FollowBench;
class LearnPage;
class PollCard;

class StudentView : public QWidget
{
    Q_OBJECT

public:
    /// It has buttons for class.lesson, class.tools and class.leave. `folder` is marked as foreign.
    StudentView(ClassClient &client, const QString &folder, const LearnPage &learn, const Actions &actions,
                QWidget *parent = nullptr);
    StudentView(const StudentView &) = delete;
    StudentView &operator=(const StudentView &) = delete;
    ~StudentView() override;

    /// Those of its workbench, whose ids the Playground has too.
    [[nodiscard]] const Actions &commands() const { return m_actions; }
    [[nodiscard]] FollowBench &bench() const { return *m_bench; }

private:
    void fillSide(QWidget *side, const Actions &actions);
    void showTasks();

    ClassClient &m_client;
    const LearnPage &m_learn;
    Actions m_actions{this};
    FollowBench *m_bench = nullptr;
    QLabel *m_advice = nullptr;
    QWidget *m_pollPart = nullptr;
    PollCard *m_poll = nullptr;
    QWidget *m_lessonPart = nullptr;
    QLabel *m_lesson = nullptr;
};

} // namespace clatelier
