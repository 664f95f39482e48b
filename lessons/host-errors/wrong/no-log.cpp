#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>

#include "support.hpp"

static void run(int n)
{
    const size_t bytes = n * sizeof(float);
    std::vector<float> degrees(n);
    load("degrees.bin", degrees.data(), bytes);

    cl::Device device = choose_device("");
    cl::Context context(device);
    cl::CommandQueue queue(context, device);
    cl::Program program(context, read_text("convert.cl"));
    program.build();
    cl::Kernel kernel(program, "convert");

    cl::Buffer buffer(context, CL_MEM_READ_WRITE, bytes);
    queue.enqueueWriteBuffer(buffer, CL_TRUE, 0, bytes, degrees.data());

    kernel.setArg(0, buffer);
    kernel.setArg(1, 1.8f);
    kernel.setArg(2, 32.0f);
    kernel.setArg(3, n);
    const cl::NDRange local(64);
    const cl::NDRange global(round_up(n, 64));
    queue.enqueueNDRangeKernel(kernel, cl::NullRange, global, local);

    queue.enqueueReadBuffer(buffer, CL_TRUE, 0, bytes, degrees.data());
    save("degrees.out.bin", degrees.data(), bytes);
}

int main(int argc, char **argv)
{
    try {
        if (argc == 2) {
            run(std::atoi(argv[1]));
            return 0;
        }
        std::fputs("Arguments: N\n", stderr);
    } catch (const cl::Error &error) {
        std::fprintf(stderr, "%s failed: %s\n", error.what(), error_name(error.err()));
    }
    return 1;
}
