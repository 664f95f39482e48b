#include <stdint.h>
#include <stdio.h>
#include <string.h>
#define BINS 8

__device__ unsigned int letters;

__global__ void histogram(const unsigned char *text, long long length, uint32_t *bins)
{
    __shared__ unsigned int own[BINS];
    if (threadIdx.x < BINS)
        own[threadIdx.x] = 0u;
    __syncthreads();
    for (long long i = threadIdx.x + blockIdx.x * blockDim.x; i < length; i += 1LL * gridDim.x * blockDim.x) {
        int position = text[i] - 'a';
        if (position >= 0 && position < 26) {
            atomicAdd(&own[position / 4], 1);
            atomicAdd(&letters, 1);
        }
    }
    __syncthreads();
    if (threadIdx.x < BINS)
        atomicAdd(bins + threadIdx.x, own[threadIdx.x]);
}

__global__ void remainder_of(uint32_t *bins) { bins[BINS - 1] = letters++ * 2; }

int main()
{
    unsigned char text[] = "a quick movement of the enemy will jeopardize five gunboats";
    unsigned char *d_text;
    uint32_t *d_bins, bins[BINS];
    cudaMalloc(&d_text, sizeof text);
    cudaMalloc(&d_bins, sizeof bins);
    cudaMemcpy(d_text, text, sizeof text, cudaMemcpyHostToDevice);
    cudaMemset(d_bins, 0, sizeof bins);
    histogram<<<2, 16>>>(d_text, sizeof text, d_bins);
    remainder_of<<<1, 1>>>(d_bins);
    cudaMemcpy(bins, d_bins, sizeof bins, cudaMemcpyDeviceToHost);
    printf("%u\n", bins[0]);
}
