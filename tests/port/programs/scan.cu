#include <thrust/device_vector.h>
#include <thrust/host_vector.h>
#define SIZE 32

// Each block scans its own part.
__device__ int scanBlock(int value)
{
    __shared__ int buffers[2][SIZE];
    __shared__ int total;
    int *from = buffers[0], *to = buffers[1], tid = threadIdx.x;
    from[tid] = value;
    __syncthreads();
    for (int distance = 1; distance < blockDim.x; distance <<= 1) {
        to[tid] = from[tid] + (tid >= distance ? from[tid - distance] : 0);
        __syncthreads();
        int *other = from;
        from = to;
        to = other;
    }
    if (tid == SIZE - 1)
        total = from[tid];
    __syncthreads();
    return from[tid] * 1000 + total;
}

__global__ void scan(const int *in, int *out)
{
    auto i = blockIdx.x * SIZE + threadIdx.x;
    auto cell = out + i;
    *cell = scanBlock(in[i]);
}

int main()
{
    thrust::host_vector<int> numbers(2 * SIZE);
    for (size_t i = 0; i < numbers.size(); i++)
        numbers[i] = i % 5;
    thrust::device_vector<int> source = numbers;
    int *sums;
    cudaMalloc(&sums, 2 * SIZE * sizeof(int));
    scan<<<2, SIZE>>>(thrust::raw_pointer_cast(source.data()), sums);
    cudaDeviceSynchronize();
}
