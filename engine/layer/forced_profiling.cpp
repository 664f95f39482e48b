// Turns profiling on for every queue, and answers queries as if it had not.
#include "layer/dispatch.h"

#include <map>
#include <mutex>
#include <optional>
#include <vector>

namespace clatelier {

namespace {

cl_icd_dispatch belowProfiling;

using PropertyList = std::vector<cl_queue_properties>;

/// The queues that profile unasked, each with the list of properties that the program gave.
class ForcedQueues
{
public:
    /// Every new queue is noted, since it may have the handle of an old one.
    void note(cl_command_queue queue, std::optional<PropertyList> given)
    {
        const std::scoped_lock lock(m_mutex);
        m_queues[queue] = std::move(given);
    }

    std::optional<PropertyList> find(cl_command_queue queue)
    {
        const std::scoped_lock lock(m_mutex);
        const auto found = m_queues.find(queue);
        return found == m_queues.end() ? std::nullopt : found->second;
    }

private:
    std::mutex m_mutex;
    std::map<cl_command_queue, std::optional<PropertyList>> m_queues;
};

/// Never destroyed: the program's own static objects may call OpenCL after ours have gone.
ForcedQueues *forcedQueues = nullptr;

cl_command_queue createQueue(cl_context context, cl_device_id device, cl_command_queue_properties flags, cl_int *status)
{
    cl_command_queue queue =
        belowProfiling.clCreateCommandQueue(context, device, flags | CL_QUEUE_PROFILING_ENABLE, status);
    forcedQueues->note(queue, (flags & CL_QUEUE_PROFILING_ENABLE) != 0 ? std::nullopt : std::optional(PropertyList()));
    return queue;
}

cl_command_queue createQueueWithList(cl_context context, cl_device_id device, const cl_queue_properties *list,
                                     cl_int *status)
{
    PropertyList given;
    PropertyList forced = {CL_QUEUE_PROPERTIES, CL_QUEUE_PROFILING_ENABLE};
    bool staysAsItIs = false;
    for (const cl_queue_properties *pair = list; pair != nullptr && pair[0] != 0; pair += 2) {
        given.insert(given.end(), pair, pair + 2);
        if (pair[0] == CL_QUEUE_PROPERTIES) {
            forced[1] |= pair[1];
            staysAsItIs = (pair[1] & (CL_QUEUE_PROFILING_ENABLE | CL_QUEUE_ON_DEVICE)) != 0;
        } else {
            forced.insert(forced.end(), pair, pair + 2);
        }
    }
    forced.push_back(0);
    if (list != nullptr)
        given.push_back(0);
    cl_command_queue queue =
        belowProfiling.clCreateCommandQueueWithProperties(context, device, staysAsItIs ? list : forced.data(), status);
    forcedQueues->note(queue, staysAsItIs ? std::nullopt : std::optional(given));
    return queue;
}

cl_int describeQueue(cl_command_queue queue, cl_command_queue_info what, size_t room, void *value, size_t *size)
{
    const std::optional<PropertyList> given = forcedQueues->find(queue);
    if (given && what == CL_QUEUE_PROPERTIES_ARRAY &&
        belowProfiling.clGetCommandQueueInfo(queue, what, 0, nullptr, nullptr) == CL_SUCCESS)
        return replyWith(given->data(), given->size() * sizeof(cl_queue_properties), room, value, size);
    const cl_int status = belowProfiling.clGetCommandQueueInfo(queue, what, room, value, size);
    if (given && status == CL_SUCCESS && what == CL_QUEUE_PROPERTIES && value != nullptr)
        *static_cast<cl_command_queue_properties *>(value) &= ~cl_command_queue_properties{CL_QUEUE_PROFILING_ENABLE};
    return status;
}

cl_int timeOfEvent(cl_event event, cl_profiling_info what, size_t room, void *value, size_t *size)
{
    auto *queue =
        queryValue<cl_command_queue>(belowProfiling.clGetEventInfo, event, cl_event_info{CL_EVENT_COMMAND_QUEUE});
    if (queue != nullptr && forcedQueues->find(queue))
        return CL_PROFILING_INFO_NOT_AVAILABLE;
    return belowProfiling.clGetEventProfilingInfo(event, what, room, value, size);
}

} // namespace

void forceProfiling(cl_icd_dispatch &table)
{
    belowProfiling = table;
    forcedQueues = new ForcedQueues;
    table.clCreateCommandQueue = createQueue;
    table.clCreateCommandQueueWithProperties = createQueueWithList;
    table.clGetCommandQueueInfo = describeQueue;
    table.clGetEventProfilingInfo = timeOfEvent;
}

} // namespace clatelier
