#include "devices/drivers.h"
#include "devices/set_ups.h"
#include "support/findings.h"

#include <QFileInfo>

#include <thread>

namespace clatelier {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr auto poclPlatform = "Portable Computing Language"_L1;

TEST(Discovery, FindsPoclAndThenTheSimulator)
{
    DriverSetUp setUp;
    setUp.addPocl();
    if (!setUp.addSimulator())
        GTEST_SKIP() << "Oclgrind is not installed.";
    const DeviceList list = discoverDevices();
    EXPECT_THAT(list.problems, IsEmpty());
    ASSERT_EQ(list.devices.size(), 2U);
    EXPECT_EQ(list.devices[0].platformName, poclPlatform);
    EXPECT_EQ(list.devices[0].type, DeviceType::Cpu);
    EXPECT_EQ(list.devices[0].driver, setUp.pocl());
    EXPECT_THAT(list.devices[0].description.imageFormats, Not(IsEmpty()));
    EXPECT_EQ(list.devices[1].type, DeviceType::Simulator);
    EXPECT_EQ(list.devices[1].index, 1);
}

TEST(Discovery, ARegisteredSimulatorComesOnceAndLastAndIsNoGpu)
{
    DriverSetUp setUp;
    if (!setUp.addSimulator())
        GTEST_SKIP() << "Oclgrind is not installed.";
    setUp.add(u"a.icd"_s, setUp.simulator());
    setUp.addPocl();
    const DeviceList list = discoverDevices();
    ASSERT_EQ(list.devices.size(), 2U);
    EXPECT_EQ(list.devices[1].type, DeviceType::Simulator);
    EXPECT_EQ(idOf(failureOf([&] { chooseDevice(list, u"gpu"_s); })), "no-device");
}

TEST(Discovery, TellsTwoDevicesOfOneNameApart)
{
    DriverSetUp setUp;
    setUp.addPocl();
    setUp.set("POCL_DEVICES", u"pthread pthread"_s);
    const DeviceList list = discoverDevices();
    ASSERT_EQ(list.devices.size(), 2U);
    EXPECT_EQ(list.devices[0].name, list.devices[1].name);
    EXPECT_EQ(chooseDevice(list, u"1"_s).indexInPlatform, 1U);
}

TEST(Discovery, ADriverUnderTwoNamesGivesItsDevicesOnce)
{
    DriverSetUp setUp;
    setUp.addPocl();
    setUp.add(u"again.icd"_s, setUp.pocl());
    setUp.set("OCL_ICD_FILENAMES", u"libpocl.so.2"_s);
    const DeviceList list = discoverDevices();
    EXPECT_THAT(list.problems, IsEmpty());
    EXPECT_EQ(list.devices.size(), 1U);
}

TEST(Discovery, LooksWhereTheLoadersLook)
{
    const auto libraries = [] {
        QStringList names;
        for (const Driver &driver : registeredDrivers())
            names.append(driver.library);
        return names.join(u' ');
    };
    DriverSetUp setUp;
    const QString second = setUp.add(u"b.icd"_s, u"libb.so \r"_s);
    setUp.add(u"a.icd"_s, u"liba.so"_s);
    setUp.add(u"c.icd.disabled"_s, u"libc.so"_s);
    EXPECT_EQ(libraries(), u"liba.so libb.so"_s);
    setUp.set("OCL_ICD_VENDORS", second);
    EXPECT_EQ(libraries(), u"libb.so"_s);
    setUp.set("OPENCL_VENDOR_PATH", QFileInfo(second).path());
    setUp.set("OCL_ICD_VENDORS", u"a.icd"_s);
    EXPECT_EQ(libraries(), u"liba.so"_s);
    setUp.set("OCL_ICD_VENDORS", u"libd.so"_s);
    setUp.set("OCL_ICD_FILENAMES", u"libe.so::libd.so"_s);
    setUp.set("CLATELIER_SIMULATOR", u"libsim.so"_s);
    EXPECT_EQ(libraries(), u"libe.so libd.so libsim.so"_s);
}

TEST(Discovery, BrokenDriversHideNoOther)
{
    DriverSetUp setUp;
    const std::array files = {setUp.add(u"a.icd"_s, u"libabsent-driver.so"_s),
                              setUp.add(u"b.icd"_s, DriverSetUp::faultyDriver("crashing")),
                              setUp.add(u"c.icd"_s, DriverSetUp::faultyDriver("empty")), setUp.add(u"d.icd"_s, {})};
    setUp.addPocl();
    const DeviceList list = discoverDevices();
    EXPECT_EQ(list.devices.size(), 1U);
    ASSERT_THAT(idsOf(list.problems),
                ElementsAre("driver-not-loaded", "driver-crashed", "driver-no-platform", "driver-bad-icd"));
    EXPECT_FALSE(hasError(list.problems));
    for (std::size_t index = 0; index < files.size(); ++index)
        EXPECT_THAT(list.problems[index].title.toString().toStdString(), HasSubstr(files.at(index).toStdString()));
    EXPECT_THAT(list.problems[0].ownWords.toStdString(), HasSubstr("libabsent-driver.so"));
    EXPECT_THAT(wordsOf(list.problems[1]), HasSubstr("SIGSEGV"));
}

TEST(Discovery, AHangingDriverHidesNoOther)
{
    DriverSetUp setUp;
    setUp.add(u"a.icd"_s, DriverSetUp::faultyDriver("hanging"));
    setUp.addPocl();
    const DeviceList list = discoverDevices({}, std::chrono::seconds(8));
    EXPECT_THAT(idsOf(list.problems), ElementsAre("driver-hung"));
    EXPECT_EQ(list.devices.size(), 1U);
}

TEST(Discovery, StopEndsTheWaitForAHangingDriver)
{
    DriverSetUp setUp;
    setUp.add(u"a.icd"_s, DriverSetUp::faultyDriver("hanging"));
    std::stop_source source;
    const std::jthread stopper([&source] {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        source.request_stop();
    });
    EXPECT_THROW(discoverDevices(source.get_token(), std::chrono::minutes(5)), Stopped);
}

TEST(Discovery, ADriverWithoutDevicesIsNamed)
{
    DriverSetUp setUp;
    setUp.addPocl();
    setUp.set("POCL_DEVICES", u"none"_s);
    EXPECT_THAT(idsOf(discoverDevices().problems), ElementsAre("driver-no-device"));
}

TEST(Discovery, WithNoDriverItSaysWhatToInstall)
{
    const DriverSetUp setUp;
    const DeviceList list = discoverDevices();
    EXPECT_THAT(list.devices, IsEmpty());
    const Finding finding = failureOf([&] { chooseDevice(list, {}); });
    EXPECT_EQ(idOf(finding), "no-device");
    EXPECT_EQ(finding.kind, FindingKind::BadInput);
    EXPECT_THAT(wordsOf(finding), testing::AllOf(HasSubstr("Install PoCL"), Not(HasSubstr("`sim`"))));
}

DeviceList fourDevices()
{
    return {{{.index = 0, .name = u"RTX 4090 Ti"_s, .type = DeviceType::Gpu, .platformName = u"NVIDIA CUDA"_s},
             {.index = 1, .name = u"RTX 4090"_s, .type = DeviceType::Gpu, .platformName = u"NVIDIA CUDA"_s},
             {.index = 2, .name = u"pthread-haswell"_s, .type = DeviceType::Cpu, .platformName = poclPlatform},
             {.index = 3, .name = u"Oclgrind Simulator"_s, .type = DeviceType::Simulator}}};
}

TEST(ChooseDevice, TakesEveryForm)
{
    const DeviceList list = fourDevices();
    const std::initializer_list<std::pair<const char *, int>> wishes = {
        {"", 2},        {"cpu", 2},  {"gpu", 0},      {" GPU ", 0}, {"sim", 3},  {"1", 1},       {"3", 3},
        {"HASWELL", 2}, {"4090", 0}, {"RTX 4090", 1}, {"cuda", 0},  {"pocl", 2}, {"oclgrind", 3}};
    for (const auto &[wish, index] : wishes)
        EXPECT_EQ(chooseDevice(list, QString::fromLatin1(wish)).index, index) << wish;
}

TEST(ChooseDevice, AWrongWishListsTheDevices)
{
    for (const QString &wish : {u"4"_s, u"-1"_s, u"radeon"_s, u"accelerator"_s}) {
        const Finding finding = failureOf([&] { chooseDevice(fourDevices(), wish); });
        EXPECT_EQ(idOf(finding), "no-device");
        EXPECT_THAT(wordsOf(finding), HasSubstr("`2` pthread-haswell (cpu)"));
    }
}

TEST(ChooseDevice, TakesTheSimulatorOnlyWhenAsked)
{
    DeviceList list = fourDevices();
    list.devices.erase(list.devices.begin() + 2);
    EXPECT_EQ(chooseDevice(list, {}).index, 0);
    list.devices = {list.devices.back()};
    const Finding finding = failureOf([&] { chooseDevice(list, {}); });
    EXPECT_EQ(idOf(finding), "no-device");
    EXPECT_THAT(wordsOf(finding), testing::AllOf(HasSubstr("Install PoCL"), HasSubstr("`sim`")));
    EXPECT_THAT(wordsOf(failureOf([] { chooseDevice({}, u"sim"_s); })), HasSubstr("Install Oclgrind"));
}

} // namespace

} // namespace clatelier
