#include <string.h>
#define SIDE 8
typedef unsigned char uchar;
typedef unsigned int uint;

__device__ int generation;
__device__ const int around[8][2] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}};

__device__ const uchar *cell(const uchar *board, int x, int y) { return board + (y + SIDE) % SIDE * SIDE + (x + SIDE) % SIDE; }
__device__ uchar age() { return generation; }

__global__ void live(const uchar *board, uchar *next)
{
    int x = threadIdx.x, y = blockIdx.x;
    uint neighbours = 0;
    for (int k = 0; k < sizeof(around) / sizeof(around[0]); k++)
        neighbours += *cell(board, x + around[k][0], y + around[k][1]) != 0;
    next[y * SIDE + x] = neighbours == 3 || (neighbours == 2 && *cell(board, x, y)) ? age() : 0;
}

__global__ void tick(void) { generation += 2; }

int main()
{
    uchar board[SIDE * SIDE], *boards[2];
    memset(board, 0, sizeof board);
    board[1] = board[SIDE + 2] = board[2 * SIDE] = board[2 * SIDE + 1] = board[2 * SIDE + 2] = 1;
    for (int k = 0; k < 2; k++)
        cudaMalloc(&boards[k], sizeof board);
    cudaMemcpy(boards[0], board, sizeof board, cudaMemcpyHostToDevice);
    int first = 5, turn = 0;
    cudaMemcpyToSymbol(generation, &first, sizeof first);
    do {
        live<<<SIDE, SIDE>>>(boards[turn % 2], boards[1 - turn % 2]);
        tick<<<1, 1>>>();
    } while (++turn < 4);
    cudaDeviceSynchronize();
}
