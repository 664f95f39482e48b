#define GROUP 128
#define TERMS 16

float refine(float x, constant float *terms)
{
    float y = 0.0f;
    for (int k = 0; k < TERMS; k++)
        y = y * x + terms[k];
    return y;
}

kernel void touch_up(global const float *in,
                     global float *out,
                     constant float *terms, int n)
{
    local int sums[GROUP];
    local float values[GROUP];
    int i = get_global_id(0);
    int lid = get_local_id(0);
    float x = i < n ? in[i] : -1.0f;
    int place = x > 0.0f;
    for (int step = 1; step < GROUP; step *= 2) {
        sums[lid] = place;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (lid >= step)
            place += sums[lid - step];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    sums[lid] = place;
    if (x > 0.0f)
        values[place - 1] = x;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (lid < sums[GROUP - 1])
        values[lid] = refine(values[lid], terms);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (i < n)
        out[i] = x > 0.0f ? values[place - 1] : x;
}
