// Your first kernel. Press Run to see its result and how long it took.
//
// A kernel is the body of a loop. The device runs it once for every index,
// many at a time; each of these runs is called a work-item.
//
// Try this: change the + to a - and press Run again. The chart follows, and
// Clatelier tells you that the result is no longer the expected one.

__kernel void first_kernel(__global const float *a,
                           __global const float *b,
                           __global float *out,
                           const int n)
{
    // Which work-item am I?
    const int i = get_global_id(0);

    // A launch is often rounded up, and the spare work-items must do nothing.
    if (i < n)
        out[i] = (a[i] + b[i]) * i;
}
