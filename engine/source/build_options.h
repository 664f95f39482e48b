// Sorts a line of build options by who acts on each.
#pragma once

#include <QStringList>

namespace clatelier {

struct BuildOptions
{
    /// A #define or an #undef for each -D and -U, in order.
    QStringList macroLines;
    /// As written after -I.
    QStringList includeFolders;
    QStringList forDevice;
};

/// Quotes keep a value with spaces together. Throws a Failure for an option that cannot be used.
BuildOptions parseBuildOptions(const QString &line);

} // namespace clatelier
