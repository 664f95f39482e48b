#define GROUP 128
#define TERMS 16

// The costly path. Leave it as it is.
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

    // Hand the positive values to neighbouring
    // work-items before they are refined.
    if (i < n) {
        float x = in[i];
        out[i] = x > 0.0f ? refine(x, terms) : x;
    }
}
