#include "ladders/ladders_dialog.h"

#include "charts/export_button.h"
#include "experiment/files.h"
#include "findings/out_of_memory.h"
#include "kernels/ladder_words.h"
#include "ladders/ladder_chart.h"
#include "ladders/rung_panel.h"
#include "ladders/rung_table.h"
#include "ladders/size_box.h"
#include "tracing/trace_notes.h"
#include "ui/banner.h"
#include "ui/dividers.h"
#include "ui/live.h"
#include "ui/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QShortcut>
#include <QSplitter>

#include <variant>

namespace clatelier {

namespace {

/// Times the size for GPUs. Beyond it, an `int` would no longer index every ladder's buffers.
constexpr int largestSizeFactor = 4;

Text noteOnDevice(const Device *device)
{
    if (device == nullptr)
        return Text::tr("Choose a real device.");
    if (device->type == DeviceType::Simulator) {
        return Text::joined(
            {Text::tr("The simulator has no speed that is worth measuring."), Text::tr("Choose a real device.")},
            u" "_s);
    }
    if (device->type != DeviceType::Cpu)
        return {};
    return Text::tr("A CPU has no warps and no banks, and its local memory is ordinary memory, so a rung that helps "
                    "a GPU may gain nothing here. The recorded figures and the cost model show what a GPU gains.");
}

} // namespace

LaddersDialog::LaddersDialog(QWidget *parent)
    : Dialog(parent, Qt::Window),
      m_ladders(new QComboBox),
      m_sizeName(new QLabel),
      m_size(new SizeBox),
      m_deviceChoice(new QComboBox),
      m_progress(new QProgressBar),
      m_run(new QPushButton),
      m_banner(new Banner),
      m_summary(makeLabel({}, "heading")),
      m_deviceNote(makeLabel({}, "muted")),
      m_chart(new LadderChart),
      m_table(new RungTable),
      m_costNote(makeLabel({}, "muted")),
      m_panel(new RungPanel)
{
    const std::initializer_list<std::pair<QWidget *, const char *>> names = {
        {this, "laddersDialog"},          {m_ladders, "ladder"},          {m_size, "ladderSize"},
        {m_deviceChoice, "ladderDevice"}, {m_progress, "ladderProgress"}, {m_run, "runLadder"},
        {m_deviceNote, "ladderNote"},     {m_costNote, "ladderCostNote"}};
    for (const auto &[widget, name] : names)
        widget->setObjectName(name);
    for (const Ladder &ladder : laddersInTeachingOrder()) {
        m_climbs.push_back({ladder});
        m_ladders->addItem({});
    }
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeBar());
    auto *splitter = new QSplitter(this);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(makeOverview());
    splitter->addWidget(m_panel);
    splitter->setSizes({5200, 4800});
    layout->addWidget(splitter, 1);
    new QShortcut(nextDividerKeys, this, this, [this] { focusNextDivider(*this); });
    resize((parent != nullptr ? parent->window()->size() - QSize(20, 40) : QSize(1260, 680)).expandedTo({1000, 600}));

    connect(m_ladders, &QComboBox::currentIndexChanged, this, &LaddersDialog::takeLadder);
    connect(m_deviceChoice, &QComboBox::activated, this, &LaddersDialog::deviceChosen);
    connect(m_deviceChoice, &QComboBox::currentIndexChanged, this, &LaddersDialog::resetSize);
    // One button for both, so that the focus stays where it is.
    connect(m_run, &QPushButton::clicked, this, [this] { isRunning() ? stop() : run(); });
    connect(m_chart, &LadderChart::rungChosen, this, &LaddersDialog::chooseRung);
    connect(m_table, &RungTable::rungChosen, this, &LaddersDialog::chooseRung);
    connect(m_panel, &RungPanel::playgroundWanted, this, &LaddersDialog::openRung);
    resetSize();
    onLanguageChange(this, [this] { retranslate(); });
    onThemeChange(this, [this] { refresh(); });
}

QWidget *LaddersDialog::makeBar()
{
    m_ladders->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_deviceChoice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_deviceChoice->setMinimumContentsLength(26);
    m_sizeName->setFont(codeFont());
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(110, 10);
    auto *exporter = new ExportButton(m_banner, [this] {
        return ExportButton::chartFormats(climb().ladder.name(), std::bind_front(&LaddersDialog::prepareExport, this));
    });
    exporter->setObjectName("exportLadder"_L1);

    auto *bar = new QFrame(this);
    setRole(bar, "bar");
    auto *row = new QHBoxLayout(bar);
    row->setContentsMargins(12, 8, 12, 8);
    row->setSpacing(8);
    row->addWidget(m_ladders);
    row->addSpacing(8);
    for (QWidget *control : std::initializer_list<QWidget *>{m_sizeName, m_size, m_deviceChoice, m_run, m_progress})
        row->addWidget(control);
    row->addStretch();
    row->addWidget(exporter);
    return bar;
}

