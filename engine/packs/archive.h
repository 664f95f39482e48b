// Zip archives, read into memory one file at a time and never past a limit.
#pragma once

#include "findings/finding.h"

#include <QStringList>

#include <map>
#include <memory>

namespace clatelier {

/// Files by their paths, with `/` between folders.
using FileTree = std::map<QString, QByteArray>;

inline constexpr qint64 mostFilesInArchive = 100'000;

/// Its calls throw a Failure that names it.
class Archive
{
public:
    explicit Archive(const QString &path);
    /// One that lies inside another.
    Archive(QByteArray bytes, const QString &name);
    Archive(const Archive &) = delete;
    Archive &operator=(const Archive &) = delete;
    ~Archive();

    /// Its files, without folders. None is absolute or has a `..`: such an archive is refused when it is opened.
    [[nodiscard]] QStringList files() const;
    /// Goes by the bytes that come out too, since the size that is stated may be false. A link gives its own text.
    [[nodiscard]] QByteArray read(const QString &file, qint64 limit) const;

private:
    struct State;

    void list();

    std::unique_ptr<State> m_state;
};

/// The same files always give the same bytes.
QByteArray zipped(const FileTree &files);

/// What file managers add by themselves: `.DS_Store`, `__MACOSX` and all else that is hidden.
bool isClutter(const QString &path);

} // namespace clatelier
