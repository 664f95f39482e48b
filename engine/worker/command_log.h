// Keeps the profiling times of a job's commands, within bounds however many steps and repeats it has.
#pragma once

#include "protocol/worker_messages.h"
#include "worker/opencl.h"

namespace clatelier {

class CommandLog
{
public:
    /// A pass is kept whole or not at all.
    void beginPass(std::uint32_t pass);
    /// `event` has finished. Returns how long it ran.
    std::int64_t add(const cl::Event &event, TimedCommand::Kind kind, std::size_t subject, std::uint64_t step = 0);
    std::vector<TimedCommand> take();

private:
    std::vector<TimedCommand> m_commands;
    std::uint32_t m_pass = 0;
    bool m_isFull = false;
};

} // namespace clatelier
