// Suggests what is worth varying in an experiment, and over which values.
#pragma once

#include "speed/sweep_axis.h"

namespace clatelier {

/// Whether the axis sets how much data there is, so that its points are different tasks and not rivals.
bool isSizeAxis(const Experiment &experiment, const SweepAxis &axis);
/// The names of those that do.
QStringList sizeAxesOf(const Experiment &experiment, const std::vector<SweepAxis> &axes);

/// An axis for each param, for the local size, and for each macro that the options or an `#ifndef` of `source` give a
/// number. Sizes come first, then what sets the groups. Empty for an experiment whose sizes cannot be worked out.
std::vector<SweepAxis> proposeAxes(const Experiment &experiment, const QString &source = {});

} // namespace clatelier
