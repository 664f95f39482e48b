#include "system/helper_process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstring>
#include <system_error>

namespace clatelier {

namespace {

constexpr std::size_t keptErrorOutput = std::size_t{64} << 10U;
constexpr int stopPollMilliseconds = 20;

int spawn(std::vector<std::string> words, const Descriptor &socket, const Descriptor &errorPipe)
{
    std::vector<char *> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string &word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, socket.number(), STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, socket.number(), STDOUT_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, errorPipe.number(), STDERR_FILENO);
    // A process group of its own, so that one signal also ends a linker that the driver started.
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    pid_t processId = 0;
    const int error = ::posix_spawnp(&processId, arguments.front(), &actions, &attributes, arguments.data(), environ);
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        throw std::system_error(error, std::generic_category(), words.front());
    return processId;
}

void checkPatience(const Patience &patience)
{
    if (patience.stop.stop_requested())
        throw ChannelError(ChannelError::Cause::Stopped, "stopped");
    if (std::chrono::steady_clock::now() >= patience.deadline)
        throw ChannelError(ChannelError::Cause::TimedOut, "no answer in time");
}

} // namespace

HelperProcess::HelperProcess(const HelperCommand &command)
{
    std::array<int, 2> ends = {-1, -1};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw std::system_error(errno, std::generic_category(), "socketpair");
    m_socket = Descriptor(ends[0]);
    const Descriptor helperSocket(ends[1]);
    if (::pipe2(ends.data(), O_CLOEXEC) != 0)
        throw std::system_error(errno, std::generic_category(), "pipe");
    m_errorPipe = Descriptor(ends[0]);
    const Descriptor helperErrors(ends[1]);
    ::fcntl(m_socket.number(), F_SETFL, O_NONBLOCK);
    ::fcntl(m_errorPipe.number(), F_SETFL, O_NONBLOCK);

    m_processId = spawn(command.words, helperSocket, helperErrors);
    m_channel.emplace(m_socket.number(), m_socket.number(), command.shareMemory);
}

HelperProcess::~HelperProcess()
{
    end();
}

void HelperProcess::send(const Frame &frame, const Patience &patience)
{
    m_channel->send(frame, [&](bool forWriting) { wait(forWriting, patience); });
}

Frame HelperProcess::receive(const Patience &patience)
{
    // Checked first as well, since a helper that talks without pause never makes us wait.
    checkPatience(patience);
    return m_channel->receive([&](bool forWriting) { wait(forWriting, patience); });
}

std::string HelperProcess::takeErrorOutput()
{
    readErrorOutput();
    return std::exchange(m_errorOutput, {});
}

std::string HelperProcess::end()
{
    if (m_processId == 0)
        return m_ending;
    ::kill(-m_processId, SIGKILL);
    int status = 0;
    while (::waitpid(m_processId, &status, 0) < 0 && errno == EINTR) {
    }
    m_processId = 0;
    if (WIFSIGNALED(status)) {
        const char *name = ::sigabbrev_np(WTERMSIG(status));
        m_ending = name != nullptr ? std::string("SIG") + name : "signal " + std::to_string(WTERMSIG(status));
    } else {
        m_ending = "exit status " + std::to_string(WEXITSTATUS(status));
    }
    return m_ending;
}

bool HelperProcess::isRunning() const
{
    siginfo_t info = {};
    return m_processId != 0 &&
           ::waitid(P_PID, static_cast<id_t>(m_processId), &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid == 0;
}

void HelperProcess::wait(bool forWriting, const Patience &patience)
{
    checkPatience(patience);
    std::array<pollfd, 2> watched = {
        {{m_socket.number(), static_cast<short>(forWriting ? POLLOUT : POLLIN), 0}, {m_errorPipe.number(), POLLIN, 0}}};
    ::poll(watched.data(), watched.size(), stopPollMilliseconds);
    if (watched[1].revents != 0)
        readErrorOutput();
}

void HelperProcess::readErrorOutput()
{
    // One read empties a pipe of the usual size, and a flood cannot keep us here.
    std::array<char, keptErrorOutput> chunk; // NOLINT(cppcoreguidelines-pro-type-member-init): filled by read
    const ssize_t count = m_errorPipe.isOpen() ? ::read(m_errorPipe.number(), chunk.data(), chunk.size()) : -1;
    if (count == 0)
        m_errorPipe = Descriptor();
    if (count <= 0)
        return;
    m_errorOutput.append(chunk.data(), static_cast<std::size_t>(count));
    if (m_errorOutput.size() > keptErrorOutput)
        m_errorOutput.erase(0, m_errorOutput.size() - keptErrorOutput);
}

} // namespace clatelier
