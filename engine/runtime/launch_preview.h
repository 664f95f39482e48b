// Finds what would stop a launch, quickly enough to do so as the user types: nothing is filled, built or run.
#pragma once

#include "devices/device.h"
#include "experiment/experiment.h"
#include "source/source_service.h"

namespace clatelier {

/// `source` must be free of errors. With no `device`, its limits are not checked.
std::optional<Finding> previewLaunch(Experiment experiment, const CheckedSource &source, const Device *device);

} // namespace clatelier
