#ifndef CONVOLUTION_CUH
#define CONVOLUTION_CUH

__constant__ float mask[3][3];
__constant__ float gain;

__host__ __device__ inline int clamp(int value, int low, int high) { return max(low, min(value, high)); }

__device__ __forceinline__ float weighted(const unsigned char *image, int x, int y, int width, int height)
{
    float sum = 0.f;
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            sum += mask[dy + 1][dx + 1] * image[clamp(y + dy, 0, height - 1) * width + clamp(x + dx, 0, width - 1)];
    return sum;
}

#endif
