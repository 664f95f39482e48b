#include "sandbox/bubblewrap.h"

#include "system/carried.h"
#include "system/machine.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>
#include <sstream>

namespace clatelier {

namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

constexpr std::uint64_t temporaryBytes = std::uint64_t{256} << 20U;

constexpr const char *readOnlyMount = "--ro-bind-try";

bool liesInMountedFolder(const Words &options, const std::string &path)
{
    return std::ranges::adjacent_find(options, [&path](const std::string &option, const std::string &folder) {
               return option == readOnlyMount && path.starts_with(folder.ends_with('/') ? folder : folder + '/');
           }) != options.end();
}

void addReadable(Words &options, std::string path)
{
    // All of a mounted folder is there already, and nothing can be mounted on a link in it. Only where that leads may
    // be missing.
    if (std::error_code error; liesInMountedFolder(options, path))
        path = fs::weakly_canonical(path, error);
    if (!path.empty() && !liesInMountedFolder(options, path))
        options.insert(options.end(), {readOnlyMount, path, path});
}

Words entriesStartingWith(const char *folder, std::string_view start)
{
    Words paths;
    std::error_code error;
    for (const fs::directory_entry &entry : fs::directory_iterator(folder, error)) {
        if (entry.path().filename().string().starts_with(start))
            paths.push_back(entry.path());
    }
    return paths;
}

bool holdsHome(const fs::path &folder)
{
    const char *variable = std::getenv("HOME");
    std::error_code error;
    const fs::path below = fs::weakly_canonical(variable != nullptr ? variable : "/home", error)
                               .lexically_relative(fs::weakly_canonical(folder, error));
    return !below.empty() && *below.begin() != "..";
}

void addSystem(Words &options)
{
    for (const char *path : {"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"}) {
        std::error_code error;
        if (fs::is_symlink(path, error))
            options.insert(options.end(), {"--symlink", fs::read_symlink(path, error), path});
        else
            addReadable(options, path);
    }
    // Not all of /etc, whose secrets a program that root has started could read. Drivers count the cores in /sys.
    for (const char *path : {"/etc/alternatives", "/etc/OpenCL", "/etc/localtime", "/sys/devices/system"})
        addReadable(options, path);
    for (const std::string &path : entriesStartingWith("/etc", "ld.so."))
        addReadable(options, path);
}

void addOwnPrograms(Words &options)
{
    for (const std::string_view start : {"clatelier-", "libclatelier-"}) {
        for (const std::string &path : entriesStartingWith(helperPath({}).c_str(), start))
            addReadable(options, path);
    }
    addReadable(options, carriedPath(Carried::Everything));
    const char *variable = std::getenv("LD_LIBRARY_PATH");
    std::istringstream folders(variable != nullptr ? variable : "");
    for (std::string folder; std::getline(folders, folder, ':');) {
        if (folder.starts_with('/') && !holdsHome(folder))
            addReadable(options, folder);
    }
}

void addGraphicsCards(Words &options)
{
    addReadable(options, "/sys");
    for (const std::string_view start : {"dri", "dxg", "kfd", "nvidia"}) {
        for (const std::string &path : entriesStartingWith("/dev", start))
            options.insert(options.end(), {"--dev-bind-try", path, path});
    }
    for (const std::string_view start : {"amdgpu", "intel", "rocm"}) {
        for (const std::string &path : entriesStartingWith("/opt", start))
            addReadable(options, path);
    }
}

/// People keep passwords and tokens in variables, so only those of drivers and languages go in.
void addEnvironment(Words &options)
{
    static constexpr auto passed = std::to_array<std::string_view>(
        {"ASAN_", "CLATELIER_", "COMPILER_PATH=", "CUDA_VISIBLE_DEVICES=", "LANG=", "LC_", "LD_LIBRARY_PATH=",
         "OCL_ICD_", "OCLGRIND_", "OPENCL_", "POCL_", "PYOPENCL_", "PYTHON", "ROCR_VISIBLE_DEVICES=", "RUSTICL_"});
    options.insert(options.end(), {"--setenv", "PATH", "/usr/local/bin:/usr/bin:/bin", "--setenv", "HOME", "/tmp"});
    for (char *const *entry = environ; *entry != nullptr; ++entry) {
        const std::string text = *entry;
        const std::size_t sign = text.find('=');
        // A cache that outlived the sandbox could hand one person's code to the next.
        if (sign != std::string::npos && !text.starts_with("POCL_CACHE_DIR=") &&
            std::ranges::any_of(passed, [&text](std::string_view start) { return text.starts_with(start); }))
            options.insert(options.end(), {"--setenv", text.substr(0, sign), text.substr(sign + 1)});
    }
}

} // namespace

std::vector<std::string> bubblewrapOptions(const SandboxGrant &grant)
{
    Words options = {"--unshare-all", "--unshare-user", "--die-with-parent", "--new-session", "--cap-drop", "ALL"};
    options.insert(options.end(), {"--proc", "/proc", "--dev", "/dev"});
    for (const char *folder : {"/tmp", "/dev/shm"})
        options.insert(options.end(), {"--size", std::to_string(temporaryBytes), "--tmpfs", folder});
    addSystem(options);
    addOwnPrograms(options);
    if (grant.hasGraphicsCards)
        addGraphicsCards(options);
    for (const std::string &path : grant.readable) {
        if (!holdsHome(path))
            addReadable(options, path);
    }
    for (const std::string &path : grant.writable)
        options.insert(options.end(), {"--bind", path, path});
    // These two are in memory, and have no size of their own.
    options.insert(options.end(), {"--remount-ro", "/dev", "--remount-ro", "/"});
    options.insert(options.end(), {"--chdir", grant.workingFolder.empty() ? "/tmp" : grant.workingFolder});
    addEnvironment(options);
    return options;
}

} // namespace clatelier
