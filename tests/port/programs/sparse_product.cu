#include <cstdio>
#include <vector>

__global__ void spmv(int rows, const int *starts, const int *columns, const float *values, const float *x, float *y)
{
    int row = blockDim.x * blockIdx.x + threadIdx.x;
    if (row >= rows)
        return;
    float dot = 0;
    for (int k = starts[row]; k < starts[row + 1]; k++)
        dot += values[k] * x[columns[k]];
    y[row] = dot;
    if (row == 0)
        printf("%lld rows, %zu bytes, %lf\n", (long long)rows, sizeof(float), 1.0);
}

void upload(void **device, const void *host, size_t bytes)
{
    cudaMalloc(device, bytes);
    cudaMemcpy(*device, host, bytes, cudaMemcpyHostToDevice);
}

inline unsigned divUp(unsigned a, unsigned b) { return a % b != 0 ? a / b + 1 : a / b; }

int main()
{
    const int rows = 10;
    std::vector<int> starts = {0}, columns;
    std::vector<float> values, x(rows, 1.5f);
    for (int r = 0; r < rows; r++) {
        for (int c = r - 1; c <= r + 1; c++) {
            if (c < 0 || c >= rows)
                continue;
            columns.push_back(c);
            values.push_back(c == r ? 2 + r : -1);
        }
        starts.push_back(columns.size());
    }
    int *d_starts, *d_columns;
    float *d_values, *d_x, *d_y;
    upload((void **)&d_starts, starts.data(), starts.size() * sizeof(int));
    upload((void **)&d_columns, columns.data(), columns.size() * sizeof(int));
    upload((void **)&d_values, values.data(), values.size() * sizeof(float));
    upload((void **)&d_x, x.data(), rows * sizeof(float));
    cudaMalloc(&d_y, rows * sizeof(float));
    spmv<<<divUp(rows, 4), 4>>>(rows, d_starts, d_columns, d_values, d_x, d_y);
    cudaDeviceSynchronize();
}
