// The host defines REAL as float or double.
kernel void grow(global float *values)
{
    const int i = get_global_id(0);
    const REAL rate = values[i];
    values[i] = (float)pown(1 + rate / 365, 3650);
}
