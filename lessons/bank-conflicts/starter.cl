#define TILE 32
#define ROWS 8

kernel void transpose(global const float *in,
                      global float *out,
                      int width, int height)
{
    int x = get_local_id(0);
    int left = get_group_id(0) * TILE;
    int top = get_group_id(1) * TILE;

    // Send the values through a tile, so that the
    // writes are coalesced too.
    for (int y = get_local_id(1); y < TILE; y += ROWS) {
        if (left + x < width && top + y < height)
            out[(left + x) * height + top + y] =
                in[(top + y) * width + left + x];
    }
}
