// Each work-item doubles one Piece: a float, or
// a vector of four.
#if WIDTH == 4
typedef float4 Piece;
#else
typedef float Piece;
#endif

kernel void twice(global const float *in, global float *out)
{
    int i = get_global_id(0);
    global const Piece *from = (global const Piece *)in;
    global Piece *to = (global Piece *)out;
    to[i] = 2.0f * from[i];
}
