#include "body.h"

kernel void move(global Body *bodies, Step step, global int *unused)
{
    int i = get_global_id(0);
    bodies[i].place += step.time * SPEED * speedOf(bodies, i);
}

kernel void shift(global const int *from, global int *to)
{
    int i = get_global_id(0);
    to[i] = from[(i + 1) % get_global_size(0)]; // FAULT overwritten-too-early
}
