// Finds what a name in the source stands for.
#pragma once

#include "source/helper/syntax_tree.h"

namespace clatelier {

/// About the word that `offset` lies in, even in a statement that does not parse yet.
SymbolDescription describeSymbol(const SyntaxTree &tree, std::int64_t offset);

/// The macros that the source defines before `offset`.
std::vector<std::string> macrosBefore(const SyntaxTree &tree, std::int64_t offset);

} // namespace clatelier
