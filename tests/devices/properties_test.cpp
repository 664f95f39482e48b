#include "devices/device_json.h"
#include "devices/device_text.h"
#include "devices/property_notes.h"
#include "devices/set_ups.h"
#include "support/findings.h"

#include <QFile>
#include <QJsonDocument>
#include <QMap>
#include <QProcess>
#include <QRegularExpression>

#include <set>

namespace clatelier {

namespace {

/// What `clinfo --raw` says of the only driver that the loader sees.
QMap<QString, QString> askClinfo()
{
    QProcess clinfo;
    clinfo.start(u"clinfo"_s, {u"--raw"_s});
    EXPECT_TRUE(clinfo.waitForFinished(120'000)) << "This test needs clinfo.";
    const QRegularExpression line(uR"(^(?:\[\S+\])? +(CL_\w+) *(.*)$)"_s, QRegularExpression::MultilineOption);
    QMap<QString, QString> values;
    for (const QRegularExpressionMatch &match : line.globalMatch(QString::fromUtf8(clinfo.readAllStandardOutput())))
        values.insert(match.captured(1), match.captured(2).trimmed());
    return values;
}

QString packedVersion(const QString &dotted)
{
    const QStringList parts = dotted.split(u'.');
    const uint packed = parts.value(0).toUInt() << 22U | parts.value(1).toUInt() << 12U | parts.value(2).toUInt();
    return packed == 0 ? u"0"_s : "0x"_L1 + QString::number(packed, 16);
}

QString asClinfoWritesIt(const Device &device, const DeviceProperty &property)
{
    if (property.name == "CL_DEVICE_VENDOR_ID")
        return "0x"_L1 + QString::number(property.number, 16);
    if (property.kind == DeviceProperty::Kind::Flag)
        return property.number != 0 ? u"CL_TRUE"_s : u"CL_FALSE"_s;
    if (property.kind == DeviceProperty::Kind::Number || property.kind == DeviceProperty::Kind::Bytes)
        return QString::number(property.number);
    if (property.name == "CL_DEVICE_PARTITION_PROPERTIES" && property.items.empty())
        return u"CL_NONE"_s;
    QStringList items = device.items(property.name);
    for (QString &item : items) {
        if (property.name.ends_with("NUMERIC_VERSION"))
            item = packedVersion(item);
        else if (property.kind == DeviceProperty::Kind::List && item.contains(u' '))
            item = item.section(u' ', 0, -2) + u':' + packedVersion(item.section(u' ', -1));
    }
    return items.join(u' ');
}

int compareWithClinfo(const Device &device)
{
    const QMap<QString, QString> theirs = askClinfo();
    const QRegularExpression separators(u"[ ;|]+"_s);
    int compared = 0;
    for (const PropertyNote &note : propertyNotes()) {
        const QString name = QString::fromLatin1(note.name);
        if (!theirs.contains(name))
            continue;
        const DeviceProperty *property = device.property(note.name);
        if (property == nullptr) {
            EXPECT_THAT(theirs[name].toStdString(), testing::HasSubstr("error")) << note.name;
            continue;
        }
        // A processor's clock changes from one call to the next.
        if (name == "CL_DEVICE_MAX_CLOCK_FREQUENCY"_L1) {
            EXPECT_EQ(property->number > 0, theirs[name].toUInt() > 0);
            continue;
        }
        QStringList ours = asClinfoWritesIt(device, *property).split(separators);
        QStringList expected = theirs[name].split(separators);
        // The bits of a field have no order.
        if (theirs[name].contains(u'|')) {
            ours.sort();
            expected.sort();
        }
        EXPECT_EQ(ours.join(u' '), expected.join(u' ')) << note.name;
        ++compared;
    }
    testing::Test::RecordProperty("compared", compared);
    return compared;
}

TEST(Properties, OfPoclAreThoseThatClinfoGives)
{
    DriverSetUp setUp;
    setUp.addPocl();
    // Otherwise the size follows the memory that the machine has at the moment.
    setUp.set("POCL_MEMORY_LIMIT", u"1"_s);
    EXPECT_GE(compareWithClinfo(discoverDevices().devices.at(0)), 100);
}

TEST(Properties, OfTheSimulatorAreThoseThatClinfoGives)
{
    DriverSetUp setUp;
    if (setUp.simulator().isEmpty())
        GTEST_SKIP() << "Oclgrind is not installed.";
    setUp.add(u"oclgrind.icd"_s, setUp.simulator());
    EXPECT_GE(compareWithClinfo(discoverDevices().devices.at(0)), 70);
}

TEST(Properties, CoverEveryCoreQueryOfTheOpenClHeader)
{
    QFile header(QString::fromUtf8(OPENCL_HEADER));
    ASSERT_TRUE(header.open(QIODevice::ReadOnly));
    // Platform queries are numbered from 0x0900; those of a 3.0 device from 0x1000 to 0x1072.
    const QRegularExpression query(uR"(#define (CL_\w+) +0x(090[0-7]|10[0-6][0-9A-F]|107[0-2])\b)"_s);
    std::set<std::string> core;
    for (const QRegularExpressionMatch &match : query.globalMatch(QString::fromUtf8(header.readAll())))
        core.insert(match.captured(1).toStdString());
    // Two handles that mean nothing outside a process, and the old name of CL_DEVICE_QUEUE_ON_HOST_PROPERTIES.
    for (const char *name : {"CL_DEVICE_PLATFORM", "CL_DEVICE_PARENT_DEVICE", "CL_DEVICE_QUEUE_PROPERTIES"})
        EXPECT_EQ(core.erase(name), 1U);

    DriverSetUp setUp;
    setUp.addPocl();
    const Device device = discoverDevices().devices.at(0);
    std::multiset<std::string> asked;
    for (const auto *properties : {&device.description.properties, &device.platformProperties}) {
        for (const DeviceProperty &property : *properties)
            asked.insert(property.name);
    }
    std::multiset<std::string> titled;
    int explained = 0;
    for (const PropertyNote &note : propertyNotes()) {
        titled.insert(note.name);
        explained += note.meaning.isEmpty() ? 0 : 1;
    }
    EXPECT_THAT(asked, testing::ElementsAreArray(core));
    EXPECT_THAT(titled, testing::ElementsAreArray(core));
    EXPECT_GE(explained, 30);
}

Device deviceWithEachKind()
{
    using Kind = DeviceProperty::Kind;
    Device device{.index = 3, .name = u"Card \"X\""_s, .type = DeviceType::Gpu, .platformName = u"Maker"_s};
    device.description.properties = {{"CL_DEVICE_MAX_MEM_ALLOC_SIZE", Kind::Bytes, UINT64_MAX},
                                     {"CL_DEVICE_GLOBAL_MEM_SIZE", Kind::Bytes, std::uint64_t{80} << 30U},
                                     {"CL_DEVICE_LOCAL_MEM_SIZE", Kind::Bytes, 49152},
                                     {"CL_DEVICE_MAX_COMPUTE_UNITS", Kind::Number, 132},
                                     {"CL_DEVICE_MAX_WORK_GROUP_SIZE", Kind::Number, 256},
                                     {"CL_DEVICE_MAX_CLOCK_FREQUENCY", Kind::Number, 980},
                                     {"CL_DEVICE_VENDOR_ID", Kind::Number, 0x10DE},
                                     {"CL_DEVICE_VENDOR", Kind::Text, 0, {"not UTF-8: \xff"}},
                                     {"CL_DEVICE_IMAGE_SUPPORT", Kind::Flag, 1},
                                     {"CL_DEVICE_MAX_WORK_ITEM_SIZES", Kind::List, 0, {"1024", "1024", "64"}},
                                     {"CL_DEVICE_EXTENSIONS", Kind::List, 0, {"cl_a", "cl_b"}},
                                     {"CL_DEVICE_SVM_CAPABILITIES", Kind::List},
                                     {"CL_DEVICE_PIPE_SUPPORT", Kind::Unavailable}};
    device.description.imageFormats = {{"CL_RGBA", "CL_FLOAT", true, false, false, false}};
    return device;
}

TEST(Properties, AsJsonKeepTheirTypesAndEveryDigit)
{
    const QByteArray bytes = devicesToJson(std::vector{deviceWithEachKind()});
    EXPECT_TRUE(bytes.contains("18446744073709551615"));
    const QJsonValue device = QJsonDocument::fromJson(bytes)[0];
    EXPECT_EQ(device[u"name"].toString(), u"Card \"X\""_s);
    EXPECT_EQ(device[u"type"].toString(), u"gpu"_s);
    EXPECT_EQ(device[u"index"].toInt(), 3);
    EXPECT_EQ(device[u"platform"].toString(), u"Maker"_s);
    EXPECT_EQ(device[u"extensions"][1].toString(), u"cl_b"_s);
    EXPECT_TRUE(device[u"image_formats"][0][u"read_2d"].toBool());
    const QJsonValue properties = device[u"properties"];
    EXPECT_EQ(properties[u"CL_DEVICE_MAX_WORK_ITEM_SIZES"][2].toInt(), 64);
    EXPECT_TRUE(properties[u"CL_DEVICE_IMAGE_SUPPORT"].toBool());
    EXPECT_TRUE(properties[u"CL_DEVICE_SVM_CAPABILITIES"].isArray());
    EXPECT_TRUE(properties[u"CL_DEVICE_PIPE_SUPPORT"].isNull());
    EXPECT_EQ(devicesToJson({}), "[]\n");
}

TEST(Properties, InWordsHaveTheirUnits)
{
    const Device device = deviceWithEachKind();
    const std::initializer_list<std::pair<const char *, const char *>> values = {
        {"CL_DEVICE_LOCAL_MEM_SIZE", "48 KiB"}, {"CL_DEVICE_MAX_CLOCK_FREQUENCY", "980 MHz"},
        {"CL_DEVICE_VENDOR_ID", "0x10DE"},      {"CL_DEVICE_MAX_WORK_ITEM_SIZES", "1024 × 1024 × 64"},
        {"CL_DEVICE_IMAGE_SUPPORT", "yes"},     {"CL_DEVICE_EXTENSIONS", "cl_a, cl_b"},
        {"CL_DEVICE_SVM_CAPABILITIES", "none"}, {"CL_DEVICE_PIPE_SUPPORT", "not reported"}};
    for (const auto &[name, words] : values)
        EXPECT_EQ(valueOf(device, name).toString().toStdString(), words);
    EXPECT_THAT(summaryOf(device).toString().toStdString(),
                testing::MatchesRegex("132 compute unit.*, 80 GiB of global memory, 48 KiB of local memory, .* 256"));
}

} // namespace

} // namespace clatelier
