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
    int i = get_global_id(0);
    int lid = get_local_id(0);

    if (lid == 0)
        count = 0;
    barrier(CLK_LOCAL_MEM_FENCE);

    if (i < n) {
        if (in[i] > 0.0f)
            jobs[atomic_inc(&count)] = i;
        else
            out[i] = in[i];
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    if (lid < count) {
        int job = jobs[lid];
        if (i < n)
            out[i] = refine(in[job], terms);
    }
}
