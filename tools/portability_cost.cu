// Times the same kernels under CUDA and under OpenCL on one NVIDIA GPU, for the lesson from-cuda.
//   nvcc -O2 -arch=native -o portability_cost tools/portability_cost.cu -lOpenCL && ./portability_cost
// Each figure is the host's time for a batch of launches and one wait, divided by their number: the median of 11
// batches after a warm-up, with the two taking turns. Neither compiler gets fast-math options. Results must agree.
#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <stdexcept>
#include <string>
#include <vector>

// The kernels are written once: nvcc compiles them here, and OpenCL gets their text after these definitions.
#define FOR_BOTH(...)                                                                                                  \
    __VA_ARGS__                                                                                                        \
    static const char *const kernelText = #__VA_ARGS__;
#define KERNEL __global__
#define GLOBAL
#define LOCAL __shared__
#define BARRIER __syncthreads()
#define ID_X (blockIdx.x * blockDim.x + threadIdx.x)
#define ID_Y (blockIdx.y * blockDim.y + threadIdx.y)
#define LOCAL_X threadIdx.x
#define LOCAL_Y threadIdx.y

static const std::string openClWords = R"(
#define KERNEL kernel
#define GLOBAL global
#define LOCAL local
#define BARRIER barrier(CLK_LOCAL_MEM_FENCE)
#define ID_X get_global_id(0)
#define ID_Y get_global_id(1)
#define LOCAL_X get_local_id(0)
#define LOCAL_Y get_local_id(1)
)";

// clang-format off
FOR_BOTH(
KERNEL void add(GLOBAL const float *a, GLOBAL const float *b, GLOBAL float *out, int n)
{
    const int i = ID_X;
    if (i < n)
        out[i] = a[i] + b[i];
}

KERNEL void iterate(GLOBAL const float *a, GLOBAL const float *b, GLOBAL float *out, int n)
{
    const int i = ID_X;
    if (i >= n)
        return;
    const float factor = a[i], term = b[i];
    float value = 0;
    for (int step = 0; step < 4096; ++step)
        value = value * factor + term;
    out[i] = value;
}

KERNEL void product(GLOBAL const float *a, GLOBAL const float *b, GLOBAL float *out, int n)
{
    LOCAL float left[16][16];
    LOCAL float right[16][16];
    const int x = ID_X, y = ID_Y, column = LOCAL_X, row = LOCAL_Y;
    float sum = 0;
    for (int first = 0; first < n; first += 16) {
        left[row][column] = a[y * n + first + column];
        right[row][column] = b[(first + row) * n + x];
        BARRIER;
        for (int k = 0; k < 16; ++k)
            sum += left[row][k] * right[k][column];
        BARRIER;
    }
    out[y * n + x] = sum;
}
)
// clang-format on

constexpr int capacity = 1 << 26;
constexpr size_t capacityInBytes = capacity * sizeof(float);
constexpr int timedBatches = 11;

struct Job
{
    const char *label;
    const char *name;
    void (*kernel)(const float *, const float *, float *, int);
    int n;
    dim3 grid;
    dim3 block;
    int batch;
};

static void check(cudaError_t status)
{
    if (status != cudaSuccess)
        throw std::runtime_error(cudaGetErrorString(status));
}

static cl::Device deviceNamed(const std::string &name)
{
    std::vector<cl::Platform> platforms;
    cl::Platform::get(&platforms);
    for (const cl::Platform &platform : platforms) {
        std::vector<cl::Device> devices;
        platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
        for (const cl::Device &device : devices) {
            if (device.getInfo<CL_DEVICE_NAME>() == name)
                return device;
        }
    }
    throw std::runtime_error("OpenCL does not list " + name);
}

template<typename Launch, typename Wait> static double microsecondsEach(int batch, Launch launch, Wait wait)
{
    const auto start = std::chrono::steady_clock::now();
    for (int count = 0; count < batch; ++count)
        launch();
    wait();
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count() / batch;
}

