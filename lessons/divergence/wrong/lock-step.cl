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
    local int jobs[GROUP];
    local int count;
    int lid = get_local_id(0);
    int first = get_group_id(0) * GROUP;
    int end = min(n, first + GROUP);

    // One warp does it all, so it needs no barrier.
    if (lid >= 32)
        return;
    if (lid == 0)
        count = 0;
    for (int i = first + lid; i < end; i += 32) {
        if (in[i] > 0.0f)
            jobs[atomic_inc(&count)] = i;
        else
            out[i] = in[i];
    }
    for (int k = lid; k < count; k += 32)
        out[jobs[k]] = refine(in[jobs[k]], terms);
}
