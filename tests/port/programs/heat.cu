#include <utility>
#define NX 12
#define NY 8
#define STEPS 11
#define I2D(x, y) ((y) * NX + (x))

constexpr double diffusion = 0.2;
constexpr double keep = 1 - 4 * diffusion;

__global__ void step(const double *now, double *next, int t)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x > 0 && y > 0 && x < NX - 1 && y < NY - 1)
        next[I2D(x, y)] = keep * now[I2D(x, y)] + diffusion * (now[I2D(x - 1, y)] + now[I2D(x + 1, y)] + now[I2D(x, y - 1)] + now[I2D(x, y + 1)]) + sqrt((double)t);
}

int main()
{
    double *plate = new double[NX * NY]();
    for (int x = 0; x < NX; x++)
        plate[I2D(x, 0)] = 100;
    plate[I2D(5, 4)] = -40;
    double *d_now, *d_next;
    cudaMalloc(&d_now, NX * NY * sizeof(double));
    cudaMalloc(&d_next, NX * NY * sizeof(double));
    cudaMemcpy(d_now, plate, NX * NY * sizeof(double), cudaMemcpyHostToDevice);
    cudaMemcpy(d_next, d_now, NX * NY * sizeof(double), cudaMemcpyDeviceToDevice);
    for (int t = 0; t < STEPS; t++) {
        step<<<dim3(3, 2), dim3(4, 4)>>>(d_now, d_next, t);
        std::swap(d_now, d_next);
    }
    cudaDeviceSynchronize();
}
