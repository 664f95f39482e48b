#define TILE 32
#define ROWS 8

kernel void transpose(global const float *in,
                      global float *out,
                      int width, int height)
{
    local float tile[TILE][TILE + 1];
    int x = get_local_id(0);
    int left = get_group_id(0) * TILE;
    int top = get_group_id(1) * TILE;

    for (int y = get_local_id(1); y < TILE; y += ROWS) {
        if (left + x < width && top + y < height)
            tile[y][x] = in[(top + y) * width + left + x];
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    for (int y = get_local_id(1); y < TILE; y += ROWS) {
        if (left + x < width && top + y < height)
            out[(left + y) * height + top + x] = tile[x][y];
    }
}
