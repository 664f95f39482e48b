// Grades a folder or an archive of hand-ins, and shows each student's report.
#pragma once

#include "grading/grader.h"
#include "ui/job_lane.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QSortFilterProxyModel;
class QStackedWidget;
class QTableView;
class QTextBrowser;

namespace clatelier {

class Banner;
class GradeModel;
class PathField;

class GradingView : public QWidget
{
    Q_OBJECT

public:
    GradingView();

    /// `course` is a folder or a pack, or empty for the built-in one.
    void setPaths(const QString &handIns, const QString &course);
    void setDevice(const std::optional<Device> &device) { m_device = device; }

    void grade();
    void saveReportsTo(const QString &folder);
    [[nodiscard]] bool isBusy() const { return m_lane.isBusy(); }
    /// The choice of lessons is that of the course.
    [[nodiscard]] bool hasListedLessons() const { return !m_listLane.isBusy(); }

Q_SIGNALS:
    void closeWanted();

private:
    QWidget *makeResults();
    void listLessons();
    [[nodiscard]] bool mayDoWithoutSandbox();
    void takeSubmissions(const std::vector<Submission> &submissions);
    void finish(const std::optional<Finding> &fault);
    void showState();
    /// In the language in force.
    const Course &shownCourse();
    void showReport();

    std::optional<Device> m_device;
    /// That of the grades, as it is written.
    Course m_course;
    Course m_shownCourse;
    QString m_shownLanguage;
    int m_done = 0;
    PathField *m_handIns;
    PathField *m_courseField;
    QComboBox *m_lesson;
    QPushButton *m_start = nullptr;
    QPushButton *m_stop = nullptr;
    QPushButton *m_save = nullptr;
    QProgressBar *m_progress;
    QLabel *m_summary;
    Banner *m_note;
    QStackedWidget *m_pages;
    GradeModel *m_model;
    QSortFilterProxyModel *m_sorted;
    QTableView *m_table;
    QTextBrowser *m_report;
    JobLane m_listLane;
    JobLane m_lane;
};

} // namespace clatelier
