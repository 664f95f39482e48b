#include "worker/command_log.h"

#include <utility>

namespace clatelier {

namespace {

constexpr std::uint64_t mostSingleSteps = 256;
constexpr std::size_t enoughCommands = 256;

} // namespace

void CommandLog::beginPass(std::uint32_t pass)
{
    m_pass = pass;
    m_isFull = m_commands.size() >= enoughCommands;
}

std::int64_t CommandLog::add(const cl::Event &event, TimedCommand::Kind kind, std::size_t subject, std::uint64_t step)
{
    if (m_isFull)
        return nanosecondsOf(event);
    const cl_ulong started = event.getProfilingInfo<CL_PROFILING_COMMAND_START>();
    const cl_ulong ended = event.getProfilingInfo<CL_PROFILING_COMMAND_END>();
    if (step > mostSingleSteps) {
        ++m_commands.back().steps;
        m_commands.back().ended = ended;
    } else {
        m_commands.push_back({kind, static_cast<std::uint32_t>(subject), m_pass, step, 1,
                              event.getProfilingInfo<CL_PROFILING_COMMAND_QUEUED>(),
                              event.getProfilingInfo<CL_PROFILING_COMMAND_SUBMIT>(), started, ended});
    }
    return static_cast<std::int64_t>(ended - started);
}

std::vector<TimedCommand> CommandLog::take()
{
    return std::exchange(m_commands, {});
}

} // namespace clatelier
