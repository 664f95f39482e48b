#include "port/helper/host_memory.h"

#include "port/helper/cuda_tree.h"
#include "port/helper/cuda_types.h"

#include <algorithm>

namespace clatelier {

namespace {

Term both(const Term &one, const Term &other)
{
    return one.isLiteral() && one.is(1) ? other : combine(one, "&&", other);
}

/// Turns a term of the counters into one of the cell that `index` reaches, and says which cells are reached.
class Inversion
{
public:
    Inversion(const Term &index, const std::vector<CountingLoop> &loops, const Term &count) : m_counters(loops.size())
    {
        if (!index.linear) {
            m_reached = {};
            return;
        }
        const auto &factors = *index.linear;
        std::vector<std::size_t> order;
        for (std::size_t depth = 0; depth < loops.size(); ++depth) {
            if (factors.at(depth) != 0)
                order.push_back(depth);
        }
        std::ranges::sort(order, {}, [&](std::size_t depth) { return factors.at(depth); });
        const Term cell = combine(Term::symbol("$"), "-", Term::whole(factors.back()));
        if (factors.back() != 0)
            m_reached = combine(Term::symbol("$"), ">=", Term::whole(factors.back()));
        Term stride = order.empty() ? Term::whole(1) : Term::whole(factors.at(order.front()));
        if (!stride.is(1))
            m_reached = both(m_reached, combine(combine(cell, "%", stride), "==", Term::whole(0)));
        for (const std::size_t &depth : order) {
            const CountingLoop &loop = loops[depth];
            const bool isOutermost = &depth == &order.back();
            const std::int64_t factor = factors.at(depth);
            const std::int64_t next =
                isOutermost ? count.integer().value_or(0) - factors.back() + factor - 1 : factors.at(*(&depth + 1));
            const std::int64_t rounds = next / factor;
            const Term extent = loop.end.is(rounds) ? loop.end : Term::whole(rounds);
            if (factor < 0 || (!isOutermost && (next % factor != 0 || loop.end.value > extent.value)))
                m_reached = {};
            Term &counter = m_counters[depth];
            counter = isOutermost ? combine(cell, "/", stride) : combine(combine(cell, "/", stride), "%", extent);
            if (!loop.first.is(0))
                m_reached = both(m_reached, combine(counter, ">=", loop.first));
            if (loop.end.value != extent.value)
                m_reached = both(m_reached, combine(counter, "<", loop.end));
            stride = combine(stride, "*", extent);
        }
    }

    [[nodiscard]] const Term &reached() const { return m_reached; }

