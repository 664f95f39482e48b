#include "clblast_product.h"

#ifdef CLATELIER_HAS_CLBLAST

#include "bare_opencl.h"

#include <clblast.h>

namespace clatelier {

std::optional<ClblastProduct> multiplyWithClblast(const std::string &deviceName, const std::vector<float> &a,
                                                  const std::vector<float> &b, std::size_t n, unsigned repeats)
{
    using clblast::Transpose;
    constexpr auto layout = clblast::Layout::kRowMajor;
    const cl::Context context(deviceCalled(deviceName));
    cl::CommandQueue queue(context);
    ClblastProduct result{std::vector<float>(n * n), {}};
    const cl::Buffer left(queue, a.begin(), a.end(), true);
    const cl::Buffer right(queue, b.begin(), b.end(), true);
    const cl::Buffer product(queue, result.product.begin(), result.product.end(), false);

    // Given its scratch memory, CLBlast allocates nothing while it is timed.
    std::size_t scratchBytes = 0;
    clblast::GemmTempBufferSize<float>(layout, Transpose::kNo, Transpose::kNo, n, n, n, 0, n, 0, n, 0, n, &queue(),
                                       scratchBytes);
    const cl::Buffer scratch(context, CL_MEM_READ_WRITE, std::max<std::size_t>(scratchBytes, 1));

    for (unsigned repeat = 0; repeat <= repeats; ++repeat) {
        const auto start = std::chrono::steady_clock::now();
        const clblast::StatusCode status =
            clblast::Gemm(layout, Transpose::kNo, Transpose::kNo, n, n, n, 1.0F, left(), 0, n, right(), 0, n, 0.0F,
                          product(), 0, n, &queue(), nullptr, scratch());
        if (status != clblast::StatusCode::kSuccess)
            throw std::runtime_error("CLBlast failed with status " + std::to_string(static_cast<int>(status)));
        queue.finish();
        // The first call compiles.
        if (repeat > 0)
            result.samples.push_back(std::chrono::steady_clock::now() - start);
    }
    cl::copy(queue, product, result.product.begin(), result.product.end());
    clblast::ClearCache();
    return result;
}

} // namespace clatelier

#else

std::optional<clatelier::ClblastProduct> clatelier::multiplyWithClblast(const std::string &, const std::vector<float> &,
                                                                        const std::vector<float> &, std::size_t,
                                                                        unsigned)
{
    return std::nullopt;
}

#endif
