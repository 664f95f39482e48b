typedef struct { float place; float speed; } Body;
typedef struct { float time; int count; } Step;

float speedOf(global Body *bodies, int i)
{
    return bodies[i == 15 ? 16 : i].speed; // FAULT missing-neighbour
}
