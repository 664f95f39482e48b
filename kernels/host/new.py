# Squares an array on an OpenCL device.
import numpy as np
import pyopencl as cl

source = """
kernel void square(global const float *in,
                   global float *out)
{
    int i = get_global_id(0);
    out[i] = in[i] * in[i];
}
"""

numbers = np.arange(1024, dtype=np.float32)
squares = np.empty_like(numbers)

# Take the first device of the first platform.
device = cl.get_platforms()[0].get_devices()[0]
context = cl.Context([device])
queue = cl.CommandQueue(context)

# Build the kernel.
program = cl.Program(context, source).build()
square = cl.Kernel(program, "square")

# The sizes of buffers are in bytes.
flags = cl.mem_flags
size = numbers.nbytes
src = cl.Buffer(context, flags.READ_ONLY, size)
dst = cl.Buffer(context, flags.WRITE_ONLY, size)

# Upload, launch and download. The download
# blocks until the results are there.
cl.enqueue_copy(queue, src, numbers)
square(queue, numbers.shape, None, src, dst)
cl.enqueue_copy(queue, squares, dst)
print(f"squares[12] = {squares[12]:g}")
