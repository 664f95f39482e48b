// One warm worker for one device: starts it, replaces it, and passes messages with a deadline.
#pragma once

#include "devices/device.h"
#include "system/helper_process.h"

#include <memory>

namespace clatelier {

/// Every call may throw ChannelError, after which end() must follow.
class WorkerSession
{
public:
    enum class Purpose : std::uint8_t { Running, Recording };

    explicit WorkerSession(Purpose purpose = Purpose::Running) : m_purpose(purpose) {}

    /// Makes sure that a worker serves `device`. Throws a Failure if it cannot be started.
    void open(const Device &device);
    /// Has a new worker compile something, since a driver's first build is slow. Does not wait.
    void warmUp(const Device &device);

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
    QString m_driver;
    /// Names the device.
    BuildRequest m_target;
    bool m_isBuilding = false;
};

} // namespace clatelier
