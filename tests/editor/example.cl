// Adds up the positions, a tile at a time.
#define TILE 3
constant float scale = 0.5f;

kernel void tile_sum(global const float *pos,
                     __global float *out)
{
    local float cache[TILE];
    int lid = get_local_id(0);
    private float sum = 0.0f;
    for (int tile = 0; tile <= 2; tile++) {
        cache[lid] = pos[TILE * tile + lid];
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int j = 0; j != TILE; j++)
            sum += cache[j];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    out[get_global_id(0)] = sum * scale;
}
