kernel void amplify(global const float *in,
                    global float *out, float gain, int n)
{
    int id = get_global_id(0);
    int range = get_global_size(0);

    for (int i = 4 * id; i < n; i += 4 * range) {
        if (i + 4 <= n) {
            float4 v = vload4(0, in + i);
            vstore4(v * gain, 0, out + i);
        } else {
            for (int k = i; k < n; k++)
                out[k] = gain * in[k];
        }
    }
}
