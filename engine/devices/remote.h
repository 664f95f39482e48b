// Another machine whose devices serve as this one's do: the same worker, behind `ssh`, `srun` or both.
#pragma once

#include "devices/device.h"
#include "findings/finding.h"
#include "system/helper_process.h"

#include <memory>

namespace clatelier {

struct Remote
{
    /// Follows the names of its devices, in brackets.
    QString name;
    /// As `ssh` takes it. Empty where this computer is part of the cluster.
    QString sshHost;
    QStringList sshOptions;
    bool usesSlurm = false;
    QStringList slurmOptions;
    /// The program on that machine.
    QString worker = QStringLiteral("clatelier-worker");
    /// What it offered when it was last asked. Listing devices asks no other machine, which could mean queueing.
    ProbeReply offer;
};

/// Told of connecting and of waiting in the queue, on the thread that waits.
using LinkProgress = std::function<void(const Text &activity)>;

/// Throws a Failure for a name or a host that cannot be used.
void checkRemote(const Remote &remote);
/// The launcher's program and arguments.
QStringList launcherOf(const Remote &remote);
std::vector<Device> devicesOf(const Remote &remote);

/// Waits in a queue for as long as it takes, and then asks for the machine's devices. Throws Stopped or a Failure.
ProbeReply askRemote(const Remote &remote, const std::stop_token &stop = {}, const LinkProgress &progress = {});
/// The same, for a worker that serves a device of devicesOf().
std::unique_ptr<HelperProcess> connectTo(const Device &device, const std::stop_token &stop,
                                         const LinkProgress &progress);

/// From the launcher's error output: how the worker ended, such as "SIGSEGV". Empty if it was the link that ended.
QString endingOfRemoteWorker(const QString &errorOutput);
/// The machine is to blame, and not the kernel.
bool isLinkFault(const Finding &finding);
Finding lostLinkTo(const Remote &remote, const QString &errorOutput);

} // namespace clatelier
