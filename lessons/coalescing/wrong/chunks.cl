typedef struct {
    float x, y, z;
} Point;

kernel void split(global const Point *points,
                  global float *xs, global float *ys,
                  global float *zs, int n)
{
    int id = get_global_id(0);
    int range = get_global_size(0);

    int each = (n + range - 1) / range;
    int end = min(n, (id + 1) * each);
    for (int i = id * each; i < end; i++) {
        xs[i] = points[i].x;
        ys[i] = points[i].y;
        zs[i] = points[i].z;
    }
}
