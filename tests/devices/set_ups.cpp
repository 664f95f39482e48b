#include "devices/set_ups.h"

#include "devices/drivers.h"

#include <gtest/gtest.h>

namespace clatelier {

namespace {

void putVariable(const char *variable, const QString &value)
{
    if (value.isNull())
        qunsetenv(variable);
    else
        qputenv(variable, value.toUtf8());
}

} // namespace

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

DriverSetUp::~DriverSetUp()
{
    for (const auto &[variable, value] : m_before)
        putVariable(variable.constData(), value);
}

void DriverSetUp::set(const char *variable, const QString &value)
{
    m_before.try_emplace(variable, qEnvironmentVariable(variable));
    putVariable(variable, value);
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
