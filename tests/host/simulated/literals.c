// Three kernels in string literals, with and without line ends. Each "FAULT id" marks the line of a finding.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdio.h>

static const char *parts[] = {
    "kernel void reverse(global const float *in, global float *out, local float *tile) {"
    "    int l = get_local_id(0);"
    "    tile[l] = in[get_global_id(0)];"
    "    out[get_global_id(0)] = tile[get_local_size(0) - 1 - l];" // FAULT read-too-early
    "}\n",
    "// A comment, and \"quotes\".\n#define TWICE(x) (2 * (x))\n"
    "kernel void twice(global const float *half_set, global float *out)\n"
    "{\n"
    "    int i = get_global_id(0);\n"
    "    out[i] = TWICE(half_set[i]);\n" // FAULT unset-buffer
    "}\n"
    "kernel void total(global const float *out, global float *sum, int n)\n{\n"
    "    float all = 0;\n    for (int i = 0; i < n; i++)\n        all += out[i];\n"
    "    *sum = all;\n"
    "}\n"};

int main(void)
{
    enum { n = 64 };
    float data[n], result = 0;
    for (int i = 0; i < n; i++)
        data[i] = i;
    cl_platform_id platform;
    cl_device_id device;
    clGetPlatformIDs(1, &platform, NULL);
    clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL);
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
    cl_program program = clCreateProgramWithSource(context, 2, parts, NULL, NULL);
    clBuildProgram(program, 1, &device, NULL, NULL, NULL);
    cl_kernel reverse = clCreateKernel(program, "reverse", NULL);
    cl_kernel twice = clCreateKernel(program, "twice", NULL);
    cl_kernel total = clCreateKernel(program, "total", NULL);
    cl_mem in = clCreateBuffer(context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, sizeof data, data, NULL);
    cl_mem part = clCreateBuffer(context, CL_MEM_READ_WRITE, sizeof data, NULL, NULL);
    cl_mem out = clCreateBuffer(context, CL_MEM_READ_WRITE, sizeof data, NULL, NULL);
    cl_mem sum = clCreateBuffer(context, CL_MEM_WRITE_ONLY, sizeof result, NULL, NULL);
    size_t global = n, local = 16;
    int count = n;

    clSetKernelArg(reverse, 0, sizeof in, &in);
    clSetKernelArg(reverse, 1, sizeof out, &out);
    clSetKernelArg(reverse, 2, local * sizeof(float), NULL);
    for (int i = 0; i < 3; i++)
        clEnqueueNDRangeKernel(queue, reverse, 1, NULL, &global, &local, 0, NULL, NULL); // QUEUES reverse

    clEnqueueWriteBuffer(queue, part, CL_TRUE, 0, 40 * sizeof(float), data, 0, NULL, NULL);
    clSetKernelArg(twice, 0, sizeof part, &part);
    clSetKernelArg(twice, 1, sizeof out, &out);
    clEnqueueNDRangeKernel(queue, twice, 1, NULL, &global, NULL, 0, NULL, NULL); // QUEUES twice

    clSetKernelArg(total, 0, sizeof out, &out);
    clSetKernelArg(total, 1, sizeof sum, &sum);
    clSetKernelArg(total, 2, sizeof count, &count);
    clEnqueueTask(queue, total, 0, NULL, NULL); // QUEUES total
    clEnqueueReadBuffer(queue, sum, CL_TRUE, 0, sizeof result, &result, 0, NULL, NULL);
    printf("%g\n", result);

    clReleaseMemObject(in);
    clReleaseMemObject(part);
    clReleaseMemObject(out);
    clReleaseMemObject(sum);
    clReleaseKernel(reverse);
    clReleaseKernel(twice);
    clReleaseKernel(total);
    clReleaseProgram(program);
    clReleaseCommandQueue(queue);
    clReleaseContext(context);
    return 0;
}
