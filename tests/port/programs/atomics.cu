#include <limits.h>

__device__ float atomicMaxFloat(float *address, float value)
{
    int *bits = (int *)address, old = __float_as_int(-1e30f), assumed;
    do {
        assumed = old;
        old = atomicCAS(bits, assumed, __float_as_int(fmaxf(value, __int_as_float(assumed))));
    } while (assumed != old);
    return __int_as_float(old);
}

__global__ void count(unsigned *counters, int *extremes, float *largest, unsigned long long *wide, double *sum, float2 *centre)
{
    __shared__ float blockLargest, blockSum;
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (threadIdx.x == 0)
        blockLargest = blockSum = 0;
    __syncthreads();
    atomicInc(&counters[0], 6);
    atomicDec(&counters[1], 9);
    atomicOr(&counters[2], 1u << i % 20);
    atomicXor(&counters[3], i * 77);
    atomicMin(&extremes[0], 5 - i);
    atomicMax(&extremes[1], i * 3 % 41);
    atomicSub(&extremes[2], i);
    atomicAdd(wide, 1ULL << 33);
    atomicAdd(sum, 0.25 * i);
    atomicAdd(&centre->y, 0.5f);
    atomicAdd(&blockSum, 1);
    atomicMaxFloat(&blockLargest, i * 7 % 13);
    __syncthreads();
    atomicMaxFloat(largest, blockLargest + blockSum);
}

#define ZEROED(type, name, n) \
    type *name;                \
    cudaMalloc(&name, n * sizeof(type)); \
    cudaMemset(name, 0, n * sizeof(type))

int main()
{
    ZEROED(unsigned, counters, 4);
    ZEROED(int, extremes, 3);
    ZEROED(float, largest, 1);
    ZEROED(unsigned long long, wide, 1);
    ZEROED(double, sum, 1);
    ZEROED(float2, centre, 1);
    count<<<3, 15>>>(counters, extremes, largest, wide, sum, centre);
    cudaDeviceSynchronize();
}
