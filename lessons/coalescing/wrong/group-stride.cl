typedef struct {
    float x, y, z;
} Point;

kernel void split(global const Point *points,
                  global float *xs, global float *ys,
                  global float *zs, int n)
{
    int id = get_global_id(0);
    int range = get_local_size(0);

    for (int i = id; i < n; i += range) {
        xs[i] = points[i].x;
        ys[i] = points[i].y;
        zs[i] = points[i].z;
    }
}
