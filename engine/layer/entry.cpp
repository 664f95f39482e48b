// The layer's two entry points, which the ICD loader calls if OPENCL_LAYERS names this library.
#include "layer/dispatch.h"
#include "layer/log_format.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

/// C and C++ programs are linked with the layer, so this comes before their `main`.
[[gnu::constructor]] void prepareProcess()
{
    if (std::getenv(clatelier::logFolderVariable) == nullptr)
        return;
    // As on a terminal: lines are seen when they are printed, and a crash loses none.
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    clatelier::beginObserving();
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the names of cl_layer.h
extern "C" [[gnu::visibility("default")]] cl_int clGetLayerInfo(cl_layer_info param_name, size_t param_value_size,
                                                                void *param_value, size_t *param_value_size_ret)
{
    return clatelier::describeLayer(param_name, param_value_size, param_value, param_value_size_ret);
}

extern "C" [[gnu::visibility("default")]] cl_int clInitLayer(cl_uint num_entries,
                                                             const cl_icd_dispatch *target_dispatch,
                                                             cl_uint *num_entries_ret,
                                                             const cl_icd_dispatch **layer_dispatch_ret)
{
    if (target_dispatch == nullptr || num_entries_ret == nullptr || layer_dispatch_ret == nullptr)
        return CL_INVALID_VALUE;
    static cl_icd_dispatch table;
    const cl_uint count = std::min<cl_uint>(num_entries, sizeof table / sizeof(void *));
    std::memcpy(&table, target_dispatch, count * sizeof(void *));

    clatelier::presentChosenDevice(table);
    if (std::getenv(clatelier::noDoublesVariable) != nullptr)
        clatelier::hideDoubles(table);
    if (std::getenv(clatelier::logFolderVariable) != nullptr) {
        const cl_icd_dispatch driver = table;
        clatelier::forceProfiling(table);
        clatelier::observeCalls(table, driver);
    }
    *layer_dispatch_ret = &table;
    *num_entries_ret = count;
    return CL_SUCCESS;
}
// NOLINTEND(readability-identifier-naming)
