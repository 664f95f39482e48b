#include <algorithm>
#include <iostream>
using namespace std;
#define RADIUS 3
#define BLOCK_SIZE 16
#define N (BLOCK_SIZE * 5)

__global__ void stencil(int *in, int *out)
{
    __shared__ int window[BLOCK_SIZE + 2 * RADIUS];
    in += RADIUS;
    int global = threadIdx.x + blockIdx.x * blockDim.x;
    int local = threadIdx.x + RADIUS;
    window[local] = in[global];
    if (threadIdx.x < RADIUS) {
        window[local - RADIUS] = in[global - RADIUS];
        window[local + BLOCK_SIZE] = in[global + BLOCK_SIZE];
    }
    __syncthreads();
    int result = 0;
    for (int offset = -RADIUS; offset <= RADIUS; offset++)
        result += window[local + offset];
    // Wraps round for thread 0, in 32 bits.
    out[global] = result + (threadIdx.x - 1) / 65536 + (abs(result - 40) - 100) / 2;
}

void fill_ints(int *x, int n)
{
    for (int i = RADIUS; i < n - RADIUS; i++)
        x[i] = i % 2 ? i : -1;
}

int main()
{
    int size = (N + 2 * RADIUS) * sizeof(int);
    int *in = (int *)calloc(N + 2 * RADIUS, sizeof(int)), *d_in, *d_out;
    fill_ints(in, N + 2 * RADIUS);
    cudaMalloc((void **)&d_in, size);
    cudaMalloc((void **)&d_out, N * sizeof(int));
    cudaMemcpy(d_in, in, size, cudaMemcpyHostToDevice);
    stencil<<<N / BLOCK_SIZE, BLOCK_SIZE>>>(d_in, d_out);
    cudaMemcpy(in, d_out, N * sizeof(int), cudaMemcpyDeviceToHost);
    cout << in[0] << endl;
}
