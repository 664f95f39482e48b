// Reads 16 floats, does so many multiply-adds
// with each, and writes them. So many at a time
// keep a CPU's vector units busy too.
void work(global const float4 *in, global float4 *out,
          int count)
{
    int i = get_global_id(0);
    int range = get_global_size(0);
    float16 v = (float16)(in[i], in[i + range],
                          in[i + 2 * range],
                          in[i + 3 * range]);
    for (int k = 0; k < count; k++)
        v = 0.99f * v + 0.01f;
    out[i] = v.s0123;
    out[i + range] = v.s4567;
    out[i + 2 * range] = v.s89ab;
    out[i + 3 * range] = v.scdef;
}

kernel void light(global const float4 *in, global float4 *out)
{
    work(in, out, 1);
}

kernel void medium(global const float4 *in, global float4 *out)
{
    work(in, out, 16);
}

kernel void heavy(global const float4 *in, global float4 *out)
{
    work(in, out, 128);
}
