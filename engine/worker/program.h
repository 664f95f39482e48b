// The worker's device, with the program that was last built for it.
#pragma once

#include "protocol/recorder_calls.h"
#include "worker/opencl.h"

namespace clatelier {

class Program
{
public:
    /// A source that does not compile is a reply; any other failure throws cl::Error.
    BuildReply build(const BuildRequest &request);

    [[nodiscard]] const cl::Device &device() const { return m_device; }
    [[nodiscard]] const cl::Context &context() const { return m_context; }
    [[nodiscard]] const cl::CommandQueue &queue() const { return m_queue; }
    [[nodiscard]] cl::Kernel kernel(const std::string &name) const { return {m_program, name.c_str()}; }
    /// Null unless one was asked for, and the simulator has taken it.
    [[nodiscard]] const RecorderCalls *recorder() const { return m_recorderFault.empty() ? m_recorder : nullptr; }

private:
    void loadRecorder();
    void open(const std::string &platformName, std::uint32_t deviceIndex);

    std::pair<std::string, std::uint32_t> m_address;
    cl::Device m_device;
    cl::Context m_context;
    cl::CommandQueue m_queue;
    cl::Program m_program;
    const RecorderCalls *m_recorder = nullptr;
    std::string m_recorderFault;
};

} // namespace clatelier
