#include "host/build_cache.h"

#include "experiment/files.h"
#include "findings/finding.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDateTime>
#include <QDir>
#include <QMap>
#include <QStandardPaths>

namespace clatelier {

namespace {

QString cachePath(const QString &name)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/clatelier/host/"_L1 + name;
}

QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

using InputHashes = QMap<QString, QByteArray>;

InputHashes hashesOf(const QStringList &inputs, const QString &folder)
{
    InputHashes hashes;
    for (const QString &input : inputs)
        hashes[input] = QCryptographicHash::hash(contentsOf(QDir(folder).filePath(input)), QCryptographicHash::Sha256);
    return hashes;
}

void markUsed(const QString &path)
{
    if (QFile file(path); file.open(QIODevice::ReadOnly))
        file.setFileTime(QDateTime::currentDateTimeUtc(), QFileDevice::FileModificationTime);
}

/// Leaves the `kept` most recently used of its ending. A full disk only costs the next build its time.
void store(const QString &name, const QByteArray &bytes, qsizetype kept)
{
    const QDir folder(cachePath({}));
    folder.mkpath(u"."_s);
    try {
        writeFile(folder.filePath(name), bytes);
    } catch (const Failure &) {
        return;
    }
    for (const QString &old : folder.entryList({"*."_L1 + QFileInfo(name).suffix()}, QDir::Files, QDir::Time).mid(kept))
        QFile::remove(folder.filePath(old));
}

} // namespace

QString cacheKeyOf(const QStringList &parts)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(parts.join(QChar::Null).toUtf8(), QCryptographicHash::Sha256).toHex());
}

std::optional<QString> fetchProgram(const QString &key, const QString &folder, const QString &target)
{
    const QString path = cachePath(key + ".program"_L1);
    QDataStream stream(contentsOf(path));
    InputHashes hashes;
    QString compilerOutput;
    QByteArray program;
    stream >> hashes >> compilerOutput >> program;
    if (stream.status() != QDataStream::Ok || hashes != hashesOf(hashes.keys(), folder))
        return std::nullopt;
    QFile file(target);
    if (!file.open(QIODevice::WriteOnly) || file.write(program) != program.size() || !file.flush() ||
        !file.setPermissions(file.permissions() | QFile::ExeOwner))
        return std::nullopt;
    markUsed(path);
    return compilerOutput;
}

void keepProgram(const QString &key, const QString &folder, const QStringList &inputs, const QString &program,
                 const QString &compilerOutput)
{
    constexpr qsizetype kept = 100;
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << hashesOf(inputs, folder) << compilerOutput << contentsOf(program);
    store(key + ".program"_L1, bytes, kept);
}

QString fetchPrecompiledHeader(const QString &key)
{
    const QString header = cachePath(key + ".h"_L1);
    if (!QFile::exists(header) || !QFile::exists(header + ".gch"_L1))
        return {};
    markUsed(header);
    markUsed(header + ".gch"_L1);
    return header;
}

void keepPrecompiledHeader(const QString &key, const QString &header, const QString &precompiled)
{
    // Each takes up to a hundred megabytes.
    constexpr qsizetype kept = 4;
    store(key + ".h"_L1, contentsOf(header), kept);
    store(key + ".h.gch"_L1, contentsOf(precompiled), kept);
}

} // namespace clatelier
