// Does so many steps of a chain between one read
// and one write.
kernel void chain(global const float4 *in, global float4 *out,
                  int fused)
{
    int i = get_global_id(0);
    float4 v = in[i];
    for (int k = 0; k < fused; k++)
        v = 0.5f * v + 1.0f;
    out[i] = v;
}
