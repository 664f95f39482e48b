#include "devices/property_notes.h"

#include <algorithm>

namespace clatelier {

namespace {

std::vector<ExtensionNote> arithmeticExtensions()
{
    return {
        {"cl_khr_fp64",
         Text::tr("Kernels can calculate in `double`, though on many GPUs far more slowly than in `float`.")},
        {"cl_khr_fp16",
         Text::tr("Kernels can declare `half` variables and calculate with them, as well as just storing them.")},
        {"cl_khr_byte_addressable_store", Text::tr("Kernels can write single `char` and `short` values through a "
                                                   "pointer, which has been standard since OpenCL 1.1.")},
        {"cl_khr_integer_dot_product",
         Text::tr("Adds dot products of four 8-bit integers, the basic step of a quantised neural network.")},
        {"cl_khr_extended_bit_ops",
         Text::tr("Adds functions that extract, insert and reverse the bits of an integer.")},
    };
}

std::vector<ExtensionNote> atomicExtensions()
{
    return {
        {"cl_khr_global_int32_base_atomics", Text::tr("Provides atomic addition, subtraction and exchange of 32-bit "
                                                      "integers in global memory, standard since OpenCL 1.1.")},
        {"cl_khr_global_int32_extended_atomics",
         Text::tr("Provides atomic minimum, maximum and bitwise operations on 32-bit integers in global memory, "
                  "standard since OpenCL 1.1.")},
        {"cl_khr_local_int32_base_atomics", Text::tr("Provides atomic addition, subtraction and exchange of 32-bit "
                                                     "integers in local memory, standard since OpenCL 1.1.")},
        {"cl_khr_local_int32_extended_atomics",
         Text::tr("Provides atomic minimum, maximum and bitwise operations on 32-bit integers in local memory, "
                  "standard since OpenCL 1.1.")},
        {"cl_khr_int64_base_atomics", Text::tr("Adds `atom_add`, `atom_xchg`, `atom_cmpxchg` and their relatives for "
                                               "`long` and `ulong`, for counters that would overflow 32 bits.")},
        {"cl_khr_int64_extended_atomics",
         Text::tr("Adds `atom_min`, `atom_max`, `atom_and`, `atom_or` and `atom_xor` for `long` and `ulong`.")},
        {"cl_ext_float_atomics",
         Text::tr("Adds atomic operations such as addition, minimum and maximum on floating-point numbers, with the "
                  "device choosing which it offers for each type.")},
    };
}

std::vector<ExtensionNote> subGroupExtensions()
{
    return {
        {"cl_khr_subgroups", Text::tr("Kernels can work with sub-groups, the bundles of work-items that the hardware "
                                      "runs together, through functions such as `sub_group_reduce_add`.")},
        {"cl_khr_subgroup_shuffle", Text::tr("A work-item can fetch a value straight from another in its sub-group, "
                                             "without going through local memory.")},
        {"cl_khr_subgroup_ballot",
         Text::tr(
             "The work-items of a sub-group can vote on a condition and each receive all the votes as a bit mask.")},
        {"cl_intel_subgroups", Text::tr("Provides Intel's sub-group functions, which include shuffles and reading or "
                                        "writing a block of memory together.")},
        {"cl_intel_required_subgroup_size", Text::tr("A kernel can fix the size of its sub-groups with an attribute "
                                                     "instead of leaving the choice to the compiler.")},
    };
}

std::vector<ExtensionNote> graphicsExtensions()
{
    return {
        {"cl_khr_3d_image_writes", Text::tr("Kernels can write to an `image3d_t` as well as read from one.")},
        {"cl_khr_image2d_from_buffer",
         Text::tr("The host can treat an existing buffer as a 2D image without copying the pixels.")},
        {"cl_khr_depth_images",
         Text::tr("Adds images that hold one depth value per pixel, like the depth buffer of a renderer.")},
        {"cl_khr_mipmap_image", Text::tr("An image can carry ever smaller copies of itself, and a kernel can choose "
                                         "the level of detail at which to read.")},
        {"cl_khr_gl_sharing", Text::tr("OpenCL can work on OpenGL's buffers and textures, so a result can be drawn "
                                       "without a trip through the host.")},
        {"cl_khr_gl_event",
         Text::tr(
             "OpenCL commands can wait for an OpenGL fence, so the host need not stop until OpenGL has finished.")},
    };
}

std::vector<ExtensionNote> programExtensions()
{
    return {
        {"cl_khr_il_program", Text::tr("The driver accepts programs already compiled to the intermediate language "
                                       "SPIR-V, as well as source code.")},
        {"cl_khr_spir",
         Text::tr("The driver accepts programs in SPIR, the older intermediate language that SPIR-V replaced.")},
        {"cl_nv_compiler_options", Text::tr("NVIDIA's compiler takes extra build options, such as `-cl-nv-verbose`, "
                                            "which reports a kernel's use of registers in the build log.")},
        {"cl_nv_pragma_unroll", Text::tr("`#pragma unroll` before a loop tells NVIDIA's compiler to write out its body "
                                         "repeatedly instead of looping.")},
        {"cl_amd_media_ops", Text::tr("Adds AMD's functions for packed pixels, such as byte packing and the sums of "
                                      "absolute differences used in video coding.")},
        {"cl_amd_media_ops2", Text::tr("Adds more of AMD's own functions, among them bit-field extraction and the "
                                       "minimum, median and maximum of three values.")},
        {"cl_amd_printf", Text::tr("Provides AMD's `printf` for kernels, from before OpenCL 1.2 made it standard.")},
    };
}

std::vector<ExtensionNote> hostExtensions()
{
    return {
        {"cl_khr_icd", Text::tr("The driver can be installed beside those of other vendors, with one loader library "
                                "passing each call to the right one.")},
        {"cl_khr_command_buffer", Text::tr("The host can record a series of commands once and replay it, saving the "
                                           "cost of enqueuing each one again.")},
        {"cl_khr_create_command_queue",
         Text::tr(
             "The host can create a queue from a list of properties, as in OpenCL 2.0, even on an older version.")},
        {"cl_khr_priority_hints",
         Text::tr(
             "The host can mark a queue as more or less urgent than others, though the driver need not take notice.")},
        {"cl_khr_suggested_local_work_size",
         Text::tr("The host can ask which local size the driver suggests for a given kernel and global size.")},
        {"cl_khr_device_uuid",
         Text::tr(
             "The device reports a unique identifier by which you can recognise it in another API, such as Vulkan.")},
        {"cl_khr_pci_bus_info",
         Text::tr("The device reports its address on the PCI bus, which tells two identical cards apart.")},
        {"cl_khr_external_memory",
         Text::tr("OpenCL can use memory that another API, such as Vulkan, has allocated, without copying it.")},
        {"cl_khr_semaphore", Text::tr("Adds semaphores, reusable signals with which one queue can wait for another.")},
        {"cl_nv_device_attribute_query",
         Text::tr("The host can ask an NVIDIA GPU for details such as its compute capability and the size of a warp, "
                  "the bundle of work-items it runs together.")},
        {"cl_nv_create_buffer", Text::tr("The host can create buffers with NVIDIA's extra flags, such as one that "
                                         "keeps the data in pinned host memory.")},
        {"cl_amd_device_attribute_query",
         Text::tr("The host can ask an AMD GPU for details such as its free memory and the width of a wavefront, the "
                  "bundle of work-items it runs together.")},
        {"cl_intel_unified_shared_memory",
         Text::tr("The host can allocate memory as plain pointers, in place of buffers, and pass those to kernels.")},
        {"cl_pocl_content_size", Text::tr("The host can tell PoCL how much of a buffer holds useful data, so that less "
                                          "has to be moved between devices.")},
    };
}

} // namespace

const std::vector<ExtensionNote> &extensionNotes()
{
    static const std::vector<ExtensionNote> notes = [] {
        std::vector<ExtensionNote> all;
        for (const auto part : {arithmeticExtensions, atomicExtensions, subGroupExtensions, graphicsExtensions,
                                programExtensions, hostExtensions})
            std::ranges::move(part(), std::back_inserter(all));
        return all;
    }();
    return notes;
}

} // namespace clatelier
