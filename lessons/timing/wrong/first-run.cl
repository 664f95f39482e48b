float typical(global const float *times, int runs)
{
    return times[0];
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
