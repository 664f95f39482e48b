#include "speed/roofline_view.h"

#include "charts/export_button.h"
#include "experiment/csv_line.h"
#include "experiment/files.h"
#include "limits/measure_bar.h"
#include "speed/counts_form.h"
#include "speed/roofline_chart.h"
#include "ui/banner.h"
#include "ui/empty_view.h"
#include "ui/live.h"

#include <QBoxLayout>
#include <QLabel>

#include <ranges>

namespace clatelier {

namespace {

/// More would hide the last one.
constexpr std::size_t mostRunsUnderRoof = 12;

/// Runs from before the counts were entered take those of the last run, if they did the same work.
void inheritCounts(RunRecord &earlier, const RunRecord &last)
{
    if (earlier.params != last.params || earlier.times.launches.size() != last.times.launches.size())
        return;
    for (std::size_t index = 0; index < last.times.launches.size(); ++index) {
        LaunchTiming &launch = earlier.times.launches[index];
        const LaunchTiming &counted = last.times.launches[index];
        if (launch.kernel != counted.kernel || launch.steps != counted.steps)
            continue;
        for (const auto amount : {&LaunchTiming::bytes, &LaunchTiming::operations}) {
            if (launch.*amount == 0)
                launch.*amount = counted.*amount;
        }
    }
}

void placeLaunches(Roofline &roofline, const std::vector<LaunchTiming> &launches, int run = 0, bool isEarlier = false)
{
    for (const LaunchTiming &launch : launches) {
        if (const std::optional<RooflinePoint> point = placeUnderRoof(launch, roofline.limits))
            roofline.marks.push_back({*point, run, isEarlier});
    }
}

/// The first that has any speaks alone; the chart tells of the others under the pointer.
Text verdictsOf(const std::vector<Roofline> &rooflines)
{
    for (const Roofline &roofline : rooflines) {
        std::vector<Text> lines;
        for (const Roofline::Mark &mark : roofline.marks) {
            if (!mark.isEarlier)
                lines.push_back(mark.point.verdict);
        }
        if (!lines.empty())
            return Text::joined({roofline.recorded ? roofline.title() : Text(), Text::joined(lines, u"\n"_s)}, u"\n"_s);
    }
    return {};
}

QByteArray rooflineCsv(const std::vector<Roofline> &rooflines)
{
    QByteArray csv = "device,recorded,bandwidth_gb_per_s,float_gflop_per_s,run,kernel,gb_per_s,gflop_per_s,intensity,"
                     "bound,share\n";
    const auto figure = [](double value) { return value > 0 ? QString::number(value) : QString(); };
    for (const Roofline &roofline : rooflines) {
        const QStringList device = {roofline.limits.deviceName, roofline.recorded ? u"1"_s : u"0"_s,
                                    figure(roofline.limits.bandwidth), figure(roofline.limits.compute)};
        for (const Roofline::Mark &mark : roofline.marks) {
            const RooflinePoint &point = mark.point;
            csv += csvLine(device + QStringList{figure(mark.run), point.kernel, figure(point.gigabytesPerSecond),
                                                figure(point.gigaflopsPerSecond), figure(point.intensity),
                                                nameOf(point.bound), figure(point.share)});
        }
        if (roofline.marks.empty())
            csv += csvLine(device + QStringList(7, QString()));
    }
    return csv;
}

} // namespace

RooflineView::RooflineView(QWidget *parent)
    : ScrollArea(parent),
      m_bar(new MeasureBar),
      m_empty(new EmptyView(Text::tr("No roofline yet"),
                            Text::tr("Measure the limits of the device. They become two roofs, and your kernel "
                                     "appears under the one that bounds it."))),
      m_chart(new RooflineChart),
      m_verdicts(makeLabel({})),
      m_editCounts(new QToolButton),
      m_counts(new CountsForm)
{
    setObjectName("rooflineView"_L1);
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    m_verdicts->setObjectName("rooflineVerdict"_L1);
    m_editCounts->setObjectName("editCounts"_L1);
    m_editCounts->setCheckable(true);
    auto *banner = new Banner;
    m_export = new ExportButton(banner, [this] {
        return ExportButton::chartFormats(u"roofline"_s, std::bind_front(&RooflineView::prepareExport, this));
    });
    m_export->setObjectName("exportRoofline"_L1);

    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins(10, 8, 10, 8);
    layout->setSpacing(6);
    auto *top = new QHBoxLayout;
    layout->addLayout(top);
    top->addWidget(m_bar, 1);
    top->addWidget(m_export, 0, Qt::AlignRight);
    layout->addWidget(banner);
    layout->addWidget(m_empty, 1);
    layout->addWidget(m_chart, 1);
    layout->addWidget(m_verdicts);
    layout->addWidget(m_editCounts, 0, Qt::AlignLeft);
    layout->addWidget(m_counts);
    setWidget(content);

    connect(m_bar, &MeasureBar::limitsChanged, this, &RooflineView::refresh);
    connect(m_editCounts, &QToolButton::toggled, this, &RooflineView::refresh);
    connect(m_counts, &CountsForm::entered, this, &RooflineView::countsEntered);
    onLanguageChange(this, [this] {
        m_editCounts->setText(tr("Bytes and operations"));
        m_chart->setAccessibleName(tr("Roofline"));
    });
    refresh();
}

void RooflineView::setLimitsStore(LimitsStore *store)
{
    m_bar->setStore(store);
}

void RooflineView::setDevice(std::optional<Device> device)
{
    // They were timed on the one before.
    if (!device || !m_bar->device() || device->name != m_bar->device()->name)
        m_kernels.clear();
    m_bar->setDevice(std::move(device));
}

void RooflineView::measureLimitsIfUnknown()
{
    if (!m_bar->measured())
        m_bar->measure();
}

void RooflineView::setHistory(RunHistory history)
{
    m_history = std::move(history);
    refresh();
}

void RooflineView::setLaunch(Experiment experiment, const Signatures &kernels, const std::vector<TypeLayout> &types)
{
    if (m_counts->setLaunch(std::move(experiment), kernels, types))
        refresh();
}

void RooflineView::setKernels(std::vector<LaunchTiming> kernels)
{
    m_kernels = std::move(kernels);
    m_kernelsSince = QDateTime::currentDateTime();
    refresh();
}

void RooflineView::setRecorded(std::optional<RecordedRoofline> recorded)
{
    m_recorded = std::move(recorded);
    refresh();
}

RunHistory RooflineView::shownRuns() const
{
    RunHistory runs;
    for (const RunRecord &run : m_history | std::views::reverse) {
        if (runs.size() < mostRunsUnderRoof && run.hasRun() && !run.isSimulated && m_bar->device() &&
            run.deviceName == m_bar->device()->name && (m_kernels.empty() || run.when > m_kernelsSince))
            runs.insert(runs.begin(),
                        {.number = run.number, .params = run.params, .times = {.launches = run.times.launches}});
    }
    for (RunRecord &run : runs)
        inheritCounts(run, runs.back());
    return runs;
}

RooflineFacts RooflineView::facts() const
{
    if (m_followed)
        return *m_followed;
    const std::optional<MeasuredLimits> measured = m_bar->measured();
    return {measured ? std::optional(measured->limits) : std::nullopt, m_kernels, shownRuns(), m_recorded};
}

void RooflineView::follow(RooflineFacts facts)
{
    m_followed = std::move(facts);
    m_bar->hide();
    m_empty->setTexts(Text::tr("No roofline yet"), Text::tr("It appears here when the lecturer shows one."));
    refresh();
}

std::vector<Roofline> RooflineView::rooflines() const
{
    const auto [limits, kernels, runs, recorded] = facts();
    std::vector<Roofline> all;
    if (limits) {
        Roofline &own = all.emplace_back(Roofline{*limits});
        placeLaunches(own, kernels);
        for (const RunRecord &run : runs)
            placeLaunches(own, run.times.launches, run.number, &run != &runs.back());
    }
    if (recorded)
        placeLaunches(all.emplace_back(Roofline{recorded->limits, recorded->date}), recorded->kernels);
    return all;
}

Text RooflineView::whatIsMissing() const
{
    if (!m_kernels.empty() || m_recorded || !m_bar->measured())
        return {};
    const RunHistory runs = shownRuns();
    if (runs.empty())
        return m_counts->isWanted() ? Text() : Text::tr("Press Run to place the kernel under the roofs.");
    const auto uncounted = std::ranges::find_if(runs.back().times.launches, [](const LaunchTiming &launch) {
        return launch.bytes <= 0 || launch.operations <= 0;
    });
    if (uncounted == runs.back().times.launches.end() || m_counts->isWanted())
        return {};
    return Text::tr("`%1` is not on the chart, which needs a run with both `bytes` and `operations` above 0.")
        .args(uncounted->kernel);
}

void RooflineView::refresh()
{
    const std::vector<Roofline> all = rooflines();
    m_chart->setRooflines(all);
    m_chart->setVisible(!all.empty());
    m_export->setVisible(!all.empty());
    m_empty->setVisible(all.empty());
    const Text words = Text::joined({verdictsOf(all), whatIsMissing()}, u"\n"_s);
    setLiveText(m_verdicts, words);
    m_verdicts->setVisible(!words.toString().isEmpty());
    m_editCounts->setVisible(m_counts->hasLaunch() && !m_counts->isWanted());
    m_counts->setVisible(m_counts->isWanted() || (m_counts->hasLaunch() && m_editCounts->isChecked()));
}

std::function<void()> RooflineView::prepareExport(const QString &path)
{
    if (path.endsWith(".csv"_L1, Qt::CaseInsensitive))
        return [path, csv = rooflineCsv(rooflines())] { writeFile(path, csv); };
    return m_chart->snapshot(path);
}

void RooflineView::exportTo(const QString &path)
{
    prepareExport(path)();
}

} // namespace clatelier
