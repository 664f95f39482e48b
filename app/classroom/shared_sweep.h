// The lecturer's sweep or break-even chart as text. It travels as a recording does, and is shown as one.
#pragma once

#include <QString>

#include <optional>

namespace clatelier {

class Workbench;

/// Of the chart that is in sight; nothing if there is none, and empty if it has no points.
std::optional<QString> formatSweep(const Workbench &bench);
/// `folder` takes a file for the while. What cannot be read leaves the chart empty.
void showSweep(const QString &text, const Workbench &bench, const QString &folder);

} // namespace clatelier
