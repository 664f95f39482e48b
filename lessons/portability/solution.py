import sys

import numpy as np
import pyopencl as cl

import support


# Queues the work for these values on one device, and does not wait.
def start(context, device, values):
    options = "-DREAL=double" if device.double_fp_config else "-DREAL=float"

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

# Each share ends where the next begins, and none is empty.
shares = min(len(devices), n)
downloads = []
for d in range(shares):
    first = n * d // shares
    end = n * (d + 1) // shares
    downloads.append(start(context, devices[d], values[first:end]))
# Wait only when every device has its work.
cl.wait_for_events(downloads)
values.tofile("values.out.bin")
