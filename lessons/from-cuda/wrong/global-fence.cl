kernel void peaks(global const float *samples, global float *loudest, int n,
    local float *tile)
{
    const int t = get_local_id(0);
    const int i = get_global_id(0);

    tile[t] = i < n ? fabs(samples[i]) : 0.0f;
    barrier(CLK_GLOBAL_MEM_FENCE);
    for (int stride = get_local_size(0) / 2; stride > 0; stride /= 2) {
        if (t < stride)
            tile[t] = fmax(tile[t], tile[t + stride]);
        barrier(CLK_GLOBAL_MEM_FENCE);
    }
    if (t == 0)
        loudest[get_group_id(0)] = tile[0];
}
