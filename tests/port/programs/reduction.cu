// The interleaved reduction, launched until one number is left.
#include <stdio.h>
#define THREADS 16

__global__ void reduce(int *in, int *out, unsigned int n)
{
    extern __shared__ int partial[];
    unsigned int tid = threadIdx.x;
    unsigned int i = blockIdx.x * blockDim.x + threadIdx.x;
    partial[tid] = i < n ? in[i] : 0;
    __syncthreads();
    for (unsigned int s = 1; s < blockDim.x; s *= 2) {
        if (tid % (2 * s) == 0)
            partial[tid] += partial[tid + s];
        __syncthreads();
    }
    if (tid == 0)
        out[blockIdx.x] = partial[0];
}

int main()
{
    const int count = 300;
    int *numbers = new int[count];
    for (int i = 0; i < count; i++)
        numbers[i] = (i * 37) % 101 - 50;
    int *d_in, *d_out;
    cudaMalloc(&d_in, count * sizeof(int));
    cudaMalloc(&d_out, count * sizeof(int));
    cudaMemcpy(d_in, numbers, count * sizeof(int), cudaMemcpyHostToDevice);
    int left = count;
    while (left > 1) {
        int blocks = (left + THREADS - 1) / THREADS;
        reduce<<<blocks, THREADS, THREADS * sizeof(int)>>>(d_in, d_out, left);
        int *other = d_in;
        d_in = d_out;
        d_out = other;
        left = blocks;
    }
    int sum;
    cudaMemcpy(&sum, d_in, sizeof(int), cudaMemcpyDeviceToHost);
    printf("%d\n", sum);
}
