import sys

import numpy as np
import pyopencl as cl

import support

width, height, generations = map(int, sys.argv[1:])
cells = np.fromfile("cells.bin", np.uint8)

context = cl.Context([support.choose_device(None)])
queue = cl.CommandQueue(context)
program = cl.Program(context, support.read_text("life.cl")).build()
kernel = cl.Kernel(program, "life")

now = cl.Buffer(context, cl.mem_flags.READ_WRITE, cells.nbytes)
next_ = cl.Buffer(context, cl.mem_flags.READ_WRITE, cells.nbytes)
kernel.set_arg(2, np.int32(width))
kernel.set_arg(3, np.int32(height))

cl.enqueue_copy(queue, now, cells)
for step in range(generations):
    # The kernel learns of a swap only through its arguments.
    kernel.set_arg(0, now)
    kernel.set_arg(1, next_)
    cl.enqueue_nd_range_kernel(queue, kernel, (width, height), None)
    now, next_ = next_, now
# After the last swap, the newest generation is in `now`.
cl.enqueue_copy(queue, cells, now)
cells.tofile("cells.out.bin")
