#include "support.h"

int main(int argc, char **argv)
{
    if (argc != 4)
        fail("Arguments", "WIDTH HEIGHT GENERATIONS");
    const int width = atoi(argv[1]);
    const int height = atoi(argv[2]);
    const int generations = atoi(argv[3]);
    const size_t bytes = (size_t)width * height;
    cl_uchar *cells = allocate(bytes, 1);
    load("cells.bin", cells, bytes);

    cl_int status;
    cl_device_id device = choose_device(NULL);
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    check(status, "clCreateContext");
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, &status);
    check(status, "clCreateCommandQueue");
    char *source = read_text("life.cl");
    cl_program program =
        clCreateProgramWithSource(context, 1, (const char **)&source, NULL, &status);
    check(status, "clCreateProgramWithSource");
    status = clBuildProgram(program, 1, &device, "", NULL, NULL);
    print_build_log(program, device);
    check(status, "clBuildProgram");
    cl_kernel kernel = clCreateKernel(program, "life", &status);
    check(status, "clCreateKernel");

    cl_mem now = clCreateBuffer(context, CL_MEM_READ_WRITE, bytes, NULL, &status);
    check(status, "clCreateBuffer");
    CHECK(clSetKernelArg(kernel, 2, sizeof width, &width));
    CHECK(clSetKernelArg(kernel, 3, sizeof height, &height));
    const size_t global[] = {width, height};

    CHECK(clEnqueueWriteBuffer(queue, now, CL_TRUE, 0, bytes, cells, 0, NULL, NULL));
    for (int step = 0; step < generations; ++step) {
        CHECK(clSetKernelArg(kernel, 0, sizeof now, &now));
        CHECK(clSetKernelArg(kernel, 1, sizeof now, &now));
        CHECK(clEnqueueNDRangeKernel(queue, kernel, 2, NULL, global, NULL,
            0, NULL, NULL));
    }
    CHECK(clEnqueueReadBuffer(queue, now, CL_TRUE, 0, bytes, cells, 0, NULL, NULL));
    save("cells.out.bin", cells, bytes);

    clReleaseMemObject(now);
    clReleaseKernel(kernel);
    clReleaseProgram(program);
    clReleaseCommandQueue(queue);
    clReleaseContext(context);
    free(source);
    free(cells);
    return 0;
}
