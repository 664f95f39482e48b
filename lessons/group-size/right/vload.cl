kernel void amplify(global const float *in,
                    global float *out, float gain, int n)
{
    int id = get_global_id(0);
    int range = get_global_size(0);

    for (int v = id; v < n / 4; v += range)
        vstore4(vload4(v, in) * gain, v, out);
    if (id == range - 1) {
        for (int i = n - n % 4; i < n; i++)
            out[i] = in[i] * gain;
    }
}
