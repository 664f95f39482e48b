#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>

#include "support.hpp"

static void run(int n, int threads)
{
    const int blocks = (n + threads - 1) / threads;
    std::vector<float> samples(n), loudest(blocks);
    load("samples.bin", samples.data(), n * sizeof(float));

    cl::Device device = choose_device("");
    cl::Context context(device);
    cl::CommandQueue queue(context, device);
    cl::Program program(context, read_text("peaks.cl"));
    program.build();
    cl::Kernel kernel(program, "peaks");

    cl::Buffer in(context, CL_MEM_READ_ONLY, n * sizeof(float));
    cl::Buffer out(context, CL_MEM_WRITE_ONLY, blocks * sizeof(float));
    queue.enqueueWriteBuffer(in, CL_TRUE, 0, n * sizeof(float), samples.data());

    kernel.setArg(0, in);
    kernel.setArg(1, out);
    kernel.setArg(2, n);
    kernel.setArg(3, cl::Local(threads * sizeof(float)));
    // The global size counts work-items, not groups.
    queue.enqueueNDRangeKernel(kernel, cl::NullRange, cl::NDRange(blocks * threads),
        cl::NDRange(threads));

    queue.enqueueReadBuffer(out, CL_TRUE, 0, blocks * sizeof(float), loudest.data());
    save("loudest.out.bin", loudest.data(), blocks * sizeof(float));
}

int main(int argc, char **argv)
{
    try {
        if (argc == 3) {
            run(std::atoi(argv[1]), std::atoi(argv[2]));
            return 0;
        }
        std::fputs("Arguments: N THREADS\n", stderr);
    } catch (const cl::BuildError &error) {
        for (const auto &[device, log] : error.getBuildLog())
            std::fprintf(stderr, "%s\n", log.c_str());
    } catch (const cl::Error &error) {
        std::fprintf(stderr, "%s failed: %s\n", error.what(), error_name(error.err()));
    }
    return 1;
}
