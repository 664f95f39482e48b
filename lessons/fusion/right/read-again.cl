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

float group_max(float value, local float *scratch)
{
    int lid = get_local_id(0);
    scratch[lid] = value;
    for (int gap = get_local_size(0) / 2; gap > 0; gap /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (lid < gap)
            scratch[lid] = fmax(scratch[lid],
                                scratch[lid + gap]);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    return scratch[0];
}

kernel void softmax(global const float *in, global float *out,
                    local float *scratch, int width)
{
    int lid = get_local_id(0);
    int i = get_group_id(0) * width + lid;

    local float tops[128];
    bool inside = lid < width;
    float top = group_max(inside ? in[i] : -FLT_MAX, tops);
    float total = group_sum(inside ? exp(in[i] - top) : 0.0f,
                            scratch);
    if (inside)
        out[i] = exp(in[i] - top) * (1.0f / total);
}
