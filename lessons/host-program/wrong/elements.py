import sys

import numpy as np
import pyopencl as cl

import support

n = int(sys.argv[1])

context = cl.Context([support.choose_device(None)])
queue = cl.CommandQueue(context)
program = cl.Program(context, support.read_text("add.cl")).build()
kernel = cl.Kernel(program, "add")

a = np.fromfile("a.bin", np.float32)
b = np.fromfile("b.bin", np.float32)
sums = np.zeros(n, np.float32)

a_buffer = cl.Buffer(context, cl.mem_flags.READ_ONLY, a.nbytes)
b_buffer = cl.Buffer(context, cl.mem_flags.READ_ONLY, b.nbytes)
sum_buffer = cl.Buffer(context, cl.mem_flags.WRITE_ONLY, n)

cl.enqueue_copy(queue, a_buffer, a)
cl.enqueue_copy(queue, b_buffer, b)

local_size = (64,)
global_size = (support.round_up(n, 64),)

kernel(queue, global_size, local_size, a_buffer, b_buffer, sum_buffer, np.int32(n))

cl.enqueue_copy(queue, sums, sum_buffer)

print(np.isclose(sums, a + b).sum(), "/", n)
sums.tofile("sum.out.bin")
