#define SIDE 4

typedef struct
{
    int width, height, stride;
    float *elements;
} Matrix;

__device__ float get(const Matrix A, int row, int column) { return A.elements[row * A.stride + column]; }
__device__ void set(Matrix A, int row, int column, float value) { A.elements[row * A.stride + column] = value; }

__device__ Matrix part(Matrix A, int row, int column)
{
    Matrix sub;
    sub.width = sub.height = SIDE;
    sub.stride = A.stride;
    sub.elements = &A.elements[A.stride * SIDE * row + SIDE * column];
    return sub;
}

__global__ void square(Matrix A, Matrix C);

Matrix onDevice(int side, const float *values)
{
    Matrix M = {side, side, side, 0};
    cudaMalloc(&M.elements, side * side * sizeof(float));
    if (values)
        cudaMemcpy(M.elements, values, side * side * sizeof(float), cudaMemcpyHostToDevice);
    return M;
}

int main()
{
    float values[64];
    for (int i = 0; i < 64; i++)
        values[i] = i % 9 - 4;
    Matrix A = onDevice(8, values), C = onDevice(8, values);
    square<<<dim3(A.width / SIDE, A.height / SIDE), dim3(SIDE, SIDE)>>>(A, C);
    cudaDeviceSynchronize();
}

__global__ void square(Matrix A, Matrix C)
{
    int row = threadIdx.y, column = threadIdx.x;
    float sum = 0;
    for (int m = 0; m < A.width / SIDE; ++m) {
        __shared__ float left[SIDE][SIDE];
        __shared__ float right[SIDE][SIDE];
        left[row][column] = get(part(A, blockIdx.y, m), row, column);
        right[row][column] = get(part(A, m, blockIdx.x), row, column);
        __syncthreads();
        for (int e = 0; e < SIDE; ++e)
            sum += left[row][e] * right[e][column];
        __syncthreads();
    }
    set(part(C, blockIdx.y, blockIdx.x), row, column, sum);
}
