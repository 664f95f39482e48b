kernel void convert(global float *degrees, float scale, float offset, int n)
{
    const int i = get_global_id(0);
    if (i < how_many)
        degrees[i] = scale * degrees[i] + offset;
}
