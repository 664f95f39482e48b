#include "devices/drivers.h"

#include "findings/text.h"
#include "system/carried.h"
#include "system/machine.h"

#include <QDir>
#include <QSet>

namespace clatelier {

namespace {

Driver readIcdFile(const QString &path)
{
    constexpr qint64 longestPath = 4096;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {.origin = path, .readError = file.errorString()};
    return {.library = QFile::decodeName(file.readLine(longestPath).trimmed()), .origin = path};
}

std::vector<Driver> vendorDrivers()
{
    const QString usualFolder = qEnvironmentVariable("OPENCL_VENDOR_PATH");
    const QDir vendors(usualFolder.isEmpty() ? u"/etc/OpenCL/vendors"_s : usualFolder);
    const QString chosen = qEnvironmentVariable("OCL_ICD_VENDORS");
    if (!chosen.isEmpty() && !QFileInfo(chosen).isDir()) {
        if (!chosen.endsWith(".icd"_L1))
            return {{.library = chosen, .origin = u"OCL_ICD_VENDORS"_s}};
        return {readIcdFile(!chosen.contains(u'/') && vendors.exists(chosen) ? vendors.filePath(chosen) : chosen)};
    }
    const QDir folder = chosen.isEmpty() ? vendors : QDir(chosen);
    std::vector<Driver> drivers;
    // System takes in links that lead nowhere, which an uninstalled driver leaves behind.
    for (const QString &name : folder.entryList({u"*.icd"_s}, QDir::Files | QDir::System, QDir::Name))
        drivers.push_back(readIcdFile(folder.filePath(name)));
    return drivers;
}

std::optional<Driver> simulatorDriver()
{
    if (qEnvironmentVariableIsSet("CLATELIER_SIMULATOR")) {
        const QString library = qEnvironmentVariable("CLATELIER_SIMULATOR");
        if (library.isEmpty())
            return std::nullopt;
        return Driver{.library = library, .origin = u"CLATELIER_SIMULATOR"_s};
    }
    if (const std::string library = carriedPath(Carried::Simulator); !library.empty())
        return Driver{.library = QFile::decodeName(library.c_str()), .origin = u"Oclgrind"_s};
#ifdef CLATELIER_OCLGRIND_ICD
    if (const QString library = QString::fromUtf8(CLATELIER_OCLGRIND_ICD); QFileInfo::exists(library))
        return Driver{.library = library, .origin = u"Oclgrind"_s};
#endif
    return std::nullopt;
}

QString identityOf(const Driver &driver)
{
    if (driver.library.isEmpty())
        return driver.origin;
    const QString path = driver.library.contains(u'/') ? QFileInfo(driver.library).canonicalFilePath() : QString();
    return path.isEmpty() ? driver.library : path;
}

} // namespace

std::vector<Driver> registeredDrivers()
{
    std::vector<Driver> drivers;
    QSet<QString> seen;
    const auto add = [&](const Driver &driver) {
        if (const QString identity = identityOf(driver); !seen.contains(identity)) {
            seen.insert(identity);
            drivers.push_back(driver);
        }
    };
    const QString named = qEnvironmentVariable("OCL_ICD_FILENAMES");
    for (const QString &library : named.split(QDir::listSeparator(), Qt::SkipEmptyParts))
        add({.library = library, .origin = u"OCL_ICD_FILENAMES"_s});
    // Before the system's, which may lack its linker.
    if (const std::string library = carriedPath(Carried::Pocl); !library.empty())
        add({.library = QFile::decodeName(library.c_str()), .origin = u"PoCL"_s});
    std::ranges::for_each(vendorDrivers(), add);
    if (const std::optional<Driver> simulator = simulatorDriver())
        add(*simulator);
    return drivers;
}

HelperCommand workerCommandFor(const QString &library)
{
    return {{helperPath("clatelier-worker"), "--driver", QFile::encodeName(library).toStdString(), "--share-memory"}};
}

SandboxGrant sandboxGrantFor(const Device &device)
{
    SandboxGrant grant{.hasGraphicsCards = device.type != DeviceType::Cpu && device.type != DeviceType::Simulator};
    if (device.driver.startsWith(u'/'))
        grant.readable.push_back(QFile::encodeName(QFileInfo(device.driver).path()).toStdString());
    return grant;
}

} // namespace clatelier
