// What a launch needs to know of each kernel: its parameters, how it uses them, and its memory.
#pragma once

#include "source/helper/syntax_tree.h"

namespace clatelier {

std::vector<KernelSignature> kernelSignatures(const SyntaxTree &tree);

} // namespace clatelier
