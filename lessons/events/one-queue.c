#include "support.h"

int main(int argc, char **argv)
{
    if (argc != 3)
        fail("Arguments", "CHUNKS SIZE");
    const int chunks = atoi(argv[1]);
    const int size = atoi(argv[2]);
    const size_t bytes = size * sizeof(float);
    float *values = allocate(chunks, bytes);
    float *results = allocate(chunks, bytes);
    load("values.bin", values, chunks * bytes);

    cl_int status;
    cl_device_id device = choose_device(NULL);
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    check(status, "clCreateContext");
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, &status);
    check(status, "clCreateCommandQueue");
    char *source = read_text("roots.cl");
    cl_program program =
        clCreateProgramWithSource(context, 1, (const char **)&source, NULL, &status);
    check(status, "clCreateProgramWithSource");
    status = clBuildProgram(program, 1, &device, "", NULL, NULL);
    print_build_log(program, device);
    check(status, "clBuildProgram");
    cl_kernel kernel = clCreateKernel(program, "roots", &status);
    check(status, "clCreateKernel");

    const size_t global = size;
    for (int k = 0; k < chunks; ++k) {
        cl_mem buffer =
            clCreateBuffer(context, CL_MEM_READ_WRITE, bytes, NULL, &status);
        check(status, "clCreateBuffer");
        CHECK(clSetKernelArg(kernel, 0, sizeof buffer, &buffer));

        CHECK(clEnqueueWriteBuffer(queue, buffer, CL_FALSE, 0, bytes, values + k * size,
            0, NULL, NULL));
        CHECK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &global, NULL,
            0, NULL, NULL));
        CHECK(clEnqueueReadBuffer(queue, buffer, CL_FALSE, 0, bytes, results + k * size,
            0, NULL, NULL));
        clReleaseMemObject(buffer);
    }
    CHECK(clFinish(queue));
    save("values.out.bin", results, chunks * bytes);

    clReleaseKernel(kernel);
    clReleaseProgram(program);
    clReleaseCommandQueue(queue);
    clReleaseContext(context);
    free(source);
    free(values);
    free(results);
    return 0;
}
