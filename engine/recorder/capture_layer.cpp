// The half of the capture library that is an OpenCL layer: it knows the arguments with which a launch is queued.
#include "layer/dispatch.h"
#include "recorder/capture_log.h"
#include "trace/usual_group.h"

#include <cstring>

namespace clatelier {

namespace {

struct SetArgument
{
    JobArgument argument;
    /// Of the kind Buffer.
    CapturedMemory memory;
};

struct LayerState
{
    cl_icd_dispatch below = {};
    cl_icd_dispatch own = {};
    std::mutex mutex;
    /// Those of a released kernel stay, since a new one at its address cannot be launched before all are set again.
    std::map<cl_kernel, std::map<cl_uint, SetArgument>> arguments;
};

LayerState &layer()
{
    static auto *state = new LayerState;
    return *state;
}

CapturedMemory describeMemory(cl_mem object)
{
    const cl_icd_dispatch &cl = layer().below;
    CapturedMemory memory{{queryValue<std::size_t>(cl.clGetMemObjectInfo, object, CL_MEM_SIZE)},
                          queryValue<cl_mem_flags>(cl.clGetMemObjectInfo, object, CL_MEM_FLAGS)};
    const auto type = queryValue<cl_mem_object_type>(cl.clGetMemObjectInfo, object, CL_MEM_TYPE);
    if (type != CL_MEM_OBJECT_IMAGE2D && type != CL_MEM_OBJECT_IMAGE3D)
        return memory;
    const auto format = queryValue<cl_image_format>(cl.clGetImageInfo, object, CL_IMAGE_FORMAT);
    JobBuffer &layout = memory.layout;
    layout.channelOrder = format.image_channel_order;
    layout.channelType = format.image_channel_data_type;
    layout.size = queryValue<std::size_t>(cl.clGetImageInfo, object, CL_IMAGE_ELEMENT_SIZE);
    for (const cl_image_info side : {CL_IMAGE_WIDTH, CL_IMAGE_HEIGHT, CL_IMAGE_DEPTH}) {
        if (side != CL_IMAGE_DEPTH || type == CL_MEM_OBJECT_IMAGE3D)
            layout.size *= layout.imageShape.emplace_back(queryValue<std::size_t>(cl.clGetImageInfo, object, side));
    }
    return memory;
}

SetArgument describeArgument(cl_kernel kernel, cl_uint index, std::size_t size, const void *value)
{
    const cl_icd_dispatch &cl = layer().below;
    const auto space = queryValue<cl_kernel_arg_address_qualifier>(cl.clGetKernelArgInfo, kernel, index,
                                                                   CL_KERNEL_ARG_ADDRESS_QUALIFIER);
    if (space == CL_KERNEL_ARG_ADDRESS_LOCAL)
        return {{.kind = JobArgument::Kind::Local, .size = size}};
    JobArgument plain{.size = size, .values = std::vector<std::uint8_t>(size)};
    if (value != nullptr)
        std::memcpy(plain.values.data(), value, size);
    void *handle = nullptr;
    if (size == sizeof handle)
        std::memcpy(static_cast<void *>(&handle), plain.values.data(), size);
    if (handle == nullptr)
        return {plain};
    if (space != CL_KERNEL_ARG_ADDRESS_PRIVATE)
        return {{.kind = JobArgument::Kind::Buffer}, describeMemory(static_cast<cl_mem>(handle))};
    if (queryText(cl.clGetKernelArgInfo, kernel, index, CL_KERNEL_ARG_TYPE_NAME) != "sampler_t")
        return {plain};
    auto *const sampler = static_cast<cl_sampler>(handle);
    return {
        {.kind = JobArgument::Kind::Sampler,
         .normalizedCoordinates = queryValue<cl_bool>(cl.clGetSamplerInfo, sampler, CL_SAMPLER_NORMALIZED_COORDS) != 0,
         .addressingMode = queryValue<cl_addressing_mode>(cl.clGetSamplerInfo, sampler, CL_SAMPLER_ADDRESSING_MODE),
         .filterMode = queryValue<cl_filter_mode>(cl.clGetSamplerInfo, sampler, CL_SAMPLER_FILTER_MODE)}};
}

cl_int CL_API_CALL setKernelArg(cl_kernel kernel, cl_uint index, std::size_t size, const void *value)
{
    const cl_int status = layer().below.clSetKernelArg(kernel, index, size, value);
    if (status == CL_SUCCESS) {
        SetArgument described = describeArgument(kernel, index, size, value);
        const std::scoped_lock lock(layer().mutex);
        layer().arguments[kernel][index] = std::move(described);
    }
    return status;
}

cl_kernel CL_API_CALL cloneKernel(cl_kernel original, cl_int *status)
{
    cl_kernel clone = layer().below.clCloneKernel(original, status);
    const std::scoped_lock lock(layer().mutex);
    layer().arguments[clone] = layer().arguments[original];
    return clone;
}

/// Each argument that is memory gets an entry of its own. Only the plugin can tell which are the same.
template <typename Enqueue>
cl_int announcing(cl_kernel kernel, std::vector<std::uint64_t> global, Enqueue enqueue)
{
    const cl_icd_dispatch &cl = layer().below;
    CapturedLaunch launch{.job = {queryText(cl.clGetKernelInfo, kernel, CL_KERNEL_FUNCTION_NAME), std::move(global)}};
    const auto count = queryValue<cl_uint>(cl.clGetKernelInfo, kernel, CL_KERNEL_NUM_ARGS);
    for (cl_uint index = 0; index < count; ++index) {
        const std::scoped_lock lock(layer().mutex);
        const SetArgument &set = layer().arguments[kernel][index];
        JobArgument &argument = launch.job.arguments.emplace_back(set.argument);
        if (argument.kind == JobArgument::Kind::Buffer) {
            argument.buffer = static_cast<std::uint32_t>(launch.memories.size());
            launch.memories.push_back(set.memory);
        }
    }
    const auto ticket = captureLog().announce(std::move(launch));
    const cl_int status = enqueue();
    if (status != CL_SUCCESS)
        captureLog().withdraw(ticket);
    return status;
}

cl_int CL_API_CALL enqueueKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                                 const std::size_t *offset, const std::size_t *global, const std::size_t *local,
                                 cl_uint waitCount, const cl_event *waitList, cl_event *event)
{
    const cl_icd_dispatch &cl = layer().below;
    const auto enqueue = [&] {
        return cl.clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, waitCount, waitList, event);
    };
    if (queue == nullptr || kernel == nullptr || global == nullptr || dimensions < 1 || dimensions > 3)
        return enqueue();
    const std::vector<std::uint64_t> range(global, global + dimensions);
    // Left to itself the simulator makes groups of one, as no real device does.
    std::vector<std::size_t> usual;
    auto *const device = queryValue<cl_device_id>(cl.clGetCommandQueueInfo, queue, CL_QUEUE_DEVICE);
    using Sides = std::array<std::size_t, 3>;
    if (local == nullptr &&
        queryValue<Sides>(cl.clGetKernelWorkGroupInfo, kernel, device, CL_KERNEL_COMPILE_WORK_GROUP_SIZE)[0] == 0) {
        std::ranges::copy(usualGroupOf(range), std::back_inserter(usual));
        local = usual.data();
    }
    return announcing(kernel, range, enqueue);
}

