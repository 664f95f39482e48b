import sys

import numpy as np
import pyopencl as cl

import support

n = int(sys.argv[1])

context = cl.Context([support.choose_device(None)])
queue = cl.CommandQueue(context)
program = cl.Program(context, support.read_text("add.cl")).build()
kernel = cl.Kernel(program, "add")

# 1. Declare the host's arrays.
a = np.fromfile("a.bin", np.float32)
b = np.fromfile("b.bin", np.float32)
sums = np.zeros(n, np.float32)

# 2. Allocate a buffer for each array.
a_buffer = cl.Buffer(context, cl.mem_flags.READ_ONLY, a.nbytes)
b_buffer = cl.Buffer(context, cl.mem_flags.READ_ONLY, b.nbytes)
sum_buffer = cl.Buffer(context, cl.mem_flags.WRITE_ONLY, sums.nbytes)

# 3. Upload the inputs.
cl.enqueue_copy(queue, a_buffer, a)
cl.enqueue_copy(queue, b_buffer, b)

# 4. Size the range, in whole groups.
local_size = (64,)
global_size = (support.round_up(n, 64),)

# 5. Set the arguments, and launch.
kernel(queue, global_size, local_size, a_buffer, b_buffer, sum_buffer, np.int32(n))

# 6. Download the result.
cl.enqueue_copy(queue, sums, sum_buffer)

# 7. Verify it.
print(np.isclose(sums, a + b).sum(), "/", n)
sums.tofile("sum.out.bin")

# 8. The objects release themselves.
