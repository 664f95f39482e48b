#include <stdio.h>

__constant__ int m[3];

__global__ void add(int *data)
{
    data[blockIdx.x * blockDim.x + threadIdx.x] += m[threadIdx.x];
}

int main()
{
    int offsets[3] = {100, 200, 300};
    int host[30];
    for (int i = 0; i < 30; i++)
        host[i] = i;
    int *data;
    cudaMalloc(&data, sizeof(host));
    cudaMemcpy(data, host, sizeof(host), cudaMemcpyHostToDevice);
    cudaMemcpyToSymbol(m, offsets, 3 * sizeof(int));
    add<<<10, 3>>>(data);
    cudaMemcpy(host, data, sizeof(host), cudaMemcpyDeviceToHost);
    for (int i = 0; i < 30; i++)
        printf("%d ", host[i]);
}
