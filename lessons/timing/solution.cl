float typical(global const float *times, int runs)
{
    float median = 0.0f;
    // Run 0 is the warm-up, so both loops skip it.
    for (int run = 1; run < runs; run++) {
        int faster = 0;
        for (int other = 1; other < runs; other++)
            faster += times[other] < times[run];
        // As many runs are faster as are slower.
        if (faster == (runs - 2) / 2)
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
    // The data must travel, so its journey counts.
    gain[i] = alone / (together + copying);
}
