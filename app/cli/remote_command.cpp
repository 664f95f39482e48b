#include "cli/remote_command.h"

#include "devices/remote_store.h"

#include <QProcess>

#include <iostream>

namespace clatelier {

namespace {

Remote remoteOf(const RemoteArguments &arguments)
{
    const QString name = QString::fromStdString(arguments.name);
    const bool usesSlurm = arguments.usesSlurm || !arguments.slurmOptions.empty();
    const bool isDescribed = usesSlurm || !arguments.sshHost.empty();
    Remote remote = isDescribed ? Remote{name, QString::fromStdString(arguments.sshHost)} : storedRemote(name);
    remote.usesSlurm = remote.usesSlurm || usesSlurm;
    if (!arguments.sshOptions.empty())
        remote.sshOptions = QProcess::splitCommand(QString::fromStdString(arguments.sshOptions));
    if (usesSlurm)
        remote.slurmOptions = QProcess::splitCommand(QString::fromStdString(arguments.slurmOptions));
    if (!arguments.worker.empty())
        remote.worker = QString::fromStdString(arguments.worker);
    return remote;
}

} // namespace

void manageRemotes(Report &report, const RemoteArguments &arguments)
{
    if (arguments.removes) {
        forgetRemote(QString::fromStdString(arguments.name));
    } else if (!arguments.name.empty()) {
        Remote remote = remoteOf(arguments);
        remote.offer = askRemote(remote, {}, tellOfLink);
        storeRemote(remote);
    }
    Json &listed = report.fields["remotes"] = Json::array();
    for (const Remote &remote : storedRemotes()) {
        Json entry = {{"name", remote.name.toStdString()}, {"launcher", Json::array()}, {"devices", Json::array()}};
        for (const QString &word : launcherOf(remote))
            entry["launcher"].push_back(word.toStdString());
        report.lines.push_back(Text::verbatim(remote.name + ": "_L1 + launcherOf(remote).join(u' ')));
        for (const Device &device : devicesOf(remote)) {
            entry["devices"].push_back(device.name.toStdString());
            report.lines.push_back(Text::verbatim("    "_L1 + device.name));
        }
        listed.push_back(entry);
    }
    if (listed.empty())
        report.lines.push_back(Text::tr("No other machine has been added."));
}

void tellOfLink(const Text &activity)
{
    std::cerr << activity.toString().toStdString() << '\n';
}

} // namespace clatelier
