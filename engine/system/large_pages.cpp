#include "system/large_pages.h"

#include <sys/mman.h>

#include <memory>

namespace clatelier {

void preferLargePages(void *memory, std::size_t bytes)
{
    constexpr std::size_t largePage = std::size_t{2} << 20U;
    if (bytes < 2 * largePage)
        return;
    void *start = static_cast<std::byte *>(memory) + largePage;
    bytes -= largePage;
    if (std::align(largePage, largePage, start, bytes) != nullptr)
        ::madvise(start, bytes - (bytes % largePage), MADV_HUGEPAGE);
}

} // namespace clatelier
