float typical(global const float *times, int runs)
{
    float median = 0.0f;
    for (int run = 0; run < runs; run++) {
        int faster = 0;
        for (int other = 0; other < runs; other++)
            faster += times[other] < times[run];
        if (faster == runs / 2)
            median = times[run];
    }
    return median;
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
