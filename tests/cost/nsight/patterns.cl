// Access patterns whose cost is both modelled and measured. twins.cu compiles this same text as CUDA.
// Each runs as two groups side by side, on buffers of 4,096 elements.

#ifndef PATTERN
#define PATTERN(name, Type, sizeX, sizeY) __kernel void name(__global const Type *in, __global Type *out)
#endif

typedef struct { float x, y, z; } Point;
typedef struct { float4 position, speed; } Body;

#define SYNC() barrier(CLK_LOCAL_MEM_FENCE)
#define HASH(n, seed) ((((n) + (seed)) * 2654435761u ^ ((n) + (seed)) * ((n) + 7u) * 40503u) >> 9)

// Where `active` holds, work-item l moves element `index` from global to local memory and back: one pattern, four ways.
#define ROUND_TRIP_OF(name, Type, size, active, index, part) \
    PATTERN(name, Type, size, 1)                             \
    {                                                        \
        __local Type tile[1024];                             \
        const uint l = get_local_id(0);                      \
        const uint at = (index) % 1024u;                     \
        const uint far = get_group_id(0) * 1024u + at;       \
        if (active)                                          \
            tile[at] part = in[far] part;                    \
        SYNC();                                              \
        if (active)                                          \
            out[far] part = tile[at] part;                   \
    }
#define ROUND_TRIP(name, Type, index) ROUND_TRIP_OF(name, Type, 64, true, index, )
#define SOME_LANES(name, Type, active, index) ROUND_TRIP_OF(name, Type, 64, active, index, )
#define ONE_PART(name, Type, part) ROUND_TRIP_OF(name, Type, 64, true, l, part)

ROUND_TRIP(unit_stride, float, l)
ROUND_TRIP(offset_1, float, l + 1)
ROUND_TRIP(offset_8, float, l + 8)
ROUND_TRIP(reversed, float, 63 - l)
ROUND_TRIP(stride_2, float, l * 2)
ROUND_TRIP(stride_3, float, l * 3)
ROUND_TRIP(stride_8, float, l * 8)
ROUND_TRIP(stride_32, float, l * 32)
ROUND_TRIP(stride_33, float, l * 33)
ROUND_TRIP(broadcast, float, l / 32)
ROUND_TRIP(four_words_of_a_bank, float, l % 4 * 32)
ROUND_TRIP(scattered, float, HASH(l, 1))
ROUND_TRIP(scattered_closely, float, HASH(l, 2) % 80)
SOME_LANES(first_5_lanes, float, l < 5, l)
SOME_LANES(odd_lanes, float, l % 2 == 1, l)
SOME_LANES(every_third_lane_stride_16, float, l % 3 == 0, l * 16)
ROUND_TRIP_OF(partial_warp, float, 40, true, l, )

ROUND_TRIP(uchar_unit_stride, uchar, l)
ROUND_TRIP(uchar_stride_16, uchar, l * 16)
ROUND_TRIP(uchar_scattered, uchar, HASH(l, 3))
ROUND_TRIP(ushort_unit_stride, ushort, l)
ROUND_TRIP(ushort_stride_4, ushort, l * 4)

ROUND_TRIP(double_unit_stride, double, l)
ROUND_TRIP(double_offset_1, double, l + 1)
ROUND_TRIP(double_stride_2, double, l * 2)
ROUND_TRIP(double_stride_16, double, l * 16)
ROUND_TRIP(double_broadcast, double, l / 32)
ROUND_TRIP(double_pairs, double, l / 2)
ROUND_TRIP(double_crossed_pairs, double, l / 4 * 2 + l % 2)
ROUND_TRIP(double_mixed_pairs, double, l % 32 < 16 ? l / 2 : l / 4 * 2 + l % 2)
ROUND_TRIP(double_pairs_stride_2, double, l / 2 * 2)
ROUND_TRIP(double_halves_alike, double, l % 16)
ROUND_TRIP(double_scattered, double, HASH(l, 4))
ROUND_TRIP(double_scattered_pairs, double, HASH(l / 2, 5))
SOME_LANES(double_half_warp, double, l % 32 < 16, l)
SOME_LANES(double_half_warp_stride_2, double, l % 32 >= 16, l * 2)
SOME_LANES(double_even_lanes, double, l % 2 == 0, l)
SOME_LANES(double_one_lane, double, l == 3, l)
ROUND_TRIP(float2_unit_stride, float2, l)

