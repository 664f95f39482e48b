#include "support.h"

int main(int argc, char **argv)
{
    if (argc != 2)
        fail("Arguments", "N");
    const int n = atoi(argv[1]);
    const size_t bytes = n * sizeof(float);
    float *degrees = allocate(n, sizeof(float));
    load("degrees.bin", degrees, bytes);

    cl_int status;
    cl_device_id device = choose_device(NULL);
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    check(status, "clCreateContext");
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, &status);
    check(status, "clCreateCommandQueue");

    char *source = read_text("convert.cl");
    cl_program program =
        clCreateProgramWithSource(context, 1, (const char **)&source, NULL, &status);
    check(status, "clCreateProgramWithSource");
    status = clBuildProgram(program, 1, &device, "", NULL, NULL);
    print_build_log(program, device);
    check(status, "clBuildProgram");
    cl_kernel kernel = clCreateKernel(program, "convert", &status);
    check(status, "clCreateKernel");

    cl_mem buffer =
        clCreateBuffer(context, CL_MEM_READ_WRITE, bytes, NULL, &status);
    check(status, "clCreateBuffer");
    CHECK(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, bytes, degrees,
        0, NULL, NULL));

    const float scale = 1.8f, offset = 32.0f;
    CHECK(clSetKernelArg(kernel, 0, sizeof buffer, &buffer));
    CHECK(clSetKernelArg(kernel, 1, sizeof scale, &scale));
    CHECK(clSetKernelArg(kernel, 2, sizeof offset, &offset));
    const size_t local = 64;
    const size_t global = round_up(n, local);
    CHECK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &global, &local,
        0, NULL, NULL));

    CHECK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, bytes, degrees,
        0, NULL, NULL));
    save("degrees.out.bin", degrees, bytes);

    clReleaseMemObject(buffer);
    clReleaseKernel(kernel);
    clReleaseProgram(program);
    clReleaseCommandQueue(queue);
    clReleaseContext(context);
    free(source);
    free(degrees);
    return 0;
}
