// Shows how long the current run took, where the time went, and what each edit gained.
#pragma once

#include "runtime/run_record.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;
class QTreeWidget;

namespace clatelier {

class Chart;

class TimingsView : public QWidget
{
    Q_OBJECT

public:
    explicit TimingsView(QWidget *parent = nullptr);

    /// Oldest first; the last is the current run.
    void setHistory(std::vector<RunRecord> history);
    /// The chart on show as .png or .svg, or its numbers as .csv. Throws a Failure.
    void exportTo(const QString &path);

Q_SIGNALS:
    void clearRequested();
    /// Asks to bring back the code of the selected run.
    void restoreRequested(const QString &source);

private:
    QWidget *makeContent();
    QWidget *makeHeadline();
    QWidget *makePhaseDetails();
    QWidget *makeHistoryDetails();
    void refresh();
    void showHeadline(const RunRecord &run);
    void showTopic();
    void listLaunches(const RunRecord &run);
    void listRuns();
    [[nodiscard]] const RunRecord *selectedRun() const;
    [[nodiscard]] std::function<void()> prepareExport(const QString &path);

    RunHistory m_history;
    QStackedWidget *m_pages;
    QLabel *m_median;
    QLabel *m_rates;
    QLabel *m_spread;
    QLabel *m_gain;
    QTabBar *m_topics;
    Chart *m_chart;
    /// What stands below the chart, for each topic.
    std::vector<QWidget *> m_details;
    QTreeWidget *m_launches;
    QLabel *m_repeats;
    QTreeWidget *m_runs;
    QPushButton *m_restore;
};

} // namespace clatelier