static void report(const char *api, std::vector<double> times)
{
    std::sort(times.begin() + 1, times.end());
    std::printf("  %-6s %10.2f us (%.2f to %.2f)\n", api, times[1 + timedBatches / 2], times[1], times.back());
}

static void compare()
{
    cudaDeviceProp properties;
    check(cudaGetDeviceProperties(&properties, 0));
    const cl::Device device = deviceNamed(properties.name);
    std::printf("%s, driver %s, CUDA %d\n", properties.name, device.getInfo<CL_DRIVER_VERSION>().c_str(),
                CUDART_VERSION);
    const cl::Context context(device);
    const cl::CommandQueue queue(context, device);
    const cl::Program program(context, openClWords + kernelText, true);

    // Two inputs and the result.
    float *arrays[3];
    cl::Buffer buffers[3];
    std::vector<float> fromCuda(capacity), fromOpenCl(capacity);
    for (int index = 0; index < 3; ++index) {
        std::vector<float> values(capacity);
        for (int cell = 0; cell < capacity; ++cell)
            values[cell] = 0.1f + 0.8f * ((cell + 31 * index) % 1009) / 1009;
        check(cudaMalloc(&arrays[index], capacityInBytes));
        check(cudaMemcpy(arrays[index], values.data(), capacityInBytes, cudaMemcpyHostToDevice));
        buffers[index] = cl::Buffer(context, CL_MEM_READ_WRITE, capacityInBytes);
        queue.enqueueWriteBuffer(buffers[index], CL_TRUE, 0, capacityInBytes, values.data());
    }

    const Job jobs[] = {
        {"Sum of two arrays of 2^26 floats", "add", add, capacity, capacity / 256, 256, 50},
        {"4096 multiply-adds on each of 2^24 floats", "iterate", iterate, 1 << 24, (1 << 24) / 256, 256, 20},
        {"Product of 4096 x 4096 matrices, in 16 x 16 tiles", "product", product, 4096, {256, 256}, {16, 16}, 5},
        {"A launch of one small group", "add", add, 32, 1, 32, 2000}};
    for (const Job &job : jobs) {
        cl::Kernel kernel(program, job.name);
        for (int index = 0; index < 3; ++index)
            kernel.setArg(index, buffers[index]);
        kernel.setArg(3, job.n);
        const cl::NDRange global(job.grid.x * job.block.x, job.grid.y * job.block.y);
        const cl::NDRange local(job.block.x, job.block.y);
        std::vector<double> cuda, openCl;
        for (int batch = 0; batch <= timedBatches; ++batch) {
            cuda.push_back(microsecondsEach(
                job.batch, [&] { job.kernel<<<job.grid, job.block>>>(arrays[0], arrays[1], arrays[2], job.n); },
                [] { check(cudaDeviceSynchronize()); }));
            check(cudaGetLastError());
            openCl.push_back(microsecondsEach(
                job.batch, [&] { queue.enqueueNDRangeKernel(kernel, cl::NullRange, global, local); },
                [&] { queue.finish(); }));
        }
        check(cudaMemcpy(fromCuda.data(), arrays[2], capacityInBytes, cudaMemcpyDeviceToHost));
        queue.enqueueReadBuffer(buffers[2], CL_TRUE, 0, capacityInBytes, fromOpenCl.data());
        const auto agree = [](float one, float other) { return std::fabs(one - other) <= 1e-5f * std::fabs(one); };
        if (!std::equal(fromCuda.begin(), fromCuda.end(), fromOpenCl.begin(), agree))
            throw std::runtime_error(std::string(job.label) + ": the results differ");
        std::printf("%s\n", job.label);
        report("CUDA", cuda);
        report("OpenCL", openCl);
    }
}

int main()
{
    try {
        compare();
        return 0;
    } catch (const cl::BuildError &error) {
        for (const auto &[device, log] : error.getBuildLog())
            std::fprintf(stderr, "%s\n", log.c_str());
    } catch (const cl::Error &error) {
        std::fprintf(stderr, "%s failed with status %d.\n", error.what(), error.err());
    } catch (const std::exception &error) {
        std::fprintf(stderr, "%s\n", error.what());
    }
    return 1;
}
