extern __shared__ unsigned char pool[];

__device__ float sum(const float *values, int n)
{
    float total = 0;
    for (int i = 0; i < n; i++)
        total += values[i];
    return total;
}

__global__ void mix(const float *in, double *out)
{
    double *squares = reinterpret_cast<double *>(pool);
    float *copies = (float *)&squares[blockDim.x];
    short *marks = (short *)(copies + blockDim.x);
    const unsigned t = threadIdx.x;
    const float *mine = in + blockIdx.x * blockDim.x;
    float pair[2] = {mine[t], 1};
    squares[t] = double(mine[t]) * mine[t];
    copies[t] = mine[t];
    marks[t] = t;
    __syncthreads();
    out[blockIdx.x * blockDim.x + t] = squares[blockDim.x - 1 - t] + sum(copies, t) - sum(mine, 3) * sum(pair, 2) + marks[(t + 1) % blockDim.x];
}

int main()
{
    int threads = 8, blocks = 3, n = threads * blocks;
    float *in;
    double *out;
    cudaMallocManaged(&in, n * sizeof(*in));
    cudaMallocManaged(&out, n * sizeof(*out));
    for (int i = 0; i < n; i++)
        in[i] = 0.5f * i;
    size_t shared = threads * (sizeof(double) + sizeof(float) + sizeof(short));
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    mix<<<blocks, threads, shared, stream>>>(in, out);
    cudaStreamSynchronize(stream);
}
