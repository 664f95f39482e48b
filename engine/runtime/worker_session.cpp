#include "runtime/worker_session.h"

#include "devices/drivers.h"
#include "experiment/foreign_code.h"
#include "findings/finding.h"
#include "system/helper_side.h"

#include <QRandomGenerator>

#include <system_error>

namespace clatelier {

namespace {

HelperCommand localCommandFor(const Device &device, const QString &foreignFolder)
{
    HelperCommand command = workerCommandFor(device.driver);
    // Oclgrind charges `sum` with the local arrays of `sum_fast` too. The launch checks hold each to the real limit.
    if (device.type == DeviceType::Simulator)
        command.words.insert(command.words.begin(), {"env", "OCLGRIND_LOCAL_MEM_SIZE=16777216"});
    command.isSandboxed = mustBeSandboxed(foreignFolder);
    if (command.isSandboxed)
        command.words = sandboxed(sandboxGrantFor(device), command.words);
    return command;
}

void refuseForeignCode(const Remote &remote, const QString &foreignFolder)
{
    if (foreignFolder.isEmpty())
        return;
    throw Failure(
        badInput("foreign-code-on-remote",
                 Text::tr("This code is from someone else, and `%1` has no sandbox for it.").args(remote.name),
                 Text::tr("Choose a device of this computer. If you trust the code, save it among your own files.")));
}

} // namespace

void WorkerSession::open(const Device &device, const WorkerWish &wish)
{
    // A distant worker must not leave in the middle of this job.
    const bool isLeaving = device.remote && std::chrono::steady_clock::now() - m_lastHeard > distantIdleTime / 2;
    if (m_process &&
        (m_driver != device.driver || m_foreignFolder != wish.foreignFolder || isLeaving || !m_process->isRunning()))
        end();
    m_driver = device.driver;
    m_foreignFolder = wish.foreignFolder;
    m_target = {device.platformName.toStdString(), device.indexInPlatform};
    if (m_process)
        return;
    if (device.remote) {
        refuseForeignCode(*device.remote, wish.foreignFolder);
        m_process = connectTo(device, wish.stop, wish.progress ? wish.progress : m_linkProgress);
        return;
    }
    const HelperCommand command = localCommandFor(device, wish.foreignFolder);
    try {
        m_process = std::make_unique<HelperProcess>(command);
    } catch (const std::system_error &error) {
        throw Failure(
            badInput("no-worker", Text::tr("The program that runs kernels could not be started."),
                     Text::tr("`clatelier-worker` must lie beside this program. Build or install Clatelier again."))
                .quoting(QString::fromLocal8Bit(error.what())));
    }
}

void WorkerSession::warmUp(const Device &device, const QString &foreignFolder)
{
    if (device.remote)
        return;
    const int before = processId();
    open(device, {foreignFolder});
    if (processId() == before)
        return;
    // A source that the driver's cache cannot know.
    const std::string source = "kernel void warm_up(global float *out) { out[get_global_id(0)] = sqrt(" +
                               std::to_string(QRandomGenerator::global()->generate()) + ".0f + out[0]); }";
    startBuild(source, {}, Patience::of(std::chrono::seconds(1)));
}

void WorkerSession::startBuild(const std::string &source, const std::string &options, const Patience &patience)
{
    BuildRequest request = m_target;
    request.source = source;
    request.options = options;
    request.withRecorder = m_purpose == Purpose::Recording;
    // With an answer unread, each side could wait for the other to empty the socket.
    if (m_isBuilding)
        finishBuild(patience);
    m_process->send(encodeWorkerRequest(request), patience);
    m_isBuilding = true;
}

WorkerReply WorkerSession::finishBuild(const Patience &patience)
{
    WorkerReply reply = receive(patience);
    m_isBuilding = false;
    return reply;
}

void WorkerSession::send(const RunRequest &request, const Patience &patience)
{
    m_process->send(encodeWorkerRequest(request), patience);
}

WorkerReply WorkerSession::receive(const Patience &patience)
{
    const Frame frame = m_process->receive(patience);
    m_lastHeard = std::chrono::steady_clock::now();
    return decodeWorkerReply(frame);
}

QString WorkerSession::takeErrorOutput()
{
    return m_process ? QString::fromStdString(m_process->takeErrorOutput()) : QString();
}

QString WorkerSession::end()
{
    const std::unique_ptr<HelperProcess> process = std::move(m_process);
    m_isBuilding = false;
    return process ? QString::fromStdString(process->end()) : QString();
}

} // namespace clatelier
