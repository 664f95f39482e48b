#include <float.h>
#include <math.h>

__global__ void scale(float *data, float factor)
{
    float4 *wide = reinterpret_cast<float4 *>(data);
    float4 v = wide[threadIdx.x];
    v.x *= factor, v.y *= factor, v.z += 1, v.w -= 1;
    wide[threadIdx.x] = v;
}

__global__ void softmax(const float *in, float *out, int columns)
{
    extern __shared__ float scratch[];
    const float *row = &in[blockIdx.x * columns];
    float largest = -INFINITY;
    for (int c = threadIdx.x; c < columns; c += blockDim.x)
        largest = fmaxf(largest, row[c]);
    scratch[threadIdx.x] = largest;
    for (int stride = blockDim.x >> 1; stride; stride >>= 1) {
        __syncthreads();
        if (threadIdx.x < stride)
            scratch[threadIdx.x] = max(scratch[threadIdx.x], scratch[threadIdx.x + stride]);
    }
    __syncthreads();
    for (int c = threadIdx.x; c < columns; c += blockDim.x)
        out[blockIdx.x * columns + c] = exp(row[c] - scratch[0]);
}

void run(int variant, float *in, float *out, int rows, int columns, int threads = 8)
{
    switch (variant) {
    case 0:
        scale<<<1, rows * columns / 4>>>(in, 0.125f);
        break;
    default:
        softmax<<<rows, threads, sizeof(float) * threads>>>(in, out, columns);
    }
}

int main()
{
    const int rows = 4, columns = 20;
    float *host, *in, *out;
    cudaMallocHost(&host, rows * columns * sizeof(float));
    for (int i = 0; i < rows * columns; i++) {
        if (i % 3 == 0)
            host[i] = -i;
        else
            host[i] = i % 11;
    }
    cudaMalloc(&in, rows * columns * sizeof(float));
    cudaMalloc(&out, rows * columns * sizeof(float));
    cudaMemcpyAsync(in, host, rows * columns * sizeof(float), cudaMemcpyHostToDevice, 0);
    for (int variant = 0; variant < 2; variant++)
        run(variant, in, out, rows, columns);
    cudaDeviceSynchronize();
}
