#include "support.h"

int main(int argc, char **argv)
{
    if (argc != 2)
        fail("Arguments", "N");
    const int n = atoi(argv[1]);

    cl_int status;
    cl_device_id device = choose_device(NULL);
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    check(status, "clCreateContext");
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, &status);
    check(status, "clCreateCommandQueue");
    char *source = read_text("add.cl");
    cl_program program =
        clCreateProgramWithSource(context, 1, (const char **)&source, NULL, &status);
    check(status, "clCreateProgramWithSource");
    CHECK(clBuildProgram(program, 1, &device, "", NULL, NULL));
    cl_kernel kernel = clCreateKernel(program, "add", &status);
    check(status, "clCreateKernel");

    // 1. Declare the host's arrays.
    const size_t bytes = n * sizeof(float);
    float *a = allocate(n, sizeof(float));
    float *b = allocate(n, sizeof(float));
    float *sum = allocate(n, sizeof(float));
    load("a.bin", a, bytes);
    load("b.bin", b, bytes);

    // 2. Allocate a buffer for each array.
    cl_mem a_buffer =
        clCreateBuffer(context, CL_MEM_READ_ONLY, bytes, NULL, &status);
    check(status, "clCreateBuffer");
    cl_mem b_buffer =
        clCreateBuffer(context, CL_MEM_READ_ONLY, bytes, NULL, &status);
    check(status, "clCreateBuffer");
    cl_mem sum_buffer =
        clCreateBuffer(context, CL_MEM_WRITE_ONLY, bytes, NULL, &status);
    check(status, "clCreateBuffer");

    // 3. Upload the inputs.
    CHECK(clEnqueueWriteBuffer(queue, a_buffer, CL_TRUE, 0, bytes, a, 0, NULL, NULL));
    CHECK(clEnqueueWriteBuffer(queue, b_buffer, CL_TRUE, 0, bytes, b, 0, NULL, NULL));

    // 4. Size the range, in whole groups.
    const size_t local = 64;
    const size_t global = round_up(n, local);

    // 5. Set the arguments, and launch.
    CHECK(clSetKernelArg(kernel, 0, sizeof a_buffer, &a_buffer));
    CHECK(clSetKernelArg(kernel, 1, sizeof b_buffer, &b_buffer));
    CHECK(clSetKernelArg(kernel, 2, sizeof sum_buffer, &sum_buffer));
    CHECK(clSetKernelArg(kernel, 3, sizeof n, &n));
    CHECK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &global, &local,
        0, NULL, NULL));

    // 6. Download the result.
    CHECK(clEnqueueReadBuffer(queue, sum_buffer, CL_TRUE, 0, bytes, sum,
        0, NULL, NULL));

    // 7. Verify it.
    int right = 0;
    for (int i = 0; i < n; ++i)
        right += fabsf(sum[i] - (a[i] + b[i])) <= 1e-5f * fabsf(a[i] + b[i]);
    printf("%d / %d\n", right, n);
    save("sum.out.bin", sum, bytes);

    // 8. Release what was made.
    clReleaseMemObject(a_buffer);
    clReleaseMemObject(b_buffer);
    clReleaseMemObject(sum_buffer);
    clReleaseKernel(kernel);
    clReleaseProgram(program);
    clReleaseCommandQueue(queue);
    clReleaseContext(context);
    free(source);
    free(a);
    free(b);
    free(sum);
    return 0;
}
