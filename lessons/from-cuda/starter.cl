kernel void peaks(global const float *samples, global float *loudest, int n)
{
    // Port the body from peaks.cu.
}
