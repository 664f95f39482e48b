#define GROUP 128
#define TERMS 16

float refine(float x, constant float *terms)
{
    float y = 0.0f;
    for (int k = 0; k < TERMS; k++)
        y = y * x + terms[k];
    return y;
}

kernel void touch_up(global const float *in,
                     global float *out,
                     constant float *terms, int n)
{
    int i = get_global_id(0);
    if (i < n) {
        float x = in[i];
        out[i] = select(x, refine(x, terms), x > 0.0f);
    }
}
