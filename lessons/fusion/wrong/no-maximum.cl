float group_sum(float value, local float *scratch)
{
    int lid = get_local_id(0);
    scratch[lid] = value;
    for (int gap = get_local_size(0) / 2; gap > 0; gap /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (lid < gap)
            scratch[lid] += scratch[lid + gap];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    return scratch[0];
}

kernel void softmax(global const float *in, global float *out,
                    local float *scratch, int width)
{
    int lid = get_local_id(0);
    int i = get_group_id(0) * width + lid;

    float x = lid < width ? in[i] : -INFINITY;
    float e = exp(x);
    float total = group_sum(e, scratch);

    if (lid < width)
        out[i] = e / total;
}
