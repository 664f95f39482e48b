// Finds the variables that alone decide whether a loop ends: should their values ever recur, it never will.
#pragma once

#include <map>
#include <vector>

namespace llvm {
class AllocaInst;
class BasicBlock;
class Function;
} // namespace llvm

namespace clatelier {

using LoopState = std::vector<const llvm::AllocaInst *>;

/// By the first block of the loop. One whose end depends on anything but plain private variables is left out.
std::map<const llvm::BasicBlock *, LoopState> loopStatesOf(const llvm::Function &function);

} // namespace clatelier
