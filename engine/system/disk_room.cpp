#include "system/disk_room.h"

#include "system/descriptor.h"

#include <fcntl.h>

#include <cerrno>
#include <cstdlib>

namespace clatelier {

std::error_code whyNoRoomIn(const std::string &folder, std::uint64_t bytes)
{
    Descriptor probe(::open(folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, 0600));
    // Network file systems have no nameless files.
    if (std::string path = folder + "/.probe-XXXXXX"; !probe.isOpen()) {
        const int named = ::mkostemp(path.data(), O_CLOEXEC);
        if (named < 0)
            return {errno, std::generic_category()};
        probe = Descriptor(named);
        ::unlink(path.c_str());
    }
    const int error = ::posix_fallocate(probe.number(), 0, static_cast<off_t>(bytes));
    return {error == ENOSPC || error == EDQUOT || error == EFBIG ? error : 0, std::generic_category()};
}

} // namespace clatelier
