// How a workbench runs the sweeps of its Speed tab, and applies their best point.
#include "playground/workbench.h"

#include "editor/editor_pane.h"
#include "experiment/foreign_code.h"
#include "findings/out_of_memory.h"
#include "speed/break_even.h"
#include "speed/roofline_view.h"
#include "speed/serial_version.h"
#include "speed/speed_view.h"
#include "speed/sweep_form.h"
#include "speed/sweep_view.h"
#include "speed/sweep_words.h"
#include "ui/banner.h"
#include "ui/consent.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QScopeGuard>

#include <variant>

namespace clatelier {

namespace {

/// Each report copies all points, so a large sweep reports only now and then.
bool isReportDue(QElapsedTimer &sinceLast, const SweepResult &soFar, std::size_t pointsDone)
{
    constexpr std::size_t fewPoints = 300;
    constexpr qint64 pause = 500;
    if (pointsDone > 0 && soFar.points.size() > fewPoints && !sinceLast.hasExpired(pause))
        return false;
    sinceLast.start();
    return true;
}

} // namespace

void Workbench::addSweepViews()
{
    for (const SpeedMode mode : {SpeedMode::Sweep, SpeedMode::BreakEven}) {
        auto *view = new SweepView(mode);
        m_sweepViews.push_back(view);
        m_speed->setPage(mode, view);
        connect(view, &SweepView::startWanted, this,
                [this, view, mode] { view->showsLesson() ? measureAgain(mode) : startWishedSweep(*view); });
        connect(view, &SweepView::stopWanted, this, &Workbench::stop);
        connect(view, &SweepView::applyWanted, this, &Workbench::applyPoint);
    }
}

SweepView *Workbench::sweepView(SpeedMode mode) const
{
    return mode == SpeedMode::Roofline ? nullptr : m_sweepViews.at(static_cast<std::size_t>(mode));
}

void Workbench::setAllDevices(std::vector<Device> devices)
{
    m_allDevices = std::move(devices);
    std::vector<Device> others = m_allDevices;
    std::erase_if(others, [this](const Device &other) {
        return other.type == DeviceType::Simulator || (m_device && other.name == m_device->name);
    });
    sweepView(SpeedMode::Sweep)->form().setOtherDevices(std::move(others));
}

void Workbench::showSweepLaunch()
{
    QStringList others;
    for (const auto &[document, space] : m_workspaces) {
        if (document != m_active && !space.launch.experiment().launches.empty())
            others.append(document->path());
    }
    others.sort();
    for (SweepView *view : m_sweepViews) {
        view->form().setOpenFiles(others);
        view->setLaunch(m_active == nullptr ? Experiment() : workspace()->launch.experiment(),
                        m_active == nullptr ? QString() : m_active->text());
    }
    // Undo would now take more back than it did.
    if (m_appliedLaunch && (m_active == nullptr || ownLaunch() != *m_appliedLaunch)) {
        m_appliedLaunch.reset();
        sweepView(SpeedMode::Sweep)->banner().hide();
    }
}

void Workbench::editLaunch(const Experiment &launch)
{
    m_workspaces.at(m_active).launch.edit(launch);
    noteEdit();
}

void Workbench::applyPoint(const std::vector<SweepAxis> &axes, const QStringList &values)
{
    Banner &banner = sweepView(SpeedMode::Sweep)->banner();
    const Experiment before = ownLaunch();
    try {
        editLaunch(withSweepValues(before, axes, values));
    } catch (const Failure &failure) {
        banner.say(failure.finding());
        return;
    }
    m_appliedLaunch = ownLaunch();
    const auto undo = [this, before] {
        if (m_active != nullptr && std::exchange(m_appliedLaunch, std::nullopt) == ownLaunch())
            editLaunch(before);
    };
    banner.say("info", Text::tr("The launch has these values now."), {{Text::tr("Undo"), undo}, {Text::tr("Close")}});
}

Experiment Workbench::launchOfRival(const QString &path) const
{
    for (const auto &[document, space] : m_workspaces) {
        if (document->path() == path && !space.launch.experiment().launches.empty())
            return space.launch.experiment();
    }
    return (isExperimentFile(path) ? LaunchFile::read(path) : LaunchFile::beside(path)).experiment();
}

void Workbench::startWishedSweep(SweepView &view)
{
    if (m_active == nullptr || !prepareRun())
        return;
    showSweepLaunch();
    const SweepWish wish = view.form().wish();
    SweepOrder order{.experiments = {workspace()->launch.experiment()},
                     .devices = wish.devices,
                     .wantsSameResults = wish.wantsSameResults,
                     .mode = wish.mode};
    try {
        for (const QString &axis : wish.axes)
            order.axes.push_back(parseSweepAxis(axis, order.experiments.front()));
        for (const QString &path : wish.files) {
            if (wish.mode == SpeedMode::Sweep || isExperimentFile(path)) {
                order.experiments.push_back(launchOfRival(path));
            } else {
                order.experiments.emplace_back(onOneWorkItem(order.experiments.front())).source = path;
                order.names[serialSide] = QFileInfo(path).fileName();
            }
        }
    } catch (const Failure &failure) {
        view.banner().say(failure.finding());
        return;
    }
    if (const std::optional<SweepModel> model = modelOfLaunch())
        order.models[0] = *model;
    // A lesson's launch is called launch.toml, which tells the learner nothing.
    if (!order.models.empty())
        order.names[0] = QFileInfo(m_active->path()).fileName();
    startSweep(order, [this](SweepOrder &open, const std::stop_token & /*stop*/) {
        for (Experiment &experiment : open.experiments) {
            if (experiment.launches.empty())
                experiment = m_runner.open(experiment.sourcePath());
        }
    });
}

void Workbench::startSweep(const SweepOrder &order, const OrderFinisher &finish)
{
    for (const Experiment &experiment : order.experiments) {
        if (!mayRunForeignCode(this, foreignFolderOf(experiment)))
            return;
    }
    // Whatever else ran would spoil the timings.
    stop();
    m_isAwake = true;
    m_sweeping = order.mode;
    m_speed->banner().hide();
    if (SweepView *view = sweepView(order.mode))
        view->begin();
    tellOfSweep(isDeviceKnown() ? Text::tr("Building…") : Text::tr("Looking for devices…"));
    m_wantedSweep = [this, order, finish] { runSweepOnDevice(order, finish); };
    startSweepIfReady();
}

void Workbench::startSweepIfReady()
{
    if (m_wantedSweep && isDeviceKnown())
        std::exchange(m_wantedSweep, {})();
}

void Workbench::runSweepOnDevice(SweepOrder order, const OrderFinisher &finish)
{
    const SweepView *view = sweepView(order.mode);
    const bool isOfLesson = view == nullptr || view->showsLesson();
    if (isOfLesson && (!m_device || m_device->type == DeviceType::Simulator)) {
        endSweep(Text::tr("Choose a real device to measure this yourself."));
        return;
    }
    if (!m_device) {
        failSweep(*m_whyNoDevice);
        return;
    }
    order.devices.insert(order.devices.begin(), *m_device);
    if (order.mode == SpeedMode::BreakEven)
        order.devices.push_back(serialDeviceFor(*m_device, m_allDevices));
    order.settings = m_settings;
    order.openFiles = m_editor->openFiles();
    order.leavesOutSlowPoints = true;

    using Ending = std::variant<SweepResult, Finding>;
    const auto work = [this, order, finish](const JobLane::Job &job) -> Ending {
        const std::scoped_lock lock(m_runnerInUse);
        const auto tell = [&](const Text &activity) { job.post([this, activity] { tellOfSweep(activity); }); };
        m_runner.watchLinks(tell);
        const auto unwatch = qScopeGuard([this] { m_runner.watchLinks({}); });
        QElapsedTimer sinceReport;
        const auto report = [&](const SweepResult &soFar, std::size_t done) {
            if (done == soFar.points.size() || !isReportDue(sinceReport, soFar, done))
                return;
            tell(progressOf(soFar, done));
            job.post([this, soFar, done] { showSweepPoints(soFar, done); });
        };
        try {
            SweepOrder finished = order;
            finish(finished, job.stop());
            return runSweep(m_runner, withSerialSide(finished, job.stop()), job.stop(), report);
        } catch (const Failure &failure) {
            return failure.finding();
        } catch (const std::bad_alloc &) {
            return memoryRanOut();
        }
    };
    m_sweepLane.start(work, [this](const Ending &ending) {
        if (const auto *result = std::get_if<SweepResult>(&ending))
            finishSweep(*result);
        else
            failSweep(std::get<Finding>(ending));
    });
}

void Workbench::tellOfSweep(const Text &activity)
{
    if (SweepView *view = sweepView(*m_sweeping))
        view->showActivity(activity);
    announce(activity);
}

void Workbench::showSweepPoints(const SweepResult &soFar, std::size_t pointsDone)
{
    if (SweepView *view = sweepView(*m_sweeping))
        view->showPoints(soFar, pointsDone);
    else
        m_roofline->setKernels(kernelsOfSweep(soFar));
}

void Workbench::finishSweep(const SweepResult &result)
{
    showSweepPoints(result, result.points.size());
    if (m_sweeping == SpeedMode::Roofline) {
        // Not before now, or each would have slowed the other.
        m_roofline->measureLimitsIfUnknown();
        if (const auto faulty = std::ranges::find_if(result.points, &SweepPoint::reason); faulty != result.points.end())
            m_speed->banner().say("warning", sentenceOnFault(*faulty));
    }
    endSweep({});
}

void Workbench::failSweep(const Finding &finding)
{
    SweepView *view = sweepView(*m_sweeping);
    (view != nullptr ? view->banner() : m_speed->banner()).say(finding);
    endSweep({});
}

void Workbench::endSweep(const Text &note)
{
    if (!m_sweeping)
        return;
    m_sweepLane.stop();
    m_wantedSweep = {};
    if (SweepView *view = sweepView(*std::exchange(m_sweeping, std::nullopt)))
        view->end(note);
    announce(note);
    warmUp();
}

} // namespace clatelier
