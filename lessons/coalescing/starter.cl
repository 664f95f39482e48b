typedef struct {
    float x, y, z;
} Point;

kernel void split(global const Point *points,
                  global float *xs, global float *ys,
                  global float *zs, int n)
{
    int id = get_global_id(0);
    int range = get_global_size(0);

    // There can be more points than work-items.
    // Share out all of them.
    if (id < n)
        xs[id] = points[id].x;
}
