#include "support.h"

int main(void)
{
    cl_int status;
    cl_device_id device = choose_device(NULL);
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    check(status, "clCreateContext");
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, &status);
    check(status, "clCreateCommandQueue");
    const char *source =
        "kernel void hello(void) { printf(\"%d\\n\", (int)get_global_id(0)); }";
    cl_program program =
        clCreateProgramWithSource(context, 1, &source, NULL, &status);
    check(status, "clCreateProgramWithSource");
    CHECK(clBuildProgram(program, 1, &device, "", NULL, NULL));
    cl_kernel kernel = clCreateKernel(program, "hello", &status);
    check(status, "clCreateKernel");

    const size_t global = 8, local = 4;
    CHECK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &global, &local,
        0, NULL, NULL));
    CHECK(clFinish(queue));

    clReleaseKernel(kernel);
    clReleaseProgram(program);
    clReleaseCommandQueue(queue);
    clReleaseContext(context);
    return 0;
}
