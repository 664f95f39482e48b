#include "worker/program.h"

#include "system/helper_side.h"
#include "system/machine.h"
#include "worker/probe.h"

#include <chrono>
#include <cstdlib>

namespace clatelier {

namespace {

/// Keeps both ends, since some compilers put the errors first and others last.
void shortenLog(std::string &log)
{
    constexpr std::size_t keptAtEachEnd = std::size_t{512} << 10U;
    if (log.size() > 2 * keptAtEachEnd)
        log.replace(keptAtEachEnd, log.size() - (2 * keptAtEachEnd), "\n[...]\n");
}

} // namespace

BuildReply Program::build(const BuildRequest &request)
{
    if (request.withRecorder && m_context() == nullptr)
        loadRecorder();
    open(request.platformName, request.deviceIndex);
    // The simulator only mentions a plugin that it cannot use, and goes on without it.
    if (request.withRecorder && m_recorderFault.empty() && (m_recorder == nullptr || !m_recorder->isAttached()))
        m_recorderFault = "the simulator did not take the plugin";

    BuildReply reply{.recorderFault = m_recorderFault};
    const auto start = std::chrono::steady_clock::now();
    m_program = cl::Program(m_context, request.source);
    cl_device_id deviceId = m_device();
    reply.status = clBuildProgram(m_program(), 1, &deviceId, request.options.c_str(), nullptr, nullptr);
    reply.nanoseconds = std::chrono::nanoseconds(std::chrono::steady_clock::now() - start).count();
    reply.log = m_program.getBuildInfo<CL_PROGRAM_BUILD_LOG>(m_device);
    shortenLog(reply.log);
    if (reply.status != CL_SUCCESS)
        return reply;

    // Drivers disagree on what to say of a program without kernels, and CLHPP takes some answers as errors.
    cl_uint count = 0;
    if (clCreateKernelsInProgram(m_program(), 0, nullptr, &count) != CL_SUCCESS || count == 0)
        return reply;
    std::vector<cl::Kernel> kernels;
    m_program.createKernels(&kernels);
    for (const cl::Kernel &built : kernels) {
        const auto required = built.getWorkGroupInfo<CL_KERNEL_COMPILE_WORK_GROUP_SIZE>(m_device);
        reply.kernels.push_back({built.getInfo<CL_KERNEL_FUNCTION_NAME>(),
                                 built.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(m_device),
                                 built.getWorkGroupInfo<CL_KERNEL_LOCAL_MEM_SIZE>(m_device),
                                 {required[0], required[1], required[2]}});
    }
    return reply;
}

void Program::loadRecorder()
{
    try {
        m_recorder = static_cast<const RecorderCalls *>(loadSymbol(helperPath(recorderLibrary), recorderSymbol));
        // Now that it is loaded its bare name will do, whereas a path could hold the colon that ends an entry.
        ::setenv("OCLGRIND_PLUGINS", recorderLibrary, 1);
    } catch (const std::runtime_error &error) {
        m_recorderFault = error.what();
    }
}

void Program::open(const std::string &platformName, std::uint32_t deviceIndex)
{
    if (m_queue() != nullptr && m_address == std::pair(platformName, deviceIndex))
        return;
    for (const cl::Platform &platform : availablePlatforms()) {
        const std::vector<cl::Device> devices = devicesOf(platform);
        if (nameOf(platform) != platformName || deviceIndex >= devices.size())
            continue;
        m_queue = cl::CommandQueue();
        m_device = devices[deviceIndex];
        m_context = cl::Context(m_device);
        m_queue = cl::CommandQueue(m_context, m_device, CL_QUEUE_PROFILING_ENABLE);
        m_address = {platformName, deviceIndex};
        return;
    }
    throw cl::Error(CL_DEVICE_NOT_FOUND, "clGetDeviceIDs");
}

} // namespace clatelier
