// The window of the ladders: runs one whole, and shows what each rung changes and gains.
#pragma once

#include "ladders/climb.h"
#include "tracing/tracer.h"
#include "ui/dialog.h"
#include "ui/job_lane.h"

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace clatelier {

class Banner;
class LadderChart;
class RungPanel;
class RungTable;

/// Closing it stops its work and keeps its results.
class LaddersDialog : public Dialog
{
    Q_OBJECT

public:
    explicit LaddersDialog(QWidget *parent = nullptr);

    /// `chosen` is an index, or -1.
    void setDevices(const std::vector<Device> &devices, int chosen);
    void setRunSettings(const RunSettings &settings) { m_settings = settings; }

    /// That of the ladder that is shown.
    [[nodiscard]] const Climb &climb() const;
    [[nodiscard]] bool isRunning() const { return m_runLane.isBusy(); }
    [[nodiscard]] bool isTracing() const { return m_traceLane.isBusy(); }
    /// A .png, .svg or .csv file. Throws a Failure.
    void exportTo(const QString &path);

    void done(int result) override;

Q_SIGNALS:
    /// To be answered by setDevices().
    void deviceChosen(int index);
    void playgroundWanted(const QString &source, const clatelier::Experiment &experiment);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeBar();
    QWidget *makeOverview();
    void retranslate();
    void takeLadder();
    void resetSize();
    void chooseRung(std::size_t rung);
    void refresh();
    void showControls();
    void run();
    void stop();
    void endRun();
    void traceNextRung();
    void openRung();
    [[nodiscard]] const Device *device() const;
    [[nodiscard]] std::function<void()> prepareExport(const QString &path);

    std::vector<Climb> m_climbs;
    std::size_t m_rung = 0;
    std::vector<Device> m_devices;
    RunSettings m_settings;
    /// Why the cost model has no counts.
    std::optional<Finding> m_traceFault;
    /// Empty unless the run waits for another machine.
    Text m_linkActivity;

    QComboBox *m_ladders;
    QLabel *m_sizeName;
    QSpinBox *m_size;
    QComboBox *m_deviceChoice;
    QProgressBar *m_progress;
    QPushButton *m_run;
    Banner *m_banner;
    QLabel *m_summary;
    QLabel *m_deviceNote;
    LadderChart *m_chart;
    RungTable *m_table;
    QLabel *m_costNote;
    RungPanel *m_panel;

    /// Used in its lane alone.
    Tracer m_tracer;
    JobLane m_traceLane;
    JobLane m_runLane;
};

} // namespace clatelier
