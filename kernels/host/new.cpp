// Squares an array on an OpenCL device.
#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>
#include <iostream>

const char *source = R"(
kernel void square(global const float *in,
                   global float *out)
{
    int i = get_global_id(0);
    out[i] = in[i] * in[i];
}
)";

int main()
try {
    const size_t n = 1024;
    std::vector<float> numbers(n), squares(n);
    for (size_t i = 0; i < n; i++)
        numbers[i] = i;

    // Take the first device of the first platform.
    cl::Device device = cl::Device::getDefault();
    cl::Context context(device);
    cl::CommandQueue queue(context, device);

    // Build the kernel.
    cl::Program program(context, source);
    program.build();
    cl::Kernel kernel(program, "square");

    // The sizes of buffers are in bytes.
    const size_t bytes = n * sizeof(float);
    cl::Buffer in(context, CL_MEM_READ_ONLY, bytes);
    cl::Buffer out(context, CL_MEM_WRITE_ONLY, bytes);

    // Upload, launch and download. The download
    // blocks until the results are there.
    kernel.setArg(0, in);
    kernel.setArg(1, out);
    queue.enqueueWriteBuffer(
        in, CL_FALSE, 0, bytes, numbers.data());
    queue.enqueueNDRangeKernel(
        kernel, cl::NullRange, n);
    queue.enqueueReadBuffer(
        out, CL_TRUE, 0, bytes, squares.data());
    std::cout << "squares[12] = " << squares[12]
              << '\n';
} catch (const cl::BuildError &error) {
    for (const auto &log : error.getBuildLog())
        std::cerr << log.second << '\n';
    return 1;
} catch (const cl::Error &error) {
    std::cerr << error.what() << ": OpenCL error "
              << error.err() << '\n';
    return 1;
}
