// The page of the Speed tab for sweeps, or that for break-even charts: the form, the chart, and what it says.
#pragma once

#include "speed/sweep_picture.h"
#include "ui/scroll_area.h"

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QToolButton;
class QTreeView;

namespace clatelier {

class Banner;
class EmptyView;
class SweepChart;
class SweepForm;
class SweepTable;

class SweepView : public ScrollArea
{
    Q_OBJECT

public:
    explicit SweepView(SpeedMode mode, QWidget *parent = nullptr);

    [[nodiscard]] SweepForm &form() const { return *m_form; }
    [[nodiscard]] Banner &banner() const { return *m_banner; }
    [[nodiscard]] SweepChart &chart() const { return *m_chart; }
    [[nodiscard]] const SweepRuns &runs() const { return m_runs; }

    /// That of the source in front, with its text. Without launches there is nothing to start.
    void setLaunch(const Experiment &experiment, const QString &source);

    /// Shows what a lesson measures in place of the form, until clear() or until the user leaves it.
    void showLesson(SpeedMeasure measure, std::optional<RecordedRun> recorded, QStringList sizeAxes);
    [[nodiscard]] bool showsLesson() const { return m_showsLesson; }
    void clear();

    /// Outside a lesson, the first series is the launch of setLaunch().
    void begin();
    void showActivity(const Text &activity);
    void showPoints(SweepResult soFar, std::size_t pointsDone);
    /// The points that have come stay. `note` may be empty.
    void end(const Text &note = {});

    /// A .png, .svg or .csv file. Throws a Failure.
    void exportTo(const QString &path);

Q_SIGNALS:
    /// For the form's wish, or for the lesson's measurement while that is shown.
    void startWanted();
    void stopWanted();
    /// A value for each axis, to be put into the launch.
    void applyWanted(const std::vector<clatelier::SweepAxis> &axes, const QStringList &values);

private:
    enum Look : std::uint8_t { Lines, HeatMap, Table };

    void fillLayout();
    void connectControls();
    [[nodiscard]] QWidget *makeExportButton();
    void refresh();
    void showControls();
    void showChart();
    void showVerdict();
    [[nodiscard]] std::optional<std::size_t> applicablePoint() const;
    [[nodiscard]] std::pair<std::vector<SweepAxis>, QStringList> valuesToApply(std::size_t point) const;
    [[nodiscard]] std::function<void()> prepareExport(const SweepResult &result, const QString &path);

    SweepRuns m_runs;
    Experiment m_launch;
    QString m_source;
    /// What they were at begin().
    Experiment m_sweptLaunch;
    QString m_sweptSource;
    bool m_isRunning = false;
    bool m_showsLesson = false;
    /// Until the user chooses, these follow the sweep.
    std::optional<Look> m_chosenLook;
    std::optional<bool> m_chosenLogAcross;
    std::optional<bool> m_chosenLogUp;
    SpeedMeasure m_chosenMeasure = SpeedMeasure::Time;

    SweepForm *m_form;
    QPushButton *m_start;
    QPushButton *m_leaveLesson;
    QProgressBar *m_progress;
    QLabel *m_state;
    Banner *m_banner;
    QWidget *m_tools;
    QComboBox *m_measure;
    QComboBox *m_look;
    QToolButton *m_logAcross;
    QToolButton *m_logUp;
    EmptyView *m_empty;
    SweepChart *m_chart;
    SweepTable *m_rows;
    QTreeView *m_table;
    QLabel *m_verdict;
    QPushButton *m_apply;
    QLabel *m_notes;
};

} // namespace clatelier
