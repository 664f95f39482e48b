#include "experiment/files.h"

#include "findings/finding.h"

#include <QDir>

namespace clatelier {

QByteArray readFile(const QString &path, qint64 sizeLimit)
{
    const auto refuse = [&path](const char *id, const Text &title, const QString &cause = {}) {
        return Failure(badInput(id, title).quoting(cause));
    };
    const QFileInfo info(path);
    if (!info.exists()) {
        // To TOML, "data\table.csv" has a tab in it.
        const bool hasEscape = std::ranges::any_of(path, [](QChar letter) { return letter < u' '; });
        throw Failure(badInput("missing-file", Text::tr("There is no file %1.").args(path),
                               hasEscape ? Text::tr("In a path, write `/` in place of each backslash.") : Text()));
    }
    if (!info.isFile())
        throw refuse("unreadable-file", Text::tr("%1 is a folder or a device, not a file.").args(path));
    const auto checkSize = [&](qint64 size) {
        if (size > sizeLimit) {
            throw refuse("file-too-large", Text::tr("%1 holds %2, and the limit for such a file is %3.")
                                               .args(path, Text::bytes(static_cast<std::uint64_t>(size)),
                                                     Text::bytes(static_cast<std::uint64_t>(sizeLimit))));
        }
    };
    checkSize(info.size());
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(info.size()) : QByteArray();
    // A file may still be growing, and those under /proc state no size.
    for (QByteArray more; file.isOpen() && !(more = file.read(qint64{1} << 14)).isEmpty();)
        checkSize(bytes.append(more).size());
    if (file.error() != QFileDevice::NoError)
        throw refuse("unreadable-file", Text::tr("%1 cannot be read.").args(path), file.errorString());
    return bytes;
}

TextFile readTextFile(const QString &path, const QByteArray &codePage)
{
    TextFile file = decodeText(readFile(path, largestTextFile), codePage);
    if (file.text.contains(QChar::Null))
        throw Failure(badInput("not-text", Text::tr("%1 is not a text file.").args(path)));
    return file;
}

QString pathBeside(const QString &file, const QString &path)
{
    // A backslash is how Windows users write a folder; in a real name it is far rarer.
    const QDir folder = file.isEmpty() ? QDir() : QFileInfo(file).absoluteDir();
    return QDir::cleanPath(folder.absoluteFilePath(QString(path).replace(u'\\', u'/')));
}

} // namespace clatelier
