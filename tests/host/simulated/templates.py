# A kernel that is filled in and indented, one that pyopencl makes itself, and the ways in which memory gets set.
import textwrap

import numpy as np
import pyopencl as cl
import pyopencl.array

SIDE = 4
source = textwrap.dedent(f"""
    kernel void transpose(global const float *grid, global float *turned, int width, int height)
    {{
        local float tile[{SIDE}][{SIDE}];
        int x = get_global_id(0), y = get_global_id(1);
        tile[get_local_id(1)][get_local_id(0)] = grid[y * width + x];
        if (get_local_id(0) < {SIDE - 1})
            barrier(CLK_LOCAL_MEM_FENCE); // FAULT barrier-skipped
        turned[x * height + y] = tile[get_local_id(1)][get_local_id(0)];
    }}

    kernel void add(global const int *mapped, global const int *late, global const int *copied, global int *out)
    {{
        int i = get_global_id(0);
        out[i] = mapped[i] + late[i];
        out[i] += copied[i]; // FAULT unset-buffer
    }}
""")

context = cl.create_some_context(interactive=False)
queue = cl.CommandQueue(context)
program = cl.Program(context, source).build()
grid = cl.array.arange(queue, 96, dtype=np.float32)
turned = cl.array.empty_like(grid)
program.transpose(queue, (12, 8), (SIDE, SIDE), grid.data, turned.data, np.int32(12), np.int32(8))  # QUEUES transpose

mapped, late, never, copied, out = (cl.Buffer(context, cl.mem_flags.READ_WRITE, 32) for _ in range(5))
view, _ = cl.enqueue_map_buffer(queue, mapped, cl.map_flags.WRITE, 0, (8,), np.int32)
view[:] = 5
view.base.release(queue)
cl.enqueue_fill_buffer(queue, never, np.int32(1), 0, 28)
cl.enqueue_copy(queue, copied, never)
other = cl.CommandQueue(context)
filled = cl.enqueue_fill_buffer(other, late, np.int32(7), 0, 32)
program.add(queue, (8,), None, mapped, late, copied, out, wait_for=[filled])  # QUEUES add
result = np.empty(8, np.int32)
cl.enqueue_copy(queue, result, out)
print(result[0])
