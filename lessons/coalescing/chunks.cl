// Each work-item doubles a chunk of neighbouring
// cells.
kernel void twice(global const float *in, global float *out,
                  int chunk)
{
    int first = get_global_id(0) * chunk;
    for (int k = 0; k < chunk; k++)
        out[first + k] = 2.0f * in[first + k];
}
