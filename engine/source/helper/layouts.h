// Where the numbers lie inside the types of a source.
#pragma once

#include "source/helper/syntax_tree.h"

namespace clatelier {

/// Named as the source spells it, without qualifiers.
TypeLayout layoutOf(CXType type);

/// The typedefs and the named structs, unions and enums.
std::vector<TypeLayout> declaredTypes(const SyntaxTree &tree);

} // namespace clatelier
