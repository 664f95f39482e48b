// Our own help for the built-in functions, keywords and constants of OpenCL C.
#pragma once

#include "findings/text.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace clatelier {

struct Builtin
{
    const char *name = nullptr;
    /// One declaration a line, with `T` for "a scalar or a vector". Empty for a keyword or a constant.
    const char *signatures = nullptr;
    Text help;
};

/// Work-item, synchronisation, atomic, copy, vector and image functions, and printf.
std::vector<Builtin> kernelBuiltins();
/// Math, integer, common, geometric and relational functions.
std::vector<Builtin> mathBuiltins();
/// Keywords, types and constants.
std::vector<Builtin> languageBuiltins();

struct BuiltinHelp
{
    QStringList signatures;
    Text help;
};

/// Also knows the families that are spelled with a type: vload4, convert_int4_sat, as_float, float8.
std::optional<BuiltinHelp> builtinHelp(const QString &name);

/// Every name that builtinHelp() knows and that is worth offering as a completion, sorted.
const QStringList &builtinNames();

/// `char` to `double16`.
const QStringList &builtinTypeNames();

} // namespace clatelier
