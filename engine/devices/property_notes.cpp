#include "devices/property_notes.h"

#include <algorithm>

namespace clatelier {

namespace {

std::vector<PropertyNote> identityNotes()
{
    return {
        {"CL_DEVICE_NAME", PropertyGroup::Identity, Text::tr("Device name"), {}},
        {"CL_DEVICE_TYPE", PropertyGroup::Identity, Text::tr("Device type"),
         Text::tr("A GPU runs thousands of work-items at once and needs that many to be busy. A CPU runs a few "
                  "work-groups at a time, usually as loops over their work-items. A correct kernel runs on both, but "
                  "what speeds it up on one may slow it down on the other.")},
        {"CL_DEVICE_VENDOR", PropertyGroup::Identity, Text::tr("Device vendor"), {}},
        {"CL_DEVICE_VERSION", PropertyGroup::Identity, Text::tr("OpenCL version"),
         Text::tr("This says which OpenCL functions the host may call; the kernel language has a version of its own. "
                  "OpenCL 3.0 requires little more than 1.2 did and makes most of 2.x optional, so check for a feature "
                  "before you rely on it.")},
        {"CL_DRIVER_VERSION", PropertyGroup::Identity, Text::tr("Driver version"), {}},
        {"CL_DEVICE_PROFILE", PropertyGroup::Identity, Text::tr("Device profile"), {}},
        {"CL_DEVICE_AVAILABLE", PropertyGroup::Identity, Text::tr("Available for use"), {}},
        {"CL_DEVICE_VENDOR_ID", PropertyGroup::Identity, Text::tr("Vendor ID"), {}},
        {"CL_DEVICE_NUMERIC_VERSION", PropertyGroup::Identity, Text::tr("Numeric OpenCL version"), {}},
        {"CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED",
         PropertyGroup::Identity,
         Text::tr("Latest conformance tests passed"),
         {}},
    };
}

std::vector<PropertyNote> executionNotes()
{
    return {
        {"CL_DEVICE_MAX_COMPUTE_UNITS", PropertyGroup::Execution, Text::tr("Compute units"),
         Text::tr("Each work-group runs on a single compute unit, and this device has %1. Launch fewer groups than "
                  "that and part of the device stands idle. A GPU wants several groups per unit, so that it has other "
                  "work to do while some wait for memory.")},
        {"CL_DEVICE_MAX_WORK_GROUP_SIZE", PropertyGroup::Execution, Text::tr("Largest work-group"),
         Text::tr("The local sizes of all dimensions, multiplied together, may not exceed %1, or the launch fails with "
                  "`CL_INVALID_WORK_GROUP_SIZE`. A kernel that needs many registers may have a lower limit of its own. "
                  "The largest size is not always the fastest: on a GPU, try 64 to 256 first.")},
        {"CL_DEVICE_MAX_WORK_ITEM_SIZES", PropertyGroup::Execution, Text::tr("Largest work-group in each dimension"),
         Text::tr("The limit on the local size in each dimension, taken separately; past it, the launch fails with "
                  "`CL_INVALID_WORK_ITEM_SIZE`. The product must still fit the largest work-group, so you can rarely "
                  "reach all these limits at once. They do not restrict the global size.")},
        {"CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE", PropertyGroup::Execution,
         Text::tr("Preferred multiple for work-group sizes"),
         Text::tr(
             "Make the number of work-items in a group a multiple of %1. The hardware runs work-items in bundles, and "
             "a half-empty bundle generally takes as long as a full one. Other sizes still give the right answer.")},
        {"CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS", PropertyGroup::Execution, Text::tr("Most dimensions in a launch"),
         Text::tr("The number of dimensions in a launch can be at most %1. They are a convenience for indexing: use "
                  "one for an array, two for an image or a matrix, three for a volume.")},
        {"CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT", PropertyGroup::Execution, Text::tr("Non-uniform work-groups"),
         Text::tr("With this feature, a kernel built as OpenCL C 2.0 or later may have a global size that the local "
                  "size does not divide, and the groups at the edge are smaller. Otherwise such a launch fails. What "
                  "works everywhere is to round the global size up and guard the kernel with `if (i < n)`.")},
        {"CL_DEVICE_MAX_CLOCK_FREQUENCY", PropertyGroup::Execution, Text::tr("Highest clock frequency"),
         Text::tr("The clock may run at another speed from moment to moment, as the device warms up or saves power, "
                  "which is one reason why timings vary. It is a poor way to compare devices: a GPU usually has a "
                  "slower clock than a CPU and does far more in each tick.")},
        {"CL_DEVICE_MAX_NUM_SUB_GROUPS", PropertyGroup::Execution, Text::tr("Most sub-groups in a work-group"),
         Text::tr("A sub-group is a bundle of work-items that the hardware runs together, and that can exchange values "
                  "without going through local memory. A value of 0 means that this device does not offer the standard "
                  "sub-group functions.")},
        {"CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT", PropertyGroup::Execution,
         Text::tr("Work-group collective functions"),
         Text::tr("Where this is supported, one call such as `work_group_reduce_add` combines a value from every "
                  "work-item of a group, in OpenCL C 2.0 or later. Elsewhere you write the same thing yourself with "
                  "local memory and barriers.")},
        {"CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS",
         PropertyGroup::Execution,
         Text::tr("Sub-groups progress independently"),
         {}},
        {"CL_DEVICE_EXECUTION_CAPABILITIES", PropertyGroup::Execution, Text::tr("Kinds of kernel it can run"), {}},
        {"CL_DEVICE_PARTITION_MAX_SUB_DEVICES", PropertyGroup::Execution, Text::tr("Most sub-devices"), {}},
        {"CL_DEVICE_PARTITION_PROPERTIES", PropertyGroup::Execution, Text::tr("Ways to partition the device"), {}},
        {"CL_DEVICE_PARTITION_AFFINITY_DOMAIN",
         PropertyGroup::Execution,
         Text::tr("Affinity domains for partitioning"),
         {}},
        {"CL_DEVICE_PARTITION_TYPE", PropertyGroup::Execution, Text::tr("Partition that made this sub-device"), {}},
        {"CL_DEVICE_REFERENCE_COUNT", PropertyGroup::Execution, Text::tr("Reference count"), {}},
    };
}

std::vector<PropertyNote> memoryNotes()
{
    return {
        {"CL_DEVICE_GLOBAL_MEM_SIZE", PropertyGroup::Memory, Text::tr("Global memory"),
         Text::tr("All the buffers and images that a kernel uses must fit in %1 together, and other programs may be "
                  "using some of it. Drivers often put off allocating a buffer until it is first used, so running out "
                  "can show up as a failed launch.")},
        {"CL_DEVICE_MAX_MEM_ALLOC_SIZE", PropertyGroup::Memory, Text::tr("Largest buffer"),
         Text::tr("One buffer may hold up to %1, however much memory is free. Asking for more is an error, "
                  "`CL_INVALID_BUFFER_SIZE`, so split larger data between several buffers.")},
        {"CL_DEVICE_LOCAL_MEM_SIZE", PropertyGroup::Memory, Text::tr("Local memory"),
         Text::tr("The `local` arrays and arguments of one work-group must fit in %1 together, or the kernel fails to "
                  "build or to launch. On a GPU the groups running on a compute unit share its local memory, so the "
                  "more each takes, the fewer run at once.")},
        {"CL_DEVICE_LOCAL_MEM_TYPE", PropertyGroup::Memory, Text::tr("Kind of local memory"),
         Text::tr("GPUs usually have dedicated local memory (`CL_LOCAL`), and it pays to copy data there that a "
                  "work-group reads many times. On a CPU it is usually ordinary memory under another name "
                  "(`CL_GLOBAL`), and the copy may cost more than it saves.")},
        {"CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE", PropertyGroup::Memory, Text::tr("Largest constant buffer"),
         Text::tr("A buffer passed as a `constant` argument may hold up to %1. For a larger table, declare the "
                  "argument `global const` instead.")},
        {"CL_DEVICE_MAX_CONSTANT_ARGS", PropertyGroup::Memory, Text::tr("Most constant arguments"),
         Text::tr("The number of `constant` pointers that one kernel takes can be at most %1. Variables declared "
                  "`constant` in the source may count towards the limit too.")},
        {"CL_DEVICE_GLOBAL_MEM_CACHE_SIZE", PropertyGroup::Memory, Text::tr("Global memory cache"),
         Text::tr(
             "Data that was used recently is read again from the cache, much faster than from global memory. If all "
             "your buffers fit in it, repeated runs can show a speed that you will not see with larger data.")},
        {"CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE", PropertyGroup::Memory, Text::tr("Cache line"),
         Text::tr("The cache holds global memory in lines of consecutive bytes, and reading one byte fetches its "
                  "neighbours too. Scattered reads waste most of what is fetched. On a GPU, let neighbouring "
                  "work-items read neighbouring elements.")},
        {"CL_DEVICE_HOST_UNIFIED_MEMORY", PropertyGroup::Memory, Text::tr("Memory shared with the host"),
         Text::tr("CPUs and integrated GPUs use the same memory as the host, so mapping a buffer can avoid a copy. A "
                  "separate graphics card has its own, and sending data there and back can take longer than the kernel "
                  "itself.")},
        {"CL_DEVICE_ADDRESS_BITS", PropertyGroup::Memory, Text::tr("Address width"),
         Text::tr("This is how many bits a pointer or a `size_t` has inside a kernel. It may differ from the host's, "
                  "which is why a kernel cannot take a `size_t` argument.")},
        {"CL_DEVICE_MEM_BASE_ADDR_ALIGN", PropertyGroup::Memory, Text::tr("Alignment of buffers"),
         Text::tr("A sub-buffer must start at a multiple of this alignment within its parent, or you get "
                  "`CL_MISALIGNED_SUB_BUFFER_OFFSET`. OpenCL reports the figure in bits, while offsets are given in "
                  "bytes.")},
        {"CL_DEVICE_SVM_CAPABILITIES", PropertyGroup::Memory, Text::tr("Shared virtual memory"),
         Text::tr("With shared virtual memory, a pointer means the same to the host and to a kernel, so both can "
                  "follow a linked list or a tree. The coarse-grained kind must be mapped before the host touches it; "
                  "the fine-grained kind need not be. Without either, store indices in place of pointers.")},
        {"CL_DEVICE_GLOBAL_MEM_CACHE_TYPE", PropertyGroup::Memory, Text::tr("Kind of global memory cache"), {}},
        {"CL_DEVICE_ENDIAN_LITTLE", PropertyGroup::Memory, Text::tr("Little-endian"), {}},
        {"CL_DEVICE_ERROR_CORRECTION_SUPPORT", PropertyGroup::Memory, Text::tr("Error-correcting memory"), {}},
        {"CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE",
         PropertyGroup::Memory,
         Text::tr("Smallest alignment that suits every type"),
         {}},
        {"CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE", PropertyGroup::Memory, Text::tr("Largest program-scope variable"), {}},
        {"CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE",
         PropertyGroup::Memory,
         Text::tr("Preferred total size of program-scope variables"),
         {}},
        {"CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES",
         PropertyGroup::Memory,
         Text::tr("Orderings and scopes for atomics"),
         {}},
        {"CL_DEVICE_ATOMIC_FENCE_CAPABILITIES", PropertyGroup::Memory, Text::tr("Orderings and scopes for fences"), {}},
        {"CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT",
         PropertyGroup::Memory,
         Text::tr("Preferred alignment of global atomics"),
         {}},
        {"CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT",
         PropertyGroup::Memory,
         Text::tr("Preferred alignment of local atomics"),
         {}},
        {"CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT",
         PropertyGroup::Memory,
         Text::tr("Preferred alignment of atomics shared with the host"),
         {}},
        {"CL_DEVICE_PIPE_SUPPORT", PropertyGroup::Memory, Text::tr("Pipes"), {}},
        {"CL_DEVICE_MAX_PIPE_ARGS", PropertyGroup::Memory, Text::tr("Most pipe arguments"), {}},
        {"CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS",
         PropertyGroup::Memory,
         Text::tr("Most active reservations on a pipe per work-item"),
         {}},
        {"CL_DEVICE_PIPE_MAX_PACKET_SIZE", PropertyGroup::Memory, Text::tr("Largest pipe packet"), {}},
    };
}

std::vector<PropertyNote> arithmeticNotes()
{
    return {
        {"CL_DEVICE_SINGLE_FP_CONFIG", PropertyGroup::Arithmetic, Text::tr("Single precision"),
         Text::tr("This lists what `float` arithmetic can do here. Without denormals, numbers closer to zero than "
                  "about 1e-38 may become zero; with fused multiply-add, `a * b + c` may be rounded once instead of "
                  "twice. Devices differ in such details, so compare results with a tolerance.")},
        {"CL_DEVICE_DOUBLE_FP_CONFIG", PropertyGroup::Arithmetic, Text::tr("Double precision"),
         Text::tr("If nothing is listed, kernels on this device cannot use `double`. Where it exists it may still be "
                  "dozens of times slower than `float`, as it is on most consumer GPUs. Write `0.5f` and not `0.5`, or "
                  "you will use it by accident.")},
        {"CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT", PropertyGroup::Arithmetic,
         Text::tr("Preferred vector width for `float`"),
         Text::tr("The driver suggests that each work-item handles `float` values %1 at a time. A width of 1, usual on "
                  "GPUs, means that plain scalar code fills the hardware. With a larger width, types such as `float8` "
                  "may help, unless the compiler already combines work-items into vectors for you.")},
        {"CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE",
         PropertyGroup::Arithmetic,
         Text::tr("Preferred vector width for `double`"),
         {}},
        {"CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF", PropertyGroup::Arithmetic,
         Text::tr("Preferred vector width for `half`"),
         Text::tr("A width of 0 means that the device cannot calculate in `half`. You can still keep data in that "
                  "form, reading it with `vload_half` and writing it with `vstore_half`.")},
        {"CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR",
         PropertyGroup::Arithmetic,
         Text::tr("Preferred vector width for `char`"),
         {}},
        {"CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT",
         PropertyGroup::Arithmetic,
         Text::tr("Preferred vector width for `short`"),
         {}},
        {"CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT",
         PropertyGroup::Arithmetic,
         Text::tr("Preferred vector width for `int`"),
         {}},
        {"CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG",
         PropertyGroup::Arithmetic,
         Text::tr("Preferred vector width for `long`"),
         {}},
        {"CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT",
         PropertyGroup::Arithmetic,
         Text::tr("Native vector width for `float`"),
         {}},
        {"CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE",
         PropertyGroup::Arithmetic,
         Text::tr("Native vector width for `double`"),
         {}},
        {"CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF",
         PropertyGroup::Arithmetic,
         Text::tr("Native vector width for `half`"),
         {}},
        {"CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR",
         PropertyGroup::Arithmetic,
         Text::tr("Native vector width for `char`"),
         {}},
        {"CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT",
         PropertyGroup::Arithmetic,
         Text::tr("Native vector width for `short`"),
         {}},
        {"CL_DEVICE_NATIVE_VECTOR_WIDTH_INT", PropertyGroup::Arithmetic, Text::tr("Native vector width for `int`"), {}},
        {"CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG",
         PropertyGroup::Arithmetic,
         Text::tr("Native vector width for `long`"),
         {}},
    };
}

std::vector<PropertyNote> imageNotes()
{
    return {
        {"CL_DEVICE_IMAGE_SUPPORT", PropertyGroup::Images, Text::tr("Image support"),
         Text::tr("Kernels can use `image2d_t`, samplers and functions such as `read_imagef` only where images are "
                  "supported. Elsewhere, keep the pixels in a buffer, index it with `y * width + x` and handle the "
                  "edges yourself.")},
        {"CL_DEVICE_IMAGE2D_MAX_WIDTH", PropertyGroup::Images, Text::tr("Widest 2D image"),
         Text::tr("The width of a 2D image, in pixels, can be at most %1; a wider one fails with "
                  "`CL_INVALID_IMAGE_SIZE`. Cut a larger picture into tiles, or keep it in a buffer.")},
        {"CL_DEVICE_IMAGE2D_MAX_HEIGHT", PropertyGroup::Images, Text::tr("Tallest 2D image"), {}},
        {"CL_DEVICE_IMAGE3D_MAX_WIDTH", PropertyGroup::Images, Text::tr("Widest 3D image"), {}},
        {"CL_DEVICE_IMAGE3D_MAX_HEIGHT", PropertyGroup::Images, Text::tr("Tallest 3D image"), {}},
        {"CL_DEVICE_IMAGE3D_MAX_DEPTH", PropertyGroup::Images, Text::tr("Deepest 3D image"), {}},
        {"CL_DEVICE_MAX_READ_IMAGE_ARGS", PropertyGroup::Images, Text::tr("Most read-only image arguments"), {}},
        {"CL_DEVICE_MAX_WRITE_IMAGE_ARGS", PropertyGroup::Images, Text::tr("Most write-only image arguments"), {}},
        {"CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS",
         PropertyGroup::Images,
         Text::tr("Most write-only or read-write image arguments"),
         {}},
        {"CL_DEVICE_MAX_SAMPLERS", PropertyGroup::Images, Text::tr("Most samplers in a kernel"), {}},
        {"CL_DEVICE_IMAGE_MAX_ARRAY_SIZE", PropertyGroup::Images, Text::tr("Most images in an image array"), {}},
        {"CL_DEVICE_IMAGE_MAX_BUFFER_SIZE",
         PropertyGroup::Images,
         Text::tr("Most pixels in a 1D image made from a buffer"),
         {}},
        {"CL_DEVICE_IMAGE_PITCH_ALIGNMENT",
         PropertyGroup::Images,
         Text::tr("Row alignment of a 2D image made from a buffer"),
         {}},
        {"CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT",
         PropertyGroup::Images,
         Text::tr("Address alignment of a 2D image made from a buffer"),
         {}},
    };
}

std::vector<PropertyNote> languageNotes()
{
    return {
        {"CL_DEVICE_OPENCL_C_VERSION", PropertyGroup::Language, Text::tr("OpenCL C version"),
         Text::tr("This is the language in which you write kernels. An OpenCL 3.0 device often reports 1.2 here and "
                  "accepts 3.0 as well. Unless you ask for another with a build option such as `-cl-std=CL3.0`, you "
                  "get the newest 1.x version that the device supports.")},
        {"CL_DEVICE_OPENCL_C_ALL_VERSIONS", PropertyGroup::Language, Text::tr("All OpenCL C versions"), {}},
        {"CL_DEVICE_OPENCL_C_FEATURES", PropertyGroup::Language, Text::tr("Optional OpenCL C features"),
         Text::tr("These are the optional parts of OpenCL C 3.0 that this device has. When you build with "
                  "`-cl-std=CL3.0` each name is also a macro, so a kernel can test for one with `#ifdef` and do "
                  "something else without it.")},
        {"CL_DEVICE_EXTENSIONS", PropertyGroup::Language, Text::tr("Device extensions"),
         Text::tr("Extensions add to what the standard requires. Names that begin with `cl_khr_` are agreed between "
                  "vendors, while a kernel that needs one vendor's own may not build elsewhere. Some must be switched "
                  "on in the source, as in `#pragma OPENCL EXTENSION cl_khr_fp16 : enable`.")},
        {"CL_DEVICE_PRINTF_BUFFER_SIZE", PropertyGroup::Language, Text::tr("Buffer for `printf`"),
         Text::tr("What a kernel prints is collected in a buffer of %1, and output that does not fit may be lost. A "
                  "million work-items printing a line each will soon fill it, so print from only a few.")},
        {"CL_DEVICE_MAX_PARAMETER_SIZE", PropertyGroup::Language, Text::tr("Largest total size of kernel arguments"),
         Text::tr("The arguments of a kernel must fit in %1 together. A buffer counts only as a pointer, so this "
                  "matters when you pass a large `struct` by value; put that in a buffer instead.")},
        {"CL_DEVICE_COMPILER_AVAILABLE", PropertyGroup::Language, Text::tr("Compiler available"), {}},
        {"CL_DEVICE_LINKER_AVAILABLE", PropertyGroup::Language, Text::tr("Linker available"), {}},
        {"CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT", PropertyGroup::Language, Text::tr("Generic address space"), {}},
        {"CL_DEVICE_IL_VERSION", PropertyGroup::Language, Text::tr("Intermediate languages"), {}},
        {"CL_DEVICE_ILS_WITH_VERSION", PropertyGroup::Language, Text::tr("Intermediate languages with versions"), {}},
        {"CL_DEVICE_EXTENSIONS_WITH_VERSION", PropertyGroup::Language, Text::tr("Device extensions with versions"), {}},
        {"CL_DEVICE_BUILT_IN_KERNELS", PropertyGroup::Language, Text::tr("Built-in kernels"), {}},
        {"CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION",
         PropertyGroup::Language,
         Text::tr("Built-in kernels with versions"),
         {}},
    };
}

std::vector<PropertyNote> queueNotes()
{
    return {
        {"CL_DEVICE_PROFILING_TIMER_RESOLUTION", PropertyGroup::Queues, Text::tr("Resolution of the profiling timer"),
         Text::tr("The clock that times kernels advances in steps of this size. A run that lasts only a few steps "
                  "cannot be measured well, so give the kernel more work before you compare timings.")},
        {"CL_DEVICE_QUEUE_ON_HOST_PROPERTIES", PropertyGroup::Queues, Text::tr("Options for host queues"),
         Text::tr("Profiling, which every device offers, records when each command starts and ends. Out-of-order "
                  "execution lets a queue overlap or reorder commands, so you must use events to say which waits for "
                  "which. A queue keeps to your order unless you ask for that.")},
        {"CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES",
         PropertyGroup::Queues,
         Text::tr("Launching kernels from a kernel"),
         {}},
        {"CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES", PropertyGroup::Queues, Text::tr("Options for device queues"), {}},
        {"CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE",
         PropertyGroup::Queues,
         Text::tr("Preferred size of a device queue"),
         {}},
        {"CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE", PropertyGroup::Queues, Text::tr("Largest device queue"), {}},
        {"CL_DEVICE_MAX_ON_DEVICE_QUEUES", PropertyGroup::Queues, Text::tr("Most device queues"), {}},
        {"CL_DEVICE_MAX_ON_DEVICE_EVENTS", PropertyGroup::Queues, Text::tr("Most events in use by a device queue"), {}},
        {"CL_DEVICE_PREFERRED_INTEROP_USER_SYNC",
         PropertyGroup::Queues,
         Text::tr("Prefers you to synchronise objects shared with graphics"),
         {}},
    };
}

std::vector<PropertyNote> platformNotes()
{
    return {
        {"CL_PLATFORM_NAME", PropertyGroup::Platform, Text::tr("Platform name"), {}},
        {"CL_PLATFORM_VENDOR", PropertyGroup::Platform, Text::tr("Platform vendor"), {}},
        {"CL_PLATFORM_VERSION", PropertyGroup::Platform, Text::tr("Platform version"), {}},
        {"CL_PLATFORM_PROFILE", PropertyGroup::Platform, Text::tr("Platform profile"), {}},
        {"CL_PLATFORM_EXTENSIONS", PropertyGroup::Platform, Text::tr("Platform extensions"), {}},
        {"CL_PLATFORM_NUMERIC_VERSION", PropertyGroup::Platform, Text::tr("Numeric platform version"), {}},
        {"CL_PLATFORM_EXTENSIONS_WITH_VERSION",
         PropertyGroup::Platform,
         Text::tr("Platform extensions with versions"),
         {}},
        {"CL_PLATFORM_HOST_TIMER_RESOLUTION", PropertyGroup::Platform, Text::tr("Resolution of the host timer"), {}},
    };
}

} // namespace

const std::vector<PropertyNote> &propertyNotes()
{
    static const std::vector<PropertyNote> notes = [] {
        std::vector<PropertyNote> all;
        for (const auto part : {identityNotes, executionNotes, memoryNotes, arithmeticNotes, imageNotes, languageNotes,
                                queueNotes, platformNotes})
            std::ranges::move(part(), std::back_inserter(all));
        return all;
    }();
    return notes;
}

} // namespace clatelier
