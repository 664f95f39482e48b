// CLHPP as the peers of the benchmarks use it, in the benchmark's own process.
#pragma once

#define CL_HPP_CL_1_2_DEFAULT_BUILD
#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>

#include <stdexcept>

namespace clatelier {

/// The first whose name begins so.
inline cl::Device deviceCalled(const std::string &name)
{
    std::vector<cl::Platform> platforms;
    cl::Platform::get(&platforms);
    for (const cl::Platform &platform : platforms) {
        std::vector<cl::Device> devices;
        platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
        for (const cl::Device &device : devices) {
            if (device.getInfo<CL_DEVICE_NAME>().starts_with(name))
                return device;
        }
    }
    throw std::runtime_error("the ICD loader has no device called " + name);
}

} // namespace clatelier
