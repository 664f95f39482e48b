// clatelier-sandbox [--read PATH]… [--write PATH]… [--in FOLDER] [--gpu] -- COMMAND…: runs it under bubblewrap, and
// ends it if it takes too much memory, starts too many processes, or outlives the program that asked for it.
#include "sandbox/bubblewrap.h"
#include "system/carried.h"
#include "system/child_process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <span>
#include <system_error>

namespace clatelier {

namespace {

constexpr std::size_t mostProcesses = 64;
constexpr timespec watchPeriod = {0, 50'000'000};
constexpr int firstSignalStatus = 128;

/// Memory is left to the watch: drivers reserve far more of it than they use.
void limitEachProcess()
{
    const auto limit = [](int resource, rlim_t most) {
        const rlimit both = {most, most};
        ::setrlimit(resource, &both);
    };
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_FSIZE, sandboxMemoryBytes());
    std::ofstream("/proc/self/oom_score_adj") << "1000";
}

[[noreturn]] void endBy(int signal)
{
    std::signal(signal, SIG_DFL); // NOLINT(cert-err33-c): SIGKILL has no handler to reset
    std::raise(signal);           // NOLINT(cert-err33-c): it returns only where the signal is not fatal
    std::_Exit(firstSignalStatus + signal);
}

class Sandbox
{
public:
    Sandbox(const SandboxGrant &grant, const std::vector<std::string> &command)
    {
        Pipe report;
        start(grant, command, std::exchange(report.writing, {}));
        std::string said;
        for (char next = 0; ::read(report.reading.number(), &next, 1) == 1 && next != '}';)
            said += next;
        const std::string_view key = "\"child-pid\":";
        if (const std::size_t at = said.find(key); at != std::string::npos)
            m_firstProcess = "/proc/" + std::to_string(std::stol(said.substr(at + key.size())));
    }

    /// Leaving is enough to end the sandbox, since bubblewrap dies with its parent.
    [[noreturn]] void watch(pid_t client) const
    {
        sigset_t childEnded;
        ::sigemptyset(&childEnded);
        ::sigaddset(&childEnded, SIGCHLD);
        ::sigprocmask(SIG_BLOCK, &childEnded, nullptr);
        int status = 0;
        while (::waitpid(m_bubblewrap, &status, WNOHANG) == 0) {
            if (::sigtimedwait(&childEnded, nullptr, &watchPeriod) < 0 && (::getppid() != client || isOverLimit()))
                endBy(SIGKILL);
        }
        // Bubblewrap tells of a signal as a shell does.
        const int code = WIFSIGNALED(status) ? firstSignalStatus + WTERMSIG(status) : WEXITSTATUS(status);
        if (code > firstSignalStatus && code <= firstSignalStatus + SIGTERM)
            endBy(code - firstSignalStatus);
        std::_Exit(code);
    }

private:
    void start(const SandboxGrant &grant, const std::vector<std::string> &command, const Descriptor &report)
    {
        ::fcntl(report.number(), F_SETFD, 0);
        std::vector<std::string> words = bubblewrapOptions(grant);
        words.insert(words.begin(), {"bwrap", "--info-fd", std::to_string(report.number())});
        words.emplace_back("--");
        words.insert(words.end(), command.begin(), command.end());
        const std::vector<char *> arguments = pointersTo(words);
        // Not --clearenv: bubblewrap's own process is in the sandbox too, where its variables could be read.
        std::array<char *, 1> noVariables = {nullptr};
        const auto spawn = [&](const std::string &program) {
            return ::posix_spawnp(&m_bubblewrap, program.c_str(), nullptr, nullptr, arguments.data(),
                                  noVariables.data());
        };
        // The system's comes first, since some systems grant user namespaces to that one alone.
        int error = spawn("bwrap");
        if (const std::string carried = carriedPath(Carried::Bubblewrap); error != 0 && !carried.empty())
            error = spawn(carried);
        if (error != 0)
            throw std::system_error(error, std::generic_category(), "bwrap");
    }

    [[nodiscard]] bool isOverLimit() const
    {
        std::error_code error;
        // Until it is set up, its first process still sees our own /proc.
        if (m_firstProcess.empty() || std::filesystem::equivalent(m_firstProcess + "/root/proc", "/proc", error) ||
            error)
            return false;
        std::size_t processes = 0;
        std::uint64_t pages = 0;
        for (std::filesystem::directory_iterator entry(m_firstProcess + "/root/proc", error), end;
             !error && entry != end; entry.increment(error)) {
            std::uint64_t mapped = 0;
            std::uint64_t resident = 0;
            if (std::ifstream(entry->path() / "statm") >> mapped >> resident) {
                ++processes;
                pages += resident;
            }
        }
        const bool isTooLarge = pages * static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE)) > sandboxMemoryBytes();
        if (isTooLarge)
            std::cerr << "clatelier-sandbox: more than " << (sandboxMemoryBytes() >> 20U) << " MiB of memory\n";
        else if (processes > mostProcesses)
            std::cerr << "clatelier-sandbox: more than " << mostProcesses << " processes\n";
        return isTooLarge || processes > mostProcesses;
    }

    pid_t m_bubblewrap = 0;
    /// Its folder in /proc, through which the sandbox's own /proc can be read.
    std::string m_firstProcess;
};

} // namespace

} // namespace clatelier

int main(int argc, char **argv)
{
    const pid_t client = ::getppid();
    const std::span<char *> arguments(argv, static_cast<std::size_t>(argc));
    clatelier::SandboxGrant grant;
    std::size_t index = 1;
    for (; index + 1 < arguments.size(); ++index) {
        const std::string_view argument = arguments[index];
        if (argument == "--read")
            grant.readable.emplace_back(arguments[++index]);
        else if (argument == "--write")
            grant.writable.emplace_back(arguments[++index]);
        else if (argument == "--in")
            grant.workingFolder = arguments[++index];
        else if (argument == "--gpu")
            grant.hasGraphicsCards = true;
        else
            break;
    }
    if (index + 1 >= arguments.size() || std::string_view(arguments[index]) != "--") {
        std::cerr << "usage: clatelier-sandbox [--read PATH] [--write PATH] [--in FOLDER] [--gpu] -- COMMAND\n"
                     "Clatelier starts this program itself, to run code from someone else.\n";
        return 2;
    }
    try {
        clatelier::limitEachProcess();
        const std::span command = arguments.subspan(index + 1);
        clatelier::Sandbox(grant, {command.begin(), command.end()}).watch(client);
    } catch (const std::exception &error) {
        std::cerr << "clatelier-sandbox: " << error.what() << '\n';
    }
    return 1;
}
