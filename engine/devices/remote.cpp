#include "devices/remote.h"

#include "devices/discovery.h"
#include "system/helper_side.h"

#include <QRegularExpression>

#include <system_error>

namespace clatelier {

namespace {

/// For logging in, and for the drivers to load.
constexpr std::chrono::seconds connectingTime(60);

QString quotedForShell(QString word)
{
    static const QRegularExpression plain(uR"(\A[\w@%+=:,./-]+\z)"_s);
    if (word.startsWith("~/"_L1))
        return "~/"_L1 + quotedForShell(word.mid(2));
    return plain.match(word).hasMatch() ? word : u'\'' + word.replace(u'\'', "'\\''"_L1) + u'\'';
}

QString lastWordsOf(const QString &errorOutput)
{
    return errorOutput.trimmed().section(u'\n', -6).remove(u'\r');
}

Text adviceOnConnecting(const Remote &remote, const QString &said)
{
    const auto says = [&said](const char *pattern) {
        return said.contains(QRegularExpression(QString::fromLatin1(pattern)));
    };
    if (says("Host key verification failed"))
        return Text::tr("Run `ssh %1` once in a terminal, and check the machine's key there.").args(remote.sshHost);
    if (says("Permission denied \\(|Too many authentication failures")) {
        return Text::tr("`ssh %1` must work without a password. Set up a key, as with `ssh-copy-id`.")
            .args(remote.sshHost);
    }
    if (says("srun.*not found"))
        return Text::tr("That machine has no `srun`. Name a login node of the cluster.");
    // A login can complain of other missing files, such as a home folder.
    const bool isRefused = says("srun: (error: Unable to allocate|fatal|unrecognized|invalid)");
    if (!isRefused && says("not found|No such file|[Uu]sage: clatelier-worker")) {
        return Text::tr("Build `clatelier-worker` of this version on that machine with `tools/build worker`, and give "
                        "its full path.");
    }
    if (says("srun: (error|fatal|unrecognized|invalid)"))
        return Text::tr("Slurm refused the job. Check its options, such as the partition and the account.");
    return Text::tr("Check the machine's name, and that this computer can reach it.");
}

Failure notReached(const Remote &remote, const QString &said, const Text &hint)
{
    return Failure(
        badInput("remote-not-reached", Text::tr("The machine `%1` could not be reached.").args(remote.name), hint)
            .quoting(lastWordsOf(said)));
}

/// A worker that has said that it is ready, and what it offers.
class Link
{
public:
    Link(const Remote &remote, const std::stop_token &stop, const LinkProgress &progress)
        : m_remote(remote), m_stop(stop), m_progress(progress)
    {
        say(Text::tr("Connecting to `%1`…").args(remote.name));
        start();
        try {
            awaitWorker();
            const Patience patience = Patience::of(connectingTime, stop);
            m_process->send(encodeWorkerRequest(ProbeRequest()), patience);
            const WorkerReply reply = decodeWorkerReply(m_process->receive(patience));
            if (const auto *offered = std::get_if<ProbeReply>(&reply))
                m_offer = *offered;
        } catch (const ChannelError &error) {
            giveUp(error);
        }
    }

    [[nodiscard]] const ProbeReply &offer() const { return m_offer; }
    std::unique_ptr<HelperProcess> takeWorker() { return std::move(m_process); }

private:
    void start()
    {
        HelperCommand command{.shareMemory = false, .isDistant = true};
        const QStringList words = launcherOf(m_remote);
        for (const QString &word : words)
            command.words.push_back(word.toLocal8Bit().toStdString());
        try {
            m_process = std::make_unique<HelperProcess>(command);
        } catch (const std::system_error &error) {
            throw notReached(m_remote, QString::fromLocal8Bit(error.what()),
                             Text::tr("This computer has no program `%1`. Install it.").args(words.first()));
        }
    }

    void awaitWorker()
    {
        Patience patience = Patience::of(connectingTime, m_stop);
        m_process->awaitGreeting(distantGreeting, patience, [&] {
            static const QRegularExpression queued(uR"(srun: job (\d+) queued)"_s);
            if (m_isQueued)
                return;
            m_said += QString::fromStdString(m_process->takeErrorOutput());
            if (const QRegularExpressionMatch match = queued.match(m_said); match.hasMatch()) {
                m_isQueued = true;
                patience.deadline = std::chrono::steady_clock::time_point::max();
                say(Text::tr("Waiting in the queue of `%1`, as job %2…").args(m_remote.name, match.captured(1)));
            }
        });
    }

    [[noreturn]] void giveUp(const ChannelError &error)
    {
        m_process->end();
        m_said += QString::fromStdString(m_process->takeErrorOutput());
        if (error.cause() == ChannelError::Cause::Stopped)
            throw Stopped();
        if (error.cause() == ChannelError::Cause::OtherVersion)
            throw notReached(m_remote, QString::fromUtf8(error.what()), adviceOnConnecting(m_remote, u"not found"_s));
        if (m_isQueued && !m_said.contains("has been allocated"_L1))
            throw Failure(lostLinkTo(m_remote, m_said));
        throw notReached(m_remote, m_said.trimmed().isEmpty() ? QString::fromUtf8(error.what()) : m_said,
                         adviceOnConnecting(m_remote, m_said));
    }

