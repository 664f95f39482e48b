// Finds the mistakes that clang lets pass, or names badly. Each has an entry of the same id in the catalogue.
#pragma once

#include "source/helper/syntax_tree.h"

namespace clatelier {

std::vector<Lint> findLints(const SyntaxTree &tree, const std::vector<KernelSignature> &kernels);

} // namespace clatelier