ROUND_TRIP(float4_unit_stride, float4, l)
ROUND_TRIP(float4_offset_1, float4, l + 1)
ROUND_TRIP(float4_stride_2, float4, l * 2)
ROUND_TRIP(float4_stride_8, float4, l * 8)
ROUND_TRIP(float4_broadcast, float4, l / 32)
ROUND_TRIP(float4_pairs, float4, l / 2)
ROUND_TRIP(float4_crossed_pairs, float4, l / 4 * 2 + l % 2)
ROUND_TRIP(float4_mixed_pairs, float4, l % 32 < 16 ? l / 2 : l / 4 * 2 + l % 2)
ROUND_TRIP(float4_pairs_stride_2, float4, l / 2 * 2)
ROUND_TRIP(float4_quarters_alike, float4, l % 8)
ROUND_TRIP(float4_scattered, float4, HASH(l, 6))
ROUND_TRIP(float4_scattered_pairs, float4, HASH(l / 2, 7))
SOME_LANES(float4_first_quarter, float4, l % 32 < 8, l)
SOME_LANES(float4_quarter_warp_stride_2, float4, l % 32 >= 24, l * 2)
SOME_LANES(float4_quarter_warp_stride_8, float4, l % 32 < 8, l * 8)
SOME_LANES(float4_half_warp, float4, l % 32 < 16, l)
SOME_LANES(float4_half_warp_stride_2, float4, l % 32 < 16, l * 2)
SOME_LANES(float4_outer_quarters, float4, (l + 8) % 32 < 16, l)
SOME_LANES(float4_even_lanes, float4, l % 2 == 0, l)
SOME_LANES(float4_one_lane, float4, l == 3, l)
ONE_PART(float4_one_component, float4, .y)

ONE_PART(struct_field, Point, .y)
ONE_PART(struct_vector_field, Body, .speed)
ROUND_TRIP(struct_of_3_floats, Point, l)
ROUND_TRIP(struct_of_2_vectors, Body, l)

// A group of `side` by `side` work-items writes the rows of a tile, and reads its cell `cell`.
#define TILE(name, Type, side, padding, cell)                \
    PATTERN(name, Type, side, side)                          \
    {                                                        \
        __local Type tile[side][side + padding];             \
        const uint x = get_local_id(0);                      \
        const uint y = get_local_id(1);                      \
        const uint far = y * 2 * side + get_global_id(0);    \
        tile[y][x] = in[far];                                \
        SYNC();                                              \
        out[far] = tile cell;                                \
    }

TILE(tile_row, float, 32, 0, [y][31 - x])
TILE(tile_column, float, 32, 0, [x][y])
TILE(padded_tile_column, float, 32, 1, [x][y])
TILE(tile_16_column, float, 16, 0, [x][y])
TILE(padded_tile_16_column, float, 16, 1, [x][y])
TILE(double_tile_column, double, 16, 0, [x][y])
TILE(padded_double_tile_column, double, 16, 1, [x][y])

PATTERN(naive_transpose, float, 16, 16)
{
    out[get_global_id(0) * 16 + get_global_id(1)] = in[get_global_id(1) * 32 + get_global_id(0)];
}

PATTERN(interleaved_reduction, float, 256, 1)
{
    __local float sums[256];
    const uint l = get_local_id(0);
    sums[l] = in[get_global_id(0)];
    SYNC();
    for (uint step = 1; step < get_local_size(0); step *= 2) {
        const uint at = 2 * step * l;
        if (at < get_local_size(0))
            sums[at] += sums[at + step];
        SYNC();
    }
    if (l == 0)
        out[get_group_id(0)] = sums[0];
}

