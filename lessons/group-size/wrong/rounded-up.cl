kernel void amplify(global const float *in,
                    global float *out, float gain, int n)
{
    int id = get_global_id(0);
    int range = get_global_size(0);

    global const float4 *in4 = (global const float4 *)in;
    global float4 *out4 = (global float4 *)out;

    int vectors = (n + 3) / 4;
    for (int v = id; v < vectors; v += range)
        out4[v] = gain * in4[v];
}
