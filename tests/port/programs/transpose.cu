#include <stdio.h>
#define DIM 8
#define PADDED 1
#define LAUNCH(kernel, ...) kernel<<<grid, threads>>>(__VA_ARGS__)

#ifdef USE_DOUBLE
typedef double real;
#else
typedef float real;
#endif

__global__ void transpose(real out[2 * DIM][2 * DIM], const real in[][2 * DIM])
{
#if PADDED
    __shared__ real tile[DIM][DIM + 1];
#else
    __shared__ real tile[DIM][DIM];
#endif
    tile[threadIdx.y][threadIdx.x] = in[blockIdx.y * DIM + threadIdx.y][blockIdx.x * DIM + threadIdx.x];
    __syncthreads();
    out[blockIdx.x * DIM + threadIdx.y][blockIdx.y * DIM + threadIdx.x] = tile[threadIdx.x][threadIdx.y];
}

int main()
{
    static real matrix[2 * DIM][2 * DIM];
    real(*d_in)[2 * DIM], (*d_out)[2 * DIM];
    for (int i = 0; i < 2 * DIM; i++)
        for (int j = 0; j < 2 * DIM; j++)
            matrix[j][i] = i * 100 + j;
    cudaMalloc((void **)&d_in, sizeof(matrix));
    cudaMalloc((void **)&d_out, sizeof(matrix));
    cudaMemcpy(d_in, matrix, sizeof(matrix), cudaMemcpyHostToDevice);
    dim3 grid, threads = dim3(DIM, DIM);
    grid.x = grid.y = 2;
    LAUNCH(transpose, d_out, d_in);
    cudaDeviceSynchronize();
}
