// How to work out each number of an element: from one expression for all, a list by lane, or a table by field.
#pragma once

#include "experiment/data_type.h"
#include "experiment/params.h"

#include <stop_token>

namespace clatelier {

/// Immutable, so threads may share it.
class ElementRecipe
{
public:
    /// Throws a Failure where `value` does not fit `type`. A field that a table leaves out is 0.
    ElementRecipe(const Evaluator &evaluator, const Value &value, DataType type, const Scope &scope);

    [[nodiscard]] Number evaluate(std::size_t leaf, Cell cell) const;
    /// Throws a Failure for a number that its type cannot hold. A fraction is such a number unless `truncates`.
    void write(const Cell &cell, bool truncates, std::byte *to) const;
    [[nodiscard]] bool isConstant() const;
    [[nodiscard]] QByteArray fingerprint() const;

private:
    DataType m_type;
    std::vector<Expression> m_leaves;
};

/// The expression that `value` gives to each leaf of `type`. Throws a Failure where it does not fit.
std::vector<Value> leafValues(const Value &value, const DataType &type);

/// Calls `visit` for every cell of `shape`, on all cores. Of the Failures that it throws, that of the first cell is
/// passed on. Throws Stopped.
void forEachCell(const Shape &shape, const std::stop_token &stop, const std::function<void(const Cell &)> &visit);

} // namespace clatelier
