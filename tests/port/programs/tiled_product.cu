#include <cstdio>
#include <vector>

const int TILE = 4;
#define AT(row, column, width) row * width + column

__global__ void multiply(const float *A, const float *B, float *C, int rows, int inner, int columns)
{
    __shared__ float tileA[TILE][TILE];
    __shared__ float tileB[TILE][TILE];
    int tx = threadIdx.x, ty = threadIdx.y;
    int row = blockIdx.y * TILE + ty, column = blockIdx.x * TILE + tx;
    float sum = 0;
    for (int t = 0; t < (inner + TILE - 1) / TILE; ++t) {
        int k = t * TILE;
        tileA[ty][tx] = row < rows && k + tx < inner ? A[AT(row, k + tx, inner)] : 0.0f;
        tileB[ty][tx] = column < columns && k + ty < inner ? B[(k + ty) * columns + column] : 0.0f;
        __syncthreads();
        for (int j = 0; j < TILE; ++j)
            sum += tileA[ty][j] * tileB[j][tx];
        __syncthreads();
    }
    if (row < rows && column < columns)
        C[AT(row, column, columns)] = sum;
}

static void fill(std::vector<float> &matrix, int height, int width, float scale)
{
    for (int r = 0; r < height; r++)
        for (int c = 0; c < width; c++)
            matrix[AT(r, c, width)] = scale * (r - 2 * c);
}

int main()
{
    int M = 10, K = 7, N = 9;
    std::vector<float> A(M * K), B(K * N), C(M * N);
    fill(A, M, K, 0.5f);
    fill(B, K, N, 2);
    float *dA, *dB, *dC;
    cudaMalloc(&dA, A.size() * sizeof(float));
    cudaMalloc(&dB, B.size() * sizeof(float));
    cudaMalloc(&dC, C.size() * sizeof(float));
    cudaMemcpy(dA, A.data(), A.size() * sizeof(float), cudaMemcpyHostToDevice);
    cudaMemcpy(dB, &B[0], B.size() * sizeof(float), cudaMemcpyHostToDevice);
    dim3 block(TILE, TILE);
    dim3 grid((N + block.x - 1) / block.x, (M + block.y - 1) / block.y);
    multiply<<<grid, block>>>(dA, dB, dC, M, K, N);
    cudaMemcpy(C.data(), dC, C.size() * sizeof(float), cudaMemcpyDeviceToHost);
    printf("%g\n", C[0]);
}
