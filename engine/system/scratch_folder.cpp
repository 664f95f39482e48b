#include "system/scratch_folder.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <array>
#include <cctype>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <vector>

namespace clatelier {

namespace {

constexpr std::string_view randomPart = "XXXXXX";

/// With the computer's name, since a lock on a folder is not seen from another that shares it.
std::string scratchPrefix()
{
    std::array<char, 64> host = {};
    ::gethostname(host.data(), host.size() - 1);
    std::string name = host.data();
    std::erase_if(name, [](unsigned char letter) { return std::isalnum(letter) == 0; });
    return "clatelier-scratch-" + name + '-';
}

Descriptor openFolder(int parent, const std::string &name)
{
    return Descriptor(::openat(parent, name.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

std::vector<std::string> namesIn(const Descriptor &folder)
{
    std::vector<std::string> names;
    const std::unique_ptr<DIR, int (*)(DIR *)> listing(::fdopendir(::fcntl(folder.number(), F_DUPFD_CLOEXEC, 0)),
                                                       ::closedir);
    while (const dirent *entry = listing ? ::readdir(listing.get()) : nullptr) {
        if (const std::string_view name = entry->d_name; name != "." && name != "..")
            names.emplace_back(name);
    }
    return names;
}

/// By descriptors, so that a program that still runs there cannot lead it elsewhere by swapping in a link.
void removeEntry(int parent, const std::string &name, int depthLeft = 256)
{
    if (::unlinkat(parent, name.c_str(), 0) == 0 || errno == ENOENT || depthLeft == 0)
        return;
    ::fchmodat(parent, name.c_str(), S_IRWXU, AT_SYMLINK_NOFOLLOW);
    if (const Descriptor folder = openFolder(parent, name); folder.isOpen()) {
        for (const std::string &inner : namesIn(folder))
            removeEntry(folder.number(), inner, depthLeft - 1);
    }
    ::unlinkat(parent, name.c_str(), AT_REMOVEDIR);
}

} // namespace

std::string systemTemporaryFolder()
{
    const char *chosen = std::getenv("TMPDIR");
    std::error_code error;
    const std::filesystem::path folder = std::filesystem::canonical(chosen == nullptr ? "" : chosen, error);
    return error ? "/tmp" : folder.string();
}

ScratchFolder::ScratchFolder(const std::string &parent)
{
    clearOrphanedScratch(parent);
    // Until it is locked, another process may take it for an orphan.
    for (;;) {
        std::string path = parent + '/' + scratchPrefix() + std::string(randomPart);
        const int lock = ::mkdtemp(path.data()) == nullptr ? -2 : ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
        if (lock == -1 && errno == ENOENT)
            continue;
        if (lock < 0) {
            m_error = {errno, std::generic_category()};
            return;
        }
        m_lock = Descriptor(lock);
        const bool isTaken = ::flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
        if (!isTaken && ::access(path.c_str(), F_OK) == 0) {
            m_path = std::move(path);
            return;
        }
    }
}

ScratchFolder::~ScratchFolder()
{
    if (!m_path.empty())
        removeEntry(AT_FDCWD, m_path);
}

bool ScratchFolder::keepAs(const std::string &path)
{
    if (std::rename(m_path.c_str(), path.c_str()) != 0)
        return false;
    m_path.clear();
    return true;
}

void clearOrphanedScratch(const std::string &parent)
{
    const Descriptor above(::open(parent.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    const std::string prefix = scratchPrefix();
    for (const std::string &name : namesIn(above)) {
        if (!name.starts_with(prefix) || name.size() != prefix.size() + randomPart.size())
            continue;
        const Descriptor folder = openFolder(above.number(), name);
        struct stat status = {};
        if (::fstat(folder.number(), &status) == 0 && status.st_uid == ::geteuid() &&
            ::flock(folder.number(), LOCK_EX | LOCK_NB) == 0)
            removeEntry(above.number(), name);
    }
}

} // namespace clatelier
