#include "bare_program.h"

#include "bare_opencl.h"

namespace clatelier {

struct BareProgram::State
{
    cl::Context context;
    cl::CommandQueue queue;
    cl::Kernel kernel;
    std::vector<cl::Buffer> buffers;
    std::vector<float> a;
    std::vector<float> b;
    std::vector<float> out;
};

BareProgram::BareProgram(const std::string &deviceName, std::size_t count) : m_state(std::make_unique<State>())
{
    m_state->context = cl::Context(deviceCalled(deviceName));
    m_state->queue = cl::CommandQueue(m_state->context, CL_QUEUE_PROFILING_ENABLE);
    for (std::size_t index = 0; index < count; ++index) {
        m_state->a.push_back(static_cast<float>(index % 7));
        m_state->b.push_back(static_cast<float>(index % 5) / 4);
    }
    m_state->out.resize(count);
}

BareProgram::~BareProgram() = default;

const std::vector<float> &BareProgram::compute(const std::string &source)
{
    State &state = *m_state;
    const std::size_t bytes = state.out.size() * sizeof(float);
    state.kernel = cl::Kernel(cl::Program(state.context, source, true), "k");
    state.buffers.clear();
    for (const cl_mem_flags access : {CL_MEM_READ_ONLY, CL_MEM_READ_ONLY, CL_MEM_WRITE_ONLY}) {
        const auto index = static_cast<cl_uint>(state.buffers.size());
        state.kernel.setArg(index, state.buffers.emplace_back(state.context, access, bytes));
    }
    state.queue.enqueueWriteBuffer(state.buffers[0], CL_FALSE, 0, bytes, state.a.data());
    state.queue.enqueueWriteBuffer(state.buffers[1], CL_FALSE, 0, bytes, state.b.data());
    state.queue.enqueueNDRangeKernel(state.kernel, cl::NullRange, state.out.size());
    state.queue.enqueueReadBuffer(state.buffers[2], CL_TRUE, 0, bytes, state.out.data());
    return state.out;
}

std::chrono::nanoseconds BareProgram::launchAgain()
{
    cl::Event event;
    m_state->queue.enqueueNDRangeKernel(m_state->kernel, cl::NullRange, m_state->out.size(), cl::NullRange, nullptr,
                                        &event);
    event.wait();
    return std::chrono::nanoseconds(event.getProfilingInfo<CL_PROFILING_COMMAND_END>() -
                                    event.getProfilingInfo<CL_PROFILING_COMMAND_START>());
}

std::string BareProgram::failToBuild(const std::string &source)
{
    try {
        const cl::Program program(m_state->context, source, true);
    } catch (const cl::BuildError &error) {
        return error.getBuildLog().front().second;
    }
    throw std::logic_error("the broken source was built");
}

} // namespace clatelier
