// An expression as its parts, for those who put it into another language.
#pragma once

#include "experiment/expression.h"

namespace clatelier {

struct ExpressionTree
{
    /// Operands come before their operation, so the last node is the whole.
    std::vector<Expression::Node> nodes;
    /// The params and named constants, by the index of the node that holds their value.
    std::map<std::uint32_t, QString> names;
};

/// Throws as the constructor of Expression does.
ExpressionTree treeOf(const QString &text, const Scope &scope);

} // namespace clatelier
