// Sets of OpenCL drivers, good and bad, that a test registers in place of the system's.
#pragma once

#include "devices/discovery.h"
#include "support/environment.h"
#include "support/scratch.h"

namespace clatelier {

/// Begins with no driver and no simulator, and puts the environment back when it goes.
class DriverSetUp
{
public:
    DriverSetUp();

    /// A null `value` unsets the variable.
    void set(const char *variable, const QString &value) { m_environment.set(variable, value); }
    /// Writes an .icd file, and returns its path.
    QString add(const QString &fileName, const QString &library);
    void addPocl() { add(u"pocl.icd"_s, m_pocl); }
    /// Returns false if this computer has none.
    bool addSimulator();

    [[nodiscard]] const QString &pocl() const { return m_pocl; }
    [[nodiscard]] const QString &simulator() const { return m_simulator; }
    /// `fault` is "crashing", "hanging" or "empty".
    static QString faultyDriver(const char *fault);

private:
    Scratch m_vendors;
    ScopedEnvironment m_environment;
    QString m_pocl;
    QString m_simulator;
};

} // namespace clatelier
