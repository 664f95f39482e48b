// A folder for work in progress, which goes with this object or, after a kill, at the next start.
#pragma once

#include "system/scratch_folder.h"

#include <QString>

namespace clatelier {

class TemporaryFolder
{
public:
    /// In the system's temporary folder unless another is given. Throws a Failure if that is full or read-only.
    explicit TemporaryFolder(const QString &parent = {});

    [[nodiscard]] const QString &path() const { return m_path; }
    [[nodiscard]] QString filePath(const QString &name) const { return m_path + u'/' + name; }
    /// Throws a Failure if the disk has filled up since. A compiler or a program that fails seldom says so itself.
    void requireRoom() const;
    /// Gives it a name under which it stays. Returns whether it could.
    bool keepAs(const QString &path);

private:
    ScratchFolder m_folder;
    QString m_path;
};

} // namespace clatelier
