// Usage: limits KERNEL GLOBAL N LAUNCHES [binary]. It launches one kernel over a buffer of N zeros.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdlib.h>
#include <string.h>

#define STRINGIFY(code) #code

static const char *source = STRINGIFY(
    kernel void count(global int *cells, int n, int launch)
    {
        cells[get_global_id(0)]++;
    }
    kernel void late(global int *cells, int n, int launch)
    {
        cells[get_global_id(0) + (launch == 150)] = launch; // FAULT late
    }
    kernel void middle(global int *cells, int n, int launch)
    {
        cells[get_global_id(0) == 70000 ? -1 : get_global_id(0)] = 1; // FAULT middle
    }
    kernel void endless(global int *cells, int n, int launch)
    {
        for (int turn = 0; get_global_id(0) == 200 && turn != 7; turn += 2) // FAULT endless
            cells[200] = turn;
    }
    kernel void slow(global int *cells, int n, int launch)
    {
        for (int i = 0; i < 20000; i++)
            cells[get_global_id(0)] += i;
    }
);
static const char *lacking = "float missing(float x);\n" // FAULT lacking
                             "kernel void lacking(global float *cells, int n, int launch) { *cells = missing(n); }";

int main(int count, char **words)
{
    size_t global = atoi(words[2]);
    int n = atoi(words[3]), zero = 0;
    cl_platform_id platform;
    cl_device_id device;
    clGetPlatformIDs(1, &platform, NULL);
    clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL);
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
    cl_program program = clCreateProgramWithSource(context, 1, strcmp(words[1], "lacking") ? &source : &lacking, 0, 0);
    clBuildProgram(program, 1, &device, "", NULL, NULL);
    if (count > 5) {
        size_t size;
        clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL);
        const unsigned char *binary = malloc(size);
        clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof binary, &binary, NULL);
        clReleaseProgram(program);
        program = clCreateProgramWithBinary(context, 1, &device, &size, &binary, NULL, NULL);
        clBuildProgram(program, 1, &device, "", NULL, NULL);
    }
    cl_kernel kernel = clCreateKernel(program, words[1], NULL);
    if (kernel == NULL)
        return 1;
    cl_mem cells = clCreateBuffer(context, CL_MEM_READ_WRITE, n * sizeof(int), NULL, NULL);
    clEnqueueFillBuffer(queue, cells, &zero, sizeof zero, 0, n * sizeof(int), 0, NULL, NULL);
    clSetKernelArg(kernel, 0, sizeof cells, &cells);
    clSetKernelArg(kernel, 1, sizeof n, &n);
    for (int launch = 0; launch < atoi(words[4]); launch++) {
        clSetKernelArg(kernel, 2, sizeof launch, &launch);
        clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &global, NULL, 0, NULL, NULL); // QUEUES all
    }
    clFinish(queue);
    clReleaseMemObject(cells);
    clReleaseKernel(kernel);
    clReleaseProgram(program);
    clReleaseCommandQueue(queue);
    clReleaseContext(context);
    return 0;
}
