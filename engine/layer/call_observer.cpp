#include "layer/call_observer.h"

#include <unistd.h>

#include <chrono>
#include <cstdlib>
#include <cstring>

namespace clatelier {

namespace {

template <typename Pointer>
Pointer pointerAt(std::uint64_t value)
{
    return reinterpret_cast<Pointer>(value); // NOLINT(performance-no-int-to-ptr)
}

std::int64_t nanosecondsNow()
{
    return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

bool asksForStatus(const CallArguments &arguments)
{
    return arguments.function == ApiFunction::clGetEventInfo && arguments['q'] == CL_EVENT_COMMAND_EXECUTION_STATUS;
}

bool mayBlock(const CallArguments &arguments)
{
    return factsOf(arguments.function).role == FunctionRole::Wait || arguments['b'] != CL_FALSE;
}

std::string sourceGivenTo(const CallArguments &arguments)
{
    const auto *const *strings = pointerAt<const char **>(arguments.values[2]);
    const auto *lengths = pointerAt<const std::size_t *>(arguments.values[3]);
    std::string source;
    for (std::size_t index = 0; index < arguments.values[1]; ++index) {
        const bool hasLength = lengths != nullptr && lengths[index] != 0;
        source.append(strings[index],
                      hasLength ? ::strnlen(strings[index], lengths[index]) : std::strlen(strings[index]));
    }
    return source;
}

} // namespace

struct CallObserver::Thread
{
    const CallObserver *observer = nullptr;
    CallSites sites;
    std::uint32_t id = static_cast<std::uint32_t>(::gettid());
    /// Its last call asked whether an event is complete.
    bool isPolling = false;
};

CallObserver::CallObserver(const cl_icd_dispatch &below, const cl_icd_dispatch &driver)
    : m_below(below),
      m_keepsContents(std::getenv(keepContentsVariable) != nullptr),
      m_log(std::getenv(logFolderVariable), m_keepsContents ? logCapacityWithContents : logCapacity),
      m_pending(m_log, driver)
{
}

CallObserver::Thread &CallObserver::thisThread()
{
    // Never deleted: static objects are destroyed after those of the thread, and may still call OpenCL.
    thread_local Thread *thread = nullptr;
    if (thread == nullptr || thread->observer != this)
        thread = new Thread{this, CallSites(m_log)};
    return *thread;
}

void CallObserver::open(PassingCall &call, Thread &thread)
{
    const CallArguments &arguments = call.arguments;
    call.site = thread.sites.current(arguments.function);
    const CallRecord record = {.function = static_cast<std::uint32_t>(arguments.function),
                               .thread = thread.id,
                               .stack = call.site.stack,
                               .began = nanosecondsNow()};
    const std::size_t size = factsOf(arguments.function).signature.size() * sizeof(std::uint64_t);
    call.id = m_log.add(RecordKind::Call, 0, bytesOf(record), bytesOf(arguments.values).substr(0, size));
}

void CallObserver::before(PassingCall &call)
{
    CallArguments &arguments = call.arguments;
    const FunctionFacts &facts = factsOf(arguments.function);
    Thread &thread = thisThread();
    // A loop that polls would fill the log: only its first question and its last are kept.
    if (std::exchange(thread.isPolling, asksForStatus(arguments)) && thread.isPolling)
        return;
    // The call may never return, and what has been done so far should be known then.
    if (mayBlock(arguments) || arguments.function == ApiFunction::clReleaseCommandQueue)
        m_pending.collect();
    open(call, thread);
    if (call.id == 0)
        return;
    if (facts.isCommand() || facts.role == FunctionRole::Wait || thread.isPolling)
        m_uploads.check(m_log, call.id);
    recordPointees(call);
    if (facts.role == FunctionRole::Upload || facts.role == FunctionRole::Unmap) {
        HostMemoryWish wish = wishFor(call);
        if (facts.role == FunctionRole::Unmap && m_keepsContents) {
            const std::scoped_lock lock(m_mapMutex);
            wish.range.size = std::exchange(m_maps[wish.range.address], 0);
        }
        recordHostMemory(m_log, call.id, wish);
    }

    if (arguments.has('s')) {
        call.programsStatus = pointerAt<cl_int *>(
            std::exchange(arguments.values[arguments.indexOf('s')], reinterpret_cast<std::uintptr_t>(&call.status)));
    }
    // clEnqueueMarker must fail without an event.
    if (arguments.has('e') && (arguments['e'] != 0 || arguments.function != ApiFunction::clEnqueueMarker)) {
        call.programsEvent = pointerAt<cl_event *>(arguments['e']);
        if (call.programsEvent == nullptr)
            arguments.values[arguments.indexOf('e')] = reinterpret_cast<std::uintptr_t>(&call.event);
    }
}

void CallObserver::recordPointees(const PassingCall &call)
{
    constexpr std::uint64_t longestWaitList = 1U << 16U;
    const auto &values = call.arguments.values;
    const std::string_view signature = factsOf(call.arguments.function).signature;
    for (std::size_t index = 0; index < signature.size(); ++index) {
        if (values[index] == 0)
            continue;
        const auto *bytes = pointerAt<const char *>(values[index]);
        std::size_t size = 0;
        if (signature[index] == 't')
            size = std::strlen(bytes);
        else if (signature[index] == 'l' && values[index - 1] <= longestWaitList)
            size = values[index - 1] * sizeof(std::uintptr_t);
        else if (signature[index] == 'g' && values[2] <= 3)
            size = values[2] * sizeof(std::size_t);
        else if (signature[index] == 'R')
            size = 3 * sizeof(std::size_t);
        if (size > 0)
            m_log.add(static_cast<RecordKind>(index), call.id, {bytes, size});
    }
}

void CallObserver::after(PassingCall &call)
{
    if (call.programsStatus != nullptr)
        *call.programsStatus = call.status;
    if (call.arguments.function == ApiFunction::clGetEventInfo && call.status == CL_SUCCESS)
        afterEventQuery(call);
    if (call.id == 0)
        return;
    CallRecord &record = m_log.callAt(call.id);
    record.status = call.status;
    record.result = call.result;
    record.ended = nanosecondsNow();

    const FunctionFacts &facts = factsOf(call.arguments.function);
    if (facts.role == FunctionRole::Build)
        describeBuild(call, pointerAt<cl_program>(call.arguments['o']));
    if (call.status == CL_SUCCESS) {
        if (facts.isCommand())
            followCommand(call);
        else if (facts.role == FunctionRole::MakeQueue)
            describeQueue(call);
        else if (facts.role == FunctionRole::MakeBuffer || facts.role == FunctionRole::MakeImage)
            describeMemory(call);
        else if (facts.role == FunctionRole::MakeKernel)
            describeKernel(call.id, pointerAt<cl_kernel>(call.result));
        else
            describeOther(call);
    }
    if (mayBlock(call.arguments)) {
        m_pending.collect();
        if (call.site.visits == 0)
            reclaimAbortSignal();
    }
}

void CallObserver::afterEventQuery(PassingCall &call)
{
    auto *answer = pointerAt<cl_int *>(call.arguments.values[3]);
    if (answer == nullptr)
        return;
    if (call.arguments['q'] == CL_EVENT_REFERENCE_COUNT && m_pending.holds(pointerAt<cl_event>(call.arguments['o'])))
        --*answer;
    if (!asksForStatus(call.arguments) || *answer != CL_COMPLETE)
        return;
    if (call.id == 0)
        open(call, thisThread());
    m_log.add(RecordKind::SawComplete, call.id, {});
    m_pending.collect();
}

void CallObserver::describeQueue(const PassingCall &call)
{
    const QueueFacts facts = {queryValue<cl_command_queue_properties>(m_below.clGetCommandQueueInfo,
                                                                      pointerAt<cl_command_queue>(call.result),
                                                                      cl_command_queue_info{CL_QUEUE_PROPERTIES})};
    m_log.add(RecordKind::Queue, call.id, bytesOf(facts));
    m_log.add(RecordKind::DeviceName, call.id,
              queryText(m_below.clGetDeviceInfo, pointerAt<cl_device_id>(call.arguments['d']),
                        cl_device_info{CL_DEVICE_NAME}));
}

void CallObserver::describeMemory(const PassingCall &call)
{
    auto *memory = pointerAt<cl_mem>(call.result);
    MemoryFacts facts = {queryValue<std::size_t>(m_below.clGetMemObjectInfo, memory, cl_mem_info{CL_MEM_SIZE})};
    if (factsOf(call.arguments.function).role == FunctionRole::MakeImage)
        facts.elementBytes =
            queryValue<std::size_t>(m_below.clGetImageInfo, memory, cl_image_info{CL_IMAGE_ELEMENT_SIZE});
    m_log.add(RecordKind::Memory, call.id, bytesOf(facts));
    if (call.arguments['H'] != 0)
        recordHostMemory(m_log, call.id, {{call.arguments['H'], facts.bytes}, false, m_keepsContents});
}

void CallObserver::describeKernel(RecordId call, cl_kernel kernel)
{
    m_log.add(RecordKind::Kernel, call, bytesOf(kernel),
              queryText(m_below.clGetKernelInfo, kernel, cl_kernel_info{CL_KERNEL_FUNCTION_NAME}));
}

void CallObserver::describeBuild(const PassingCall &call, cl_program program)
{
    reclaimAbortSignal();
    if (call.status != CL_SUCCESS && call.status != CL_BUILD_PROGRAM_FAILURE &&
        call.status != CL_COMPILE_PROGRAM_FAILURE)
        return;
    std::vector<cl_device_id> devices(
        queryValue<cl_uint>(m_below.clGetProgramInfo, program, cl_program_info{CL_PROGRAM_NUM_DEVICES}));
    m_below.clGetProgramInfo(program, CL_PROGRAM_DEVICES, devices.size() * sizeof(std::uintptr_t),
                             static_cast<void *>(devices.data()), nullptr);
    for (cl_device_id device : devices) {
        const std::string log =
            queryText(m_below.clGetProgramBuildInfo, program, device, cl_program_build_info{CL_PROGRAM_BUILD_LOG});
        if (log.find_first_not_of(" \n") != std::string::npos) {
            m_log.add(RecordKind::BuildLog, call.id, log);
            return;
        }
    }
}

void CallObserver::describeOther(const PassingCall &call)
{
    constexpr std::size_t largestValue = 128;
    const auto &values = call.arguments.values;
    switch (call.arguments.function) {
    case ApiFunction::clSetKernelArg:
        if (values[3] != 0)
            m_log.add(RecordKind{3}, call.id, {pointerAt<const char *>(values[3]), std::min(values[2], largestValue)});
        break;
    case ApiFunction::clCreateProgramWithSource:
        m_log.add(RecordKind::Source, call.id, sourceGivenTo(call.arguments));
        break;
    case ApiFunction::clCreateKernelsInProgram:
        if (values[2] != 0) {
            cl_uint count = 0;
            m_below.clCreateKernelsInProgram(pointerAt<cl_program>(values[0]), 0, nullptr, &count);
            for (cl_uint index = 0; index < count && index < values[1]; ++index)
                describeKernel(call.id, pointerAt<cl_kernel *>(values[2])[index]);
        }
        break;
    default:
        break;
    }
}

HostMemoryWish CallObserver::wishFor(const PassingCall &call) const
{
    // Hashing costs about as much as the transfer, so it is kept to small ones and the first turns of a loop.
    constexpr std::uint32_t mostDigests = 4;
    const std::size_t largestDigested = call.site.visits == 0 ? std::size_t{256} << 10U : std::size_t{4} << 20U;
    const CallArguments &arguments = call.arguments;
    const HostRange range = {arguments.has('H') ? arguments['H'] : call.result, arguments['B']};
    return {range, !arguments.has('M') && call.site.visits < mostDigests && range.size <= largestDigested,
            m_keepsContents};
}

void CallObserver::followCommand(const PassingCall &call)
{
    constexpr std::uint32_t mostWatches = 3;
    const CallArguments &arguments = call.arguments;
    const FunctionRole role = factsOf(arguments.function).role;
    HostMemoryWish brought;
    if (role == FunctionRole::Download || (role == FunctionRole::Map && (arguments['M'] & CL_MAP_READ) != 0))
        brought = wishFor(call);
    if (role == FunctionRole::Map && m_keepsContents && arguments['M'] != CL_MAP_READ) {
        const HostRange range = wishFor(call).range;
        const std::scoped_lock lock(m_mapMutex);
        m_maps[range.address] = range.size;
    }
    if (role == FunctionRole::Upload && !mayBlock(arguments) && call.site.visits < mostWatches && arguments['B'] > 0)
        m_uploads.begin(call.id, wishFor(call).range);

    cl_event event = call.event;
    if (call.programsEvent != nullptr) {
        event = *call.programsEvent;
        m_log.callAt(call.id).event = reinterpret_cast<std::uintptr_t>(event);
        m_below.clRetainEvent(event);
    }
    if (event != nullptr)
        m_pending.add(pointerAt<cl_command_queue>(arguments.values[0]), event, call.id, brought);
}

} // namespace clatelier
