#include "devices/discovery.h"

#include "devices/drivers.h"
#include "devices/packages.h"
#include "devices/remote_store.h"
#include "devices/simulator_advice.h"
#include "experiment/saving.h"
#include "system/disk_room.h"
#include "system/driver_cache.h"

#include <future>
#include <system_error>

namespace clatelier {

namespace {

struct Probed
{
    std::vector<Device> devices;
    std::optional<Finding> problem;
};

Probed faultOf(const Driver &driver, FindingKind kind, const char *id, const Text &title, const Text &hint,
               const QString &ownWords = {})
{
    Finding finding = badInput(id, title, hint).quoting(ownWords.trimmed()).asWarning();
    finding.kind = kind;
    if (driver.origin.endsWith(".icd"_L1))
        finding.place.file = driver.origin;
    if (!driver.library.isEmpty())
        finding.explanation = Text::tr("Its library is `%1`. Other drivers are not affected.").args(driver.library);
    return {.problem = finding};
}

Text repairAdvice(const Driver &driver)
{
    return driver.origin.endsWith(".icd"_L1)
               ? Text::tr("Install the driver again. If you no longer use it, delete `%1`.").args(driver.origin)
               : Text::tr("Install the driver again, or correct the path to its library.");
}

DeviceType typeOf(const Device &device)
{
    // Oclgrind claims to be of every type.
    if (device.platformName == "Oclgrind"_L1)
        return DeviceType::Simulator;
    const QStringList types = device.items("CL_DEVICE_TYPE");
    if (types.contains("CL_DEVICE_TYPE_GPU"_L1))
        return DeviceType::Gpu;
    if (types.contains("CL_DEVICE_TYPE_CPU"_L1))
        return DeviceType::Cpu;
    return types.contains("CL_DEVICE_TYPE_ACCELERATOR"_L1) ? DeviceType::Accelerator : DeviceType::Other;
}

Probed interpretReply(const Driver &driver, const ProbeReply &reply, const QString &errorOutput)
{
    if (!reply.loadError.empty()) {
        return faultOf(driver, FindingKind::BadInput, "driver-not-loaded",
                       Text::tr("The driver that `%1` names does not load.").args(driver.origin), repairAdvice(driver),
                       QString::fromStdString(reply.loadError));
    }
    if (reply.platforms.empty()) {
        return faultOf(
            driver, FindingKind::BadInput, "driver-no-platform",
            Text::tr("The driver that `%1` names offers no OpenCL platform.").args(driver.origin),
            Text::tr("Its hardware may be absent. After an update of a graphics driver, restart the computer."),
            errorOutput);
    }
    Probed probed{devicesIn(reply, driver.library)};
    if (probed.devices.empty()) {
        // PoCL offers none where it cannot make its cache.
        const std::string cache = driverCacheFolder();
        if (const std::error_code cause = whyNoRoomIn(cache);
            cause && driver.library.contains("pocl"_L1) && qEnvironmentVariableIsSet("POCL_CACHE_DIR")) {
            const Finding fault = noRoomIn(QString::fromStdString(cache), cause);
            return faultOf(driver, FindingKind::BadInput, "driver-no-device", fault.title, fault.hint, errorOutput);
        }
        return faultOf(driver, FindingKind::BadInput, "driver-no-device",
                       Text::tr("The driver that `%1` names finds no device.").args(driver.origin),
                       Text::tr("This does no harm if the computer has no hardware for it."), errorOutput);
    }
    return probed;
}

Probed askWorker(HelperProcess &worker, const Driver &driver, Duration timeLimit, const std::stop_token &stop)
{
    const auto errorOutput = [&worker] { return QString::fromStdString(worker.takeErrorOutput()); };
    try {
        const Patience patience = Patience::of(timeLimit, stop);
        worker.send(encodeWorkerRequest(ProbeRequest()), patience);
        const WorkerReply reply = decodeWorkerReply(worker.receive(patience));
        const auto *probeReply = std::get_if<ProbeReply>(&reply);
        return interpretReply(driver, probeReply != nullptr ? *probeReply : ProbeReply(), errorOutput());
    } catch (const ChannelError &error) {
        if (error.cause() == ChannelError::Cause::Stopped)
            throw Stopped();
        const std::string ending = worker.end();
        if (error.cause() == ChannelError::Cause::TimedOut) {
            return faultOf(driver, FindingKind::Timeout, "driver-hung",
                           Text::tr("The driver that `%1` names did not answer within %2.")
                               .args(driver.origin, Text::duration(timeLimit)),
                           repairAdvice(driver), errorOutput());
        }
        // A worker that the dynamic linker gave up on never came as far as the driver.
        if (error.cause() != ChannelError::Cause::Closed || ending == "exit status 127") {
            const QString said = errorOutput();
            throw Failure(
                badInput("worker-missing", {}).quoting(said.isEmpty() ? QString::fromUtf8(error.what()) : said));
        }
        return faultOf(driver, FindingKind::Crash, "driver-crashed",
                       Text::tr("The driver that `%1` names crashed (%2).").args(driver.origin, ending),
                       repairAdvice(driver), errorOutput());
    }
}

Probed workerFault(const Driver &driver, const QString &ownWords)
{
    return faultOf(driver, FindingKind::BadInput, "worker-missing",
                   Text::tr("The driver that `%1` names cannot be asked, because `clatelier-worker` does not start.")
                       .args(driver.origin),
                   Text::tr("Build or install Clatelier again, and keep its programs together in one folder."),
                   ownWords);
}

Probed probeDriver(const Driver &driver, Duration timeLimit, const std::stop_token &stop)
{
    if (driver.library.isEmpty()) {
        const Text title =
            driver.readError.isEmpty() ? Text::tr("`%1` names no driver library.") : Text::tr("`%1` cannot be read.");
        return faultOf(driver, FindingKind::BadInput, "driver-bad-icd", title.args(driver.origin), repairAdvice(driver),
                       driver.readError);
    }
    try {
        HelperProcess worker(workerCommandFor(driver.library));
        return askWorker(worker, driver, timeLimit, stop);
    } catch (const std::system_error &error) {
        return workerFault(driver, QString::fromLocal8Bit(error.what()));
    } catch (const Failure &failure) {
        return workerFault(driver, failure.finding().ownWords);
    }
}

/// One driver is often registered twice, by its path and by its bare name.
bool isSameDevice(const Device &first, const Device &second)
{
    return first.driver != second.driver && first.name == second.name &&
           first.indexInPlatform == second.indexInPlatform && first.platformName == second.platformName &&
           first.items("CL_PLATFORM_VERSION") == second.items("CL_PLATFORM_VERSION") &&
           first.items("CL_DRIVER_VERSION") == second.items("CL_DRIVER_VERSION");
}

bool isReal(const Device &device)
{
    return device.type != DeviceType::Simulator;
}

void addRemoteDevices(DeviceList &list)
{
    try {
        for (const Remote &remote : storedRemotes())
            std::ranges::move(devicesOf(remote), std::back_inserter(list.devices));
    } catch (const Failure &failure) {
        list.problems.push_back(failure.finding().asWarning());
    }
}

const Device *findDevice(const std::vector<Device> &devices, const QString &wish)
{
    const auto first = [&devices](const auto &matches) {
        const auto found = std::ranges::find_if(devices, matches);
        return found == devices.end() ? nullptr : &*found;
    };
    if (wish.isEmpty()) {
        const Device *pocl = first(
            [](const Device &device) { return device.isPocl() && device.type == DeviceType::Cpu && !device.remote; });
        // Nothing is sent to another machine unasked.
        return pocl != nullptr ? pocl : first([](const Device &device) { return isReal(device) && !device.remote; });
    }
    for (const DeviceType type : {DeviceType::Cpu, DeviceType::Gpu, DeviceType::Accelerator, DeviceType::Simulator}) {
        if (wish.compare(nameOf(type), Qt::CaseInsensitive) == 0)
            return first([type](const Device &device) { return device.type == type; });
    }
    bool isNumber = false;
    const int index = wish.toInt(&isNumber);
    if (isNumber) {
        const Device *listed = first([index](const Device &device) { return device.index == index; });
        // "4090" can be part of a name, but a "2" that happens to be in one is a wrong index.
        constexpr int smallestModelNumber = 100;
        if (listed != nullptr || index < smallestModelNumber)
            return listed;
    }
    if (const Device *exact = first([&wish](const Device &device) { return device.name == wish; }))
        return exact;
    if (const Device *distant = first([&wish](const Device &device) {
            return device.remote && device.remote->name == wish && device.type == DeviceType::Gpu;
        }))
        return distant;
    if (const Device *distant =
            first([&wish](const Device &device) { return device.remote && device.remote->name == wish; }))
        return distant;
    const auto holdsWish = [&wish](const QString &name) { return name.contains(wish, Qt::CaseInsensitive); };
    if (const Device *named = first([&](const Device &device) { return holdsWish(device.name); }))
        return named;
    return first([&](const Device &device) {
        return holdsWish(device.platformName) || (wish.compare("pocl"_L1, Qt::CaseInsensitive) == 0 && device.isPocl());
    });
}

Finding noDevice(const DeviceList &list, const QString &wish)
{
    Finding finding = badInput("no-device", wish.isEmpty() ? Text::tr("This computer has no working OpenCL device.")
                                                           : Text::tr("No device matches `%1`.").args(wish));
    std::vector<Text> devices;
    devices.reserve(list.devices.size());
    for (const Device &device : list.devices)
        devices.push_back(
            Text::verbatim(u"`%1` %2 (%3)"_s.arg(QString::number(device.index), device.name, nameOf(device.type))));
    std::vector<Text> facts;
    if (!devices.empty())
        facts.push_back(Text::tr("The devices are: %1.").args(Text::joined(devices, u"; "_s)));
    for (const Finding &problem : list.problems)
        facts.push_back(problem.title);
    finding.explanation = Text::joined(facts, u" "_s);

    if (wish.compare("sim"_L1, Qt::CaseInsensitive) == 0) {
        finding.hint = adviceOnSimulator();
    } else if (std::ranges::any_of(list.devices, isReal)) {
        finding.hint = Text::tr("Choose one by its number, its type or a part of its name. If one is missing, "
                                "`clatelier-cli doctor` says what to install.");
    } else {
        const QString command = installCommand(distributionOf(), {Package::Pocl});
        finding.hint = Text::joined(
            {command.isEmpty() ? Text::tr("Install PoCL, which runs kernels on the processor.")
                               : Text::tr("Install PoCL, which runs kernels on the processor: `%1`.").args(command),
             list.devices.empty() ? Text()
                                  : Text::tr("Until then, the device `sim` runs small launches in the simulator.")},
            u" "_s);
    }
    return finding;
}

} // namespace

std::vector<Device> devicesIn(const ProbeReply &reply, const QString &driver)
{
    std::vector<Device> devices;
    for (const PlatformDescription &platform : reply.platforms) {
        std::uint32_t index = 0;
        for (const DeviceDescription &description : platform.devices) {
            Device device{.driver = driver,
                          .indexInPlatform = index++,
                          .platformProperties = platform.properties,
                          .description = description};
            device.name = device.items("CL_DEVICE_NAME").value(0);
            device.platformName = device.items("CL_PLATFORM_NAME").value(0);
            device.type = typeOf(device);
            devices.push_back(std::move(device));
        }
    }
    return devices;
}

std::optional<Device> discoverSimulator(const std::stop_token &stop)
{
    for (const Driver &driver : registeredDrivers()) {
        if (!driver.library.contains("oclgrind"_L1) && driver.origin != "CLATELIER_SIMULATOR"_L1)
            continue;
        for (const Device &device : probeDriver(driver, std::chrono::seconds(20), stop).devices) {
            if (!isReal(device))
                return device;
        }
    }
    return std::nullopt;
}

DeviceList discoverDevices(const std::stop_token &stop, Duration timeLimit)
{
    std::vector<std::future<Probed>> probes;
    for (const Driver &driver : registeredDrivers())
        probes.push_back(std::async(std::launch::async, probeDriver, driver, timeLimit, stop));

    DeviceList list;
    for (std::future<Probed> &probe : probes) {
        Probed probed = probe.get();
        if (probed.problem)
            list.problems.push_back(*probed.problem);
        for (Device &device : probed.devices) {
            if (std::ranges::none_of(list.devices, std::bind_front(isSameDevice, std::cref(device))))
                list.devices.push_back(std::move(device));
        }
    }
    if (stop.stop_requested())
        throw Stopped();
    addRemoteDevices(list);
    std::ranges::stable_partition(list.devices, isReal);
    int index = 0;
    for (Device &device : list.devices)
        device.index = index++;
    return list;
}

bool isHarmless(const Finding &problem)
{
    return problem.id == "driver-no-device"_L1;
}

const Device &chooseDevice(const DeviceList &list, const QString &wish)
{
    const Device *device = findDevice(list.devices, wish.trimmed());
    if (device == nullptr)
        throw Failure(noDevice(list, wish.trimmed()));
    return *device;
}

} // namespace clatelier
