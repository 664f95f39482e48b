#include "devices/doctor.h"

#include "devices/graphics_cards.h"
#include "devices/host_tools.h"
#include "devices/trial_run.h"
#include "experiment/saving.h"
#include "system/disk_room.h"
#include "system/machine.h"
#include "system/sandbox.h"
#include "system/scratch_folder.h"

#include <QFileInfo>

#include <future>

namespace clatelier {

namespace {

constexpr auto deviceWorks = "device-works"_L1;

/// Where a driver says much, the cause comes last.
Text lastLinesOf(const QString &words)
{
    constexpr qsizetype mostLines = 6;
    const QStringList lines = words.trimmed().split(u'\n');
    return Text::verbatim(lines.last(std::min(mostLines, lines.size())).join(u'\n'));
}

DoctorCheck checkHelpers()
{
    QStringList missing;
    for (const char *name :
         {"clatelier-worker", "clatelier-source", "clatelier-port", "clatelier-sandbox", "libclatelier-layer.so"}) {
        const QString path = QString::fromStdString(helperPath(name));
        if (const QFileInfo file(path); file.suffix() == "so"_L1 ? !file.isFile() : !file.isExecutable())
            missing.append(u"`%1`"_s.arg(path));
    }
    if (missing.isEmpty())
        return {"helpers"_L1, DoctorCheck::State::Fine, Text::tr("Clatelier's helper programs are in place.")};
    return {"helpers"_L1, DoctorCheck::State::Problem, Text::tr("A part of Clatelier is missing."),
            Text::tr("Not found: %1. Build or install Clatelier again, and keep its programs together in one folder.")
                .args(missing.join(", "_L1))};
}

std::optional<Package> packageOfDriver(const QString &icdFile)
{
    const QString name = QFileInfo(icdFile).baseName().toLower();
    if (name == "pocl"_L1)
        return Package::Pocl;
    if (name == "nvidia"_L1)
        return Package::NvidiaDriver;
    return name == "intel"_L1 ? std::optional(Package::IntelDriver) : std::nullopt;
}

DoctorCheck checkBrokenDriver(const Finding &problem, Distribution distribution)
{
    DoctorCheck check{problem.id, isHarmless(problem) ? DoctorCheck::State::Note : DoctorCheck::State::Problem,
                      problem.title,
                      Text::joined({problem.explanation, lastLinesOf(problem.ownWords), problem.hint}, u"\n"_s)};
    const std::optional<Package> package = packageOfDriver(problem.place.file);
    if (package && !isHarmless(problem) && problem.id != "worker-missing"_L1)
        check.command = reinstallCommand(distribution, *package);
    if (isHarmless(problem) && problem.place.file.endsWith("rusticl.icd"_L1)) {
        check.detail = Text::tr("Mesa's Rusticl offers a graphics card only when it is switched on. Set this variable "
                                "in the shell from which you start Clatelier.");
        check.command = u"export RUSTICL_ENABLE=radeonsi,iris"_s;
    }
    return check;
}

void checkDrivers(std::vector<DoctorCheck> &checks, const DeviceList &list, Distribution distribution)
{
    if (std::ranges::all_of(list.devices, [](const Device &device) { return device.type == DeviceType::Simulator; })) {
        checks.push_back({"no-driver"_L1, DoctorCheck::State::Problem, Text::tr("No OpenCL driver offers a device."),
                          Text::tr("Install PoCL. It runs kernels on the processor, so you need no graphics card."),
                          installCommand(distribution, {Package::Pocl})});
    }
    for (const Finding &problem : list.problems)
        checks.push_back(checkBrokenDriver(problem, distribution));
    for (const Device &device : list.devices) {
        if (device.indexInPlatform == 0 && device.type != DeviceType::Simulator) {
            checks.push_back(
                {"driver-works"_L1, DoctorCheck::State::Fine,
                 Text::tr("The driver of %1 loads.").args(device.platformName),
                 Text::tr("Version %1, from `%2`.").args(device.items("CL_DRIVER_VERSION").value(0), device.driver)});
        }
    }
}

DoctorCheck checkDevice(const Device &device, Distribution distribution, const std::stop_token &stop)
{
    const std::optional<TrialFault> fault = runTrialKernel(device, stop);
    if (!fault && device.type == DeviceType::Simulator)
        return {"simulator-works"_L1, DoctorCheck::State::Fine,
                Text::tr("The simulator builds and runs a test kernel.")};
    if (!fault) {
        return {deviceWorks, DoctorCheck::State::Fine,
                Text::tr("Device %1, %2, builds and runs a test kernel.").args(device.index, device.name)};
    }
    DoctorCheck check{"device-fails"_L1, DoctorCheck::State::Problem,
                      Text::tr("Device %1, %2, fails a test kernel.").args(device.index, device.name)};
    Text advice = Text::tr("Install its driver again, and restart the computer.");
    if (device.isPocl() && fault->ownWords.contains("link"_L1, Qt::CaseInsensitive)) {
        check.id = "device-needs-linker"_L1;
        advice =
            Text::tr("PoCL needs the system's linker, and the C library's development files, for each new kernel.");
        check.command = installCommand(distribution, {Package::Linker});
    } else if (device.isPocl()) {
        advice = Text::tr("Install PoCL again, and check any environment variables whose names begin with `POCL_`.");
        check.command = reinstallCommand(distribution, Package::Pocl);
    }
    check.detail = Text::joined({fault->cause, lastLinesOf(fault->ownWords), advice}, u"\n"_s);
    return check;
}

DoctorCheck absentRecorder(Distribution distribution)
{
    return {"no-recorder"_L1, DoctorCheck::State::Note, Text::tr("Kernels cannot be traced."),
            Text::tr("Clatelier was built without its plugin for the simulator. Install the headers of Oclgrind and of "
                     "its LLVM, and build Clatelier again."),
            installCommand(distribution, {Package::Simulator})};
}

DoctorCheck absentSimulator(Distribution distribution)
{
    return {"no-simulator"_L1, DoctorCheck::State::Note, Text::tr("There is no simulator."),
            Text::tr("Kernels run without it, but the device `sim` needs Oclgrind. Install it and build Clatelier "
                     "again, or use Clatelier's self-contained archive, which carries it."),
            installCommand(distribution, {Package::Simulator})};
}

/// Without room there, drivers and compilers fail as though they were broken.
void checkRoom(std::vector<DoctorCheck> &checks)
{
    const std::string folder = systemTemporaryFolder();
    if (const std::error_code cause = whyNoRoomIn(folder)) {
        const Finding fault = noRoomIn(QString::fromStdString(folder), cause);
        checks.push_back({fault.id, DoctorCheck::State::Problem, fault.title,
                          Text::joined({Text::verbatim(fault.ownWords), fault.hint}, u"\n"_s)});
    }
}

DoctorCheck checkSandbox(Distribution distribution)
{
    const QString why = QString::fromStdString(whySandboxFails());
    if (why.isEmpty())
        return {"sandbox-works"_L1, DoctorCheck::State::Fine, Text::tr("Code from other people runs in a sandbox.")};
    return {"no-sandbox"_L1, DoctorCheck::State::Note, Text::tr("There is no sandbox for code from other people."),
            lastLinesOf(why), installCommand(distribution, {Package::Bubblewrap})};
}

} // namespace

std::vector<DoctorCheck> diagnoseSetUp(const DeviceList &all, const std::stop_token &stop)
{
    // To try another machine could mean waiting in its queue.
    DeviceList list = all;
    std::erase_if(list.devices, [](const Device &device) { return device.remote != nullptr; });
    const Distribution distribution = distributionOf();
    std::vector<std::future<DoctorCheck>> trials;
    trials.reserve(list.devices.size());
    for (const Device &device : list.devices)
        trials.push_back(std::async(std::launch::async, checkDevice, std::cref(device), distribution, stop));
    const std::vector<DoctorCheck> hosts = checkHostTools(distribution, stop);

    std::vector<DoctorCheck> checks = {checkHelpers()};
    checkRoom(checks);
    checkDrivers(checks, list, distribution);
    for (std::future<DoctorCheck> &trial : trials)
        checks.push_back(trial.get());
    if (std::ranges::count(list.devices, DeviceType::Simulator, &Device::type) == 0)
        checks.push_back(absentSimulator(distribution));
    else if (!QFileInfo::exists(QString::fromStdString(helperPath("libclatelier-recorder.so"))))
        checks.push_back(absentRecorder(distribution));
    for (const GraphicsCard &card : graphicsCards())
        checks.push_back(checkGraphicsCard(card, list, distribution));
    checks.push_back(checkSandbox(distribution));
    checks.insert(checks.end(), hosts.begin(), hosts.end());
    return checks;
}

bool canRunKernels(const std::vector<DoctorCheck> &checks)
{
    return std::ranges::count(checks, deviceWorks, &DoctorCheck::id) > 0;
}

} // namespace clatelier
