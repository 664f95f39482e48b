#include "system/lean_heap.h"

#include <malloc.h>

namespace clatelier {

void keepHeapLean()
{
#ifdef M_ARENA_MAX
    ::mallopt(M_ARENA_MAX, 1);
    ::mallopt(M_MMAP_THRESHOLD, 1 << 20);
    ::mallopt(M_TRIM_THRESHOLD, 4 << 20);
#endif
}

void returnFreedMemory()
{
#ifdef M_ARENA_MAX
    ::malloc_trim(0);
#endif
}

} // namespace clatelier
