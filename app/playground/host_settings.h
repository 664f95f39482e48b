// What the user may set for the run of a host program, as typed.
#pragma once

#include "host/host_order.h"

namespace clatelier {

struct HostSettings
{
    /// These three are words as in a shell, in which double quotes hold blanks together.
    QString arguments;
    QString compilerOptions;
    QString environment;
    QString input;

    bool operator==(const HostSettings &) const = default;

    /// Throws a Failure for a word of `environment` that sets nothing.
    void applyTo(HostOrder &order) const;

    /// For autosave. Text that snapshot() did not write gives empty settings.
    [[nodiscard]] QString snapshot() const;
    static HostSettings fromSnapshot(const QString &snapshot);

    /// They are kept among the user's settings, under the program's path.
    void storeFor(const QString &path) const;
    static HostSettings storedFor(const QString &path);
};

} // namespace clatelier
