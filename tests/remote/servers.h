// A real sshd and a real one-node Slurm for tests. They need the script on-loopback around the test program.
#pragma once

#include "devices/remote.h"
#include "support/scratch.h"

#include <QProcess>

namespace clatelier {

/// Its standard output. Fails the test if it fails.
QString outputOf(const QString &program, const QStringList &arguments);
/// Fails the test after two minutes.
void waitUntil(const std::function<bool()> &condition);

class Servers
{
public:
    Servers();
    Servers(const Servers &) = delete;
    Servers &operator=(const Servers &) = delete;
    ~Servers();

    /// Behind sshd. Like many a cluster's, its login prints a greeting of its own.
    [[nodiscard]] Remote machine() const;
    /// Kills the processes of sshd that serve connections.
    void dropConnections() const;

private:
    void startSsh();
    void startSlurm();

    Scratch m_keys;
    /// Slurm's configuration has no quoting, so this name is plain.
    QTemporaryDir m_cluster;
    QProcess m_sshd;
    QProcess m_controller;
    QProcess m_node;
};

} // namespace clatelier
