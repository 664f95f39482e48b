#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>

#include "support.hpp"

static void run(int chunks, int size)
{
    const size_t bytes = size * sizeof(float);
    std::vector<float> values(chunks * size), results(chunks * size);
    load("values.bin", values.data(), chunks * bytes);

    cl::Device device = choose_device("");
    cl::Context context(device);
    cl::CommandQueue up(context, device);
    cl::CommandQueue work(context, device);
    cl::CommandQueue down(context, device);
    cl::Program program(context, read_text("roots.cl"));
    program.build();
    cl::Kernel kernel(program, "roots");

    const cl::NDRange global(size);
    for (int k = 0; k < chunks; ++k) {
        cl::Buffer buffer(context, CL_MEM_READ_WRITE, bytes);
        kernel.setArg(0, buffer);

        std::vector<cl::Event> uploaded(1), computed(1);
        up.enqueueWriteBuffer(buffer, CL_FALSE, 0, bytes, &values[k * size],
            nullptr, &uploaded[0]);
        up.flush();
        work.enqueueNDRangeKernel(kernel, cl::NullRange, global, cl::NullRange,
            &uploaded, &computed[0]);
        work.flush();
        down.enqueueReadBuffer(buffer, CL_FALSE, 0, bytes, &results[k * size],
            &computed);
        down.flush();
    }
    save("values.out.bin", results.data(), chunks * bytes);
}

int main(int argc, char **argv)
{
    try {
        if (argc == 3) {
            run(std::atoi(argv[1]), std::atoi(argv[2]));
            return 0;
        }
        std::fputs("Arguments: CHUNKS SIZE\n", stderr);
    } catch (const cl::BuildError &error) {
        for (const auto &[device, log] : error.getBuildLog())
            std::fprintf(stderr, "%s\n", log.c_str());
    } catch (const cl::Error &error) {
        std::fprintf(stderr, "%s failed: %s\n", error.what(), error_name(error.err()));
    }
    return 1;
}
