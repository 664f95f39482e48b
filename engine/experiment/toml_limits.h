// What toml++ does not guard against: keys so deep that they overflow the stack, and more values than fit the memory.
#pragma once

#include <QString>

namespace clatelier {

/// Throws a Failure that names the limit and the line.
void checkTomlLimits(QStringView text, const QString &path);

} // namespace clatelier
