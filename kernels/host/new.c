// Squares an array on an OpenCL device.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>

#define N 1024

static const char *source =
    "kernel void square(global const float *in,\n"
    "                   global float *out)\n"
    "{\n"
    "    int i = get_global_id(0);\n"
    "    out[i] = in[i] * in[i];\n"
    "}\n";

#define CHECK(code) check(code, __LINE__)

static void check(cl_int code, int line)
{
    if (code != CL_SUCCESS) {
        fprintf(
            stderr, "line %d: error %d\n", line, code);
        exit(1);
    }
}

int main(void)
{
    static float numbers[N], squares[N];
    for (int i = 0; i < N; i++)
        numbers[i] = i;

    // Take the first device of the first platform.
    cl_int err;
    cl_platform_id platform;
    cl_device_id device;
    CHECK(clGetPlatformIDs(1, &platform, NULL));
    CHECK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL,
        1, &device, NULL));
    cl_context context = clCreateContext(
        NULL, 1, &device, NULL, NULL, &err);
    CHECK(err);
    cl_command_queue queue =
        clCreateCommandQueue(context, device, 0, &err);
    CHECK(err);

    // Build the kernel.
    cl_program program = clCreateProgramWithSource(
        context, 1, &source, NULL, &err);
    CHECK(err);
    err = clBuildProgram(
        program, 1, &device, "", NULL, NULL);
    if (err != CL_SUCCESS) {
        static char log[65536];
        clGetProgramBuildInfo(program, device,
            CL_PROGRAM_BUILD_LOG, sizeof log, log,
            NULL);
        fprintf(stderr, "%s\n", log);
    }
    CHECK(err);
    cl_kernel kernel =
        clCreateKernel(program, "square", &err);
    CHECK(err);

    // The sizes of buffers are in bytes.
    size_t bytes = N * sizeof(float);
    cl_mem in = clCreateBuffer(
        context, CL_MEM_READ_ONLY, bytes, NULL, &err);
    CHECK(err);
    cl_mem out = clCreateBuffer(
        context, CL_MEM_WRITE_ONLY, bytes, NULL, &err);
    CHECK(err);

    // Upload, launch and download. The download
    // blocks until the results are there.
    size_t global = N;
    CHECK(clSetKernelArg(kernel, 0, sizeof in, &in));
    CHECK(clSetKernelArg(kernel, 1, sizeof out, &out));
    CHECK(clEnqueueWriteBuffer(queue, in, CL_FALSE, 0,
        bytes, numbers, 0, NULL, NULL));
    CHECK(clEnqueueNDRangeKernel(queue, kernel, 1,
        NULL, &global, NULL, 0, NULL, NULL));
    CHECK(clEnqueueReadBuffer(queue, out, CL_TRUE, 0,
        bytes, squares, 0, NULL, NULL));
    printf("squares[12] = %g\n", squares[12]);

    clReleaseMemObject(in);
    clReleaseMemObject(out);
    clReleaseKernel(kernel);
    clReleaseProgram(program);
    clReleaseCommandQueue(queue);
    clReleaseContext(context);
    return 0;
}
