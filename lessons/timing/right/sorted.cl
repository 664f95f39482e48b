float typical(global const float *times, int runs)
{
    float sorted[9];
    for (int count = 0; count < runs - 1; count++) {
        float t = times[count + 1];
        int at = count;
        for (; at > 0 && sorted[at - 1] > t; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = t;
    }
    return sorted[(runs - 1) / 2];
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
