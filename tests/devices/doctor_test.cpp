#include "devices/graphics_cards.h"
#include "devices/host_tools.h"
#include "devices/set_ups.h"
#include "devices/simulator_advice.h"
#include "support/findings.h"

#include <QCoreApplication>
#include <QFile>

#include <unistd.h>

namespace clatelier {

namespace {

using State = DoctorCheck::State;
using testing::HasSubstr;

DoctorCheck checkCalled(const std::vector<DoctorCheck> &checks, const char *id)
{
    const auto found = std::ranges::find(checks, QLatin1StringView(id), &DoctorCheck::id);
    if (found != checks.end())
        return *found;
    for (const DoctorCheck &check : checks)
        ADD_FAILURE() << "Wanted " << id << ", found " << check.id.data() << ": "
                      << check.detail.toString().toStdString();
    return {};
}

std::string detailOf(const DoctorCheck &check)
{
    return check.detail.toString().toStdString();
}

void writeScript(const Scratch &folder, const QString &name, const QByteArray &body)
{
    QFile::setPermissions(folder.write(name, "#!/bin/sh\n" + body + '\n'), QFile::ReadOwner | QFile::ExeOwner);
}

TEST(Doctor, PassesAWorkingSetUp)
{
    DriverSetUp setUp;
    setUp.addPocl();
    const bool hasSimulator = setUp.addSimulator();
    const std::vector<DoctorCheck> checks = diagnoseSetUp(discoverDevices());
    EXPECT_TRUE(canRunKernels(checks));
    for (const char *id : {"driver-works", "device-works", "host-c", "host-cpp"})
        EXPECT_EQ(checkCalled(checks, id).state, State::Fine) << id;
    EXPECT_EQ(checkCalled(checks, hasSimulator ? "simulator-works" : "no-simulator").state,
              hasSimulator ? State::Fine : State::Note);
}

TEST(Doctor, LooksForTheHelperPrograms)
{
    const DoctorCheck check = checkCalled(diagnoseSetUp({}), "helpers");
    // Building these tests alone does not build them all.
    bool areAllBuilt = true;
    for (const QString &name : {u"clatelier-worker"_s, u"clatelier-source"_s, u"clatelier-port"_s,
                                u"clatelier-sandbox"_s, u"libclatelier-layer.so"_s}) {
        const bool isBuilt = QFile::exists(QCoreApplication::applicationDirPath() + u'/' + name);
        EXPECT_EQ(check.detail.toString().contains(name + u'`'), !isBuilt) << name.toStdString();
        areAllBuilt = areAllBuilt && isBuilt;
    }
    EXPECT_EQ(check.state, areAllBuilt ? State::Fine : State::Problem);
}

TEST(Doctor, WithNoDriverSaysToInstallPocl)
{
    DriverSetUp setUp;
    const std::vector<DoctorCheck> checks = diagnoseSetUp(discoverDevices());
    EXPECT_FALSE(canRunKernels(checks));
    EXPECT_EQ(checkCalled(checks, "no-driver").state, State::Problem);
    EXPECT_EQ(checkCalled(checks, "no-driver").command, installCommand(distributionOf(), {Package::Pocl}));
    EXPECT_EQ(checkCalled(checks, "no-simulator").state, State::Note);
    setUp.addSimulator();
    EXPECT_FALSE(canRunKernels(diagnoseSetUp(discoverDevices())));
}

TEST(Doctor, NamesABrokenDriverBesideOneThatWorks)
{
    DriverSetUp setUp;
    setUp.addPocl();
    setUp.add(u"intel.icd"_s, u"libabsent-driver.so"_s);
    const std::vector<DoctorCheck> checks = diagnoseSetUp(discoverDevices());
    EXPECT_TRUE(canRunKernels(checks));
    const DoctorCheck broken = checkCalled(checks, "driver-not-loaded");
    EXPECT_EQ(broken.state, State::Problem);
    EXPECT_THAT(detailOf(broken), HasSubstr("cannot open shared object file"));
    EXPECT_EQ(broken.command, reinstallCommand(distributionOf(), Package::IntelDriver));
}

TEST(Doctor, FindsThatPoclCannotLink)
{
    DriverSetUp setUp;
    setUp.addPocl();
    const Scratch tools;
    writeScript(tools, u"ld"_s, "echo 'ld: cannot find -lgcc' >&2; exit 1");
    setUp.set("COMPILER_PATH", tools.path());
    const std::vector<DoctorCheck> checks = diagnoseSetUp(discoverDevices());
    EXPECT_FALSE(canRunKernels(checks));
    const DoctorCheck check = checkCalled(checks, "device-needs-linker");
    EXPECT_THAT(detailOf(check), HasSubstr("cannot find -lgcc"));
    EXPECT_EQ(check.command, installCommand(distributionOf(), {Package::Linker}));
}

TEST(Doctor, FindsADeviceThatCannotBuildOrAnswersWrongly)
{
    DriverSetUp setUp;
    setUp.addPocl();
    const DeviceList list = discoverDevices();
    setUp.set("POCL_EXTRA_BUILD_FLAGS", u"-Ditem=1"_s);
    EXPECT_THAT(detailOf(checkCalled(diagnoseSetUp(list), "device-fails")), HasSubstr("does not build"));
    setUp.set("POCL_EXTRA_BUILD_FLAGS", u"-Dget_global_id=get_num_groups"_s);
    EXPECT_THAT(detailOf(checkCalled(diagnoseSetUp(list), "device-fails")), HasSubstr("answer is wrong"));
}

TEST(Doctor, OnceStoppedDoesNotWaitForAHangingDriver)
{
    std::stop_source source;
    source.request_stop();
    const DeviceList list{{{.driver = DriverSetUp::faultyDriver("hanging")}}};
    EXPECT_THROW(diagnoseSetUp(list, source.get_token()), Stopped);
}

TEST(HostTools, WithNoneAtAllEachLanguageGetsItsPackages)
{
    DriverSetUp setUp;
    const Scratch empty;
    setUp.set("PATH", empty.path());
    setUp.set("CC", {});
    setUp.set("CXX", {});
    const std::vector<DoctorCheck> checks = checkHostTools(Distribution::Debian, {});
    EXPECT_EQ(std::ranges::count(checks, State::Note, &DoctorCheck::state), 3);
    EXPECT_EQ(checkCalled(checks, "host-c").command,
              u"sudo apt install gcc libc6-dev opencl-c-headers ocl-icd-opencl-dev"_s);
    EXPECT_EQ(checkCalled(checks, "host-cpp").command,
              u"sudo apt install g++ opencl-clhpp-headers ocl-icd-opencl-dev"_s);
    EXPECT_EQ(checkCalled(checks, "host-python").command, u"sudo apt install python3 python3-pyopencl python3-numpy"_s);
}

TEST(HostTools, NamesOnlyWhatIsMissing)
{
    DriverSetUp setUp;
    const Scratch tools;
    writeScript(tools, u"python3"_s, "echo /home/me/venv; test \"$2\" != 'import pyopencl'");
    setUp.set("PATH", tools.path() + u':' + qEnvironmentVariable("PATH"));
    setUp.set("CXX", u"c++ -nostdinc"_s);
    EXPECT_EQ(checkCalled(checkHostTools(Distribution::Arch, {}), "host-python").state, State::Fine)
        << "A Python further down the PATH has it.";
    setUp.set("PYTHON", u"python3"_s);
    const std::vector<DoctorCheck> checks = checkHostTools(Distribution::Arch, {});
    EXPECT_EQ(checkCalled(checks, "host-cpp").command, u"sudo pacman -S --needed opencl-clhpp"_s);
    EXPECT_THAT(detailOf(checkCalled(checks, "host-cpp")), HasSubstr("`CL/opencl.hpp`."));
    EXPECT_EQ(checkCalled(checks, "host-python").command, u"python3 -m pip install pyopencl"_s);
}

TEST(Packages, FollowTheDistribution)
{
    const std::initializer_list<std::pair<const char *, const char *>> systems = {
        {"ID=debian\n", "sudo apt install pocl-opencl-icd"},
        {"ID_LIKE=\"ubuntu debian\"\nID=linuxmint\n", "sudo apt install pocl-opencl-icd"},
        {"VERSION_ID=40\nID=fedora\n", "sudo dnf install pocl"},
        {"ID=manjaro\nID_LIKE=arch\n", "sudo pacman -S --needed pocl"},
        {"ID=\"opensuse-tumbleweed\"\n", "sudo zypper install pocl"},
        {"ID=gentoo\n", ""}};
    for (const auto &[release, command] : systems) {
        const Scratch root;
        root.write(u"etc/os-release"_s, release);
        EXPECT_EQ(installCommand(distributionOf(root.path()), {Package::Pocl}).toStdString(), command) << release;
    }
    EXPECT_EQ(installCommand(Distribution::Ubuntu, {Package::NvidiaDriver}), u"sudo ubuntu-drivers install"_s);
    EXPECT_EQ(installCommand(Distribution::Arch, {Package::Simulator}), QString());
    for (const auto &[release, hasOclgrind] :
         {std::pair("VERSION_ID=\"12\"\n", true), std::pair("VERSION_ID=\"13\"\n", false)}) {
        const Scratch root;
        root.write(u"etc/os-release"_s, release);
        EXPECT_EQ(installCommand(Distribution::Debian, {Package::Simulator}, root.path()).contains("oclgrind"_L1),
                  hasOclgrind)
            << release;
    }
}

TEST(Packages, WhereTheSimulatorHasNoneTheArchiveIsAdvisedFirst)
{
    const auto adviceOn = [](const char *release) {
        const Scratch root;
        root.write(u"etc/os-release"_s, release);
        return adviceOnSimulator(root.path()).toString().toStdString();
    };
    EXPECT_THAT(adviceOn("ID=debian\nVERSION_ID=13\n"), testing::StartsWith("Use Clatelier's self-contained archive"));
    EXPECT_THAT(adviceOn("ID=debian\nVERSION_ID=12\n"),
                testing::ContainsRegex("sudo apt install oclgrind.*self-contained archive"));
}

TEST(GraphicsCards, AreReadFromSysfs)
{
    const Scratch root;
    const auto plugIn = [&root](const QString &address, const char *vendor, const char *kind) {
        root.write(u"sys/bus/pci/devices/%1/vendor"_s.arg(address), vendor);
        root.write(u"sys/bus/pci/devices/%1/class"_s.arg(address), kind);
    };
    plugIn(u"0000:00:1f.6"_s, "0x8086\n", "0x020000\n");
    plugIn(u"0000:01:00.0"_s, "0x10de\n", "0x030200\n");
    plugIn(u"0000:02:00.0"_s, "0x1002\n", "0x030000\n");
    plugIn(u"0000:03:00.0"_s, "0x1234\n", "0x030000\n");
    QFile::link(u"../../drivers/nouveau"_s, root.path(u"sys/bus/pci/devices/0000:01:00.0/driver"_s));
    root.write(u"sys/bus/pci/devices/0000:02:00.0/drm/renderD128/dev"_s, "226:128\n");
    QFile::setPermissions(root.write(u"dev/dri/renderD128"_s, {}), QFile::ReadOwner);

    const std::vector<GraphicsCard> cards = graphicsCards(root.path());
    ASSERT_EQ(cards.size(), 2U);
    EXPECT_EQ(cards[0].kernelDriver, u"nouveau"_s);
    EXPECT_EQ(cards[0].deniedNode, QString());
    EXPECT_EQ(cards[1].vendorId, 0x1002U);
    // Nothing is denied to root.
    EXPECT_EQ(cards[1].deniedNode, ::geteuid() == 0 ? QString() : u"/dev/dri/renderD128"_s);
}

TEST(GraphicsCards, EachFaultHasItsCure)
{
    GraphicsCard card{u"0000:01:00.0"_s, 0x10DE, u"nouveau"_s};
    DoctorCheck check = checkGraphicsCard(card, {}, Distribution::Debian);
    EXPECT_STREQ(check.id.data(), "gpu-no-driver");
    EXPECT_EQ(check.command, u"sudo apt install nvidia-driver nvidia-opencl-icd"_s);
    EXPECT_THAT(detailOf(check), testing::AllOf(HasSubstr("nouveau"), HasSubstr("non-free")));

    card.deniedNode = u"/dev/nvidiactl"_s;
    card.nodeGroup = u"video"_s;
    check = checkGraphicsCard(card, {}, Distribution::Debian);
    EXPECT_STREQ(check.id.data(), "gpu-no-permission");
    EXPECT_EQ(check.command, u"sudo usermod -aG video \"$USER\""_s);
    card.nodeGroup = u"root"_s;
    EXPECT_EQ(checkGraphicsCard(card, {}, Distribution::Debian).command, QString());

    Device gpu{.type = DeviceType::Gpu};
    gpu.description.properties.push_back({"CL_DEVICE_VENDOR_ID", DeviceProperty::Kind::Number, 0x10DE});
    EXPECT_STREQ(checkGraphicsCard(card, {{gpu}}, Distribution::Debian).id.data(), "gpu-has-driver");
}

} // namespace

} // namespace clatelier
