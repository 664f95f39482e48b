import sys

import numpy as np
import pyopencl as cl

import support

n, threads = map(int, sys.argv[1:])
blocks = (n + threads - 1) // threads
samples = np.fromfile("samples.bin", np.float32)
loudest = np.zeros(blocks, np.float32)

context = cl.Context([support.choose_device(None)])
queue = cl.CommandQueue(context)
program = cl.Program(context, support.read_text("peaks.cl")).build()
kernel = cl.Kernel(program, "peaks")

in_ = cl.Buffer(context, cl.mem_flags.READ_ONLY, samples.nbytes)
out = cl.Buffer(context, cl.mem_flags.WRITE_ONLY, loudest.nbytes)
cl.enqueue_copy(queue, in_, samples)

tile = cl.LocalMemory(threads * samples.itemsize)
# The global size counts work-items, not groups.
kernel(queue, (blocks * threads,), (threads,), in_, out, np.int32(n), tile)

cl.enqueue_copy(queue, loudest, out)
loudest.tofile("loudest.out.bin")
