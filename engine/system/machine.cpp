#include "system/machine.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <fstream>

namespace clatelier {

std::uint64_t physicalMemoryBytes()
{
    static const std::uint64_t bytes =
        static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES)) * static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE));
    return bytes;
}

std::uint64_t usableMemoryBytes()
{
    static const std::uint64_t bytes = [] {
        std::uint64_t least = physicalMemoryBytes();
        for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
            if (rlimit limit = {}; ::getrlimit(resource, &limit) == 0)
                least = std::min<std::uint64_t>(least, limit.rlim_cur);
        }
        // Each control group above ours has its say too.
        std::ifstream groups("/proc/self/cgroup");
        for (std::string line; std::getline(groups, line);) {
            const bool isUnified = line.starts_with("0::");
            if (!isUnified && line.find(":memory:") == std::string::npos)
                continue;
            for (std::string group = line.substr(line.find(':', line.find(':') + 1) + 1) + '/'; !group.empty();) {
                group.resize(std::min(group.rfind('/'), group.size() - 1));
                std::ifstream file(isUnified ? "/sys/fs/cgroup" + group + "/memory.max"
                                             : "/sys/fs/cgroup/memory" + group + "/memory.limit_in_bytes");
                if (std::uint64_t limit = 0; file >> limit)
                    least = std::min(least, limit);
            }
        }
        return least;
    }();
    return bytes;
}

unsigned currentUserId()
{
    return ::geteuid();
}

std::string nameOfSignal(int signal)
{
    const char *name = ::sigabbrev_np(signal);
    return name != nullptr ? std::string("SIG") + name : "signal " + std::to_string(signal);
}

std::string endingOf(int status)
{
    if (!WIFSIGNALED(status))
        return "exit status " + std::to_string(WEXITSTATUS(status));
    return nameOfSignal(WTERMSIG(status));
}

std::string helperPath(const std::string &name)
{
    std::error_code error;
    return std::filesystem::read_symlink("/proc/self/exe", error).parent_path() / name;
}

bool isErrorOutputATerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

} // namespace clatelier
