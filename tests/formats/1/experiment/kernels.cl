typedef struct {
    float2 position;
    float mass;
} Body;

kernel void add(global const float *from, global float *to, global const float *table, global const Body *bodies,
                read_only image2d_t picture, sampler_t pick, local float *tile, float factor, int turn)
{
    int i = get_global_id(0);
    tile[get_local_id(0)] = from[i] + factor * table[i] + bodies[turn].mass;
    to[i] = tile[get_local_id(0)] + turn * read_imageui(picture, pick, (int2)(i % (N / 2), i / (N / 2))).x;
}
