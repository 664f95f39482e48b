import sys

import numpy as np
import pyopencl as cl

import support

chunks, size = map(int, sys.argv[1:])
values = np.fromfile("values.bin", np.float32).reshape(chunks, size)
results = np.zeros_like(values)

context = cl.Context([support.choose_device(None)])
up = cl.CommandQueue(context)
work = cl.CommandQueue(context)
down = cl.CommandQueue(context)
program = cl.Program(context, support.read_text("roots.cl")).build()
kernel = cl.Kernel(program, "roots")

transfers = []
for k in range(chunks):
    buffer = cl.Buffer(context, cl.mem_flags.READ_WRITE, values[k].nbytes)

    uploaded = cl.enqueue_copy(up, buffer, values[k], is_blocking=False)
    up.flush()
    computed = kernel(work, (size,), None, buffer, wait_for=[uploaded])
    work.flush()
    downloaded = cl.enqueue_copy(down, results[k], buffer, is_blocking=False,
        wait_for=[computed])
    down.flush()
    transfers += [uploaded, downloaded]

results.tofile("values.out.bin")
