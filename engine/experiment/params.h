// Works out an experiment's params, and the sizes and options that are written in terms of them.
#pragma once

#include "experiment/experiment.h"
#include "experiment/expression.h"

namespace clatelier {

/// 1 to 3 sizes, x first.
using Shape = std::vector<std::uint64_t>;

/// Saturates, so that an absurd shape compares as too large.
std::uint64_t productOf(const Shape &shape, std::uint64_t factor = 1);
/// Such as "640 × 480".
QString formatShape(const Shape &shape);

/// Everything here throws a Failure that gives the line.
class Evaluator
{
public:
    /// Keeps a reference. A param may use any other, in any order.
    explicit Evaluator(const Experiment &experiment);

    [[nodiscard]] const Experiment &experiment() const { return m_experiment; }
    [[nodiscard]] const Params &params() const { return m_params; }
    /// Each `stream`, such as a buffer's name, has random numbers of its own.
    [[nodiscard]] Scope scope(const QString &stream) const;

    [[nodiscard]] Expression compile(const Value &value, const Scope &scope) const;
    [[nodiscard]] Number number(const Value &value) const;
    /// A whole number of at least `least`. `key` names it in a complaint.
    [[nodiscard]] std::uint64_t count(const Value &value, const QString &key, std::uint64_t least = 1) const;
    [[nodiscard]] Shape sizes(const Value &list, const QString &key, std::uint64_t least = 1) const;
    /// The build options, with each {name} replaced by its param.
    [[nodiscard]] QString options() const;

private:
    void resolve(const Value &param, QStringList &waiting);

    const Experiment &m_experiment;
    Params m_params;
    std::uint64_t m_seed = 0;
};

/// Applies `name=expression`, as --set does.
void setParam(Experiment &experiment, const QString &assignment);

} // namespace clatelier
