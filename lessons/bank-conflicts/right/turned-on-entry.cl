#define TILE 32
#define ROWS 8

kernel void transpose(global const float *in,
                      global float *out,
                      int width, int height)
{
    local float tile[TILE * 35];
    int x = get_local_id(0);
    int left = get_group_id(0) * TILE;
    int top = get_group_id(1) * TILE;

    int rows = min(TILE, height - top);
    int cols = min(TILE, width - left);
    in += top * width + left;
    out += left * height + top;
    int first = 4 * get_local_id(1);
    for (int y = first; y < min(first + 4, rows); y++)
        tile[35 * x + y] = in[y * width + min(x, cols - 1)];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (x >= rows)
        return;
    for (int y = first; y < min(first + 4, cols); y++)
        out[y * height + x] = tile[35 * y + x];
}
