import sys

import numpy as np
import pyopencl as cl

import support

n = int(sys.argv[1])
degrees = np.fromfile("degrees.bin", np.float32)

context = cl.Context([support.choose_device(None)])
queue = cl.CommandQueue(context)
program = cl.Program(context, support.read_text("convert.cl"))
try:
    program.build()
except cl.Error as error:
    sys.exit(f"clBuildProgram failed: {error.code}")
kernel = cl.Kernel(program, "convert")

buffer = cl.Buffer(context, cl.mem_flags.READ_WRITE, degrees.nbytes)
cl.enqueue_copy(queue, buffer, degrees)

kernel.set_arg(0, buffer)
kernel.set_arg(1, np.float32(1.8))
kernel.set_arg(2, np.float32(32))
local_size = (64,)
global_size = (n,)
cl.enqueue_nd_range_kernel(queue, kernel, global_size, local_size)

cl.enqueue_copy(queue, degrees, buffer)
degrees.tofile("degrees.out.bin")
