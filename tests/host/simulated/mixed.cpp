// Two programs: one from a file with a header and a macro, one from a raw string with images.
#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>

#include <fstream>
#include <iostream>

const char *const pictures = R"(
kernel void dim(read_only image2d_t picture, sampler_t sampler, write_only image2d_t dimmed)
{
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(dimmed, at, 0.5f * read_imagef(picture, sampler, at));
}

kernel void mark(global int *whole, global int *part, global int *locked)
{
    whole[256 + get_global_id(0)] = part[0] * 0; // FAULT overlapping-buffers
    locked[get_global_id(0)] = 1; // FAULT against-buffer-flags
}
)";

int main()
{
    const cl::Context context(CL_DEVICE_TYPE_DEFAULT);
    cl::CommandQueue queue(context);
    std::ifstream file("kernels/bodies.cl");
    cl::Program first(context, std::string(std::istreambuf_iterator<char>(file), {}));
    first.build("-I kernels/parts -DSPEED=2.0f -cl-mad-enable");
    cl::Program second(context, pictures);
    second.build();

    std::vector<int> zeros(1024);
    cl::Buffer all(context, zeros.begin(), zeros.end(), false);
    const cl_buffer_region region = {1024, 16 * 2 * sizeof(float)};
    const cl::Buffer some = all.createSubBuffer(CL_MEM_READ_WRITE, CL_BUFFER_CREATE_TYPE_REGION, &region);
    struct Step
    {
        float time;
        int count;
    };
    cl::KernelFunctor<cl::Buffer, Step, cl::Buffer> move(first, "move");
    move(cl::EnqueueArgs(queue, 16), some, {0.5f, 16}, cl::Buffer()); // QUEUES move

    std::vector<cl_uchar4> pixels(8 * 4, {{200, 100, 50, 255}});
    const cl::ImageFormat format(CL_RGBA, CL_UNORM_INT8);
    const cl::Image2D picture(context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, format, 8, 4, 0, pixels.data());
    const cl::Image2D dimmed(context, CL_MEM_WRITE_ONLY, format, 8, 4);
    const cl::Sampler sampler(context, CL_FALSE, CL_ADDRESS_CLAMP_TO_EDGE, CL_FILTER_NEAREST);
    cl::KernelFunctor<cl::Image2D, cl::Sampler, cl::Image2D> dim(second, "dim");
    dim(cl::EnqueueArgs(queue, cl::NDRange(8, 4)), picture, sampler, dimmed); // QUEUES dim

    cl::KernelFunctor<cl::Buffer, cl::Buffer> shift(first, "shift");
    shift(cl::EnqueueArgs(queue, 32), all, all); // QUEUES shift

    const cl::Buffer locked(context, CL_MEM_READ_ONLY, 4 * sizeof(int));
    cl::KernelFunctor<cl::Buffer, cl::Buffer, cl::Buffer> mark(second, "mark");
    mark(cl::EnqueueArgs(queue, 4), all, some, locked); // QUEUES mark
    queue.enqueueReadImage(dimmed, CL_TRUE, {0, 0, 0}, {8, 4, 1}, 0, 0, pixels.data());
    std::cout << int{pixels[9].s[0]} << '\n';
}
