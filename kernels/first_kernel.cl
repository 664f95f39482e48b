// Your first kernel. Press Run to see its result.
//
// A kernel is the body of a loop. The device runs it
// once for every index, many at a time. Each of these
// runs is called a work-item.
//
// Try this: change the + to a - and run it again. You
// are told that the result is not the expected one,
// until you clear Expect under the buffer "out".

__kernel void first_kernel(__global const float *a,
                           __global const float *b,
                           __global float *out,
                           const int n)
{
    // Which work-item am I?
    const int i = get_global_id(0);

    // Spare work-items past the end must do nothing.
    if (i < n)
        out[i] = (a[i] + b[i]) * i;
}
