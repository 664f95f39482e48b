#include <cstdint>
#include <cstdio>

struct Settings { uint64_t seed; int samples; float radius[2]; };
__constant__ Settings settings;

__device__ float uniform(uint64_t *state)
{
    *state = *state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (*state >> 52) * (1.0f / 4096);
}

__global__ void throwDarts(unsigned long long int *hits)
{
    int id = (blockIdx.z * gridDim.y + blockIdx.y) * blockDim.z * blockDim.x + threadIdx.z * blockDim.x + threadIdx.x;
    uint64_t state = settings.seed + id;
    register int inside = 0;
    for (int k = 0; k < settings.samples; k++) {
        float x = uniform(&state), y = uniform(&state);
        inside += x * x + y * y <= settings.radius[id % 2];
    }
    hits[id] = inside + (state & 0xFF00000000ull);
}

int main()
{
    Settings chosen;
    chosen.seed = 12345;
    chosen.samples = 20;
    chosen.radius[0] = 1;
    chosen.radius[1] = 0.5f;
    cudaMemcpyToSymbol(settings, &chosen, sizeof(Settings));
    dim3 grid(1, 2, 2), block(4, 1, 2);
    unsigned long long *hits;
    cudaMalloc(&hits, grid.y * grid.z * block.x * block.z * sizeof(unsigned long long));
    cudaEvent_t start;
    cudaEventCreate(&start);
    cudaEventRecord(start);
    throwDarts<<<grid, block>>>(hits);
    cudaDeviceSynchronize();
}
