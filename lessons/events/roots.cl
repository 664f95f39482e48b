kernel void roots(global float *values)
{
    const int i = get_global_id(0);
    const float value = values[i];
    float root = 1.5f;
    for (int step = 0; step < 6; ++step)
        root = (2 * root + value / (root * root)) / 3;
    values[i] = root;
}
