// The sample course with a second lesson, whose answer is a host program in C or Python.
#pragma once

#include "support/sample_course.h"

namespace clatelier {

/// The lesson `twice`, in which `out[i]` is `2 * in[i]` for each `i` below `n`.
class SampleProgramCourse : public SampleCourse
{
public:
    using Edits = std::vector<std::pair<QByteArray, QByteArray>>;

    static constexpr auto twice = "kernel void twice(global const float *in, global float *out)\n"
                                  "{\n    size_t i = get_global_id(0);\n    out[i] = 2 * in[i];\n}\n";
    static constexpr auto save = "save(\"out.out.bin\", out, bytes);";
    static constexpr auto download = "CHECK(clEnqueueReadBuffer(queue, to, CL_TRUE, 0, bytes, out, 0, NULL, NULL));";

    /// The solution in C, with the first of each pair replaced by the second.
    static QByteArray program(const Edits &edits = {})
    {
        QByteArray text = R"c(#include "support.h"
int main(int argc, char **argv)
{
    // The size comes first.
    size_t n = atoi(argv[1]), bytes = n * sizeof(float);
    float *in = allocate(n, sizeof(float)), *out = allocate(n, sizeof(float));
    load("in.bin", in, bytes);
    cl_int status;
    cl_device_id device = choose_device(NULL);
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, &status);
    const char *source = read_text("twice.cl");
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, &status);
    if (clBuildProgram(program, 1, &device, "", NULL, NULL) != CL_SUCCESS) {
        print_build_log(program, device);
        return 1;
    }
    cl_kernel kernel = clCreateKernel(program, "twice", &status);
    cl_mem from = clCreateBuffer(context, CL_MEM_READ_ONLY, bytes, NULL, &status);
    cl_mem to = clCreateBuffer(context, CL_MEM_READ_WRITE, bytes, NULL, &status);
    CHECK(clEnqueueWriteBuffer(queue, from, CL_TRUE, 0, bytes, in, 0, NULL, NULL));
    CHECK(clSetKernelArg(kernel, 0, sizeof from, &from));
    CHECK(clSetKernelArg(kernel, 1, sizeof to, &to));
    CHECK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &n, NULL, 0, NULL, NULL));
    CHECK(clEnqueueReadBuffer(queue, to, CL_TRUE, 0, bytes, out, 0, NULL, NULL));
    save("out.out.bin", out, bytes);
    clReleaseMemObject(from);
    clReleaseMemObject(to);
    clReleaseKernel(kernel);
    clReleaseProgram(program);
    clReleaseCommandQueue(queue);
    clReleaseContext(context);
}
)c";
        for (const auto &[from, to] : edits) {
            EXPECT_TRUE(text.contains(from)) << from.toStdString();
            text.replace(from, to);
        }
        return text;
    }

    SampleProgramCourse()
    {
        edit("course.toml", "[\"scale\"]", R"(["scale", "twice"])");
        write("twice/launch.toml", R"toml(format = 1
source = "twice.cl"
[params]
n = 6
[buffers.in]
type = "float"
shape = ["n"]
fill = "i + 1"
[buffers.out]
type = "float"
shape = ["n"]
[[launch]]
kernel = "twice"
global = ["n"]
)toml");
        write("twice/lesson.toml", R"toml(format = 1
file = "doubling"
[program]
arguments = ["n"]
files = ["twice.cl"]
[inputs]
in = "1 + random()"
[outputs.out]
[budgets.one-download]
count = "downloads"
most = 1
[starter]
finding = "no-result"
[wrong.leak]
finding = { c = "leak" }
[wrong.unset]
finding = "CL_INVALID_KERNEL_ARGS"
[moments.yours]
view = "timeline"
params = { n = 9 }
[[case]]
params = { n = 13 }
)toml");
        write("twice/twice.cl", twice);
        write("twice/solution.c", program());
        write("twice/starter.c", program({{save, "// Save it."}}));
        write("twice/wrong/leak.c", program({{"clReleaseMemObject(to);", ""}}));
        write("twice/wrong/unset.c", program({{"CHECK(clSetKernelArg(kernel, 1, sizeof to, &to));", ""}}));
        write("twice/starter.py", "# Write here.\n");
        write("twice/solution.py", R"py(import sys
import numpy as np
import pyopencl as cl
import support

values = np.empty(int(sys.argv[1]), np.float32)
support.load("in.bin", values)
context = cl.Context([support.choose_device(None)])
queue = cl.CommandQueue(context)
program = cl.Program(context, support.read_text("twice.cl")).build()
source = cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=values)
target = cl.Buffer(context, cl.mem_flags.READ_WRITE, values.nbytes)
program.twice(queue, values.shape, None, source, target)
cl.enqueue_copy(queue, values, target)
values.tofile("out.out.bin")
)py");
        writeProgramText();
    }

private:
    void writeProgramText() const
    {
        write("twice/cells.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 340 20"/>)");
        write("twice/lesson.md", R"(# Doubling

::: summary
Double on the device.
:::

::: only c
Release what you make.

::: only python

The collector releases it.

```c
free(out); // At the end.
```

```python
# At the end.
del out
```

)" + QByteArray("Some words. ").repeated(160) +
                                     R"(

![Cells.](cells.svg)

::: predict who
How many commands?

- [ ] Two
- [x] Three

[Watch](moment:yours).
:::

::: hint
::: only c
Call `save`.

::: only python
Call `tofile`.
:::

::: hint
Two.
:::

::: hint
Three.
:::

::: remember
Up, launch, down.
:::

::: mistake starter
Nothing is saved yet.
:::

::: mistake leak
Release it.
:::

::: mistake unset
Set both.
:::

::: budget one-download
Once is enough.
:::
)");
    }
};

} // namespace clatelier
