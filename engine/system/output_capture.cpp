#include "system/output_capture.h"

#include "system/child_process.h"

#include <fcntl.h>
#include <poll.h>

#include <array>
#include <cstdio>

namespace clatelier {

OutputCapture::OutputCapture()
{
    Pipe pipe;
    m_pipe = std::move(pipe.reading);
    ::fcntl(m_pipe.number(), F_SETFL, O_NONBLOCK);
    ::dup2(pipe.writing.number(), STDOUT_FILENO);

    m_reader = std::jthread([this](const std::stop_token &stop) {
        constexpr int stopPollMilliseconds = 500;
        while (!stop.stop_requested()) {
            pollfd watched = {m_pipe.number(), POLLIN, 0};
            ::poll(&watched, 1, stopPollMilliseconds);
            const std::scoped_lock lock(m_mutex);
            forward();
        }
    });
}

void OutputCapture::redirect(Sink sink)
{
    static_cast<void>(std::fflush(stdout));
    const std::scoped_lock lock(m_mutex);
    while (forward()) {
    }
    m_sink = std::move(sink);
}

bool OutputCapture::forward()
{
    std::array<char, 65536> chunk; // NOLINT(cppcoreguidelines-pro-type-member-init): filled by read
    const ssize_t count = ::read(m_pipe.number(), chunk.data(), chunk.size());
    if (count > 0 && m_sink)
        m_sink({chunk.data(), static_cast<std::size_t>(count)});
    return count > 0;
}

} // namespace clatelier
