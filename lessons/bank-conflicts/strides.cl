// Reads local memory many times. Neighbouring
// lanes are stride cells apart.
kernel void gather(global int *out, int stride, int turns)
{
    local int table[1088];
    int lid = get_local_id(0);
    for (int k = lid; k < 1088; k += get_local_size(0))
        table[k] = k;
    barrier(CLK_LOCAL_MEM_FENCE);

    int first = lid % 32 * stride;
    int sum = 0;
    for (int k = 0; k < turns; k++)
        sum += table[first + k % 32];
    out[get_global_id(0)] = sum;
}
