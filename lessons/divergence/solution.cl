#define GROUP 128
#define TERMS 16

// The costly path. Leave it as it is.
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
    // Nobody may take a place before that.
    barrier(CLK_LOCAL_MEM_FENCE);

    // Cheap cells are finished at once. Costly ones
    // take the next free place in the list.
    if (i < n) {
        if (in[i] > 0.0f)
            jobs[atomic_inc(&count)] = i;
        else
            out[i] = in[i];
    }
    // The list must be complete before it is used.
    barrier(CLK_LOCAL_MEM_FENCE);

    // The jobs fill the first warps. The others
    // skip this branch as a whole.
    if (lid < count) {
        int job = jobs[lid];
        out[job] = refine(in[job], terms);
    }
}
