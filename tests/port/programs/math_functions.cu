#include <cfloat>
#include <cmath>
#define SQUARE(x) ((x) * (x))
#define WAVE(x) sinf((x) * 2)

static const float PI = 3.14159265f;
__constant__ float coefficients[] = {0.5f, -1.5f, 2.0f};

__global__ void functions(float *f, double *d, int *n)
{
    const int i = threadIdx.x;
    const float x = (i - 7.5f) / 4;
    float sine, cosine;
    sincosf(x * PI, &sine, &cosine);
    float *row = f + 8 * i;
    row[0] = expf(-SQUARE(x)) + logf(i + 1) + sqrtf(i);
    row[1] = __expf(x) + __fdividef(x, 3) + __sinf(x);
    row[2] = sine - cosine + WAVE(x);
    row[3] = fminf(x, 0.5) + max(x, 0.0f) + abs(x) + fabsf(x);
    row[4] = __saturatef(x) + fmaf(x, 2, coefficients[i % 3]);
    row[5] = atan2f(x, 1) + erff(x) + floorf(x) + fmodf(x, 0.7f);
    row[6] = std::exp(x) + min(FLT_MAX, x);
    row[7] = isnan(sqrtf(x)) ? -1 : tanhf(x);
    d[i] = pow(x, 2.0) + sin(M_PI * i / 7) + max(x, 0.25);
    n[4 * i] = __popc(i * 2654435761u) - __clz(i) + __ffs(i);
    n[4 * i + 1] = __float2int_rn(x * 2) + __float2int_rd(x) + __mul24(i, -3);
    n[4 * i + 2] = (abs(i - 9) - 5) / 2 + min(i - 3, 4u) % 100;
    n[4 * i + 3] = __brev(i) >> 28;
}

int main()
{
    float *f;
    double *d;
    int *n;
    cudaMalloc(&f, 16 * 8 * sizeof(float));
    cudaMalloc(&d, 16 * sizeof(double));
    cudaMalloc(&n, 16 * 4 * sizeof(int));
    functions<<<1, 16>>>(f, d, n);
    cudaDeviceSynchronize();
}
