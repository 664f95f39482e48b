// Finds the loudest sample of each block.
__global__ void peaks(const float *samples, float *loudest, int n)
{
    extern __shared__ float tile[];
    const int t = threadIdx.x;
    const int i = blockIdx.x * blockDim.x + t;

    tile[t] = i < n ? fabsf(samples[i]) : 0.0f;
    __syncthreads();
    for (int stride = blockDim.x / 2; stride > 0; stride /= 2) {
        if (t < stride)
            tile[t] = fmaxf(tile[t], tile[t + stride]);
        __syncthreads();
    }
    if (t == 0)
        loudest[blockIdx.x] = tile[0];
}

void find_peaks(const float *samples, float *loudest, int n, int threads)
{
    const int blocks = (n + threads - 1) / threads;
    float *in, *out;
    cudaMalloc(&in, n * sizeof(float));
    cudaMalloc(&out, blocks * sizeof(float));
    cudaMemcpy(in, samples, n * sizeof(float), cudaMemcpyHostToDevice);

    peaks<<<blocks, threads, threads * sizeof(float)>>>(in, out, n);

    cudaMemcpy(loudest, out, blocks * sizeof(float), cudaMemcpyDeviceToHost);
    cudaFree(in);
    cudaFree(out);
}
