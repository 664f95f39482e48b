// The softmax of two scores, straight from the
// formula.
kernel void pair(global const float *in, global float *powers,
                 global float *out)
{
    int i = get_global_id(0);
    powers[i] = exp(in[i]);
    out[i] = exp(in[i]) / (exp(in[0]) + exp(in[1]));
}
