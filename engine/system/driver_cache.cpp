#include "system/driver_cache.h"

#include "system/disk_room.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>

#include <algorithm>
#include <filesystem>
#include <vector>

namespace clatelier {

namespace {

namespace fs = std::filesystem;

constexpr const char *cacheVariable = "POCL_CACHE_DIR";

std::string valueOfVariable(const char *name)
{
    const char *value = std::getenv(name);
    return value == nullptr ? "" : value;
}

std::string usersCacheFolder()
{
    const std::string chosen = valueOfVariable("XDG_CACHE_HOME");
    return chosen.starts_with('/') ? chosen : valueOfVariable("HOME") + "/.cache";
}

std::vector<fs::path> pathsIn(const fs::path &folder)
{
    std::vector<fs::path> paths;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error))
        paths.push_back(entry->path());
    return paths;
}

/// Each program has a folder two levels down, in which PoCL touches a file whenever it is used.
void dropOldPrograms(const fs::path &cache)
{
    std::error_code error;
    std::vector<std::pair<fs::file_time_type, fs::path>> programs;
    for (const fs::path &group : pathsIn(cache)) {
        for (const fs::path &program : pathsIn(group))
            programs.emplace_back(fs::last_write_time(program / "last_accessed", error), program);
    }
    std::ranges::sort(programs, std::greater());
    for (std::size_t index = mostCachedPrograms; index < programs.size(); ++index)
        fs::remove_all(programs[index].second, error);
}

void tidyCache(const fs::path &cache)
{
    std::error_code error;
    for (const fs::path &path : pathsIn(cache)) {
        if (path.filename().string().starts_with("temp"))
            fs::remove_all(path, error);
    }
    // Looking at every program would slow each short command down.
    const fs::file_time_type now = fs::file_time_type::clock::now();
    if (fs::last_write_time(cache / "users", error) < now - std::chrono::hours(1)) {
        dropOldPrograms(cache);
        fs::last_write_time(cache / "users", now, error);
    }
}

} // namespace

DriverCache::DriverCache()
{
    if (!valueOfVariable(cacheVariable).empty())
        return;
    m_folder = usersCacheFolder() + "/clatelier/pocl";
    std::error_code error;
    fs::create_directories(m_folder, error);
    m_users = Descriptor(::open((m_folder + "/users").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    constexpr int mostTries = 300;
    for (int tries = 0; tries < mostTries && ::flock(m_users.number(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
         ++tries)
        ::poll(nullptr, 0, 10);
    if (whyNoRoomIn(m_folder) && !whyNoRoomIn(systemTemporaryFolder()))
        m_substitute.emplace();
    const bool isReplaced = m_substitute && !m_substitute->error();
    ::setenv(cacheVariable, (isReplaced ? m_substitute->path() : m_folder).c_str(), 1);
}

DriverCache::~DriverCache()
{
    if (m_users.isOpen() && ::flock(m_users.number(), LOCK_EX | LOCK_NB) == 0)
        tidyCache(m_folder);
}

std::string driverCacheFolder()
{
    const std::string chosen = valueOfVariable(cacheVariable);
    return chosen.empty() ? usersCacheFolder() + "/pocl/kcache" : chosen;
}

} // namespace clatelier
