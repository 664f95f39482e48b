kernel void softmax(global const float *in, global float *out,
                    local float *scratch, int width)
{
    int lid = get_local_id(0);
    int i = get_group_id(0) * width + lid;

    local float tops[128];
    float x = in[i - lid + min(lid, width - 1)];
    tops[lid] = x;
    scratch[lid] = lid < width;
    for (int gap = 1; gap < get_local_size(0); gap *= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (lid % (2 * gap) == 0) {
            float a = tops[lid], b = tops[lid + gap];
            float top = fmax(a, b);
            scratch[lid] = scratch[lid] * exp(a - top)
                         + scratch[lid + gap] * exp(b - top);
            tops[lid] = top;
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (lid < width)
        out[i] = exp(x - (tops[0] + log(scratch[0])));
}
