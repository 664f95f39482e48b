// CLHPP as the worker uses it: OpenCL 1.2 calls only, which every platform serves, with exceptions.
#pragma once

#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
// The C headers are read at 3.0 for the names of its queries. CLHPP remarks on the difference, so they come first.
#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/opencl.h>
#undef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>

#include <cstdint>

namespace clatelier {

/// How long a finished command ran on the device.
inline std::int64_t nanosecondsOf(const cl::Event &event)
{
    return static_cast<std::int64_t>(event.getProfilingInfo<CL_PROFILING_COMMAND_END>() -
                                     event.getProfilingInfo<CL_PROFILING_COMMAND_START>());
}

} // namespace clatelier
