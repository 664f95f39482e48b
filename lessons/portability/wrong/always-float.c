#include "support.h"

static cl_command_queue start(cl_context context, cl_device_id device,
    float *values, size_t count)
{
    const char *options = "-DREAL=float";

    cl_int status;
    char *source = read_text("grow.cl");
    cl_program program =
        clCreateProgramWithSource(context, 1, (const char **)&source, NULL, &status);
    check(status, "clCreateProgramWithSource");
    status = clBuildProgram(program, 1, &device, options, NULL, NULL);
    print_build_log(program, device);
    check(status, "clBuildProgram");
    cl_kernel kernel = clCreateKernel(program, "grow", &status);
    check(status, "clCreateKernel");

    cl_command_queue queue = clCreateCommandQueue(context, device, 0, &status);
    check(status, "clCreateCommandQueue");
    const size_t bytes = count * sizeof(float);
    cl_mem buffer =
        clCreateBuffer(context, CL_MEM_READ_WRITE, bytes, NULL, &status);
    check(status, "clCreateBuffer");
    CHECK(clSetKernelArg(kernel, 0, sizeof buffer, &buffer));
    CHECK(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, bytes, values,
        0, NULL, NULL));
    CHECK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &count, NULL, 0, NULL, NULL));
    CHECK(clEnqueueReadBuffer(queue, buffer, CL_FALSE, 0, bytes, values,
        0, NULL, NULL));
    CHECK(clFlush(queue));

    clReleaseMemObject(buffer);
    clReleaseKernel(kernel);
    clReleaseProgram(program);
    free(source);
    return queue;
}

int main(int argc, char **argv)
{
    if (argc != 2)
        fail("Arguments", "N");
    const int n = atoi(argv[1]);
    float *values = allocate(n, sizeof(float));
    load("values.bin", values, n * sizeof(float));

    cl_platform_id platform;
    CHECK(clGetPlatformIDs(1, &platform, NULL));
    cl_uint device_count;
    CHECK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 0, NULL, &device_count));
    cl_device_id devices[device_count];
    CHECK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, device_count, devices, NULL));
    cl_int status;
    cl_context context =
        clCreateContext(NULL, device_count, devices, NULL, NULL, &status);
    check(status, "clCreateContext");

    const size_t shares = MIN(device_count, (cl_uint)n);
    cl_command_queue queues[shares];
    for (size_t d = 0; d < shares; ++d) {
        const size_t first = n * d / shares;
        const size_t end = n * (d + 1) / shares;
        queues[d] = start(context, devices[d], values + first, end - first);
    }
    for (size_t d = 0; d < shares; ++d) {
        CHECK(clFinish(queues[d]));
        clReleaseCommandQueue(queues[d]);
    }
    save("values.out.bin", values, n * sizeof(float));

    clReleaseContext(context);
    free(values);
    return 0;
}
