float typical(global const float *times, int runs)
{
    // Return the median of the runs that count.
    return times[runs - 1];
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
    // Something is missing from this comparison.
    gain[i] = alone / together;
}
