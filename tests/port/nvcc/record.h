// Put before each program by tools/record-cuda-results: writes out what every allocation holds in the end.
#pragma once
#include <cstdio>
#include <cstdlib>
#include <cuda_runtime.h>
#include <vector>

namespace recording {

struct Allocation
{
    void *address;
    size_t bytes;
};

inline std::vector<Allocation> allocations;

inline void write()
{
    FILE *file = fopen(getenv("CLATELIER_RECORDING"), "w");
    if (file == nullptr || cudaDeviceSynchronize() != cudaSuccess || cudaGetLastError() != cudaSuccess)
        _Exit(1);
    for (const Allocation &allocation : allocations) {
        std::vector<unsigned char> bytes(allocation.bytes);
        if (cudaMemcpy(bytes.data(), allocation.address, bytes.size(), cudaMemcpyDefault) != cudaSuccess)
            _Exit(1);
        for (const unsigned char byte : bytes)
            fprintf(file, "%02x", byte);
        fputc('\n', file);
    }
    fclose(file);
}

inline cudaError_t allocate(void **address, size_t bytes, bool isManaged)
{
    const cudaError_t status = isManaged ? cudaMallocManaged(address, bytes) : cudaMalloc(address, bytes);
    // Registered after the runtime's own handler, so it runs before that.
    if (allocations.empty())
        atexit(write);
    allocations.push_back({*address, bytes});
    cudaMemset(*address, 0xCD, bytes);
    cudaDeviceSynchronize();
    return status;
}

inline cudaError_t keep(void *)
{
    return cudaSuccess;
}

} // namespace recording

#define cudaMalloc(address, bytes) recording::allocate((void **)(address), bytes, false)
#define cudaMallocManaged(address, bytes) recording::allocate((void **)(address), bytes, true)
#define cudaFree recording::keep
