typedef struct {
    float x, y, z;
} Point;

kernel void split(global const Point *points,
                  global float *xs, global float *ys,
                  global float *zs, int n)
{
    int id = get_global_id(0);
    int range = get_global_size(0);

    int turns = (n + range - 1) / range;
    int size = get_local_size(0);
    int first = get_group_id(0) * turns * size;
    for (int turn = 0; turn < turns; turn++) {
        int i = first + turn * size + get_local_id(0);
        if (i >= n)
            break;
        Point p = points[i];
        xs[i] = p.x;
        ys[i] = p.y;
        zs[i] = p.z;
    }
}