PATTERN(sequential_reduction, float, 256, 1)
{
    __local float sums[256];
    const uint l = get_local_id(0);
    sums[l] = in[get_global_id(0)];
    SYNC();
    for (uint step = get_local_size(0) / 2; step > 0; step /= 2) {
        if (l < step)
            sums[l] += sums[l + step];
        SYNC();
    }
    if (l == 0)
        out[get_group_id(0)] = sums[0];
}

PATTERN(uneven_loop, float, 64, 1)
{
    const uint l = get_local_id(0);
    float sum = 0;
#pragma unroll 1
    for (uint turn = 0; turn < l % 7; ++turn)
        sum += in[turn * 64 + l];
    out[get_global_id(0)] = sum;
}

#define ATOMIC(name, index)                                  \
    PATTERN(name, int, 64, 1)                                \
    {                                                        \
        __local int counts[256];                             \
        const uint l = get_local_id(0);                      \
        const uint at = (index) % 256u;                      \
        counts[at] = 0;                                      \
        SYNC();                                              \
        const int before = atomic_add(&counts[at], in[l]);   \
        out[256 + get_global_id(0)] = atomic_add(&out[at], before); \
    }

ATOMIC(atomic_unit_stride, l)
ATOMIC(atomic_stride_2, l * 2)
ATOMIC(atomic_pairs, l / 2)
ATOMIC(atomic_four_counters, l % 4)
ATOMIC(atomic_scattered, HASH(l, 8))
ATOMIC(atomic_scattered_closely, HASH(l, 9) % 24)
ATOMIC(atomic_uneven_counters, l * l / 64)

SOME_LANES(random_lanes, float, HASH(l, 10) % 3 != 0, HASH(l, 11) % 200)
SOME_LANES(uchar_random_lanes, uchar, HASH(l, 12) % 2 == 0, HASH(l, 13) % 400)
SOME_LANES(ushort_random_lanes, ushort, HASH(l, 14) % 4 != 0, HASH(l, 15) % 300)
SOME_LANES(double_random_lanes, double, HASH(l, 16) % 3 != 0, HASH(l, 17) % 40)
SOME_LANES(double_few_lanes, double, HASH(l, 18) % 8 == 0, HASH(l, 19))
SOME_LANES(double_random_crossed_pairs, double, HASH(l, 20) % 4 != 0, HASH(l & ~2u, 21) % 60)
SOME_LANES(float4_random_lanes, float4, HASH(l, 22) % 3 != 0, HASH(l, 23) % 24)
SOME_LANES(float4_few_lanes, float4, HASH(l, 24) % 8 == 0, HASH(l, 25))
SOME_LANES(float4_random_crossed_pairs, float4, HASH(l, 26) % 4 != 0, HASH(l & ~2u, 27) % 30)
ROUND_TRIP(struct_scattered, Point, HASH(l, 28) % 100)
ROUND_TRIP_OF(double_partial_warp, double, 52, true, l * 6, )
TILE(float4_tile_column, float4, 8, 0, [x][y])

// The loops stay rolled, or the compiler would join the reads of neighbouring turns into wider ones.
PATTERN(naive_matrix_product, float, 16, 16)
{
    float sum = 0;
#pragma unroll 1
    for (uint k = 0; k < 16; ++k)
        sum += in[get_global_id(1) * 16 + k] * in[256 + k * 32 + get_global_id(0)];
    out[get_global_id(1) * 32 + get_global_id(0)] = sum;
}

PATTERN(tiled_matrix_product, float, 16, 16)
{
    __local float a[16][16];
    __local float b[16][16];
    const uint x = get_local_id(0);
    const uint y = get_local_id(1);
    a[y][x] = in[y * 16 + x];
    b[x][y] = in[256 + y * 32 + get_global_id(0)];
    SYNC();
    float sum = 0;
#pragma unroll 1
    for (uint k = 0; k < 16; ++k)
        sum += a[y][k] * b[x][k];
    out[y * 32 + get_global_id(0)] = sum;
}

PATTERN(five_point_stencil, float, 16, 4)
{
    const uint at = (get_global_id(1) + 1) * 34 + get_global_id(0) + 1;
    out[at] = in[at - 34] + in[at - 1] + in[at] + in[at + 1] + in[at + 34];
}
