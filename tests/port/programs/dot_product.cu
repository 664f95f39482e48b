#include "common/checks.h"

#define imin(a, b) (a < b ? a : b)

const int N = 3 * 100;
const int threadsPerBlock = 32;
const int blocksPerGrid = imin(4, (N + threadsPerBlock - 1) / threadsPerBlock);

__global__ void dot(float *a, float *b, float *total)
{
    __shared__ float cache[threadsPerBlock];
    int tid = threadIdx.x + blockIdx.x * blockDim.x;
    int local = threadIdx.x;
    float sum = 0;
    while (tid < N) {
        sum += a[tid] * b[tid];
        tid += blockDim.x * gridDim.x;
    }
    cache[local] = sum;
    __syncthreads();
    int half = blockDim.x / 2;
    while (half != 0) {
        if (local < half)
            cache[local] += cache[local + half];
        __syncthreads();
        half /= 2;
    }
    if (local == 0)
        atomicAdd(total, cache[0]);
}

int main(void)
{
    float a[N], b[N], total = 0, *dev_a, *dev_b, *dev_total;
    int i;
    HANDLE_ERROR(cudaMalloc((void **)&dev_a, N * sizeof(float)));
    HANDLE_ERROR(cudaMalloc((void **)&dev_b, N * sizeof(float)));
    HANDLE_ERROR(cudaMalloc((void **)&dev_total, sizeof(float)));
    for (i = 0; i < N; i++) {
        a[i] = i;
        b[i] = a[i] * 2;
    }
    HANDLE_ERROR(cudaMemcpy(dev_a, a, N * sizeof(float), cudaMemcpyHostToDevice));
    HANDLE_ERROR(cudaMemcpy(dev_b, b, N * sizeof(float), cudaMemcpyHostToDevice));
    HANDLE_ERROR(cudaMemcpy(dev_total, &total, sizeof(float), cudaMemcpyHostToDevice));
    dot<<<blocksPerGrid, threadsPerBlock>>>(dev_a, dev_b, dev_total);
    HANDLE_ERROR(cudaMemcpy(&total, dev_total, sizeof(float), cudaMemcpyDeviceToHost));
    printf("%g\n", total);
}
