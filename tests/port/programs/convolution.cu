#include "common/checks.h"
#include "convolution.cuh"

__global__ void blur(const unsigned char *in, unsigned char *out, int width, int height)
{
    const int x = blockIdx.x * blockDim.x + threadIdx.x;
    const int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= width || y >= height)
        return;
    out[y * width + x] = static_cast<unsigned char>(min(255.0f, weighted(in, x, y, width, height) * gain));
}

int main()
{
    const int width = 13, height = 9;
    unsigned char image[height][width], *d_in, *d_out;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            image[y][x] = (x * 40) ^ (y * 9);
    const float weights[3][3] = {{1, 2, 1}, {2, 4, 2}, {1, 2, 1}};
    float sixteenth = 1.0f / 16;
    Stopwatch watch;
    watch.start();
    checkCudaErrors(cudaMemcpyToSymbol(mask, weights, sizeof(weights)));
    checkCudaErrors(cudaMemcpyToSymbol(gain, &sixteenth, sizeof(float)));
    checkCudaErrors(cudaMalloc(&d_in, width * height));
    checkCudaErrors(cudaMalloc(&d_out, width * height));
    checkCudaErrors(cudaMemcpy(d_in, image, width * height, cudaMemcpyHostToDevice));
    const dim3 block(4, 4, 1);
    blur<<<dim3(ceil(width / 4.0), ceil(height / 4.0)), block>>>(d_in, d_out, width, height);
    printf("%f ms\n", watch.elapsed());
}
