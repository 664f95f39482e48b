// Two paths of equal cost. The path changes after
// every so many work-items: that is a run.
kernel void paths(global float4 *out, int run, int turns)
{
    int i = get_global_id(0);
    float4 v = (float4)(1.0f, 2.0f, 3.0f, 4.0f);
    if (i / run % 2 == 0) {
        for (int k = 0; k < turns; k++)
            v = v * 0.5f + 1.0f;
    } else {
        for (int k = 0; k < turns; k++)
            v = 6.0f - v * 0.5f;
    }
    out[i] = v;
}
