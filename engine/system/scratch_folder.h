// A temporary folder that does not outlive its owner for long, even one that is killed.
#pragma once

#include "system/descriptor.h"

#include <string>
#include <system_error>

namespace clatelier {

/// `TMPDIR`, or else `/tmp`.
std::string systemTemporaryFolder();

/// Its owner holds a lock on it, which the system gives up when that process ends, however it does.
class ScratchFolder
{
public:
    /// Clears the orphans in `parent` first.
    explicit ScratchFolder(const std::string &parent = systemTemporaryFolder());
    ScratchFolder(const ScratchFolder &) = delete;
    ScratchFolder &operator=(const ScratchFolder &) = delete;
    ~ScratchFolder();

    /// Empty if it could not be made.
    [[nodiscard]] const std::string &path() const { return m_path; }
    [[nodiscard]] std::error_code error() const { return m_error; }
    /// Gives it a name under which it stays. Returns whether it could.
    bool keepAs(const std::string &path);

private:
    std::string m_path;
    std::error_code m_error;
    Descriptor m_lock;
};

/// Removes the scratch folders of this user and this computer that nobody holds. It follows no link.
void clearOrphanedScratch(const std::string &parent = systemTemporaryFolder());

} // namespace clatelier
