#include "system/folder_sync.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

namespace clatelier {

std::error_code syncFolder(const std::string &path)
{
    const int folder = ::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return {errno, std::generic_category()};
    // EINVAL: this file system has no such thing.
    const int error = ::fsync(folder) == 0 || errno == EINVAL ? 0 : errno;
    ::close(folder);
    return {error, std::generic_category()};
}

} // namespace clatelier
