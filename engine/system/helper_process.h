// The client's end of a helper process: starts it, talks to it with a deadline, and kills it.
#pragma once

#include "system/channel.h"
#include "system/descriptor.h"

#include <chrono>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace clatelier {

struct HelperCommand
{
    /// The program, looked up in PATH unless it holds a slash, and its arguments.
    std::vector<std::string> words;
    /// False where a launcher such as ssh stands in between.
    bool shareMemory = true;
    /// The words start a launcher, whose link may be slow and which must give back what it has reserved.
    bool isDistant = false;
    /// The words start a sandbox, so no answer is believed that could not fit into one.
    bool isSandboxed = false;
};

/// How long a call may block.
struct Patience
{
    std::chrono::steady_clock::time_point deadline;
    std::stop_token stop;

    static Patience of(std::chrono::nanoseconds limit, std::stop_token stop = {})
    {
        return {std::chrono::steady_clock::now() + limit, std::move(stop)};
    }
};

/// Unlike QProcess this belongs to no thread, so one warm helper can serve jobs from a pool, one at a time.
class HelperProcess
{
public:
    /// Throws std::system_error if the program cannot be started.
    explicit HelperProcess(const HelperCommand &command);
    HelperProcess(const HelperProcess &) = delete;
    HelperProcess &operator=(const HelperProcess &) = delete;
    ~HelperProcess();

    void send(const Frame &frame, const Patience &patience);
    Frame receive(const Patience &patience);
    /// Reads up to the end of `greeting`, past whatever a login has printed. `meanwhile` may move the deadline.
    void awaitGreeting(std::string_view greeting, const Patience &patience,
                       const std::function<void()> &meanwhile = {});

    /// The end of what it wrote to standard error since the last call.
    std::string takeErrorOutput();
    /// Kills it and all that it started. Returns how it ended, such as "SIGSEGV" or "exit status 3".
    std::string end();
    [[nodiscard]] bool isRunning() const;
    [[nodiscard]] int processId() const { return m_processId; }

private:
    /// Whether the socket is ready.
    bool wait(bool forWriting, const Patience &patience);
    Channel::Waiter waiterWith(Patience patience);
    void letLauncherLeave();
    void readErrorOutput();

    int m_processId = 0;
    bool m_isDistant;
    Descriptor m_socket;
    Descriptor m_errorPipe;
    std::optional<Channel> m_channel;
    std::string m_errorOutput;
    std::string m_ending;
};

} // namespace clatelier
