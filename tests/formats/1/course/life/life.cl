kernel void life(global const uchar *cells, global uchar *next, int width, int height)
{
    const int x = get_global_id(0);
    const int y = get_global_id(1);
    const int alive = cells[y * width + x];

    int neighbours = -alive;
    for (int row = y - 1; row <= y + 1; ++row)
        for (int column = x - 1; column <= x + 1; ++column)
            neighbours += cells[(row + height) % height * width + (column + width) % width];

    next[y * width + x] = neighbours == 3 || (alive && neighbours == 2);
}
