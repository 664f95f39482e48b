// One thing that a sweep varies: a param, the local size, or a macro.
#pragma once

#include "experiment/params.h"

namespace clatelier {

struct SweepAxis
{
    enum class Kind : std::uint8_t {
        Param,
        LocalSize,
        /// A `-D` value that no param gives yet. It gets a param of its own name.
        Macro,
    };

    Kind kind = Kind::Param;
    QString name;
    /// Expressions for a param. For the local size such as "64", "8x8", or "auto" for the driver's choice.
    QStringList values;

    bool operator==(const SweepAxis &) const = default;
};

/// Reads `name=value,value,…`, as --vary does. `local` is the local size, unless `experiment` has such a param, and
/// `-DNAME` a macro. Throws a Failure.
SweepAxis parseSweepAxis(const QString &text, const Experiment &experiment);

/// Nothing for a value that is not a number by itself, such as "8x8" or "2 * tile".
std::optional<double> numberOf(const QString &value);

/// Empty for "auto". Throws a Failure.
Shape parseLocalSize(const QString &text);

/// A local size goes to the launches that have as many dimensions, and `global` stays. Throws a Failure.
void applySweepValue(Experiment &experiment, const SweepAxis &axis, const QString &value);

/// A value of each axis, the last running fastest.
std::vector<QStringList> combinationsOf(const std::vector<SweepAxis> &axes);

/// With a value for each axis. Throws a Failure.
Experiment withSweepValues(Experiment experiment, const std::vector<SweepAxis> &axes, const QStringList &values);

} // namespace clatelier
