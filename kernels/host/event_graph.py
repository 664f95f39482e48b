# In an out-of-order queue only the wait lists say
# what comes first. The Timeline draws them as
# arrows.
import numpy as np
import pyopencl as cl

source = """
kernel void twice(global float *a)
{
    a[get_global_id(0)] *= 2;
}

kernel void add(global float *a, global const float *b)
{
    a[get_global_id(0)] += b[get_global_id(0)];
}
"""

n = 1 << 16
x = np.full(n, 1, np.float32)
y = np.full(n, 20, np.float32)

device = cl.get_platforms()[0].get_devices()[0]
context = cl.Context([device])
free = cl.command_queue_properties.OUT_OF_ORDER_EXEC_MODE_ENABLE
queue = cl.CommandQueue(context, properties=free & device.queue_properties)
program = cl.Program(context, source).build()
twice = cl.Kernel(program, "twice")
add = cl.Kernel(program, "add")
a = cl.Buffer(context, cl.mem_flags.READ_WRITE, x.nbytes)
b = cl.Buffer(context, cl.mem_flags.READ_WRITE, y.nbytes)

# These two branches do not depend on each other.
sent_a = cl.enqueue_copy(queue, a, x, is_blocking=False)
sent_b = cl.enqueue_copy(queue, b, y, is_blocking=False)
done_a = twice(queue, (n,), None, a, wait_for=[sent_a])
done_b = twice(queue, (n,), None, b, wait_for=[sent_b])

# The sum needs both.
added = add(queue, (n,), None, a, b, wait_for=[done_a, done_b])
cl.enqueue_copy(queue, x, a, wait_for=[added])
print(f"2 * 1 + 2 * 20 = {x[-1]:g}")
