import sys

import numpy as np
import pyopencl as cl

import support


# Queues the work for these values on one device, and does not wait.
def start(context, device, values):
    options = "-DREAL=double"

    program = cl.Program(context, support.read_text("grow.cl"))
    program.build(options, devices=[device])
    kernel = cl.Kernel(program, "grow")

    queue = cl.CommandQueue(context, device)
    buffer = cl.Buffer(context, cl.mem_flags.READ_WRITE, values.nbytes)
    cl.enqueue_copy(queue, buffer, values)
    kernel(queue, values.shape, None, buffer)
    downloaded = cl.enqueue_copy(queue, values, buffer, is_blocking=False)
    queue.flush()
    return downloaded


n = int(sys.argv[1])
values = np.fromfile("values.bin", np.float32)

devices = cl.get_platforms()[0].get_devices()
context = cl.Context(devices)

downloaded = start(context, devices[0], values)
downloaded.wait()
values.tofile("values.out.bin")
