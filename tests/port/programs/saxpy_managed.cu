#include <iostream>
#include <math.h>

extern "C" __global__ void __launch_bounds__(128) saxpy(size_t n, float a, const float *__restrict__ x, float *__restrict__ y, bool negate)
{
    size_t stride = blockDim.x * gridDim.x;
#pragma unroll 2
    for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += stride)
        y[i] = negate ? -(a * __ldg(&x[i]) + y[i]) : a * x[i] + y[i];
}

int main(void)
{
    const int N = 1 << 9;
    float *x, *y;
    cudaMallocManaged(&x, N * sizeof(float));
    cudaMallocManaged(&y, N * sizeof(float));
    for (int i = 0; i < N; i++) {
        x[i] = 1.0f + i % 7;
        y[i] = 2.0f;
    }
    saxpy<<<3, 32>>>(N, 2.5f, x, y, true);
    cudaDeviceSynchronize();
    float worst = 0.0f;
    for (int i = 0; i < N; i++)
        worst = fmax(worst, fabs(y[i] - 3.0f));
    std::cout << "Largest error: " << worst << std::endl;
    cudaFree(x);
    cudaFree(y);
}
