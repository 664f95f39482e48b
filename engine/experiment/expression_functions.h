// The functions and constants that expressions know.
#pragma once

#include "experiment/expression.h"

#include <span>

namespace clatelier {

struct ExpressionFunction
{
    using Arguments = std::array<Number, 3>;

    QLatin1StringView name;
    std::size_t arity = 0;
    /// Its result is an integer if all its arguments are.
    bool keepsIntegers = false;
    /// The arguments come converted to the kind of the result.
    Number (*call)(const Arguments &) = nullptr;
};

std::span<const ExpressionFunction> expressionFunctions();
const Params &expressionConstants();

/// Of two numbers of one kind.
bool isLess(Number left, Number right);

/// `i`, `x`, `y` or `z`, which in a fill tell the cell, and so cannot name a param.
inline bool isPositionName(const QString &name)
{
    return name.size() == 1 && QStringView(u"ixyz").contains(name.front());
}

} // namespace clatelier
