// Proposes expressions for how much work a launch does.
#pragma once

#include "experiment/launch_guess.h"

namespace clatelier {

/// For `bytes`: each buffer of the launch once if the kernel may read it, and once if it may write it. Empty where
/// that cannot be told, as for a file whose shape is left out.
QString proposeBytes(const Experiment &experiment, const LaunchSpec &launch, const Signatures &kernels,
                     const std::vector<TypeLayout> &types = {});

/// The product of the global sizes, without their rounding up to whole groups.
QString countOfWorkItems(const LaunchSpec &launch);

} // namespace clatelier
