#include "layer/pending_commands.h"

#include <algorithm>
#include <utility>

namespace clatelier {

void PendingCommands::add(cl_command_queue queue, cl_event event, RecordId call, const HostMemoryWish &brought)
{
    constexpr std::size_t collectEvery = 256;
    std::unique_lock lock(m_mutex);
    m_queues[queue].push_back({event, call, brought});
    const bool isDue = ++m_added % collectEvery == 0;
    lock.unlock();
    if (isDue)
        collect();
}

void PendingCommands::collect()
{
    // Only a queue that is out of order has complete commands behind one that is not.
    constexpr int mostIncomplete = 4;
    std::unique_lock lock(m_mutex);
    Queues taken = std::exchange(m_queues, {});
    lock.unlock();

    for (auto &[queue, commands] : taken) {
        int incomplete = 0;
        for (auto command = commands.begin(); command != commands.end() && incomplete < mostIncomplete;) {
            if (recordIfComplete(*command)) {
                command = commands.erase(command);
            } else {
                ++command;
                ++incomplete;
            }
        }
    }
    std::erase_if(taken, [](const auto &entry) { return entry.second.empty(); });

    lock.lock();
    for (const auto &[queue, newer] : m_queues)
        taken[queue].insert(taken[queue].end(), newer.begin(), newer.end());
    m_queues = std::move(taken);
}

bool PendingCommands::holds(cl_event event)
{
    const std::scoped_lock lock(m_mutex);
    return std::ranges::any_of(m_queues, [event](const auto &entry) {
        return std::ranges::find(entry.second, event, &Command::event) != entry.second.end();
    });
}

bool PendingCommands::recordIfComplete(const Command &command)
{
    Completion completion;
    const cl_int answer = m_driver.clGetEventInfo(command.event, CL_EVENT_COMMAND_EXECUTION_STATUS,
                                                  sizeof completion.status, &completion.status, nullptr);
    if (answer == CL_SUCCESS && completion.status > CL_COMPLETE)
        return false;
    bool hasTimes = answer == CL_SUCCESS && completion.status == CL_COMPLETE;
    if (hasTimes)
        recordHostMemory(m_log, command.call, command.brought);
    for (cl_uint index = 0; hasTimes && index < completion.times.size(); ++index) {
        hasTimes = m_driver.clGetEventProfilingInfo(command.event, CL_PROFILING_COMMAND_QUEUED + index,
                                                    sizeof(cl_ulong), &completion.times[index], nullptr) == CL_SUCCESS;
    }
    completion.hasTimes = hasTimes ? 1 : 0;
    m_log.add(RecordKind::Completed, command.call, bytesOf(completion));
    m_driver.clReleaseEvent(command.event);
    return true;
}

} // namespace clatelier
