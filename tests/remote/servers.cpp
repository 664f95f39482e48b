#include "remote/servers.h"

#include "experiment/files.h"
#include "system/machine.h"

#include <QDeadlineTimer>
#include <QThread>

#include <gtest/gtest.h>

#include <csignal>

namespace clatelier {

QString outputOf(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.start(program, arguments);
    EXPECT_TRUE(process.waitForFinished(-1) && process.exitCode() == 0)
        << program.toStdString() << ": " << process.readAllStandardError().toStdString();
    return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
}

void waitUntil(const std::function<bool()> &condition)
{
    for (const QDeadlineTimer deadline(std::chrono::minutes(2)); !condition(); QThread::msleep(50))
        ASSERT_FALSE(deadline.hasExpired());
}

Servers::Servers()
{
    if (!qEnvironmentVariableIsSet("CLATELIER_ON_LOOPBACK"))
        throw std::runtime_error("Start this program through tests/remote/on-loopback.");
    startSlurm();
    startSsh();
}

Servers::~Servers()
{
    for (QProcess *server : {&m_sshd, &m_node, &m_controller}) {
        server->kill();
        server->waitForFinished();
        if (testing::Test::HasFailure())
            std::cerr << server->readAllStandardError().right(3000).toStdString();
    }
}

Remote Servers::machine() const
{
    return {.name = u"lab"_s,
            .sshHost = u"lab"_s,
            .sshOptions = {u"-F"_s, m_keys.path(u"ssh_config"_s)},
            // Its folder has a space. With one in its own name, Slurm's `proctrack/linuxproc` fails to end it.
            .worker = m_keys.path(u"it's-the-worker"_s)};
}

void Servers::dropConnections() const
{
    const auto childrenOf = [](const QByteArray &parent) {
        QFile children(QString::fromLatin1("/proc/" + parent + "/task/" + parent + "/children"));
        EXPECT_TRUE(children.open(QIODevice::ReadOnly));
        QByteArrayList ids = children.readAll().split(' ');
        ids.removeAll(QByteArray());
        return ids;
    };
    for (const QByteArray &monitor : childrenOf(QByteArray::number(m_sshd.processId()))) {
        for (const QByteArray &session : childrenOf(monitor))
            ::kill(session.toInt(), SIGKILL);
    }
}

void Servers::startSsh()
{
    for (const QString &key : {u"host"_s, u"user"_s})
        outputOf(u"ssh-keygen"_s, {u"-q"_s, u"-t"_s, u"ed25519"_s, u"-N"_s, u""_s, u"-f"_s, m_keys.path(key)});
    QFile::link(QString::fromStdString(helperPath("clatelier-worker")), machine().worker);
    m_keys.write(u"known"_s, "[127.0.0.1]:2222 " + m_keys.read(u"host.pub"_s));
    m_keys.write(u"ssh_config"_s, uR"(HostName 127.0.0.1
Port 2222
IdentityFile "%1/user"
IdentityAgent none
UserKnownHostsFile "%1/known"
)"_s.arg(m_keys.path())
                                      .toUtf8());
    m_keys.write(u"sshd_config"_s, uR"(ListenAddress 127.0.0.1:2222
HostKey "%1/host"
AuthorizedKeysFile "%1/user.pub"
StrictModes no
PidFile none
SetEnv SLURM_CONF=%2/slurm.conf XDG_CACHE_HOME=%2
ForceCommand echo Welcome to the lab; eval "$SSH_ORIGINAL_COMMAND"
)"_s.arg(m_keys.path(), m_cluster.path())
                                       .toUtf8());
    m_sshd.setReadChannel(QProcess::StandardError);
    m_sshd.start(u"/usr/sbin/sshd"_s, {u"-D"_s, u"-e"_s, u"-f"_s, m_keys.path(u"sshd_config"_s)});
    ASSERT_TRUE(m_sshd.waitForReadyRead(-1)) << "sshd says when it listens";
}

void Servers::startSlurm()
{
    writeFile(m_cluster.filePath(u"slurm.conf"_s), uR"(ClusterName=class
SlurmctldHost=localhost
SlurmUser=student
SlurmdUser=student
AuthType=auth/none
CredType=cred/none
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
ReturnToService=2
SlurmdParameters=config_overrides
SchedulerParameters=sched_interval=1,sched_min_interval=0
StateSaveLocation=%1
SlurmdSpoolDir=%1
SlurmctldPidFile=%1/controller.pid
SlurmdPidFile=%1/node.pid
NodeName=localhost CPUs=1
PartitionName=gpus Nodes=localhost Default=YES
)"_s.arg(m_cluster.path())
                                                       .toUtf8());
    qputenv("SLURM_CONF", m_cluster.filePath(u"slurm.conf"_s).toUtf8());
    m_controller.start(u"/usr/sbin/slurmctld"_s, {u"-D"_s});
    m_node.start(u"/usr/sbin/slurmd"_s, {u"-D"_s});
    waitUntil([] { return outputOf(u"sinfo"_s, {u"--noheader"_s, u"--format=%t"_s}) == "idle"_L1; });
}

} // namespace clatelier
