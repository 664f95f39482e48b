// One warm worker for one device: starts it, replaces it, and passes messages with a deadline.
#pragma once

#include "devices/remote.h"

#include <memory>

namespace clatelier {

struct WorkerWish
{
    /// As foreignFolderOf() gives it. No worker serves two of them.
    QString foreignFolder;
    /// For the wait until another machine's worker is there.
    std::stop_token stop;
    LinkProgress progress;
};

/// Every call may throw ChannelError, after which end() must follow.
class WorkerSession
{
public:
    enum class Purpose : std::uint8_t { Running, Recording };

    explicit WorkerSession(Purpose purpose = Purpose::Running) : m_purpose(purpose) {}

    /// Makes sure that a worker serves `device`. Throws Stopped, or a Failure if it cannot be started.
    void open(const Device &device, const WorkerWish &wish = {});
    /// Has a new worker compile something, since a driver's first build is slow. Does not wait, and leaves other
    /// machines alone.
    void warmUp(const Device &device, const QString &foreignFolder = {});

    /// For a wish that has no `progress`.
    void watchLinks(LinkProgress progress) { m_linkProgress = std::move(progress); }

    /// Does not wait. A build that nobody waits for does no harm.
    void startBuild(const std::string &source, const std::string &options, const Patience &patience);
    /// The answer to the last startBuild(): a BuildReply or a CallFailed.
    WorkerReply finishBuild(const Patience &patience);

    void send(const RunRequest &request, const Patience &patience);
    WorkerReply receive(const Patience &patience);

    QString takeErrorOutput();
    /// Kills the worker, if there is one, and says how it ended.
    QString end();
    /// 0 while there is no worker.
    [[nodiscard]] int processId() const { return m_process ? m_process->processId() : 0; }

private:
    Purpose m_purpose;
    std::unique_ptr<HelperProcess> m_process;
    LinkProgress m_linkProgress;
    QString m_driver;
    QString m_foreignFolder;
    std::chrono::steady_clock::time_point m_lastHeard;
    /// Names the device.
    BuildRequest m_target;
    bool m_isBuilding = false;
};

} // namespace clatelier
