#include "editor/recovery_store.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace clatelier {

namespace {

constexpr int recoveryFormat = 1;

QByteArray encodeSnapshot(const DocumentSnapshot &snapshot)
{
    const TextFormat &format = snapshot.content.format;
    return QJsonDocument(QJsonObject{{u"format"_s, recoveryFormat},
                                     {u"path"_s, snapshot.path},
                                     {u"has_file"_s, snapshot.hasFile},
                                     {u"text"_s, snapshot.content.text},
                                     {u"encoding"_s, QString::fromLatin1(format.encoding)},
                                     {u"byte_order_mark"_s, format.hasByteOrderMark},
                                     {u"line_end"_s, format.lineEnd},
                                     {u"disk_digest"_s, QString::fromLatin1(snapshot.diskDigest)},
                                     {u"attachment"_s, snapshot.attachment},
                                     {u"attachment_unsaved"_s, snapshot.isAttachmentUnsaved}})
        .toJson();
}

std::optional<DocumentSnapshot> decodeSnapshot(const QJsonObject &json)
{
    const TextFormat format{json["encoding"_L1].toString().toLatin1(), json["byte_order_mark"_L1].toBool(),
                            json["line_end"_L1].toString()};
    const QString path = json["path"_L1].toString();
    if (json["format"_L1].toInt() != recoveryFormat || !json["text"_L1].isString() || !QDir::isAbsolutePath(path) ||
        format.encoding.isEmpty() || !QStringList{u"\n"_s, u"\r\n"_s, u"\r"_s}.contains(format.lineEnd))
        return std::nullopt;
    return DocumentSnapshot{path,
                            json["has_file"_L1].toBool(),
                            {json["text"_L1].toString(), format},
                            json["disk_digest"_L1].toString().toLatin1(),
                            json["attachment"_L1].toString(),
                            json["attachment_unsaved"_L1].toBool()};
}

} // namespace

QString RecoveryStore::folder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"_L1;
}

QString RecoveryStore::newId()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

RecoveryStore::RecoveryStore(std::function<void(const Finding &)> report) : m_report(std::move(report))
{
    m_writer.setMaxThreadCount(1);
}

RecoveryStore::~RecoveryStore()
{
    finishWriting();
}

QString RecoveryStore::fileOf(const QString &id) const
{
    return m_folder + u'/' + id + ".json"_L1;
}

bool RecoveryStore::lock(const QString &id)
{
    auto file = std::make_unique<QLockFile>(m_folder + u'/' + id + ".lock"_L1);
    // A lock goes stale when its process ends, and never by age.
    file->setStaleLockTime(0);
    return file->tryLock(0) && m_locks.emplace(id, std::move(file)).second;
}

void RecoveryStore::keep(const QString &id, const DocumentSnapshot &snapshot)
{
    m_writer.start([this, id, snapshot] {
        QString cause;
        try {
            if (QDir().mkpath(m_folder) && (m_locks.contains(id) || lock(id))) {
                writeFile(fileOf(id), encodeSnapshot(snapshot));
                m_isFailing = false;
                return;
            }
        } catch (const Failure &failure) {
            cause = failure.finding().ownWords;
        }
        if (std::exchange(m_isFailing, true))
            return;
        const Finding finding = badInput("autosave-failed", Text::tr("Autosave cannot write to %1.").args(m_folder),
                                         Text::tr("A crash would lose unsaved edits, so save often."));
        QMetaObject::invokeMethod(
            this, [this, finding, cause] { m_report(finding.quoting(cause).asWarning()); }, Qt::QueuedConnection);
    });
}

void RecoveryStore::forget(const QString &id)
{
    m_writer.start([this, id] {
        if (m_locks.contains(id)) {
            QFile::remove(fileOf(id));
            m_locks.erase(id);
        }
    });
}

RecoveryStore::Leftovers RecoveryStore::claim()
{
    finishWriting();
    Leftovers leftovers;
    QStringList ids;
    for (const QFileInfo &file :
         QDir(m_folder).entryInfoList({u"*.json"_s, u"*.lock"_s}, QDir::Files, QDir::Time | QDir::Reversed))
        ids.append(file.completeBaseName());
    ids.removeDuplicates();
    for (const QString &id : std::as_const(ids)) {
        if (!m_locks.contains(id) && lock(id))
            claim(id, leftovers);
    }
    return leftovers;
}

void RecoveryStore::claim(const QString &id, Leftovers &leftovers)
{
    // A program that is killed in the middle of a write leaves its temporary file.
    for (const QString &name : QDir(m_folder).entryList({id + ".json.??????"_L1}, QDir::Files))
        QDir(m_folder).remove(name);

    QFile file(fileOf(id));
    const QJsonObject json = QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : "").object();
    if (auto snapshot = decodeSnapshot(json)) {
        leftovers.documents.emplace_back(id, std::move(*snapshot));
        return;
    }
    if (json["format"_L1].toInt() > recoveryFormat) {
        leftovers.problems.push_back(
            badInput("newer-autosave", Text::tr("A newer Clatelier left unsaved work in %1.").args(file.fileName()),
                     Text::tr("Start that version to get it back.")));
    } else if (file.exists()) {
        file.rename(m_folder + u'/' + id + ".damaged"_L1);
        leftovers.problems.push_back(
            badInput("damaged-autosave", Text::tr("An autosaved document is damaged and could not be recovered."),
                     Text::tr("It was set aside as %1, where a text editor may still show some of your code.")
                         .args(file.fileName())));
    }
    m_locks.erase(id);
}

} // namespace clatelier
