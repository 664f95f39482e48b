// The class as its lecturer sees it: how to join, the poll, the lesson, raised hands and hand-ins.
#pragma once

#include "classroom/class_server.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace clatelier {

class Actions;
class LearnPage;
class LessonSender;
class PollCard;

class LecturerView : public QWidget
{
    Q_OBJECT

public:
    /// It has buttons for class.poll, class.end and class.tools.
    LecturerView(ClassServer &server, LessonSender &sender, const LearnPage &learn, const Actions &actions,
                 QWidget *parent = nullptr);

Q_SIGNALS:
    void handInChosen(const clatelier::StoredHandIn &handIn);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QBoxLayout *makeSignColumn(const Actions &actions, QWidget *rest);
    QWidget *makePollCard(const Actions &actions);
    QWidget *makeLessonCard();
    QWidget *makeStudentsCard();
    QWidget *makeHandInsCard(const Actions &actions);
    void listLessons();
    void refresh();
    void showPoll();
    void showLesson();
    void showStudents();
    void showHandIns();
    void enableButtons();
    [[nodiscard]] QString titleOf(const QString &lessonId) const;

    ClassServer &m_server;
    LessonSender &m_sender;
    const LearnPage &m_learn;
    /// Hundreds of reports may come in a second.
    QTimer m_refreshing;
    PollCard *m_poll = nullptr;
    QLabel *m_noPoll = nullptr;
    QPushButton *m_closePoll = nullptr;
    QPushButton *m_removePoll = nullptr;
    QComboBox *m_lessons = nullptr;
    QPushButton *m_send = nullptr;
    QLabel *m_passed = nullptr;
    QTreeWidget *m_findings = nullptr;
    QCheckBox *m_listsEveryone = nullptr;
    QTreeWidget *m_students = nullptr;
    QPushButton *m_lowerHand = nullptr;
    QTreeWidget *m_handIns = nullptr;
    QPushButton *m_project = nullptr;
};

} // namespace clatelier
