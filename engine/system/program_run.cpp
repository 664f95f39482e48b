#include "system/program_run.h"

#include "system/child_process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <random>
#include <system_error>

namespace clatelier {

namespace {

/// A file rather than a pipe, so that nobody has to feed it.
Descriptor fileHolding(const std::string &bytes)
{
    Descriptor file(::memfd_create("input", MFD_CLOEXEC));
    if (!file.isOpen() || ::pwrite(file.number(), bytes.data(), bytes.size(), 0) != std::ssize(bytes))
        throw std::system_error(errno, std::generic_category(), "write");
    return file;
}

/// The processes that have left the program's group still have its mark in their environment.
bool signalMarked(const std::string &mark, int signal, pid_t spared = 0)
{
    bool found = false;
    std::error_code error;
    for (std::filesystem::directory_iterator entry("/proc", error), end; entry != end; entry.increment(error)) {
        const auto processId = static_cast<pid_t>(std::strtol(entry->path().filename().c_str(), nullptr, 10));
        if (processId <= 0 || processId == spared)
            continue;
        std::ifstream environment(entry->path() / "environ");
        for (std::string variable; std::getline(environment, variable, '\0');) {
            if (variable == mark)
                found = ::kill(processId, signal) == 0 || found;
        }
    }
    return found;
}

class RunningProgram
{
public:
    explicit RunningProgram(ProgramCommand command) : m_isSandboxed(command.sandbox.has_value())
    {
        if (m_isSandboxed) {
            command.sandbox->workingFolder = command.workingFolder;
            command.words = sandboxed(*command.sandbox, command.words);
        }
        std::random_device random;
        m_mark = "CLATELIER_RUN=" + std::to_string(random()) + '-' + std::to_string(random());
        command.environment.push_back(m_mark);
        const std::vector<char *> words = pointersTo(command.words);
        const std::vector<char *> environment = pointersTo(command.environment);
        const Descriptor input = command.input ? fileHolding(*command.input) : Descriptor();
        Pipe failure;

        // Not posix_spawn, which cannot have the program end with us.
        m_processId = ::fork();
        if (m_processId < 0)
            throw std::system_error(errno, std::generic_category(), "fork");
        if (m_processId == 0) {
            prepareChild(input);
            if (::chdir(command.workingFolder.c_str()) == 0)
                ::execve(words.front(), words.data(), environment.data());
            const int error = errno;
            ::_exit(::write(failure.writing.number(), &error, sizeof error) < 0 ? 126 : 127);
        }
        failure.writing = Descriptor();
        for (Pipe &pipe : m_pipes)
            pipe.writing = Descriptor();
        if (int error = 0; ::read(failure.reading.number(), &error, sizeof error) > 0) {
            end();
            throw std::system_error(error, std::generic_category(), command.words.front());
        }
    }
    RunningProgram(const RunningProgram &) = delete;
    RunningProgram &operator=(const RunningProgram &) = delete;
    ~RunningProgram() { end(); }

    [[nodiscard]] bool isRunning() const { return isChildRunning(m_processId); }

    /// Spares a sandbox's keeper, whose end would leave the program no time to answer.
    void send(int signal) const
    {
        if (m_isSandboxed)
            signalMarked(m_mark, signal, m_processId);
        else
            ::kill(-m_processId, signal);
    }

    /// Whether there was any.
    bool passOutput(const ProgramOutputSink &sink, bool waits)
    {
        std::array<pollfd, 2> watched = {
            {{m_pipes[0].reading.number(), POLLIN, 0}, {m_pipes[1].reading.number(), POLLIN, 0}}};
        const int milliseconds = m_pipes[0].reading.isOpen() || m_pipes[1].reading.isOpen() ? 20 : 1;
        const bool isReady = ::poll(watched.data(), watched.size(), waits ? milliseconds : 0) > 0;
        for (std::size_t index = 0; isReady && index < watched.size(); ++index) {
            if (watched[index].revents == 0)
                continue;
            const ssize_t count = ::read(watched[index].fd, m_chunk.data(), m_chunk.size());
            if (count > 0)
                sink({m_chunk.data(), static_cast<std::size_t>(count)}, index == 1);
            else
                m_pipes[index].reading = Descriptor();
        }
        return isReady;
    }

    /// As waitpid gives it.
    int end()
    {
        constexpr int mostSweeps = 100;
        int status = 0;
        if (m_processId == 0)
            return status;
        ::kill(-m_processId, SIGKILL);
        while (::waitpid(m_processId, &status, 0) < 0 && errno == EINTR) {
        }
        m_processId = 0;
        for (int sweep = 0; sweep < mostSweeps && signalMarked(m_mark, SIGKILL); ++sweep)
            ::poll(nullptr, 0, 2);
        return status;
    }

private:
    /// Between fork and exec, where only system calls are safe.
    void prepareChild(const Descriptor &input) const
    {
        ::setsid();
        ::prctl(PR_SET_PDEATHSIG, SIGKILL);
        const rlimit noCoreFiles = {0, 0};
        ::setrlimit(RLIMIT_CORE, &noCoreFiles);
        sigset_t none;
        ::sigemptyset(&none);
        ::sigprocmask(SIG_SETMASK, &none, nullptr);
        for (const int signal : {SIGINT, SIGPIPE})
            std::signal(signal, SIG_DFL);
        if (input.isOpen())
            ::dup2(input.number(), STDIN_FILENO);
        ::dup2(m_pipes[0].writing.number(), STDOUT_FILENO);
        ::dup2(m_pipes[1].writing.number(), STDERR_FILENO);
        ::close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);
    }

    bool m_isSandboxed;
    std::array<Pipe, 2> m_pipes;
    std::string m_chunk = std::string(std::size_t{64} << 10U, '\0');
    std::string m_mark;
    pid_t m_processId = 0;
};

} // namespace

ProgramEnd runProgram(const ProgramCommand &command, const Patience &patience, const ProgramOutputSink &sink)
{
    using Clock = std::chrono::steady_clock;
    constexpr int mostLastReads = 64;
    RunningProgram program(command);
    std::optional<ProgramEnd::Kind> cutShort;
    while (!cutShort && program.isRunning()) {
        if (patience.stop.stop_requested())
            cutShort = ProgramEnd::Kind::Stopped;
        else if (Clock::now() >= patience.deadline)
            cutShort = ProgramEnd::Kind::TimedOut;
        else
            program.passOutput(sink, true);
    }
    if (cutShort == ProgramEnd::Kind::TimedOut && command.lastSignal != 0) {
        program.send(command.lastSignal);
        const Clock::time_point last = Clock::now() + std::chrono::seconds(1);
        while (program.isRunning() && Clock::now() < last && !patience.stop.stop_requested())
            program.passOutput(sink, true);
    }
    const int status = program.end();
    for (int reads = 0; reads < mostLastReads && program.passOutput(sink, false); ++reads) {
    }
    if (cutShort)
        return {*cutShort};
    if (WIFSIGNALED(status))
        return {ProgramEnd::Kind::Signalled, WTERMSIG(status)};
    return {ProgramEnd::Kind::Exited, WEXITSTATUS(status)};
}

} // namespace clatelier
