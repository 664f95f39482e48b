#include "source/builtins.h"

#include "source/joined.h"

namespace clatelier {

namespace {

std::vector<Builtin> workItemsHelp()
{
    return {
        {"get_global_id", "size_t get_global_id(uint dim)",
         Text::tr("This work-item's position in the whole launch, along dimension 0, 1 or 2. Every work-item runs the "
                  "same code, so this number is how each finds its own element. If you rounded the global size up, "
                  "compare the ID with the length of the array before you use it as an index.")},
        {"get_global_size", "size_t get_global_size(uint dim)",
         Text::tr("How many work-items were launched along dimension `dim`, or 1 for a dimension that the launch does "
                  "not use. It knows nothing about your buffers: pass their lengths as arguments.")},
        {"get_global_offset", "size_t get_global_offset(uint dim)",
         Text::tr("The number from which global IDs count along dimension `dim`. It is 0 unless the host gave an "
                  "offset, and `get_global_id` already includes it.")},
        {"get_local_id", "size_t get_local_id(uint dim)",
         Text::tr("This work-item's position within its work-group, from 0 to `get_local_size(dim) - 1`. The count "
                  "starts again in every group, which makes it the natural index into a `local` array.")},
        {"get_local_size", "size_t get_local_size(uint dim)",
         Text::tr(
             "How many work-items this work-group has along dimension `dim`. The host chooses the size at launch or "
             "leaves it to the driver. It is not a compile-time constant, so it cannot be the length of an array.")},
        {"get_group_id", "size_t get_group_id(uint dim)",
         Text::tr("Which work-group this work-item belongs to along dimension `dim`, counting from 0. Use it to give "
                  "each group its own tile of the input or its own slot for a result. Groups may run in any order.")},
        {"get_num_groups", "size_t get_num_groups(uint dim)",
         Text::tr("How many work-groups the launch has along dimension `dim`. A kernel that leaves one partial result "
                  "per group needs room for this many in each dimension.")},
        {"get_work_dim", "uint get_work_dim()", Text::tr("How many dimensions the launch has: 1, 2 or 3.")},
        {"get_global_linear_id", "size_t get_global_linear_id()",
         Text::tr("This work-item's position in the whole launch as a single number, counting from 0 with dimension 0 "
                  "changing fastest. It needs OpenCL C 2.0 or later.")},
        {"get_local_linear_id", "size_t get_local_linear_id()",
         Text::tr("This work-item's position within its work-group as a single number, with dimension 0 changing "
                  "fastest. It needs OpenCL C 2.0 or later.")},
        {"get_enqueued_local_size", "size_t get_enqueued_local_size(uint dim)",
         Text::tr(
             "The local size that the launch asked for. It differs from `get_local_size` only in the smaller groups "
             "left at the edge when the local size does not divide the global size. It needs OpenCL C 2.0 or later.")},
        {"get_sub_group_id", "uint get_sub_group_id()",
         Text::tr("Which sub-group of its work-group this work-item belongs to, counting from 0. A sub-group is a "
                  "bundle of work-items that the hardware runs together; not every device offers them.")},
        {"get_sub_group_local_id", "uint get_sub_group_local_id()",
         Text::tr(
             "This work-item's position within its sub-group, counting from 0. The device must support sub-groups.")},
        {"get_sub_group_size", "uint get_sub_group_size()",
         Text::tr("How many work-items this sub-group has; one sub-group of a work-group may be smaller than the rest. "
                  "The device must support sub-groups.")},
        {"get_max_sub_group_size", "uint get_max_sub_group_size()",
         Text::tr("The most work-items that a sub-group of this launch can have. The device must support sub-groups.")},
        {"get_num_sub_groups", "uint get_num_sub_groups()",
         Text::tr("How many sub-groups this work-group is divided into. The device must support sub-groups.")},
        {"get_enqueued_num_sub_groups", "uint get_enqueued_num_sub_groups()",
         Text::tr("How many sub-groups a work-group of the full local size is divided into. The device must support "
                  "sub-groups.")},
    };
}

std::vector<Builtin> synchronisationHelp()
{
    return {
        {"barrier", "void barrier(cl_mem_fence_flags flags)",
         Text::tr("Waits until every work-item of this work-group has arrived, after which they can read what the "
                  "others wrote to the memory named in `flags`. Either the whole group reaches a barrier or none of it "
                  "may: skip it in some work-items, with an `if` or an early `return`, and the kernel may hang or give "
                  "wrong answers. It never waits for other work-groups; for that, end the kernel and launch another.")},
        {"mem_fence", "void mem_fence(cl_mem_fence_flags flags)",
         Text::tr("Makes this work-item's earlier reads and writes take effect before its later ones, in the memory "
                  "named in `flags`. Nobody waits for anybody, so to hand data to another work-item of the group you "
                  "want `barrier`.")},
    };
}

std::vector<Builtin> atomicsHelp()
{
    return {
        {"atomic_add",
         "int atomic_add(volatile global int *p, int value)\n"
         "uint atomic_add(volatile local uint *p, uint value)",
         Text::tr(
             "Adds `value` to `*p` in one indivisible step and returns what was there before. With a plain `*p += "
             "value`, two work-items can read the same old value, and one of the additions is lost. Like the other "
             "atomic functions it takes an `int` or a `uint` in global or local memory; there is no `float` version.")},
        {"atomic_sub",
         "int atomic_sub(volatile global int *p, int value)\n"
         "uint atomic_sub(volatile local uint *p, uint value)",
         Text::tr("Subtracts `value` from `*p` in one indivisible step and returns what was there before.")},
        {"atomic_inc",
         "int atomic_inc(volatile global int *p)\n"
         "uint atomic_inc(volatile local uint *p)",
         Text::tr("Adds 1 to `*p` in one indivisible step and returns what was there before. Each caller gets a "
                  "different number, so it can hand out slots in an output array, though in no fixed order. Work-items "
                  "that update the same address must take turns, so one counter shared by all of them can be slow.")},
        {"atomic_dec",
         "int atomic_dec(volatile global int *p)\n"
         "uint atomic_dec(volatile local uint *p)",
         Text::tr("Subtracts 1 from `*p` in one indivisible step and returns what was there before.")},
        {"atomic_xchg",
         "int atomic_xchg(volatile global int *p, int value)\n"
         "uint atomic_xchg(volatile local uint *p, uint value)\n"
         "float atomic_xchg(volatile global float *p, float value)",
         Text::tr("Stores `value` in `*p` and returns what it replaced, in one indivisible step. It is the only atomic "
                  "function of OpenCL 1.2 that accepts a `float`.")},
        {"atomic_cmpxchg",
         "int atomic_cmpxchg(volatile global int *p, int expected, int value)\n"
         "uint atomic_cmpxchg(volatile local uint *p, uint expected, uint value)",
         Text::tr(
             "Stores `value` in `*p` only if `*p` still equals `expected`, in one indivisible step. It returns the old "
             "value either way, so you succeeded if you get `expected` back, and otherwise you can try again. Do not "
             "build a lock with it: the work-item that holds the lock may never get to run while the others spin.")},
        {"atomic_min",
         "int atomic_min(volatile global int *p, int value)\n"
         "uint atomic_min(volatile local uint *p, uint value)",
         Text::tr("Stores the smaller of `*p` and `value` in one indivisible step and returns what was there before. "
                  "To find a minimum, start `*p` at `INT_MAX`, or at `UINT_MAX` for a `uint`.")},
        {"atomic_max",
         "int atomic_max(volatile global int *p, int value)\n"
         "uint atomic_max(volatile local uint *p, uint value)",
         Text::tr("Stores the larger of `*p` and `value` in one indivisible step and returns what was there before. To "
                  "find a maximum, start `*p` at `INT_MIN`, or at 0 for a `uint`.")},
        {"atomic_and",
         "int atomic_and(volatile global int *p, int value)\n"
         "uint atomic_and(volatile local uint *p, uint value)",
         Text::tr("Clears the bits of `*p` that are 0 in `value`, in one indivisible step, and returns what was there "
                  "before.")},
        {"atomic_or",
         "int atomic_or(volatile global int *p, int value)\n"
         "uint atomic_or(volatile local uint *p, uint value)",
         Text::tr("Sets the bits of `*p` that are 1 in `value`, in one indivisible step, and returns what was there "
                  "before.")},
        {"atomic_xor",
         "int atomic_xor(volatile global int *p, int value)\n"
         "uint atomic_xor(volatile local uint *p, uint value)",
         Text::tr("Flips the bits of `*p` that are 1 in `value`, in one indivisible step, and returns what was there "
                  "before.")},
    };
}

std::vector<Builtin> copiesHelp()
{
    return {
        {"async_work_group_copy",
         "event_t async_work_group_copy(local T *to, const global T *from, size_t count, event_t event)\n"
         "event_t async_work_group_copy(global T *to, const local T *from, size_t count, event_t event)",
         Text::tr("Starts copying `count` elements, not bytes, between global and local memory. The work-group makes "
                  "one copy together, so all its work-items must make the call with the same arguments; pass 0 as "
                  "`event` to get a new event, and give that to `wait_group_events` before you use the data. If the "
                  "group has only just written the source, put a `barrier` first.")},
        {"async_work_group_strided_copy",
         "event_t async_work_group_strided_copy(local T *to, const global T *from, size_t count, size_t stride, "
         "event_t event)\n"
         "event_t async_work_group_strided_copy(global T *to, const local T *from, size_t count, size_t stride, "
         "event_t event)",
         Text::tr("Like `async_work_group_copy`, but the elements lie `stride` elements apart in global memory and "
                  "side by side in local memory. With the width of a matrix as the stride, it copies a column.")},
        {"wait_group_events", "void wait_group_events(int count, event_t *events)",
         Text::tr("Waits for the asynchronous copies behind these events to finish. Every work-item of the group must "
                  "make the call with the same events, and the kernel must not end while a copy is still under way.")},
        {"prefetch", "void prefetch(const global T *p, size_t count)",
         Text::tr("Hints that this work-item will soon read `count` elements starting at `p`, so the device may bring "
                  "them into its cache. It never changes the result, and often not the speed either.")},
    };
}

std::vector<Builtin> vectorAccessHelp()
{
    return {
        {"shuffle", "T shuffle(T x, uintn mask)",
         Text::tr("Builds a vector from the components of `x` that `mask` names: `shuffle(v, (uint4)(3, 2, 1, 0))` "
                  "reverses a `float4`. The mask holds unsigned integers as wide as the components of `x`, and its "
                  "length is the length of the result. When the order is fixed, `v.wzyx` says the same more simply.")},
        {"shuffle2", "T shuffle2(T x, T y, uintn mask)",
         Text::tr("Like `shuffle`, but picks from two vectors. The components of `x` are numbered first, so with two "
                  "`float4` values, 0 to 3 name those of `x` and 4 to 7 those of `y`.")},
        {"vload_half", "float vload_half(size_t offset, const global half *p)",
         Text::tr("Reads the 16-bit floating-point number `p[offset]` and returns it as a `float`. It works even on "
                  "devices that cannot calculate in `half`, so you can halve the size of your data and still do the "
                  "arithmetic in `float`.")},
        {"vstore_half", "void vstore_half(float value, size_t offset, global half *p)",
         Text::tr("Rounds `value` to a 16-bit floating-point number and stores it in `p[offset]`. About three "
                  "significant digits survive, and the largest finite value is 65504.")},
    };
}

std::vector<Builtin> imagesHelp()
{
    return {
        {"read_imagef",
         "float4 read_imagef(image2d_t image, sampler_t sampler, int2 coord)\n"
         "float4 read_imagef(image2d_t image, sampler_t sampler, float2 coord)\n"
         "float4 read_imagef(image3d_t image, sampler_t sampler, float4 coord)",
         Text::tr(
             "Reads a pixel as red, green, blue and alpha from an image with floating-point or normalised channels; "
             "the bytes of a `CL_UNORM_INT8` image arrive as 0.0 to 1.0. The coordinate is (x, y), column first. With "
             "integer coordinates the sampler must use `CLK_FILTER_NEAREST` and `CLK_NORMALIZED_COORDS_FALSE`.")},
        {"read_imagei",
         "int4 read_imagei(image2d_t image, sampler_t sampler, int2 coord)\n"
         "int4 read_imagei(image2d_t image, sampler_t sampler, float2 coord)\n"
         "int4 read_imagei(image3d_t image, sampler_t sampler, int4 coord)",
         Text::tr("Reads a pixel from an image with signed integer channels, such as `CL_SIGNED_INT32`. The result is "
                  "undefined for any other kind of channel, or if the sampler uses `CLK_FILTER_LINEAR`.")},
        {"read_imageui",
         "uint4 read_imageui(image2d_t image, sampler_t sampler, int2 coord)\n"
         "uint4 read_imageui(image2d_t image, sampler_t sampler, float2 coord)\n"
         "uint4 read_imageui(image3d_t image, sampler_t sampler, int4 coord)",
         Text::tr("Reads a pixel from an image with unsigned integer channels, such as `CL_UNSIGNED_INT8`; the sampler "
                  "must use `CLK_FILTER_NEAREST`. A `CL_UNORM_INT8` image also stores bytes, but has to be read with "
                  "`read_imagef`.")},
        {"write_imagef", "void write_imagef(image2d_t image, int2 coord, float4 colour)",
         Text::tr("Writes a pixel to an image with floating-point or normalised channels; for `CL_UNORM_INT8`, 0.0 to "
                  "1.0 becomes 0 to 255. No sampler guards the edges when you write, so check for yourself that "
                  "`coord` is inside the image.")},
        {"write_imagei", "void write_imagei(image2d_t image, int2 coord, int4 colour)",
         Text::tr("Writes a pixel to an image with signed integer channels, such as `CL_SIGNED_INT32`. The coordinate "
                  "must be inside the image.")},
        {"write_imageui", "void write_imageui(image2d_t image, int2 coord, uint4 colour)",
         Text::tr("Writes a pixel to an image with unsigned integer channels, such as `CL_UNSIGNED_INT8`. The "
                  "coordinate must be inside the image.")},
        {"get_image_width",
         "int get_image_width(image2d_t image)\n"
         "int get_image_width(image3d_t image)",
         Text::tr("The width of the image in pixels. Unlike a buffer, an image knows its own size, so you need not "
                  "pass it as an argument.")},
        {"get_image_height",
         "int get_image_height(image2d_t image)\n"
         "int get_image_height(image3d_t image)",
         Text::tr("The height of the image in pixels.")},
        {"get_image_depth", "int get_image_depth(image3d_t image)",
         Text::tr("How many slices a three-dimensional image has.")},
        {"get_image_dim",
         "int2 get_image_dim(image2d_t image)\n"
         "int4 get_image_dim(image3d_t image)",
         Text::tr("The size of the image in pixels as one vector: (width, height) in two dimensions, (width, height, "
                  "depth, 0) in three.")},
    };
}

std::vector<Builtin> outputHelp()
{
    return {
        {"printf", "int printf(constant char *format, ...)",
         Text::tr("Prints as in C, but the text may not appear until the kernel has finished, and work-items print in "
                  "no fixed order. Every work-item that reaches the call prints, so choose one with `if "
                  "(get_global_id(0) == 0)`. A vector's format gives its length and the size of its components: "
                  "`%v4hlf` for a `float4`, `%v2hld` for an `int2`, `%v4hhu` for a `uchar4`.")},
    };
}

} // namespace

std::vector<Builtin> kernelBuiltins()
{
    return joined(
        {workItemsHelp, synchronisationHelp, atomicsHelp, copiesHelp, vectorAccessHelp, imagesHelp, outputHelp});
}

} // namespace clatelier
