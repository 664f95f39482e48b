// The OpenCL drivers that are registered on this computer, and the worker that loads one of them.
#pragma once

#include "devices/device.h"
#include "system/helper_process.h"
#include "system/sandbox.h"

#include <QString>

namespace clatelier {

struct Driver
{
    /// A path, or a name for the dynamic linker. Empty if its .icd file names none.
    QString library;
    /// The .icd file or the environment variable that names it.
    QString origin;
    /// Why its .icd file cannot be read.
    QString readError;
};

/// Where the ICD loaders look, in their order, and then the simulator. No library comes twice.
std::vector<Driver> registeredDrivers();

/// Starts a clatelier-worker on this computer that sees `library` alone.
HelperCommand workerCommandFor(const QString &library);

/// What a program in a sandbox needs in order to use `device`.
SandboxGrant sandboxGrantFor(const Device &device);

} // namespace clatelier
