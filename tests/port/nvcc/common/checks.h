// Only nvcc is told where this is: to the port it is one of the headers that a course hands out, and that are missing.
#pragma once
#include <stdio.h>
#include <stdlib.h>

#define HANDLE_ERROR(call) ((call) == cudaSuccess ? (void)0 : abort())
#define checkCudaErrors HANDLE_ERROR

struct Stopwatch
{
    void start() {}
    float elapsed() const { return 0; }
};
