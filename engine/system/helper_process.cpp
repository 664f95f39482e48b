#include "system/helper_process.h"

#include "system/child_process.h"
#include "system/machine.h"
#include "system/sandbox.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <system_error>

namespace clatelier {

namespace {

constexpr std::size_t keptErrorOutput = std::size_t{64} << 10U;
constexpr int stopPollMilliseconds = 20;
constexpr std::chrono::seconds longestLinkPause(15);
constexpr std::chrono::seconds timeToLeave(2);

int spawn(std::vector<std::string> words, const Descriptor &socket, const Descriptor &errorPipe)
{
    const std::vector<char *> arguments = pointersTo(words);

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

HelperProcess::HelperProcess(const HelperCommand &command) : m_isDistant(command.isDistant)
{
    std::array<int, 2> ends = {-1, -1};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw std::system_error(errno, std::generic_category(), "socketpair");
    m_socket = Descriptor(ends[0]);
    const Descriptor helperSocket(ends[1]);
    Pipe errors;
    m_errorPipe = std::move(errors.reading);
    ::fcntl(m_socket.number(), F_SETFL, O_NONBLOCK);
    ::fcntl(m_errorPipe.number(), F_SETFL, O_NONBLOCK);

    m_processId = spawn(command.words, helperSocket, errors.writing);
    m_channel.emplace(m_socket.number(), m_socket.number(), command.shareMemory);
    if (command.isSandboxed)
        m_channel->limitBlobs(sandboxMemoryBytes());
}

HelperProcess::~HelperProcess()
{
    end();
}

void HelperProcess::send(const Frame &frame, const Patience &patience)
{
    m_channel->send(frame, waiterWith(patience));
}

Frame HelperProcess::receive(const Patience &patience)
{
    // Checked first as well, since a helper that talks without pause never makes us wait.
    checkPatience(patience);
    return m_channel->receive(waiterWith(patience));
}

void HelperProcess::awaitGreeting(std::string_view greeting, const Patience &patience,
                                  const std::function<void()> &meanwhile)
{
    for (std::string heard; !heard.ends_with(greeting);) {
        char next = 0;
        const ssize_t count = ::read(m_socket.number(), &next, 1);
        if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
            throw ChannelError(ChannelError::Cause::Closed, "the other side has gone");
        if (heard.size() > keptErrorOutput)
            throw ChannelError(ChannelError::Cause::Garbled, "the other side does not speak this protocol");
        if (count > 0)
            heard += next;
        else if (!wait(false, patience) && meanwhile)
            meanwhile();
    }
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
    if (m_isDistant)
        letLauncherLeave();
    ::kill(-m_processId, SIGKILL);
    int status = 0;
    while (::waitpid(m_processId, &status, 0) < 0 && errno == EINTR) {
    }
    m_processId = 0;
    m_ending = endingOf(status);
    return m_ending;
}

bool HelperProcess::isRunning() const
{
    return m_processId != 0 && isChildRunning(m_processId);
}

// A killed srun would leave its job in the queue, or holding its GPU.
void HelperProcess::letLauncherLeave()
{
    ::shutdown(m_socket.number(), SHUT_WR);
    ::kill(m_processId, SIGTERM);
    for (const auto deadline = std::chrono::steady_clock::now() + timeToLeave;
         isRunning() && std::chrono::steady_clock::now() < deadline;)
        ::poll(nullptr, 0, 1);
}

Channel::Waiter HelperProcess::waiterWith(Patience patience)
{
    // While the bytes of a message still flow, it is the link that takes the time.
    return [this, patience = std::move(patience)](bool forWriting) mutable {
        if (wait(forWriting, patience) && m_isDistant)
            patience.deadline = std::max(patience.deadline, std::chrono::steady_clock::now() + longestLinkPause);
    };
}

bool HelperProcess::wait(bool forWriting, const Patience &patience)
{
    checkPatience(patience);
    std::array<pollfd, 2> watched = {
        {{m_socket.number(), static_cast<short>(forWriting ? POLLOUT : POLLIN), 0}, {m_errorPipe.number(), POLLIN, 0}}};
    ::poll(watched.data(), watched.size(), stopPollMilliseconds);
    if (watched[1].revents != 0)
        readErrorOutput();
    return watched[0].revents != 0;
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
