#include "devices/remote_store.h"

#include "experiment/files.h"
#include "findings/nearest_name.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace clatelier {

namespace {

constexpr int remotesFormat = 1;

/// It is only a copy of the machine's answer, so one that no longer decodes counts as none.
ProbeReply offerFrom(const QJsonValue &value)
{
    const QByteArray bytes = QByteArray::fromBase64(value.toString().toLatin1());
    try {
        const WorkerReply reply = decodeWorkerReply({{bytes.begin(), bytes.end()}, {}});
        const auto *offer = std::get_if<ProbeReply>(&reply);
        return offer != nullptr ? *offer : ProbeReply();
    } catch (const ChannelError &) {
        return {};
    }
}

Remote remoteFrom(const QJsonObject &fields)
{
    return {fields["name"_L1].toString(),
            fields["ssh"_L1].toString(),
            fields["ssh_options"_L1].toVariant().toStringList(),
            fields["slurm"_L1].toBool(),
            fields["slurm_options"_L1].toVariant().toStringList(),
            fields["worker"_L1].toString(),
            offerFrom(fields["offer"_L1])};
}

void writeRemotes(const std::vector<Remote> &remotes)
{
    QJsonArray listed;
    for (const Remote &remote : remotes) {
        const std::vector<std::uint8_t> offer = encodeWorkerReply(remote.offer).body;
        listed.append(QJsonObject{{u"name"_s, remote.name},
                                  {u"ssh"_s, remote.sshHost},
                                  {u"ssh_options"_s, QJsonArray::fromStringList(remote.sshOptions)},
                                  {u"slurm"_s, remote.usesSlurm},
                                  {u"slurm_options"_s, QJsonArray::fromStringList(remote.slurmOptions)},
                                  {u"worker"_s, remote.worker},
                                  {u"offer"_s, QString::fromLatin1(QByteArrayView(offer).toByteArray().toBase64())}});
    }
    QDir().mkpath(QFileInfo(remotesPath()).path());
    writeFile(remotesPath(), QJsonDocument({{u"format"_s, remotesFormat}, {u"remotes"_s, listed}}).toJson());
}

} // namespace

QString remotesPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/clatelier/remotes.json"_L1;
}

std::vector<Remote> storedRemotes()
{
    const QString path = remotesPath();
    if (!QFileInfo::exists(path))
        return {};
    QJsonParseError error;
    const QByteArray json = readTextFile(path).text.toUtf8();
    const QJsonObject root = QJsonDocument::fromJson(json, &error).object();
    if (root["format"_L1] != remotesFormat || !root["remotes"_L1].isArray()) {
        const bool isJson = error.error == QJsonParseError::NoError;
        throw Failure(badInput("bad-remotes-file",
                               Text::tr("The list of other machines is damaged, or from a newer Clatelier."),
                               Text::tr("Repair or delete the file."))
                          .at({path, isJson ? 0 : static_cast<int>(json.left(error.offset).count('\n')) + 1})
                          .quoting(isJson ? QString() : error.errorString()));
    }
    std::vector<Remote> remotes;
    for (const auto &entry : root["remotes"_L1].toArray()) {
        remotes.push_back(remoteFrom(entry.toObject()));
        blaming({path}, [&] { checkRemote(remotes.back()); });
    }
    return remotes;
}

void storeRemote(const Remote &remote, const QString &formerName)
{
    checkRemote(remote);
    std::vector<Remote> remotes = storedRemotes();
    const auto former = std::ranges::find(remotes, formerName.isEmpty() ? remote.name : formerName, &Remote::name);
    if (const auto namesake = std::ranges::find(remotes, remote.name, &Remote::name);
        namesake != remotes.end() && namesake != former)
        throw Failure(badInput("remote-name-taken", Text::tr("Another machine is called `%1`.").args(remote.name)));
    (former == remotes.end() ? remotes.emplace_back() : *former) = remote;
    writeRemotes(remotes);
}

Remote storedRemote(const QString &name)
{
    QStringList names;
    for (const Remote &remote : storedRemotes()) {
        if (remote.name == name)
            return remote;
        names.append(remote.name);
    }
    throw Failure(
        badInput("unknown-remote", Text::tr("No machine is called `%1`.").args(name), suggestName(name, names)));
}

void forgetRemote(const QString &name)
{
    storedRemote(name);
    std::vector<Remote> remotes = storedRemotes();
    std::erase_if(remotes, [&name](const Remote &remote) { return remote.name == name; });
    writeRemotes(remotes);
}

} // namespace clatelier