cl_int CL_API_CALL enqueueTask(cl_command_queue queue, cl_kernel kernel, cl_uint waitCount, const cl_event *waitList,
                               cl_event *event)
{
    const auto enqueue = [&] { return layer().below.clEnqueueTask(queue, kernel, waitCount, waitList, event); };
    return kernel == nullptr ? enqueue() : announcing(kernel, {1}, enqueue);
}

} // namespace

} // namespace clatelier

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" cl_int CL_API_CALL clGetLayerInfo(cl_layer_info name, std::size_t size, void *value, std::size_t *needed)
{
    return clatelier::describeLayer(name, size, value, needed);
}

extern "C" cl_int CL_API_CALL clInitLayer(cl_uint entries, const cl_icd_dispatch *below, cl_uint *ownEntries,
                                          const cl_icd_dispatch **own)
{
    clatelier::LayerState &state = clatelier::layer();
    const std::size_t bytes = std::min(entries * sizeof(void *), sizeof(cl_icd_dispatch));
    std::memcpy(&state.below, below, bytes);
    state.own = state.below;
    state.own.clSetKernelArg = clatelier::setKernelArg;
    state.own.clCloneKernel = clatelier::cloneKernel;
    state.own.clEnqueueNDRangeKernel = clatelier::enqueueKernel;
    state.own.clEnqueueTask = clatelier::enqueueTask;
    *ownEntries = static_cast<cl_uint>(bytes / sizeof(void *));
    *own = &state.own;
    return CL_SUCCESS;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
