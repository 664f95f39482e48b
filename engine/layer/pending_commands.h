// Holds the event of each command until it is complete, and then records its times.
#pragma once

#include "layer/dispatch.h"
#include "layer/host_memory.h"

#include <deque>
#include <map>

namespace clatelier {

class PendingCommands
{
public:
    PendingCommands(CallLog &log, const cl_icd_dispatch &driver) : m_log(log), m_driver(driver) {}

    /// Takes over a reference to `event`. `brought` is recorded once the command is complete.
    void add(cl_command_queue queue, cl_event event, RecordId call, const HostMemoryWish &brought);
    /// Records those that are complete. Never waits.
    void collect();
    [[nodiscard]] bool holds(cl_event event);

private:
    struct Command
    {
        cl_event event = nullptr;
        RecordId call = 0;
        HostMemoryWish brought;
    };
    using Queues = std::map<cl_command_queue, std::deque<Command>>;

    bool recordIfComplete(const Command &command);

    CallLog &m_log;
    const cl_icd_dispatch &m_driver;
    /// Never held across a call of the driver, whose callbacks may come back into the layer.
    std::mutex m_mutex;
    Queues m_queues;
    std::size_t m_added = 0;
};

} // namespace clatelier
