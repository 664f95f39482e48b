#define SPEAKERS 4

kernel void mix_down(global const float *samples,
                     constant float *volume,
                     global float *out, int tracks, int n)
{
    int i = get_global_id(0);
    if (i >= n)
        return;

    float4 sum = 0.0f;
    for (int t = tracks - 1; t >= 0; t--)
        sum += vload4(t, volume) * samples[t * n + i];
    out[i] = sum.x;
    out[n + i] = sum.y;
    out[2 * n + i] = sum.z;
    out[3 * n + i] = sum.w;
}
