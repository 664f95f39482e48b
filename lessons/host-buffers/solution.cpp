#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>

#include "support.hpp"

static void run(int width, int height, int generations)
{
    const size_t bytes = size_t(width) * height;
    std::vector<cl_uchar> cells(bytes);
    load("cells.bin", cells.data(), bytes);

    cl::Device device = choose_device("");
    cl::Context context(device);
    cl::CommandQueue queue(context, device);
    cl::Program program(context, read_text("life.cl"));
    program.build();
    cl::Kernel kernel(program, "life");

    cl::Buffer now(context, CL_MEM_READ_WRITE, bytes);
    cl::Buffer next(context, CL_MEM_READ_WRITE, bytes);
    kernel.setArg(2, width);
    kernel.setArg(3, height);

    queue.enqueueWriteBuffer(now, CL_TRUE, 0, bytes, cells.data());
    for (int step = 0; step < generations; ++step) {
        // The kernel learns of a swap only through its arguments.
        kernel.setArg(0, now);
        kernel.setArg(1, next);
        queue.enqueueNDRangeKernel(kernel, cl::NullRange, cl::NDRange(width, height));
        std::swap(now, next);
    }
    // After the last swap, the newest generation is in `now`.
    queue.enqueueReadBuffer(now, CL_TRUE, 0, bytes, cells.data());
    save("cells.out.bin", cells.data(), bytes);
}

int main(int argc, char **argv)
{
    try {
        if (argc == 4) {
            run(std::atoi(argv[1]), std::atoi(argv[2]), std::atoi(argv[3]));
            return 0;
        }
        std::fputs("Arguments: WIDTH HEIGHT GENERATIONS\n", stderr);
    } catch (const cl::BuildError &error) {
        for (const auto &[device, log] : error.getBuildLog())
            std::fprintf(stderr, "%s\n", log.c_str());
    } catch (const cl::Error &error) {
        std::fprintf(stderr, "%s failed: %s\n", error.what(), error_name(error.err()));
    }
    return 1;
}
