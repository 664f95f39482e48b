// Runs each kernel of patterns.cl once as CUDA, and prints its name, its element type and the size of its groups.
#include <cstdio>
#include <cstdlib>
#include <vector>

struct Twin
{
    const char *name;
    const char *type;
    dim3 group;
    const void *function;
};

static std::vector<Twin> twins;

using uchar = unsigned char;
using ushort = unsigned short;
using uint = unsigned;

#define __global
#define __local __shared__
#define barrier(fence) __syncthreads()
#define atomic_add atomicAdd
#define get_local_id(axis) ((axis) == 0 ? threadIdx.x : threadIdx.y)
#define get_local_size(axis) ((axis) == 0 ? blockDim.x : blockDim.y)
#define get_group_id(axis) ((axis) == 0 ? blockIdx.x : blockIdx.y)
#define get_global_id(axis) (get_group_id(axis) * get_local_size(axis) + get_local_id(axis))
#define PATTERN(name, Type, sizeX, sizeY)                                                                  \
    extern "C" __global__ void name(const Type *in, Type *out);                                            \
    static const bool name##IsListed =                                                                     \
        (twins.push_back({#name, #Type, dim3(sizeX, sizeY), reinterpret_cast<const void *>(name)}), true); \
    extern "C" __global__ void name(const Type *in, Type *out)

#include "patterns.cl"

static void check(cudaError_t status, const char *what)
{
    if (status == cudaSuccess)
        return;
    std::fprintf(stderr, "%s: %s\n", what, cudaGetErrorString(status));
    std::exit(1);
}

int main()
{
    constexpr std::size_t bytes = 4096 * sizeof(Body);
    void *buffers[2] = {};
    for (void *&buffer : buffers) {
        check(cudaMalloc(&buffer, bytes), "cudaMalloc");
        check(cudaMemset(buffer, 0, bytes), "cudaMemset");
    }
    for (const Twin &twin : twins) {
        void *arguments[] = {&buffers[0], &buffers[1]};
        check(cudaLaunchKernel(twin.function, dim3(2), twin.group, arguments, 0, nullptr), twin.name);
        check(cudaDeviceSynchronize(), twin.name);
        std::printf("%s,%s,%u,%u\n", twin.name, twin.type, twin.group.x, twin.group.y);
    }
}
