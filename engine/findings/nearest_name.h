// Finds what a mistyped name was meant to be.
#pragma once

#include "findings/text.h"

#include <QStringList>

namespace clatelier {

/// Insertions, deletions, replacements and swaps of neighbours, ignoring case.
qsizetype editDistance(const QString &first, const QString &second);

/// Empty only if `known` is.
QString nearestName(const QString &name, const QStringList &known);

/// Names the nearest of `known`, and lists them if they are few.
Text suggestName(const QString &name, const QStringList &known);

} // namespace clatelier
