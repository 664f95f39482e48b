// Each work-item averages the runs from its own
// to the last.
kernel void means(global const float *times,
                  global float *mean)
{
    int first = get_global_id(0);
    float sum = 0.0f;
    for (int run = first; run < 6; run++)
        sum += times[run];
    mean[first] = sum / (6 - first);
}