    [[nodiscard]] Term of(Term term) const
    {
        for (std::size_t depth = 0; depth < m_counters.size(); ++depth)
            term = term.with(Term::counter(depth).text, m_counters[depth]);
        return term;
    }

private:
    std::vector<Term> m_counters;
    Term m_reached = Term::whole(1);
};

std::string slotOf(const Address &address, bool isArray)
{
    const std::optional<std::int64_t> index = address.index.integer();
    return isArray ? '[' + (index ? std::to_string(*index) : address.index.text) + ']' + address.path : address.path;
}

} // namespace

Term Column::everywhere() const
{
    constexpr std::size_t mostExceptions = 32;
    Term term = cells.size() > mostExceptions ? Term() : formula;
    for (auto cell = cells.rbegin(); cell != cells.rend() && term.isKnown(); ++cell)
        term = choose(combine(Term::symbol("$"), "==", Term::whole(cell->first)), cell->second, term);
    return term;
}

Term Memory::count() const
{
    return sizeOf(element) == 0 ? Term() : bytes.elements(sizeOf(element));
}

Column Memory::columnAt(const std::string &path) const
{
    const auto found = columns.find(path);
    return found != columns.end() ? found->second : Column{rest.value_or(Term::whole(0))};
}

HostValue Memory::load(const Address &from, const std::vector<std::string> &paths) const
{
    HostValue value;
    for (const std::string &path : paths) {
        const auto column = columns.find(from.path + path);
        if (const auto slot = slots.find(slotOf(from, isArray) + path); slot != slots.end()) {
            value[path] = slot->second;
        } else if (column == columns.end() || buffer >= 0) {
            value[path].number = buffer >= 0 ? Term() : rest.value_or(Term());
        } else if (const std::optional<std::int64_t> index = from.index.integer()) {
            const auto cell = column->second.cells.find(*index);
            value[path].number =
                cell != column->second.cells.end() ? cell->second : column->second.formula.with("$", from.index);
        } else {
            value[path].number = column->second.everywhere().with("$", from.index);
        }
    }
    return value;
}

void Memory::store(const Address &to, const HostValue &value, const Term &condition,
                   const std::vector<CountingLoop> &loops)
{
    for (const auto &[path, scalar] : value) {
        if (!isArray || scalar.pointer.memory != nullptr) {
            Scalar &slot = slots[slotOf(to, isArray) + path];
            slot = {choose(condition, scalar.number, slot.number), scalar.pointer};
            continue;
        }
        isStale = buffer >= 0;
        if (!columns.contains(to.path + path))
            columns[to.path + path] = columnAt(to.path + path);
        Column &column = columns[to.path + path];
        const Inversion inversion(to.index, loops, count());
        if (const std::optional<std::int64_t> index = to.index.integer()) {
            const Term old = condition.is(1) ? Term() : load(to, {path}).at(path).number;
            column.cells[*index] = inversion.of(choose(condition, scalar.number, old));
        } else {
            const Term reached =
                condition.is(1) ? inversion.reached() : both(inversion.reached(), inversion.of(condition));
            column = {choose(reached, inversion.of(scalar.number), column.everywhere())};
        }
    }
}

void Memory::fill(const Term &number)
{
    // What a kernel has had becomes a new buffer, unless nothing is known of that.
    isStale = buffer >= 0 && !number.isKnown();
    buffer = isStale ? buffer : -1;
    columns.clear();
    slots.clear();
    rest = number;
}

void Memory::copy(const Term &first, const Address &from, const Term &size)
{
    const Memory *source = from.memory;
    const bool isAlike = source != nullptr && sizeOf(source->element) == sizeOf(element) && sizeOf(element) > 0 &&
                         pathsIn(source->element) == pathsIn(element) && source->buffer < 0;
    if (source != nullptr && !source->isArray && isArray) {
        if (size.value == bytes.value)
            fill(Term::whole(0));
        store({this, first}, source->load(from, pathsIn(element)), Term::whole(1), {});
    } else if (!isArray && isAlike) {
        slots = source->load(from, pathsIn(element));
    } else if (!isAlike || !first.value || !from.index.value) {
        fill({});
    } else if (first.is(0) && from.index.is(0) && (size.value >= bytes.value || !rest)) {
        const Memory old = *source;
        fill(Term::whole(0));
        columns = old.columns;
        rest = old.rest;
    } else {
        isStale = buffer >= 0;
        const Term cell = Term::symbol("$");
        const Term reached =
            both(combine(cell, ">=", first), combine(cell, "<", combine(first, "+", size.elements(sizeOf(element)))));
        for (const std::string &path : pathsIn(element)) {
            const Term moved =
                source->columnAt(path).everywhere().with("$", combine(combine(cell, "-", first), "+", from.index));
            columns[path] = {choose(reached, moved, columnAt(path).everywhere())};
        }
    }
}

std::vector<std::string> pathsIn(CXType type)
{
    constexpr long long longestArray = 256;
    std::vector<std::string> paths;
    const auto add = [&paths](const std::string &step, CXType inner) {
        for (const std::string &path : pathsIn(clang_getCanonicalType(inner)))
            paths.push_back(step + path);
    };
    for (const CXCursor &field : fieldsIn(type))
        add('.' + textOf(clang_getCursorSpelling(field)), clang_getCursorType(field));
    for (long long index = 0; isArray(type) && index < std::min(clang_getArraySize(type), longestArray); ++index)
        add('[' + std::to_string(index) + ']', innerOf(type));
    return paths.empty() ? std::vector<std::string>{""} : paths;
}

} // namespace clatelier
