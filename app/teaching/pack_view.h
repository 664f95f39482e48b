// A lecturer's course: its lessons in order, and the steps from there to a pack.
#pragma once

#include "packs/course_outline.h"
#include "packs/pack.h"
#include "ui/job_lane.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;

namespace clatelier {

class Banner;
class PathField;
class ProblemsView;

class PackView : public QWidget
{
    Q_OBJECT

public:
    PackView();

    /// It need not hold a course yet.
    void openFolder(const QString &folder, const QString &lessonId = {});
    [[nodiscard]] QString folder() const;
    void setDevice(const std::optional<Device> &device) { m_device = device; }

    /// Ids.
    void addBuiltIn(const QStringList &lessons);
    void exportTo(const QString &path, bool keepsSolutions);
    [[nodiscard]] bool isBusy() const { return m_lane.isBusy(); }

Q_SIGNALS:
    void previewWanted(const QString &folder, const QString &lessonId);
    void handoutWanted(const clatelier::Course &course, const QStringList &lessons);
    void placeChosen(const clatelier::Place &place);
    void folderChanged(const QString &folder);
    void closeWanted();

private:
    /// Gives what it found. It may throw Stopped, or a Failure.
    using Work = std::function<Findings(const std::stop_token &stop, const PackProgress &progress)>;

    QWidget *makeOutlineColumn();
    QWidget *makeStepsColumn();
    void showOutline(const QString &lessonId);
    void showFindings(Findings findings);
    void enableButtons();
    /// As the manifest has it; empty while none is chosen.
    [[nodiscard]] QString chosenEntry() const;
    void changeOutline(const std::function<void(Outline &)> &change, const QString &lessonId);
    void moveChosen(int step);
    void askForBuiltIn();
    void askWhereToExport(bool keepsSolutions);
    void verify();
    void start(const Work &work, const Text &success);

    std::optional<Device> m_device;
    /// Nothing while the folder has none that can be read.
    std::optional<Course> m_course;
    Outline m_outline;
    PathField *m_folder;
    QListWidget *m_lessons;
    QPushButton *m_add = nullptr;
    QPushButton *m_up = nullptr;
    QPushButton *m_down = nullptr;
    QPushButton *m_remove = nullptr;
    QPushButton *m_stop = nullptr;
    QList<QPushButton *> m_steps;
    QProgressBar *m_progress;
    Banner *m_note;
    ProblemsView *m_findings;
    JobLane m_lane;
};

} // namespace clatelier