QWidget *LaddersDialog::makeOverview()
{
    auto *overview = new QWidget;
    auto *column = new QVBoxLayout(overview);
    column->setContentsMargins(12, 10, 12, 10);
    for (QWidget *part :
         std::initializer_list<QWidget *>{m_banner, m_summary, m_deviceNote, m_chart, m_table, m_costNote})
        column->addWidget(part, part == m_chart ? 1 : 0);
    return overview;
}

void LaddersDialog::retranslate()
{
    setWindowTitle(tr("Ladders"));
    for (int index = 0; index < m_ladders->count(); ++index)
        m_ladders->setItemText(index, titleOf(m_climbs[static_cast<std::size_t>(index)].ladder).toString());
    m_ladders->setAccessibleName(windowTitle());
    m_size->setAccessibleName(tr("Size of the problem"));
    m_size->setToolTip(m_size->accessibleName());
    m_deviceChoice->setAccessibleName(tr("Device"));
    m_progress->setAccessibleName(Text::tr("running…").toString());
    refresh();
}

void LaddersDialog::setDevices(const std::vector<Device> &devices, int chosen)
{
    const QString before = m_deviceChoice->currentText();
    {
        const QSignalBlocker blocker(m_deviceChoice);
        m_devices = devices;
        m_deviceChoice->clear();
        for (const Device &each : devices)
            m_deviceChoice->addItem(each.name);
        m_deviceChoice->setCurrentIndex(chosen);
    }
    if (m_deviceChoice->currentText() != before)
        resetSize();
}

const Climb &LaddersDialog::climb() const
{
    return m_climbs.at(static_cast<std::size_t>(m_ladders->currentIndex()));
}

const Device *LaddersDialog::device() const
{
    const int index = m_deviceChoice->currentIndex();
    return index < 0 ? nullptr : &m_devices.at(static_cast<std::size_t>(index));
}

void LaddersDialog::takeLadder()
{
    m_rung = 0;
    resetSize();
    m_traceLane.stop();
    traceNextRung();
}

void LaddersDialog::resetSize()
{
    const Climb &shown = climb();
    const Device any = device() != nullptr ? *device() : Device();
    m_sizeName->setText(nameOfSize(shown.ladder) + " ="_L1);
    m_size->setRange(1, largestSizeFactor * tunedSizeOf(shown.ladder, Tuning::Gpu));
    m_size->setValue(shown.size > 0 && shown.deviceName == any.name ? shown.size : defaultSizeOf(shown.ladder, any));
    showControls();
}

void LaddersDialog::chooseRung(std::size_t rung)
{
    m_rung = rung;
    refresh();
}

void LaddersDialog::refresh()
{
    const Climb &shown = climb();
    setLiveText(m_summary, summaryOf(shown.ladder));
    m_chart->setAccessibleName(titleOf(shown.ladder).toString());
    m_chart->setClimb(shown, m_rung);
    m_table->setClimb(shown, m_rung);
    m_panel->setClimb(shown, m_rung);

    QStringList sizes;
    for (const Value &param : shown.ladder.params.trace.items)
        sizes.append(param.key + " = "_L1 + param.toText());
    Text note = Text::tr("The counts come from the cost model of a GPU, for the same small problem on every rung: "
                         "`%1`. Bold ones have changed from the rung before.")
                    .args(sizes.join(", "_L1));
    if (m_traceFault)
        note = Text::joined({m_traceFault->title, m_traceFault->hint}, u" "_s);
    setLiveText(m_costNote, Text::joined({note, isTracing() ? Text::tr("Working out the costs…") : Text()}, u" "_s));
    showControls();
}

void LaddersDialog::showControls()
{
    const Text note = isRunning() && !m_linkActivity.isEmpty() ? m_linkActivity : noteOnDevice(device());
    setLiveText(m_deviceNote, note);
    m_deviceNote->setVisible(!note.isEmpty());
    m_run->setText(isRunning() ? Text::tr("Stop").toString() : tr("Run the ladder"));
    m_run->setEnabled(isRunning() || (device() != nullptr && device()->type != DeviceType::Simulator));
    setRole(m_run, isRunning() ? "" : "primary");
    m_progress->setVisible(isRunning());
}

