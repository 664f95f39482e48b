#define SPEAKERS 4

kernel void mix_down(global const float *samples,
                     constant float *volume,
                     global float *out, int tracks, int n)
{
    int i = get_global_id(0);
    if (i >= n)
        return;

    // Do the same arithmetic with fewer bytes.
    for (int s = 0; s < SPEAKERS; s++) {
        float sum = 0.0f;
        for (int t = 0; t < tracks; t++)
            sum += volume[t * SPEAKERS + s]
                 * samples[t * n + i];
        out[s * n + i] = sum;
    }
}
