// Makes the bare memory of a host program's launch into buffers with names, types and shapes, and checks its use.
#pragma once

#include "experiment/buffer.h"
#include "host/simulated_run.h"
#include "trace/trace.h"

namespace clatelier {

/// In the order of its memories, each named and typed by the first parameter that takes it. `kernel` may lack its
/// parameters. Throws a Failure if the contents cannot be read.
std::vector<Buffer> buffersOf(const SimulatedLaunch &launch, const KernelSignature &kernel);

/// As TraceVariable::givenBits. Throws a Failure.
std::vector<std::uint64_t> givenBitsOf(const SimulatedLaunch &launch, const CapturedMemory &memory);

/// Accesses that a buffer's flags forbid, and writes to memory that the kernel also has through another sub-buffer.
Findings misusesOfMemory(const SimulatedLaunch &launch, const Trace &trace, const FlatSource &source);

} // namespace clatelier
