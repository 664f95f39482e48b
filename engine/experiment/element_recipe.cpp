#include "experiment/element_recipe.h"

#include "findings/nearest_name.h"

#include <cmath>
#include <future>
#include <span>

namespace clatelier {

namespace {

using Leaves = std::span<const DataType::Leaf>;

/// The lanes, fields or items that `leaves` fall into at this depth of their paths.
std::vector<Leaves> partsOf(Leaves leaves, qsizetype depth)
{
    std::vector<Leaves> parts;
    while (!leaves.empty() && leaves.front().path.size() > depth) {
        const auto end = std::ranges::find_if(
            leaves, [&](const DataType::Leaf &leaf) { return leaf.path.value(depth) != leaves.front().path[depth]; });
        parts.emplace_back(leaves.begin(), end);
        leaves = {end, leaves.end()};
    }
    return parts;
}

/// Appends the expression of each of `leaves`.
void spreadOver(const Value &value, Leaves leaves, qsizetype depth, const DataType &type, std::vector<Value> &into)
{
    const std::vector<Leaves> parts = partsOf(leaves, depth);
    if (value.form == Value::Form::Expression) {
        into.insert(into.end(), leaves.size(), value);
    } else if (value.form == Value::Form::Table) {
        QStringList fields;
        for (const Leaves part : parts)
            fields.append(part.front().path[depth].mid(1));
        for (const Value &item : value.items) {
            if (!fields.contains(item.key)) {
                throw Failure(badInput("unknown-field",
                                       Text::tr("`%1` has no field `%2` here.").args(type.name, item.key),
                                       fields.isEmpty() ? Text() : suggestName(item.key, fields)));
            }
        }
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const Value *item = value.find(fields[static_cast<qsizetype>(index)]);
            spreadOver(item == nullptr ? Value::expression(u"0"_s) : *item, parts[index], depth + 1, type, into);
        }
        if (parts.empty())
            into.push_back(Value::expression(u"0"_s));
    } else if (!parts.empty() && value.items.size() == parts.size()) {
        for (std::size_t index = 0; index < parts.size(); ++index)
            spreadOver(value.items[index], parts[index], depth + 1, type, into);
    } else if (value.items.size() == leaves.size()) {
        for (std::size_t index = 0; index < leaves.size(); ++index)
            spreadOver(value.items[index], leaves.subspan(index, 1), leaves[index].path.size(), type, into);
    } else {
        throw Failure(
            badInput("wrong-count",
                     Text::tr("`%1` lists %n value(s) where the type `%2` takes %3.", nullptr, std::ssize(value.items))
                         .args(value.toText(), type.name, leaves.size()),
                     Text::tr("Give one expression for each, or a single one for all.")));
    }
}

void visitRange(const Shape &shape, std::uint64_t begin, std::uint64_t end, const std::stop_token &stop,
                const std::function<void(const Cell &)> &visit)
{
    constexpr std::int64_t cellsBetweenStopChecks = 0x4000;
    const auto width = static_cast<std::int64_t>(shape[0]);
    const auto height = static_cast<std::int64_t>(shape.size() > 1 ? shape[1] : 1);
    const auto first = static_cast<std::int64_t>(begin);
    Cell cell{{first, first % width, first / width % height, first / width / height}};
    auto &[i, x, y, z, step] = cell.variables;
    for (; std::cmp_less(i, end); ++i) {
        if (i % cellsBetweenStopChecks == 0 && stop.stop_requested())
            throw Stopped();
        visit(cell);
        if (++x < width)
            continue;
        x = 0;
        if (++y == height) {
            y = 0;
            ++z;
        }
    }
}

} // namespace

ElementRecipe::ElementRecipe(const Evaluator &evaluator, const Value &value, DataType type, const Scope &scope)
    : m_type(std::move(type))
{
    const std::vector<Value> expressions =
        blaming(evaluator.experiment().placeOf(value.line), [&] { return leafValues(value, m_type); });
    for (const Value &expression : expressions)
        m_leaves.push_back(evaluator.compile(expression, scope));
}

Number ElementRecipe::evaluate(std::size_t leaf, Cell cell) const
{
    cell.lane = leaf;
    return m_leaves[leaf].evaluate(cell);
}

void ElementRecipe::write(const Cell &cell, bool truncates, std::byte *to) const
{
    for (std::size_t index = 0; index < m_leaves.size(); ++index) {
        const DataType::Leaf &leaf = m_type.leaves[index];
        Number number = evaluate(index, cell);
        if (truncates && number.isReal() && !isFloating(leaf.scalar))
            number = Number::fromReal(std::trunc(number.toReal()));
        storeNumber(leaf.scalar, number, to + leaf.offset);
    }
}

bool ElementRecipe::isConstant() const
{
    return std::ranges::all_of(m_leaves, &Expression::isConstant);
}

QByteArray ElementRecipe::fingerprint() const
{
    QByteArray bytes;
    for (const Expression &expression : m_leaves)
        bytes += expression.fingerprint();
    return bytes;
}

std::vector<Value> leafValues(const Value &value, const DataType &type)
{
    std::vector<Value> expressions;
    spreadOver(value, type.leaves, 0, type, expressions);
    return expressions;
}

void forEachCell(const Shape &shape, const std::stop_token &stop, const std::function<void(const Cell &)> &visit)
{
    constexpr std::uint64_t leastCellsForAThread = 0x8000;
    const std::uint64_t count = productOf(shape);
    const std::uint64_t threads =
        std::clamp<std::uint64_t>(count / leastCellsForAThread, 1, std::max(1U, std::thread::hardware_concurrency()));
    std::vector<std::future<void>> ranges;
    ranges.reserve(threads);
    for (std::uint64_t index = 0; index < threads; ++index) {
        ranges.push_back(std::async(index == 0 ? std::launch::deferred : std::launch::async, visitRange, shape,
                                    count * index / threads, count * (index + 1) / threads, stop, std::cref(visit)));
    }
    for (std::future<void> &range : ranges)
        range.get();
}

} // namespace clatelier
