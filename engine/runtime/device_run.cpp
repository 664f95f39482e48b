#include "runtime/device_run.h"

#include "experiment/foreign_code.h"
#include "runtime/call_errors.h"
#include "runtime/driver_faults.h"
#include "runtime/reply_checks.h"
#include "runtime/run_faults.h"

namespace clatelier {

namespace {

using Clock = std::chrono::steady_clock;

/// For what the user's kernel does not decide: compiling, and moving buffers.
Duration driverTimeOf(const RunSettings &settings)
{
    return std::max<Duration>(settings.timeLimit, std::chrono::seconds(60));
}

const JobPlan &noPlan()
{
    static const JobPlan plan;
    return plan;
}

} // namespace

DeviceRun::DeviceRun(WorkerSession &worker, const RunOrder &order, const std::stop_token &stop,
                     const RunObserver &observer)
    : m_worker(worker), m_order(order), m_observer(observer), m_patience{{}, stop}, m_plan(&noPlan())
{
}

template <typename Work>
auto DeviceRun::guarded(Work work)
{
    try {
        return work();
    } catch (const ChannelError &error) {
        giveUp(error);
    } catch (const std::bad_alloc &) {
        m_worker.end();
        throw Failure(explainFailedCall({"malloc", outOfHostMemory}, *m_plan, m_build, m_order.device));
    }
}

template <typename Reply>
Reply DeviceRun::await()
{
    for (;;) {
        WorkerReply reply = guarded([this] {
            return checkedReply(std::is_same_v<Reply, BuildReply> ? m_worker.finishBuild(m_patience)
                                                                  : m_worker.receive(m_patience),
                                m_plan->request);
        });
        if (auto *wanted = std::get_if<Reply>(&reply))
            return std::move(*wanted);
        if (const auto *started = std::get_if<LaunchStarted>(&reply)) {
            note(*started);
        } else if (const auto *text = std::get_if<Printed>(&reply)) {
            if (m_printed.size() <= m_plan->request.outputLimit)
                m_printed += text->text;
            if (text->isCutOff)
                m_warnings.push_back(floodOf(*m_plan, m_running ? static_cast<std::int32_t>(m_running->launch) : -1));
        } else if (auto *snapshot = std::get_if<Snapshot>(&reply)) {
            m_snapshots.push_back(std::move(*snapshot));
        } else if (auto *recorded = std::get_if<Recorded>(&reply)) {
            m_recording = std::move(*recorded);
        } else if (const auto *failed = std::get_if<CallFailed>(&reply)) {
            errorOutput();
            m_worker.end();
            blameFullDisk();
            throw Failure(explainFailedCall(*failed, *m_plan, m_build, m_order.device));
        } else {
            giveUp({ChannelError::Cause::Garbled, "unexpected message"});
        }
    }
}

void DeviceRun::startBuild(const FlatSource &source)
{
    m_worker.open(m_order.device, {foreignFolderOf(m_order.experiment), m_patience.stop, m_observer.progress});
    m_worker.takeErrorOutput();
    const std::optional<Finding> miscompiled = miscompiledBy(m_order.device, source);
    if (miscompiled)
        m_warnings.push_back(*miscompiled);
    // Optimised, the simulator loses lines and refuses some valid kernels.
    const bool isPlain = miscompiled || m_order.device.type == DeviceType::Simulator;
    const std::string options = source.options() + (isPlain ? " -cl-opt-disable" : "");
    allow(driverTimeOf(m_order.settings));
    guarded([&] { m_worker.startBuild(source.text(), options, m_patience); });
}

const BuildReply &DeviceRun::finishBuild()
{
    allow(driverTimeOf(m_order.settings));
    m_build = await<BuildReply>();
    if (m_build.status != 0)
        blameFullDisk();
    return m_build;
}

RunResults DeviceRun::start(const JobPlan &plan)
{
    m_plan = &plan;
    m_running.reset();
    allow(driverTimeOf(m_order.settings));
    guarded([&] { m_worker.send(plan.request, m_patience); });
    allow(driverTimeOf(m_order.settings));
    return await<RunResults>();
}

RunTimings DeviceRun::finish()
{
    allow(driverTimeOf(m_order.settings));
    return await<RunTimings>();
}

const QString &DeviceRun::errorOutput()
{
    m_errorOutput += m_worker.takeErrorOutput();
    return m_errorOutput;
}

void DeviceRun::note(const LaunchStarted &started)
{
    // Each report earns more time, so a worker that a kernel has taken over must not be able to go on reporting.
    const auto rank = [](const LaunchStarted &report) {
        return std::tuple(report.pass, report.launch, report.step, !report.isCompiling);
    };
    if (started.pass > m_plan->request.repeats || started.step >= m_plan->request.launches[started.launch].steps ||
        (m_running && rank(started) <= rank(*m_running)))
        giveUp({ChannelError::Cause::Garbled, "a launch out of turn"});
    if (!m_running || m_running->pass != started.pass)
        m_timeLeft = m_order.settings.timeLimit + Duration(started.pass == 0 ? 0 : quietNanoseconds);
    else if (!m_running->isCompiling)
        m_timeLeft = m_patience.deadline - Clock::now();
    allow(started.isCompiling ? driverTimeOf(m_order.settings) : m_timeLeft);
    m_running = started;

    const JobLaunch &launch = m_plan->request.launches[started.launch];
    if (!m_observer.progress || started.isCompiling)
        return;
    if (started.pass > 0)
        m_observer.progress(Text::tr("Timing: repeat %1…").args(started.pass));
    else if (launch.steps > 1)
        m_observer.progress(
            Text::tr("Running `%1`: step %2 of %3…").args(launch.kernel, started.step + 1, launch.steps));
    else
        m_observer.progress(Text::tr("Running `%1`…").args(launch.kernel));
}

void DeviceRun::blameFullDisk() const
{
    requireRoomForDriver(m_order.device, foreignFolderOf(m_order.experiment));
}

void DeviceRun::allow(Duration time)
{
    m_patience.deadline = Clock::now() + time;
}

void DeviceRun::giveUp(const ChannelError &error)
{
    constexpr qsizetype quotedCharacters = 1000;
    const QString said = errorOutput().right(quotedCharacters).trimmed();
    QString ending = m_worker.end();
    if (m_order.device.remote && error.cause() == ChannelError::Cause::Closed) {
        ending = endingOfRemoteWorker(said);
        if (ending.isEmpty())
            throw Failure(lostLinkTo(*m_order.device.remote, said));
    }
    const bool isInKernel = m_running && !m_running->isCompiling;
    const std::int32_t launch = isInKernel ? static_cast<std::int32_t>(m_running->launch) : -1;
    switch (error.cause()) {
    case ChannelError::Cause::Stopped:
        throw Stopped();
    case ChannelError::Cause::TimedOut:
        throw Failure(
            timeoutOf(*m_plan, launch, isInKernel ? m_order.settings.timeLimit : driverTimeOf(m_order.settings)));
    case ChannelError::Cause::OtherVersion:
        throw Failure(badInput("no-worker", Text::tr("`clatelier-worker` belongs to another version of Clatelier."),
                               Text::tr("Build or install Clatelier again.")));
    case ChannelError::Cause::Garbled:
        // A kernel that writes astray can damage the worker's own memory.
        throw Failure(crashOf(*m_plan, launch, {}).quoting(QString::fromUtf8(error.what())));
    case ChannelError::Cause::Closed:
        break;
    }
    if (!isInKernel)
        blameFullDisk();
    // A kernel can crash so soon that the worker is still saying that it compiles.
    const bool isKernelFault = isInKernel || (m_running && ending != "SIGABRT"_L1);
    throw Failure(crashOf(*m_plan, isKernelFault ? static_cast<std::int32_t>(m_running->launch) : -1, ending)
                      .quoting((said + u'\n' + ending).trimmed()));
}

} // namespace clatelier
