// Kernels that the tests of both the replay and its view use.
#pragma once

namespace clatelier {

inline constexpr const char *tileSource = R"(kernel void tile_sum(global const float *pos,
                     global float *out)
{
    local float cache[3];
    int lid = get_local_id(0);
    float sum = 0.0f;
    for (int tile = 0; tile < 3; tile++) {
        cache[lid] = pos[3 * tile + lid];
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int j = 0; j < 3; j++)
            sum += cache[j];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    out[get_global_id(0)] = sum;
}
)";

inline constexpr const char *tileLaunch = R"(
buffers.pos = { type = "float", shape = [9], fill = "10 * i + 10" }
buffers.out = { type = "float", shape = [9] }
launch = [{ kernel = "tile_sum", global = [9], local = [3] }]
)";

inline constexpr const char *mirrorSource = R"(kernel void mirror(global const int *in, global int *out)
{
    local int shelf[64];
    int l = get_local_id(0);
    shelf[l] = in[get_global_id(0)];
    int twice = 2 * shelf[63 - l];
    out[get_global_id(0)] = twice;
}
)";

inline constexpr const char *mirrorLaunch = R"(
buffers.in = { type = "int", shape = [128], fill = "i + 1" }
buffers.out = { type = "int", shape = [128], fill = "0" }
launch = [{ kernel = "mirror", global = [128], local = [64] }]
)";

} // namespace clatelier
