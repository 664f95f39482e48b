#include "system/machine.h"

#include <sys/wait.h>
#include <unistd.h>

#include <cstring>
#include <filesystem>

namespace clatelier {

std::uint64_t physicalMemoryBytes()
{
    static const std::uint64_t bytes =
        static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES)) * static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE));
    return bytes;
}

unsigned currentUserId()
{
    return ::geteuid();
}

std::string endingOf(int status)
{
    if (!WIFSIGNALED(status))
        return "exit status " + std::to_string(WEXITSTATUS(status));
    const char *name = ::sigabbrev_np(WTERMSIG(status));
    return name != nullptr ? std::string("SIG") + name : "signal " + std::to_string(WTERMSIG(status));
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
