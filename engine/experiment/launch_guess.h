// Guesses how to launch a kernel from its signature, and keeps a launch in step with edits to that signature.
#pragma once

#include "experiment/experiment.h"
#include "protocol/source_messages.h"

namespace clatelier {

using Signatures = std::vector<KernelSignature>;

/// Null if there is none of that name.
const KernelSignature *findKernel(const Signatures &kernels, const QString &name);
QStringList kernelNames(const Signatures &kernels);

/// One launch of `kernel`, with a buffer or a param for each of its parameters; for null, no launch.
Experiment guessExperiment(const QString &sourcePath, const KernelSignature *kernel);

/// Whether an integer of this name says how large the data is.
bool soundsLikeASize(const QString &name);
/// 0, 1 or 2 for a name such as `width`, `rows` or `nz`.
std::optional<std::size_t> axisNamedBy(const QString &name);

/// Adds a guessed buffer, param or argument for each parameter that launch number `index` does not yet give.
void completeLaunch(Experiment &experiment, std::size_t index, const KernelSignature &kernel);

/// Follows an edit of the source from `before` to `after`: kernels and parameters that were renamed, added, removed or
/// given another type. What a person has set stays.
Experiment followKernels(Experiment experiment, const Signatures &before, const Signatures &after);

} // namespace clatelier
