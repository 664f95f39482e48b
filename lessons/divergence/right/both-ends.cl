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
    local int order[GROUP];
    local int front, back;
    int i = get_global_id(0);
    int lid = get_local_id(0);
    if (lid == 0) {
        front = 0;
        back = GROUP - 1;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    bool costly = i < n && in[i] > 0.0f;
    order[costly ? atomic_inc(&front) : atomic_dec(&back)] = i;
    barrier(CLK_LOCAL_MEM_FENCE);
    i = order[lid];
    if (i < n)
        out[i] = in[i] > 0.0f ? refine(in[i], terms) : in[i];
}
