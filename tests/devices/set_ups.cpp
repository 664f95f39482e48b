#include "devices/set_ups.h"

#include "devices/drivers.h"

#include <gtest/gtest.h>

namespace clatelier {

DriverSetUp::DriverSetUp()
{
    for (const Driver &driver : registeredDrivers()) {
        if (driver.library.contains("pocl"_L1))
            m_pocl = driver.library;
        else if (driver.library.contains("oclgrind"_L1))
            m_simulator = driver.library;
    }
    EXPECT_FALSE(m_pocl.isEmpty()) << "These tests need PoCL.";
    set("OCL_ICD_VENDORS", m_vendors.path());
    set("OCL_ICD_FILENAMES", {});
    set("CLATELIER_SIMULATOR", u""_s);
}

QString DriverSetUp::add(const QString &fileName, const QString &library)
{
    return m_vendors.write(fileName, library.toUtf8() + '\n');
}

bool DriverSetUp::addSimulator()
{
    if (!m_simulator.isEmpty())
        set("CLATELIER_SIMULATOR", m_simulator);
    return !m_simulator.isEmpty();
}

QString DriverSetUp::faultyDriver(const char *fault)
{
    return u"%1/lib%2_driver.so"_s.arg(QString::fromUtf8(FAULTY_DRIVERS), QLatin1StringView(fault));
}

} // namespace clatelier
