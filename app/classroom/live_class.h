// The live class in the window: its cards, its commands, and the lecture or the attendance that is under way. Until
// one is asked for, nothing listens and nothing connects.
#pragma once

#include "classroom/class_context.h"
#include "devices/discovery.h"

#include <QObject>

class QHostAddress;
class QPushButton;

namespace clatelier {

class Attendance;
class ClassClient;
class JoinForm;
class Lecture;
class StartForm;
struct ClassAddress;

class LiveClass : public QObject
{
    Q_OBJECT

public:
    /// Adds the commands whose ids begin with "class.". It must be deleted before the pages.
    LiveClass(Actions &actions, ClassroomPage &page, PlaygroundPage &playground, LearnPage &learn);
    LiveClass(const LiveClass &) = delete;
    LiveClass &operator=(const LiveClass &) = delete;
    ~LiveClass() override;

    /// For above the pages and for the status bar, which must take them over. They are hidden outside a class.
    [[nodiscard]] QWidget *notice() const;
    [[nodiscard]] QWidget *strip() const { return m_strip; }

    /// Null unless this window gives a class, or attends one.
    [[nodiscard]] Lecture *lecture() const { return m_lecture.get(); }
    [[nodiscard]] Attendance *attendance() const { return m_attendance.get(); }
    /// Those of the lecturer's workbench while the Classroom page has that in front, or null.
    [[nodiscard]] const Actions *followerCommands() const;

    void setDevices(const DeviceList &devices);
    /// False if a hand-in is on its way, and the user would rather stay.
    [[nodiscard]] bool mayLeave() const;

private:
    void addCommands(Actions &actions);
    void addCards();
    void start(const QString &folder, const QHostAddress &network);
    void end();
    void join(const ClassAddress &address, const QString &name, const QByteArray &secret);
    void followJoining();
    void leave();
    void showClass();
    void showRole();

    QWidget *m_strip;
    ClassContext m_context;
    StartForm *m_startForm = nullptr;
    JoinForm *m_joinForm = nullptr;
    /// On the cards, in the place of the forms.
    QPushButton *m_backToLecture = nullptr;
    QPushButton *m_backToAttendance = nullptr;
    std::optional<DeviceList> m_devices;
    std::unique_ptr<ClassClient> m_joining;
    std::unique_ptr<Lecture> m_lecture;
    std::unique_ptr<Attendance> m_attendance;
};

} // namespace clatelier
