#define TILE 32
#define ROWS 8

kernel void transpose(global const float *in,
                      global float *out,
                      int width, int height)
{
    // The spare cell moves each row on by one bank.
    local float tile[TILE][TILE + 1];
    int x = get_local_id(0);
    int left = get_group_id(0) * TILE;
    int top = get_group_id(1) * TILE;

    for (int y = get_local_id(1); y < TILE; y += ROWS) {
        if (left + x < width && top + y < height)
            tile[y][x] = in[(top + y) * width + left + x];
    }
    // Each work-item will read what others loaded.
    barrier(CLK_LOCAL_MEM_FENCE);

    // Now x runs along a row of the result, which
    // is a column of the tile.
    for (int y = get_local_id(1); y < TILE; y += ROWS) {
        if (top + x < height && left + y < width)
            out[(left + y) * height + top + x] = tile[x][y];
    }
}
