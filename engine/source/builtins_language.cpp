#include "source/builtins.h"

#include "source/joined.h"

namespace clatelier {

namespace {

std::vector<Builtin> qualifiersHelp()
{
    return {
        {"kernel", "",
         Text::tr("Marks a function that the host can launch. Its body runs once for every work-item. It must return "
                  "`void`, so results leave through a `global` buffer or an image.")},
        {"global", "",
         Text::tr("The memory where buffers live: every work-item can reach it, and the host can fill it and read it "
                  "back. It is large but slow to respond. A GPU reads it fastest when neighbouring work-items read "
                  "neighbouring elements.")},
        {"local", "",
         Text::tr("A small memory that the work-items of one work-group share; each group has its own, and on a GPU it "
                  "is much faster than global memory. It starts out holding rubbish and cannot have an initialiser: "
                  "fill it, call `barrier`, then read it. Declare it in the outermost block of a kernel, or take a "
                  "`local` pointer as an argument and let the host choose the size.")},
        {"constant", "",
         Text::tr(
             "Memory that every work-item can read and none can write, good for filter weights and small tables. There "
             "may be as little as 64 KiB, and on a GPU it is usually fastest when neighbouring work-items read the "
             "same element. It is not the same as `const`, which forbids writing without moving the data anywhere.")},
        {"private", "",
         Text::tr(
             "Memory that belongs to one work-item. Variables declared in a function are private unless you say "
             "otherwise, and usually live in registers. A large private array may be moved to much slower memory.")},
        {"read_only", "",
         Text::tr("Marks an image argument that the kernel reads but does not write, which is the default. It is only "
                  "for images; for a buffer, write `global const float *`.")},
        {"write_only", "",
         Text::tr("Marks an image argument that the kernel writes but does not read. OpenCL 1.2 does not let a kernel "
                  "do both to one image, so a filter takes one image for its input and another for its output.")},
        {"restrict", "",
         Text::tr(
             "Your promise that the data behind this pointer is not also reached through another, as in `global float "
             "*restrict out`. The compiler can then keep values in registers and reorder reads and writes. Nothing "
             "checks the promise: pass one buffer as both input and output, and the results may be wrong.")},
        {"volatile", "",
         Text::tr("Makes the compiler carry out every read and write of this variable instead of reusing a value it "
                  "already has. That does not make it safe to share between work-items; for that you need `barrier` or "
                  "the atomic functions.")},
        {"reqd_work_group_size", "",
         Text::tr("Fixes a kernel's work-group size in its source: put `__attribute__((reqd_work_group_size(16, 16, "
                  "1)))` before it, with 1 for each unused dimension. The compiler can then optimise for that size, "
                  "and a launch with any other local size fails with `CL_INVALID_WORK_GROUP_SIZE`.")},
    };
}

std::vector<Builtin> typesHelp()
{
    return {
        {"size_t", "",
         Text::tr("The unsigned integer type that `get_global_id` and its relatives return, 32 or 64 bits wide "
                  "depending on the device. It cannot go below zero, so `get_global_id(0) - 1` is a huge number in the "
                  "first work-item. A kernel argument cannot have this type; use `uint` or `ulong`.")},
        {"bool", "",
         Text::tr("`true` or `false`. Its size depends on the device, so a kernel argument cannot be a `bool`: pass an "
                  "`int` instead. There are no vectors of `bool`; comparing vectors gives integers, -1 for true and 0 "
                  "for false.")},
        {"half", "",
         Text::tr("A 16-bit floating-point number, with about three significant digits and a largest finite value of "
                  "65504. Any device can keep them in a buffer, through `vload_half` and `vstore_half`. To declare "
                  "`half` variables and calculate with them you need the extension `cl_khr_fp16`.")},
        {"image2d_t", "",
         Text::tr("A two-dimensional image, passed to a kernel as an argument. You cannot index it like an array: you "
                  "go through functions such as `read_imagef` and `write_imagef`. In return the device converts the "
                  "pixel format for you and, when reading, can handle the edges and blend between pixels.")},
        {"image3d_t", "",
         Text::tr("A three-dimensional image: a stack of slices, read with a four-component coordinate whose last "
                  "component is ignored. Writing to one needs the extension `cl_khr_3d_image_writes`.")},
        {"sampler_t", "",
         Text::tr("Says how an image is read: what the coordinates mean, what lies beyond the edge, and whether pixels "
                  "are blended. Combine one choice of each, as in `const sampler_t s = CLK_NORMALIZED_COORDS_FALSE | "
                  "CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;`.")},
        {"event_t", "",
         Text::tr("Stands for a copy started by `async_work_group_copy` or its strided form, so that "
                  "`wait_group_events` can wait for it. It has nothing to do with the host's `cl_event`.")},
    };
}

std::vector<Builtin> fencesHelp()
{
    return {
        {"CLK_LOCAL_MEM_FENCE", "",
         Text::tr("Tells `barrier` or `mem_fence` to cover local memory. After `barrier(CLK_LOCAL_MEM_FENCE)`, each "
                  "work-item can read what the rest of its group wrote to `local` arrays. To cover global memory as "
                  "well, write `CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE`.")},
        {"CLK_GLOBAL_MEM_FENCE", "",
         Text::tr("Tells `barrier` or `mem_fence` to cover global memory. After `barrier(CLK_GLOBAL_MEM_FENCE)`, each "
                  "work-item can read what the rest of its group wrote to buffers. Despite the name, the barrier still "
                  "holds only one work-group and promises nothing about the others.")},
    };
}

std::vector<Builtin> samplersHelp()
{
    return {
        {"CLK_NORMALIZED_COORDS_FALSE", "",
         Text::tr("Makes a sampler measure coordinates in pixels. With floating-point coordinates, the centre of the "
                  "first pixel is at (0.5, 0.5).")},
        {"CLK_NORMALIZED_COORDS_TRUE", "",
         Text::tr("Makes a sampler measure coordinates from 0.0 at one edge of the image to 1.0 at the other, whatever "
                  "its size. You must then read with floating-point coordinates.")},
        {"CLK_ADDRESS_NONE", "",
         Text::tr(
             "Promises that you never read outside the image with this sampler. If you do, the result is undefined.")},
        {"CLK_ADDRESS_CLAMP_TO_EDGE", "",
         Text::tr("Makes a read outside the image return the nearest pixel on its edge. A blur can then read its "
                  "neighbours without testing for the border.")},
        {"CLK_ADDRESS_CLAMP", "",
         Text::tr("Makes a read outside the image return black: transparent if the format has an alpha channel, and as "
                  "a rule opaque if it has none. To extend the edge pixels instead, use `CLK_ADDRESS_CLAMP_TO_EDGE`.")},
        {"CLK_ADDRESS_REPEAT", "",
         Text::tr("Tiles the image, so that a read past one edge comes back in at the opposite one. It works only with "
                  "`CLK_NORMALIZED_COORDS_TRUE`.")},
        {"CLK_ADDRESS_MIRRORED_REPEAT", "",
         Text::tr("Tiles the image with every second copy mirrored, so that no seams show. It works only with "
                  "`CLK_NORMALIZED_COORDS_TRUE`.")},
        {"CLK_FILTER_NEAREST", "",
         Text::tr("Makes a sampler return the one pixel in which the coordinate falls, with no blending. It is the "
                  "only filter allowed with integer coordinates, or with `read_imagei` and `read_imageui`.")},
        {"CLK_FILTER_LINEAR", "",
         Text::tr("Makes a sampler blend the pixels around the coordinate: four in two dimensions, eight in three. It "
                  "needs `read_imagef` and floating-point coordinates. Pixel centres lie at the halves, so add 0.5 to "
                  "a pixel's index to read it unblended.")},
    };
}

std::vector<Builtin> constantsHelp()
{
    return {
        {"M_PI_F", "",
         Text::tr("π as a `float`, about 3.14159. `M_PI` without the suffix is a `double`, which some devices lack and "
                  "most GPUs handle slowly.")},
        {"M_E_F", "",
         Text::tr("e, the base of natural logarithms, as a `float`: about 2.71828. For its powers, call `exp`.")},
        {"M_SQRT2_F", "", Text::tr("The square root of 2 as a `float`, about 1.41421.")},
        {"FLT_MAX", "",
         Text::tr("The largest finite `float`, about 3.4e38. Start a search for a minimum at `FLT_MAX`, and a search "
                  "for a maximum at `-FLT_MAX`.")},
        {"FLT_MIN", "",
         Text::tr("The smallest positive `float` that has full precision, about 1.2e-38. Unlike `INT_MIN` it is not "
                  "negative: the lowest finite `float` is `-FLT_MAX`.")},
        {"FLT_EPSILON", "",
         Text::tr("The gap between 1 and the next `float` above it, about 1.2e-7. The gaps grow with the numbers, so "
                  "scale a tolerance by the size of the values you compare.")},
        {"INT_MAX", "", Text::tr("The largest `int`, 2147483647. In OpenCL an `int` has 32 bits on every device.")},
        {"INT_MIN", "",
         Text::tr("The lowest `int`, -2147483648. It is the value from which to start a search for a maximum.")},
        {"UINT_MAX", "",
         Text::tr(
             "The largest `uint`, 4294967295. It is also what you get by subtracting 1 from a `uint` that holds 0.")},
        {"INFINITY", "",
         Text::tr("Positive infinity as a `float`, greater than every finite number. Avoid it if you build with "
                  "`-cl-fast-relaxed-math`, which lets the compiler assume that all values are finite.")},
        {"NAN", "",
         Text::tr("A `float` that is \"not a number\". Arithmetic on it gives NaN again, so one bad value can spoil a "
                  "whole sum. It is not equal to anything, even itself, so test for it with `isnan`.")},
    };
}

} // namespace

std::vector<Builtin> languageBuiltins()
{
    return joined({qualifiersHelp, typesHelp, fencesHelp, samplersHelp, constantsHelp});
}

} // namespace clatelier
