// Takes so many square roots for each cell.
kernel void roots(global const float *in, global float *out,
                  int count)
{
    int i = get_global_id(0);
    float x = in[i];
    float root = 0.0f;
    for (int k = 0; k < count; k++)
        root = sqrt(root + x);
    out[i] = root;
}
