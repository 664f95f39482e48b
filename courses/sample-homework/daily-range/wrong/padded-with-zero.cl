kernel void daily_range(global const float *temp,
                        global float *range,
                        local float *low,
                        local float *high, int n)
{
    int i = get_global_id(0);
    int lid = get_local_id(0);

    low[lid] = high[lid] = i < n ? temp[i] : 0;

    for (int gap = get_local_size(0) / 2; gap > 0; gap /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (lid < gap) {
            low[lid] = fmin(low[lid], low[lid + gap]);
            high[lid] = fmax(high[lid], high[lid + gap]);
        }
    }

    if (lid == 0)
        range[get_group_id(0)] = high[0] - low[0];
}
