kernel void convert(global float *degrees, float scale, float offset, int n)
{
    degrees[nowhere] = scale * n + offset;
}
