#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>

#include "support.hpp"

static void run(int n)
{
    cl::Device device = choose_device("");
    cl::Context context(device);
    cl::CommandQueue queue(context, device);
    cl::Program program(context, read_text("add.cl"));
    program.build();
    cl::Kernel kernel(program, "add");

    // 1. Declare the host's arrays.
    const size_t bytes = n * sizeof(float);
    std::vector<float> a(n), b(n), sum(n);
    load("a.bin", a.data(), bytes);
    load("b.bin", b.data(), bytes);

    // 2. Allocate a buffer for each array.
    cl::Buffer a_buffer(context, CL_MEM_READ_ONLY, bytes);
    cl::Buffer b_buffer(context, CL_MEM_READ_ONLY, bytes);
    cl::Buffer sum_buffer(context, CL_MEM_WRITE_ONLY, bytes);

    // 3. Upload the inputs.
    queue.enqueueWriteBuffer(a_buffer, CL_TRUE, 0, bytes, a.data());
    queue.enqueueWriteBuffer(b_buffer, CL_TRUE, 0, bytes, b.data());

    // 4. Size the range, in whole groups.
    const cl::NDRange local(64);
    const cl::NDRange global(round_up(n, 64));

    // 5. Set the arguments, and launch.
    kernel.setArg(0, a_buffer);
    kernel.setArg(1, b_buffer);
    kernel.setArg(2, sum_buffer);
    kernel.setArg(3, n);
    queue.enqueueNDRangeKernel(kernel, cl::NullRange, global, local);

    // 6. Download the result.
    queue.enqueueReadBuffer(sum_buffer, CL_TRUE, 0, bytes, sum.data());

    // 7. Verify it.
    int right = 0;
    for (int i = 0; i < n; ++i)
        right += std::abs(sum[i] - (a[i] + b[i])) <= 1e-5f * std::abs(a[i] + b[i]);
    std::printf("%d / %d\n", right, n);
    save("sum.out.bin", sum.data(), bytes);

    // 8. The objects release themselves.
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
