#include <math.h>
#include <stdio.h>
#define SOFTENING 1e-2f

struct Body
{
    float4 position; // w is the mass
    float vx, vy, vz;
};

__device__ float3 operator+(const float3 &a, const float3 &b) { return make_float3(a.x + b.x, a.y + b.y, a.z + b.z); }
__device__ float3 operator*(float3 a, float s) { return make_float3(a.x * s, a.y * s, a.z * s); }

__device__ float3 pull(float4 on, float4 by)
{
    float3 r = {by.x - on.x, by.y - on.y, by.z - on.z};
    float inverse = rsqrtf(r.x * r.x + r.y * r.y + r.z * r.z + SOFTENING);
    return r * (by.w * powf(inverse, 3));
}

__global__ void accelerate(Body *bodies, float3 *forces, float dt, int n)
{
    extern __shared__ float4 tile[];
    Body &me = bodies[blockIdx.x * blockDim.x + threadIdx.x];
    float3 sum = make_float3(0, 0, 0);
    for (int first = 0; first < n; first += blockDim.x) {
        tile[threadIdx.x] = bodies[first + threadIdx.x].position;
        __syncthreads();
        for (int j = 0; j < blockDim.x; j++)
            sum = sum + pull(me.position, tile[j]);
        __syncthreads();
    }
    me.vx += dt * sum.x;
    me.vy += dt * sum.y;
    me.vz += dt * sum.z;
    forces[blockIdx.x * blockDim.x + threadIdx.x] = sum * me.position.w;
}

int main()
{
    const int n = 24, block = 8;
    Body bodies[n], *d_bodies;
    float3 *d_forces;
    for (int i = 0; i < n; i++) {
        bodies[i].position = make_float4(cosf(i), sinf(i), 0.1f * i, 1 + i % 3);
        bodies[i].vx = bodies[i].vy = 0;
        bodies[i].vz = 1;
    }
    cudaMalloc(&d_bodies, n * sizeof(Body));
    cudaMalloc(&d_forces, n * sizeof(float3));
    cudaMemcpy(d_bodies, bodies, n * sizeof(Body), cudaMemcpyHostToDevice);
    accelerate<<<n / block, block, block * sizeof(float4)>>>(d_bodies, d_forces, 0.01f, n);
    cudaDeviceSynchronize();
}
