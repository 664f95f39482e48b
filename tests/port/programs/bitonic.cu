#include <stdio.h>
#define COUNT 32

__device__ void order(float &a, float &b, bool ascending = true)
{
    if ((a > b) == ascending) {
        float kept = a;
        a = b;
        b = kept;
    }
}

__global__ void bitonicStep(float *values, int j, int k)
{
    unsigned int i = threadIdx.x + blockDim.x * blockIdx.x, partner = i ^ j;
    if (partner > i) {
        if ((i & k) == 0)
            order(values[i], values[partner]);
        else
            order(values[i], values[partner], false);
    }
}

void sort(float *values)
{
    float *d_values;
    cudaMalloc((void **)&d_values, COUNT * sizeof(float));
    cudaMemcpy(d_values, values, COUNT * sizeof(float), cudaMemcpyHostToDevice);
    dim3 blocks(4, 1), threads(COUNT / 4, 1);
    int j, k;
    for (k = 2; k <= COUNT; k <<= 1)
        for (j = k >> 1; j > 0; j = j >> 1)
            bitonicStep<<<blocks, threads>>>(d_values, j, k);
    cudaMemcpy(values, d_values, COUNT * sizeof(float), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
}

int main()
{
    float values[COUNT];
    unsigned seed = 7;
    for (int i = 0; i < COUNT; ++i) {
        seed = seed * 1664525u + 1013904223u;
        values[i] = (seed >> 16) / 65536.0f;
    }
    sort(values);
    printf("%f\n", values[0]);
}
