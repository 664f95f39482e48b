kernel void daily_range(global const float *temp,
                        global float *range,
                        local float *low,
                        local float *high, int n)
{
    int i = get_global_id(0);
    int lid = get_local_id(0);

    low[lid] = high[lid] = 0;

    // Bring the lowest reading of the day into
    // low[0], and the highest into high[0].

    if (lid == 0)
        range[get_group_id(0)] = high[0] - low[0];
}
