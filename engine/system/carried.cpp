#include "system/carried.h"

#include "system/machine.h"

#include <array>
#include <filesystem>

namespace clatelier {

std::string carriedPath(Carried part)
{
    // In the order of Carried.
    static constexpr std::array paths = {"",
                                         "/bin/bwrap",
                                         "/clang/include",
                                         "/fonts",
                                         "/opencl/include",
                                         "/opencl/lib",
                                         "/lib/pocl/libpocl.so.2",
                                         "/linker",
                                         "/lib/liboclgrind-rt-icd.so"};
    const std::string path = helperPath("carried") + paths.at(static_cast<std::size_t>(part));
    std::error_code error;
    return std::filesystem::exists(path, error) ? path : std::string();
}

std::string linkerFolderFor(const std::string &driver)
{
    return !driver.empty() && driver == carriedPath(Carried::Pocl) ? carriedPath(Carried::PoclLinker) : std::string();
}

} // namespace clatelier
