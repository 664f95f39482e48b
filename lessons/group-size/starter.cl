kernel void amplify(global const float *in,
                    global float *out, float gain, int n)
{
    int id = get_global_id(0);
    int range = get_global_size(0);

    // Move four floats at a time instead.
    for (int i = id; i < n; i += range)
        out[i] = gain * in[i];
}
