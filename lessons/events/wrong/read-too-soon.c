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
    cl_command_queue up = clCreateCommandQueue(context, device, 0, &status);
    check(status, "clCreateCommandQueue");
    cl_command_queue work = clCreateCommandQueue(context, device, 0, &status);
    check(status, "clCreateCommandQueue");
    cl_command_queue down = clCreateCommandQueue(context, device, 0, &status);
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

        cl_event uploaded, computed;
        CHECK(clEnqueueWriteBuffer(up, buffer, CL_FALSE, 0, bytes, values + k * size,
            0, NULL, &uploaded));
        CHECK(clFlush(up));
        CHECK(clEnqueueNDRangeKernel(work, kernel, 1, NULL, &global, NULL,
            1, &uploaded, &computed));
        CHECK(clFlush(work));
        CHECK(clEnqueueReadBuffer(down, buffer, CL_FALSE, 0, bytes, results + k * size,
            1, &computed, NULL));
        CHECK(clFlush(down));

        clReleaseEvent(uploaded);
        clReleaseEvent(computed);
        clReleaseMemObject(buffer);
    }
    save("values.out.bin", results, chunks * bytes);

    clReleaseKernel(kernel);
    clReleaseProgram(program);
    clReleaseCommandQueue(up);
    clReleaseCommandQueue(work);
    clReleaseCommandQueue(down);
    clReleaseContext(context);
    free(source);
    free(values);
    free(results);
    return 0;
}
