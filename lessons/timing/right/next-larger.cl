float typical(global const float *times, int runs)
{
    float last = 0.0f;
    for (int turn = 0; turn < runs / 2; turn++) {
        float next = INFINITY;
        for (int run = 1; run < runs; run++) {
            if (times[run] > last)
                next = fmin(next, times[run]);
        }
        last = next;
    }
    return last;
}

kernel void speed_up(global const float *serial,
                     global const float *parallel,
                     global const float *copies,
                     global float *gain, int runs, int n)
{
    int i = get_global_id(0);
    if (i >= n)
        return;

    float alone = typical(serial + i * runs, runs);
    float together = typical(parallel + i * runs, runs);
    float copying = typical(copies + i * runs, runs);
    gain[i] = alone / (together + copying);
}
