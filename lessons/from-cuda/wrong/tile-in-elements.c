#include "support.h"

int main(int argc, char **argv)
{
    if (argc != 3)
        fail("Arguments", "N THREADS");
    const int n = atoi(argv[1]);
    const int threads = atoi(argv[2]);
    const int blocks = (n + threads - 1) / threads;
    float *samples = allocate(n, sizeof(float));
    float *loudest = allocate(blocks, sizeof(float));
    load("samples.bin", samples, n * sizeof(float));

    cl_int status;
    cl_device_id device = choose_device(NULL);
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    check(status, "clCreateContext");
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, &status);
    check(status, "clCreateCommandQueue");
    char *source = read_text("peaks.cl");
    cl_program program =
        clCreateProgramWithSource(context, 1, (const char **)&source, NULL, &status);
    check(status, "clCreateProgramWithSource");
    status = clBuildProgram(program, 1, &device, "", NULL, NULL);
    print_build_log(program, device);
    check(status, "clBuildProgram");
    cl_kernel kernel = clCreateKernel(program, "peaks", &status);
    check(status, "clCreateKernel");

    cl_mem in =
        clCreateBuffer(context, CL_MEM_READ_ONLY, n * sizeof(float), NULL, &status);
    check(status, "clCreateBuffer");
    cl_mem out =
        clCreateBuffer(context, CL_MEM_WRITE_ONLY, blocks * sizeof(float), NULL, &status);
    check(status, "clCreateBuffer");
    CHECK(clEnqueueWriteBuffer(queue, in, CL_TRUE, 0, n * sizeof(float), samples,
        0, NULL, NULL));

    CHECK(clSetKernelArg(kernel, 0, sizeof in, &in));
    CHECK(clSetKernelArg(kernel, 1, sizeof out, &out));
    CHECK(clSetKernelArg(kernel, 2, sizeof n, &n));
    CHECK(clSetKernelArg(kernel, 3, threads, NULL));
    const size_t local = threads;
    const size_t global = blocks * local;
    CHECK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &global, &local,
        0, NULL, NULL));

    CHECK(clEnqueueReadBuffer(queue, out, CL_TRUE, 0, blocks * sizeof(float), loudest,
        0, NULL, NULL));
    save("loudest.out.bin", loudest, blocks * sizeof(float));

    clReleaseMemObject(in);
    clReleaseMemObject(out);
    clReleaseKernel(kernel);
    clReleaseProgram(program);
    clReleaseCommandQueue(queue);
    clReleaseContext(context);
    free(source);
    free(samples);
    free(loudest);
    return 0;
}
