#include <cstdint>

namespace fractal {

enum Shade { Inside, Outside = 100 };
struct View { float left, top, step; int limit; };
using Count = std::uint8_t;

constexpr int twice(int n) { return 2 * n; }
constexpr int side = twice(6);

__device__ float norm(float x, float y) { return x * x + y * y; }
__device__ float norm(float2 z) { return norm(z.x, z.y); }

__global__ void draw(uchar4 *picture, bool *escaped, const View view)
{
    const dim3 at = threadIdx;
    const int x{int(blockIdx.x * blockDim.x + at.x)}, y(blockIdx.y * blockDim.y + at.y);
    const auto c = make_float2(view.left + x * view.step, view.top + y * view.step);
    float2 z{};
    Count n = 0;
    for (; n < view.limit && norm(z) < 4; ++n)
        z = make_float2(z.x * z.x - z.y * z.y + c.x, 2 * z.x * z.y + c.y);
    const Shade shade = n == view.limit ? Inside : Outside;
    picture[y * side + x] = make_uchar4(n, shade, n * 8, 255);
    escaped[y * side + x] = view.limit - n;
}

} // namespace fractal

int main()
{
    uchar4 *picture;
    bool *escaped;
    cudaMalloc(&picture, fractal::side * fractal::side * sizeof(uchar4));
    cudaMalloc(&escaped, fractal::side * fractal::side);
    fractal::View view{-2.0f, -1.5f, 0.25f, 6};
    fractal::draw<<<dim3{3, 3}, dim3{4, 4}>>>(picture, escaped, view);
    cudaDeviceSynchronize();
}
