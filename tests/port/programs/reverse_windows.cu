// Saved by Visual Studio: größer, with a byte order mark and CRLF.
#include "cuda_runtime.h"
#include "device_launch_parameters.h"
#include <stdio.h>

#define MIRROR(t, n) \
	((n) - (t) - 1)

cudaError_t reverseWithCuda(int *numbers, unsigned int size);

__global__ static void reverse(int *d, int n)
{
	static __shared__ int s[64];
	s[threadIdx.x] = d[threadIdx.x];
	__syncthreads();
	d[threadIdx.x] = s[MIRROR(threadIdx.x, n)];
}

int main()
{
	int numbers[] = { 3, 1, 4, 1, 5, 9, 2, 6 };
	cudaError_t status = reverseWithCuda(numbers, sizeof(numbers) / sizeof(numbers[0]));
	if (status != cudaSuccess) {
		fprintf(stderr, "failed");
		return 1;
	}
	return 0;
}

cudaError_t reverseWithCuda(int *numbers, unsigned int size)
{
	int *dev = 0;
	cudaError_t status = cudaMalloc((void**)&dev, size * sizeof(int));
	if (status != cudaSuccess)
		goto Error;
	status = cudaMemcpy(dev, numbers, size * sizeof(int), cudaMemcpyHostToDevice);
	reverse << <1, size >> > (dev, size);
	status = cudaDeviceSynchronize();
Error:
	cudaFree(dev);
	return status;
}
