#define SPEAKERS 4

kernel void mix_down(global const float *samples,
                     constant float *volume,
                     global float *out, int tracks, int n)
{
    int i = get_global_id(0);
    if (i >= n)
        return;

    for (int s = 0; s < SPEAKERS; s++)
        out[s * n + i] = 0.0f;
    for (int t = 0; t < tracks; t++) {
        float sample = samples[t * n + i];
        for (int s = 0; s < SPEAKERS; s++)
            out[s * n + i] += volume[t * SPEAKERS + s] * sample;
    }
}
