#include "system/machine.h"

#include <unistd.h>

#include <filesystem>

namespace clatelier {

std::uint64_t physicalMemoryBytes()
{
    static const std::uint64_t bytes =
        static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES)) * static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE));
    return bytes;
}

std::string helperPath(const std::string &name)
{
    std::error_code error;
    return std::filesystem::read_symlink("/proc/self/exe", error).parent_path() / name;
}

} // namespace clatelier
