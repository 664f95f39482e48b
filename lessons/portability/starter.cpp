#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>

#include "support.hpp"

// Queues the work for `count` values on one device, and does not wait.
static cl::CommandQueue start(const cl::Context &context, const cl::Device &device,
    float *values, size_t count)
{
    const char *options = "-DREAL=double";

    cl::Program program(context, read_text("grow.cl"));
    program.build({device}, options);
    cl::Kernel kernel(program, "grow");

    cl::CommandQueue queue(context, device);
    const size_t bytes = count * sizeof(float);
    cl::Buffer buffer(context, CL_MEM_READ_WRITE, bytes);
    kernel.setArg(0, buffer);
    queue.enqueueWriteBuffer(buffer, CL_TRUE, 0, bytes, values);
    queue.enqueueNDRangeKernel(kernel, cl::NullRange, cl::NDRange(count));
    queue.enqueueReadBuffer(buffer, CL_FALSE, 0, bytes, values);
    queue.flush();
    return queue;
}

static void run(int n)
{
    std::vector<float> values(n);
    load("values.bin", values.data(), n * sizeof(float));

    std::vector<cl::Device> devices;
    cl::Platform::getDefault().getDevices(CL_DEVICE_TYPE_ALL, &devices);
    cl::Context context(devices);

    cl::CommandQueue queue = start(context, devices[0], values.data(), n);
    queue.finish();
    save("values.out.bin", values.data(), n * sizeof(float));
}

int main(int argc, char **argv)
{
    try {
        if (argc == 2) {
            run(std::atoi(argv[1]));
            return 0;
        }
        std::fputs("Arguments: N\n", stderr);
    } catch (const cl::BuildError &error) {
        for (const auto &[device, log] : error.getBuildLog())
            std::fprintf(stderr, "%s\n", log.c_str());
    } catch (const cl::Error &error) {
        std::fprintf(stderr, "%s failed: %s\n", error.what(), error_name(error.err()));
    }
    return 1;
}
