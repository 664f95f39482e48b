// One queue moves the data, piece by piece, and
// another computes. Events keep them in step. Look
// for the overlap in the Timeline.
#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>
#include <iostream>

const char *source = R"(
kernel void root(global float *data)
{
    int i = get_global_id(0);
    data[i] = sqrt(data[i]);
}
)";

int main(int argc, char **argv)
try {
    // An argument sets the size of a piece. The
    // simulator needs a small one, such as 256.
    const size_t n =
        argc > 1 ? std::stoul(argv[1]) : 1 << 21;
    const size_t bytes = n * sizeof(float);
    const size_t pieces = 4;
    std::vector<float> data(pieces * n, 49.0f);

    cl::Device device = cl::Device::getDefault();
    cl::Context context(device);
    cl::CommandQueue moving(context, device);
    cl::CommandQueue computing(context, device);
    cl::Program program(context, source, true);
    cl::Kernel root(program, "root");

    // A driver may compile at the first launch.
    cl::Buffer trial(context, CL_MEM_COPY_HOST_PTR,
        bytes, data.data());
    root.setArg(0, trial);
    computing.enqueueNDRangeKernel(
        root, cl::NullRange, n);
    computing.finish();

    std::vector<cl::Buffer> buffers;
    std::vector<cl::Event> computed(pieces);
    for (size_t p = 0; p < pieces; p++) {
        cl::Buffer piece(
            context, CL_MEM_READ_WRITE, bytes);
        buffers.push_back(piece);
        std::vector<cl::Event> sent(1);
        moving.enqueueWriteBuffer(piece, CL_FALSE, 0,
            bytes, &data[p * n], nullptr, &sent[0]);
        moving.flush();
        root.setArg(0, piece);
        computing.enqueueNDRangeKernel(root,
            cl::NullRange, n, cl::NullRange, &sent,
            &computed[p]);
        computing.flush();
    }
    for (size_t p = 0; p < pieces; p++) {
        std::vector<cl::Event> ready = {computed[p]};
        moving.enqueueReadBuffer(buffers[p], CL_FALSE,
            0, bytes, &data[p * n], &ready);
    }
    moving.finish();
    std::cout << "sqrt(49) = " << data.back() << '\n';
} catch (const cl::Error &error) {
    std::cerr << error.what() << ": OpenCL error "
              << error.err() << '\n';
    return 1;
}
