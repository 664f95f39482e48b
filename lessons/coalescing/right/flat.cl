typedef struct {
    float x, y, z;
} Point;

kernel void split(global const Point *points,
                  global float *xs, global float *ys,
                  global float *zs, int n)
{
    int id = get_global_id(0);
    int range = get_global_size(0);

    global const float *flat = (global const float *)points;
    for (int j = id; j < 3 * n; j += range) {
        global float *to = j % 3 == 0 ? xs
                         : j % 3 == 1 ? ys : zs;
        to[j / 3] = flat[j];
    }
}
