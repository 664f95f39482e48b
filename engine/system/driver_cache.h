// Where PoCL keeps the kernels that it has built for us. Left to itself it never removes one, leaves a temporary
// file behind for each build, and offers no device where the home folder is read-only.
#pragma once

#include "system/scratch_folder.h"

#include <optional>

namespace clatelier {

inline constexpr std::size_t mostCachedPrograms = 1000;

/// Sets `POCL_CACHE_DIR` for the processes that this one starts, unless the user has.
class DriverCache
{
public:
    DriverCache();
    DriverCache(const DriverCache &) = delete;
    DriverCache &operator=(const DriverCache &) = delete;
    /// The last of its users to leave tidies it.
    ~DriverCache();

private:
    std::string m_folder;
    /// Each user holds a shared lock on this file.
    Descriptor m_users;
    /// Stands in where the usual folder has no room.
    std::optional<ScratchFolder> m_substitute;
};

/// Where the processes that this one starts will find it.
std::string driverCacheFolder();

} // namespace clatelier