void LaddersDialog::run()
{
    // The simulator would take processor time from what is being timed.
    m_traceLane.stop();
    m_size->interpretText();
    Climb &started = m_climbs.at(static_cast<std::size_t>(m_ladders->currentIndex()));
    SweepOrder order{.devices = {*device()}, .settings = m_settings, .wantsSameResults = true};
    for (const Rung &rung : started.ladder.rungs)
        order.experiments.push_back(experimentFor(started.ladder, rung, *device(), m_size->value()));
    started.deviceName = device()->name;
    started.size = m_size->value();
    std::ranges::fill(started.points, SweepPoint());
    started.running = 0;
    m_progress->setRange(0, static_cast<int>(started.points.size()));
    m_progress->setValue(0);
    m_banner->hide();
    m_linkActivity = {};

    const auto work = [this, order, &started](const JobLane::Job &job) -> std::optional<Finding> {
        const auto report = [&](const SweepResult &soFar, std::size_t done) {
            job.post([this, &started, points = soFar.points, done] {
                started.points = points;
                started.running = done;
                m_linkActivity = {};
                m_progress->setValue(static_cast<int>(done));
                refresh();
            });
        };
        try {
            Runner runner;
            runner.watchLinks([&](const Text &activity) {
                job.post([this, activity] {
                    m_linkActivity = activity;
                    showControls();
                });
            });
            runSweep(runner, order, job.stop(), report);
            return std::nullopt;
        } catch (const Failure &failure) {
            return failure.finding();
        } catch (const std::bad_alloc &) {
            return memoryRanOut();
        }
    };
    m_runLane.start(work, [this](const std::optional<Finding> &failure) {
        if (failure)
            m_banner->say(*failure);
        const std::vector<SweepPoint> &points = climb().points;
        if (const auto faulty = std::ranges::find_if(points, &SweepPoint::reason); faulty != points.end())
            m_rung = static_cast<std::size_t>(faulty - points.begin());
        endRun();
    });
    refresh();
}

void LaddersDialog::stop()
{
    m_runLane.stop();
    endRun();
}

void LaddersDialog::endRun()
{
    for (Climb &each : m_climbs)
        each.running.reset();
    traceNextRung();
}

void LaddersDialog::traceNextRung()
{
    using Counted = std::variant<LineCost, Finding>;
    Climb &traced = m_climbs.at(static_cast<std::size_t>(m_ladders->currentIndex()));
    const auto missing = std::ranges::find_if(traced.costs, [](const auto &cost) { return !cost.has_value(); });
    if (missing != traced.costs.end() && isVisible() && !isRunning() && !isTracing()) {
        m_traceFault.reset();
        const auto simulator = std::ranges::find(m_devices, DeviceType::Simulator, &Device::type);
        const TraceOrder order{{traced.ladder.tracedExperiment(
                                    traced.ladder.rungs.at(static_cast<std::size_t>(missing - traced.costs.begin()))),
                                simulator != m_devices.end() ? *simulator : Device(),
                                {.timeLimit = std::chrono::minutes(2)}}};
        const auto work = [this, order](const JobLane::Job &job) -> Counted {
            try {
                const TraceOutcome outcome = m_tracer.trace(order, job.stop());
                // The counts of a part could not be compared with those of another rung.
                if (!outcome.run.findings.empty())
                    return outcome.run.findings.front();
                return costOf(*outcome.trace, {}, job.stop()).total;
            } catch (const std::bad_alloc &) {
                return outOfMemoryWhileTracing();
            }
        };
        m_traceLane.start(work, [this, missing](const Counted &counted) {
            if (const auto *cost = std::get_if<LineCost>(&counted)) {
                *missing = *cost;
                traceNextRung();
            } else {
                m_traceFault = std::get<Finding>(counted);
                refresh();
            }
        });
    }
    refresh();
}

void LaddersDialog::openRung()
{
    const Ladder &ladder = climb().ladder;
    const Rung &rung = ladder.rungs.at(m_rung);
    m_size->interpretText();
    const bool isReal = device() != nullptr && device()->type != DeviceType::Simulator;
    const Experiment experiment =
        isReal ? experimentFor(ladder, rung, *device(), m_size->value()) : ladder.tracedExperiment(rung);
    accept();
    Q_EMIT playgroundWanted(sourceOf(ladder, rung).text, experiment);
}

std::function<void()> LaddersDialog::prepareExport(const QString &path)
{
    if (path.endsWith(".csv"_L1, Qt::CaseInsensitive))
        return [path, csv = climbCsv(climb())] { writeFile(path, csv); };
    return m_chart->snapshot(path);
}

void LaddersDialog::exportTo(const QString &path)
{
    prepareExport(path)();
}

void LaddersDialog::done(int result)
{
    QDialog::done(result);
    m_traceLane.stop();
    stop();
}

void LaddersDialog::showEvent(QShowEvent *event)
{
    QDialog::showEvent(event);
    traceNextRung();
}

} // namespace clatelier
