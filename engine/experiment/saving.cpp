#include "experiment/saving.h"

#include "experiment/files.h"
#include "system/disk_room.h"

#include <QDir>
#include <QSaveFile>

#include <cerrno>
#include <filesystem>
#include <list>

namespace clatelier {

namespace {

/// A new file beside the old one, which takes its place only in commit().
class Replacement : public QSaveFile
{
public:
    Replacement(const QString &path, const std::function<void(QIODevice &)> &fill) : QSaveFile(path)
    {
        // It would put a plain file in the place of a device or a pipe.
        if (const QFileInfo old(path); old.exists() && !old.isFile()) {
            Finding finding = notSaved(path);
            finding.explanation = Text::tr("%1 is a folder or a device, not a file.").args(path);
            throw Failure(finding);
        }
        if (!open(QIODevice::WriteOnly))
            refuse(errorString());
        try {
            fill(*this);
        } catch (const Failure &) {
            // Whoever wrote may have taken the disk's fault for one of its own.
            if (m_cause == 0)
                throw;
        }
        // commit() overlooks a failure of its own last flush, and would put half a file in place.
        if (m_cause == 0 && !flush())
            m_cause = errno;
        if (m_cause != 0)
            refuse(qt_error_string(m_cause));
    }

    void putInPlace()
    {
        if (!commit())
            refuse(errorString());
    }

protected:
    /// Of a write that stops half way, Qt does not keep the cause.
    qint64 writeData(const char *data, qint64 size) override
    {
        errno = 0;
        const qint64 written = QSaveFile::writeData(data, size);
        if (written != size && m_cause == 0)
            m_cause = errno != 0 ? errno : EIO;
        return written;
    }

private:
    [[noreturn]] void refuse(const QString &cause) const { throw Failure(notSaved(fileName()).quoting(cause)); }

    int m_cause = 0;
};

auto writerOf(QByteArrayView bytes)
{
    return [bytes](QIODevice &file) { file.write(bytes.data(), bytes.size()); };
}

} // namespace

Finding notSaved(const QString &path)
{
    return badInput("unwritable-file", Text::tr("%1 could not be saved.").args(path),
                    Text::tr("What was there is untouched. Choose another folder, or make room."));
}

Finding noRoomIn(const QString &folder, std::error_code cause)
{
    return badInput("no-scratch-folder",
                    Text::tr("Clatelier needs the folder %1, but it is full or read-only.").args(folder),
                    Text::tr("Make room or allow writing there, and try again."))
        .quoting(qt_error_string(cause.value()));
}

void saveFile(const QString &path, const std::function<void(QIODevice &)> &write)
{
    Replacement(path, write).putInPlace();
}

void writeFile(const QString &path, QByteArrayView bytes)
{
    saveFile(path, writerOf(bytes));
}

void saveFiles(const std::map<QString, QByteArray> &files)
{
    std::list<Replacement> replacements;
    for (const auto &[path, bytes] : files)
        replacements.emplace_back(path, writerOf(bytes));
    for (Replacement &replacement : replacements)
        replacement.putInPlace();
}

void requireWritable(const QString &path)
{
    const Replacement trial(path, writerOf(" "));
}

void requireRoomIn(const QString &folder)
{
    if (const std::error_code cause = whyNoRoomIn(QFile::encodeName(folder).toStdString()))
        throw Failure(noRoomIn(folder, cause));
}

void makeFolder(const QString &folder)
{
    // QDir does not pass on what the system said.
    std::error_code cause;
    std::filesystem::create_directories(QFile::encodeName(folder).toStdString(), cause);
    if (cause) {
        throw Failure(badInput("unwritable-file", Text::tr("The folder %1 could not be made.").args(folder))
                          .quoting(qt_error_string(cause.value())));
    }
}

} // namespace clatelier
