// A class that this window has joined, until it is left.
#pragma once

#include "classroom/class_client.h"
#include "classroom/class_context.h"
#include "devices/discovery.h"

namespace clatelier {

class StudentView;

class Attendance : public QObject
{
    Q_OBJECT

public:
    /// `client` has just been admitted. `folder` is marked as foreign.
    Attendance(const ClassContext &context, std::unique_ptr<ClassClient> client, QString folder);
    Attendance(const Attendance &) = delete;
    Attendance &operator=(const Attendance &) = delete;
    ~Attendance() override;

    [[nodiscard]] const ClassClient &client() const { return *m_client; }
    [[nodiscard]] StudentView &view() const { return *m_view; }
    void setDevices(const DeviceList &devices);

private:
    void connectClient();
    void tellOfNews(BoardParts changed);
    void showState();
    /// Tells the lecturer how the student is doing, and enables the commands that now apply.
    void update();
    void openLesson();
    void takeCopy();
    void handIn();

    ClassContext m_context;
    std::unique_ptr<ClassClient> m_client;
    QString m_folder;
    std::unique_ptr<StudentView> m_view;
    QTimer m_clock;
    QStringList m_findings;
    bool m_tellsOfPoll = false;
};

} // namespace clatelier
