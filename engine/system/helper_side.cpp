#include "system/helper_side.h"

#include "system/carried.h"
#include "system/machine.h"
#include "system/scratch_folder.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <thread>

namespace clatelier {

namespace {

// PR_SET_PDEATHSIG would not do: it fires when the parent's thread ends, and not at all behind ssh.
[[noreturn]] void endWithClient(int input)
{
    pollfd watched = {input, POLLRDHUP, 0};
    while (::poll(&watched, 1, -1) < 0 && errno == EINTR) {
    }
    if (::getpgrp() == ::getpid())
        ::kill(0, SIGKILL);
    ::_exit(0);
}

} // namespace

Channel adoptStandardStreams(bool shareMemory)
{
    const int input = ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3);
    const int output = ::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3);
    const int nothing = ::open("/dev/null", O_RDONLY | O_CLOEXEC);
    ::dup2(nothing, STDIN_FILENO);
    ::close(nothing);
    ::dup2(STDERR_FILENO, STDOUT_FILENO);

    // A learner's kernel crashes often, and each core file would hold all the buffers.
    const rlimit noCoreFiles = {0, 0};
    ::setrlimit(RLIMIT_CORE, &noCoreFiles);

    std::thread(endWithClient, input).detach();
    return {input, output, shareMemory};
}

void becomeDistant()
{
    std::cout << distantGreeting << std::flush;
    const pid_t child = ::fork();
    if (child <= 0) {
        ::setpgid(0, 0);
        ::prctl(PR_SET_PDEATHSIG, SIGKILL);
        return;
    }
    int status = 0;
    while (::waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    // Slurm ends a job with SIGTERM, which is no crash.
    if (!WIFSIGNALED(status) || (WTERMSIG(status) != SIGALRM && WTERMSIG(status) != SIGTERM))
        std::cerr << '\n' << distantEnding << endingOf(status) << '\n';
    ::_exit(0);
}

void endAfter(std::chrono::seconds time)
{
    ::alarm(static_cast<unsigned>(time.count()));
}

void limitMemory([[maybe_unused]] std::uint64_t bytes)
{
    // AddressSanitizer reserves terabytes for its own use.
#ifndef CLATELIER_SANITIZED
    const rlimit limit = {bytes, bytes};
    ::setrlimit(RLIMIT_DATA, &limit);
#endif
}

std::string withOnlyDriver(const std::string &library, const std::function<void()> &initialiseLoader)
{
    if (const std::string linker = linkerFolderFor(library); !linker.empty())
        ::setenv(linkerVariable, linker.c_str(), 1);
    // The loader would skip a broken library in silence.
    if (::dlopen(library.c_str(), RTLD_LAZY | RTLD_LOCAL) == nullptr)
        return ::dlerror();

    // A folder of .icd files is the one way of choosing that both ocl-icd and Khronos's loader honour.
    const ScratchFolder folder;
    if (!folder.error() && std::ofstream(folder.path() + "/driver.icd") << library << '\n' << std::flush) {
        ::setenv("OCL_ICD_VENDORS", (folder.path() + '/').c_str(), 1);
        ::unsetenv("OCL_ICD_FILENAMES");
    } else {
        // On a full disk, each of the two is told in its own way.
        ::setenv("OCL_ICD_VENDORS", library.c_str(), 1);
        ::setenv("OCL_ICD_FILENAMES", library.c_str(), 1);
    }
    initialiseLoader();
    return {};
}

void *loadSymbol(const std::string &library, const char *symbol)
{
    void *handle = ::dlopen(library.c_str(), RTLD_NOW | RTLD_LOCAL);
    void *address = handle == nullptr ? nullptr : ::dlsym(handle, symbol);
    if (address == nullptr)
        throw std::runtime_error(::dlerror());
    return address;
}

} // namespace clatelier