    void say(const Text &activity) const
    {
        if (m_progress)
            m_progress(activity);
    }

    const Remote &m_remote;
    const std::stop_token &m_stop;
    const LinkProgress &m_progress;
    std::unique_ptr<HelperProcess> m_process;
    QString m_said;
    bool m_isQueued = false;
    ProbeReply m_offer;
};

} // namespace

void checkRemote(const Remote &remote)
{
    static const QRegularExpression name(uR"(\A\p{L}[\p{L}\p{N} ._@-]{0,39}\z)"_s);
    static const QRegularExpression host(uR"(\A[^-\s]\S*\z)"_s);
    if (!name.match(remote.name).hasMatch()) {
        throw Failure(badInput("bad-remote-name", Text::tr("`%1` cannot be the name of a machine.").args(remote.name),
                               Text::tr("Begin with a letter, and use up to 40 letters, digits, dots and hyphens.")));
    }
    if (remote.sshHost.isEmpty() ? !remote.usesSlurm : !host.match(remote.sshHost).hasMatch()) {
        throw Failure(badInput("bad-remote-host", Text::tr("A machine needs a host for `ssh`, or Slurm, or both."),
                               Text::tr("Write the host as `ssh` takes it, such as `user@gpu.example.org`.")));
    }
}

QStringList launcherOf(const Remote &remote)
{
    QStringList words;
    // Without --unbuffered, srun would hold a message back until it happens to have a line end.
    if (remote.usesSlurm)
        words << u"srun --unbuffered --nodes=1 --ntasks=1 --job-name=clatelier"_s.split(u' ') << remote.slurmOptions;
    words << (remote.worker.isEmpty() ? Remote().worker : remote.worker) << u"--distant"_s;
    if (remote.sshHost.isEmpty())
        return words;
    // Nothing tells a waiting srun that ssh has gone, and its job would stay in the queue.
    if (remote.usesSlurm)
        words =
            QStringList{u"bash"_s, u"-c"_s, uR"(exec "$@" < <(exec 2>/dev/null; cat; kill $$))"_s, u"bash"_s} + words;
    std::ranges::transform(words, words.begin(), quotedForShell);
    // Of two values for an option, ssh takes the first.
    return QStringList{u"ssh"_s} + remote.sshOptions +
               u"-T -o BatchMode=yes -o ConnectTimeout=20 -o ServerAliveInterval=2 -o ServerAliveCountMax=4 --"_s.split(
                   u' ')
           << remote.sshHost << words.join(u' ');
}

std::vector<Device> devicesOf(const Remote &remote)
{
    std::vector<Device> devices = devicesIn(remote.offer, launcherOf(remote).join(u' '));
    std::erase_if(devices, [](const Device &device) { return device.type == DeviceType::Simulator; });
    const auto shared = std::make_shared<const Remote>(remote);
    for (Device &device : devices) {
        device.name += " ("_L1 + remote.name + u')';
        device.remote = shared;
    }
    return devices;
}

ProbeReply askRemote(const Remote &remote, const std::stop_token &stop, const LinkProgress &progress)
{
    checkRemote(remote);
    Remote asked = remote;
    asked.offer = Link(remote, stop, progress).offer();
    if (devicesOf(asked).empty()) {
        throw Failure(badInput("remote-no-device", Text::tr("The machine `%1` has no OpenCL device.").args(remote.name),
                               Text::tr("It needs an OpenCL driver. Under Slurm, ask for a GPU with `--gres=gpu:1`.")));
    }
    return asked.offer;
}

std::unique_ptr<HelperProcess> connectTo(const Device &device, const std::stop_token &stop,
                                         const LinkProgress &progress)
{
    Remote now = *device.remote;
    Link link(*device.remote, stop, progress);
    now.offer = link.offer();
    // Slurm may give another node each time, and its timings must not go under this device's name.
    if (std::ranges::none_of(devicesOf(now), [&device](const Device &offered) {
            return offered.name == device.name && offered.platformName == device.platformName &&
                   offered.indexInPlatform == device.indexInPlatform;
        })) {
        throw Failure(badInput("remote-changed", Text::tr("%1 is not on offer this time.").args(device.name),
                               Text::tr("Connect to the machine again, to see what it has now. Under Slurm, ask for "
                                        "one kind of node.")));
    }
    return link.takeWorker();
}

QString endingOfRemoteWorker(const QString &errorOutput)
{
    const QString start = QString::fromStdString(std::string(distantEnding));
    const qsizetype at = errorOutput.lastIndexOf(start);
    return at < 0 ? QString() : errorOutput.mid(at + start.size()).section(u'\n', 0, 0).trimmed();
}

bool isLinkFault(const Finding &finding)
{
    return finding.id.startsWith("remote-"_L1);
}

Finding lostLinkTo(const Remote &remote, const QString &errorOutput)
{
    Finding finding = badInput("remote-link-lost", Text::tr("The link to `%1` was lost.").args(remote.name),
                               Text::tr("Run again to connect anew."));
    finding.explanation =
        Text::tr("The network may have failed, or the job may have been cancelled or run out of time.");
    return finding.quoting(lastWordsOf(errorOutput));
}

} // namespace clatelier
