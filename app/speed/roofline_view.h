// The roofline: the limits of a device as two roofs, the launches under them, and a sentence on what bounds each.
#pragma once

#include "experiment/launch_guess.h"
#include "speed/roofline_facts.h"
#include "ui/scroll_area.h"

class QLabel;
class QToolButton;

namespace clatelier {

class CountsForm;
class EmptyView;
class ExportButton;
class LimitsStore;
class MeasureBar;
class RooflineChart;
struct Roofline;

class RooflineView : public ScrollArea
{
    Q_OBJECT

public:
    explicit RooflineView(QWidget *parent = nullptr);

    void setLimitsStore(LimitsStore *store);
    void setDevice(std::optional<Device> device);
    /// Unless they are known or being measured, or the device has none.
    void measureLimitsIfUnknown();

    /// Of those on the device, the last run is placed under the roofs, and the earlier ones faintly.
    void setHistory(RunHistory history);
    /// The launch whose `bytes` and `operations` may be entered here. Without it none are asked for.
    void setLaunch(Experiment experiment, const Signatures &kernels, const std::vector<TypeLayout> &types);

    /// Timed on the device, and each labelled with its `kernel`. They stand in for the runs until there is a new one.
    void setKernels(std::vector<LaunchTiming> kernels);
    void setRecorded(std::optional<RecordedRoofline> recorded);

    [[nodiscard]] RooflineFacts facts() const;
    /// From now on it shows these, which are another computer's, and offers no measuring.
    void follow(RooflineFacts facts);

    /// A .png, .svg or .csv file. Throws a Failure.
    void exportTo(const QString &path);

Q_SIGNALS:
    /// It differs from that of setLaunch() in its counts. To be applied and run.
    void countsEntered(const clatelier::Experiment &experiment);

private:
    void refresh();
    [[nodiscard]] std::vector<Roofline> rooflines() const;
    /// Those that count for the device, oldest first.
    [[nodiscard]] RunHistory shownRuns() const;
    [[nodiscard]] Text whatIsMissing() const;
    [[nodiscard]] std::function<void()> prepareExport(const QString &path);

    RunHistory m_history;
    std::vector<LaunchTiming> m_kernels;
    std::optional<RecordedRoofline> m_recorded;
    std::optional<RooflineFacts> m_followed;
    /// When the kernels were set; runs from before are left out.
    QDateTime m_kernelsSince;

    MeasureBar *m_bar;
    EmptyView *m_empty;
    RooflineChart *m_chart;
    QLabel *m_verdicts;
    QToolButton *m_editCounts;
    ExportButton *m_export = nullptr;
    CountsForm *m_counts;
};

} // namespace clatelier
