// Reads the names, types and shapes of a program's variables from its debug information.
#pragma once

#include "trace/trace.h"

namespace llvm {
class Argument;
class Value;
} // namespace llvm

namespace clatelier {

/// `storage` is an alloca, a parameter that is a copy of a struct, or a global.
TraceVariable describeVariable(const llvm::Value &storage, Space space, std::uint64_t bytes);
/// The memory that a kernel's `local` pointer is given.
TraceVariable describeLocalParameter(const llvm::Argument &parameter, std::uint64_t bytes);

} // namespace clatelier
