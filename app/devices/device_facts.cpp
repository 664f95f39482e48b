#include "devices/device_facts.h"

#include "devices/device_text.h"
#include "devices/property_notes.h"
#include "limits/limit_words.h"
#include "limits/limits_store.h"

namespace clatelier {

namespace {

Text titleOf(PropertyGroup group)
{
    switch (group) {
    case PropertyGroup::Identity:
        return Text::tr("Identity");
    case PropertyGroup::Execution:
        return Text::tr("Work-groups and execution");
    case PropertyGroup::Memory:
        return Text::tr("Memory");
    case PropertyGroup::Arithmetic:
        return Text::tr("Arithmetic");
    case PropertyGroup::Images:
        return Text::tr("Images");
    case PropertyGroup::Language:
        return Text::tr("Language and compiler");
    case PropertyGroup::Queues:
        return Text::tr("Queues and timing");
    case PropertyGroup::Platform:
        break;
    }
    return Text::tr("Platform");
}

bool isSameValue(const DeviceProperty *first, const DeviceProperty *second)
{
    if (first == nullptr || second == nullptr)
        return first == second;
    // The order of names in a list means nothing; that of sizes does.
    if (first->name == "CL_DEVICE_MAX_WORK_ITEM_SIZES")
        return first->items == second->items;
    return first->number == second->number && std::ranges::is_permutation(first->items, second->items);
}

DeviceFact propertyFact(const PropertyNote &note, const std::vector<Device> &devices)
{
    DeviceFact fact{note.title.toString().remove(u'`'), QString::fromLatin1(note.name)};
    for (const Device &device : devices) {
        fact.values.append(valueOf(device, note.name).toString());
        Text full = valueOf(device, note.name, u"\n"_s);
        constexpr std::uint64_t kibi = 1024;
        const DeviceProperty *property = device.property(note.name);
        if (property != nullptr && property->kind == DeviceProperty::Kind::Bytes && property->number >= kibi)
            full = Text::tr("%1 (%2 B)", "a rounded size, then in bytes").args(full, Text::grouped(property->number));
        fact.fullValues.append(full.toString());
    }
    const DeviceProperty *first = devices.front().property(note.name);
    fact.isKey = !note.meaning.isEmpty();
    fact.meaning = note.meaning.args(first != nullptr ? valueOf(devices.front(), note.name)
                                                      : Text::tr("a value that this device does not report"));
    fact.differs = !isSameValue(first, devices.back().property(note.name));
    return fact;
}

DeviceFact plainFact(const QString &name, const QStringList &values, const Text &meaning)
{
    return {name, name, values, values, meaning, false, values.front() != values.back()};
}

FactGroup extensionFacts(const std::vector<Device> &devices)
{
    QStringList names;
    for (const Device &device : devices)
        names += device.items("CL_DEVICE_EXTENSIONS");
    names.sort();
    names.removeDuplicates();
    FactGroup group{Text::tr("Extensions").toString()};
    for (const QString &name : names) {
        QStringList values;
        for (const Device &device : devices)
            values.append((device.hasExtension(name) ? Text::tr("yes") : Text::tr("no")).toString());
        const auto note = std::ranges::find(extensionNotes(), name,
                                            [](const ExtensionNote &known) { return QString::fromLatin1(known.name); });
        group.facts.push_back(plainFact(name, values, note != extensionNotes().end() ? note->meaning : Text()));
    }
    return group;
}

Text accessOf(bool canRead, bool canWrite)
{
    if (canRead)
        return canWrite ? Text::tr("read, write") : Text::tr("read", "what a kernel may do with an image");
    return canWrite ? Text::tr("write") : Text::tr("no");
}

FactGroup imageFormatFacts(const std::vector<Device> &devices)
{
    std::map<QString, QStringList> valuesByName;
    const QStringList absent(std::ssize(devices), Text::tr("no").toString());
    for (std::size_t index = 0; index < devices.size(); ++index) {
        for (const ImageFormat &format : devices[index].description.imageFormats) {
            const QString name = QString::fromStdString(format.order + ", " + format.type);
            valuesByName.try_emplace(name, absent).first->second[static_cast<qsizetype>(index)] =
                Text::tr("2D: %1; 3D: %2")
                    .args(accessOf(format.read2d, format.write2d), accessOf(format.read3d, format.write3d))
                    .toString();
        }
    }
    FactGroup group{Text::tr("Image formats").toString()};
    for (const auto &[name, values] : valuesByName) {
        const Text meaning =
            name.contains("SIGNED_INT"_L1)
                ? Text::tr(
                      "The channels of a pixel, and how each is stored. A kernel sees whole numbers, through `%1`.")
                      .args(name.contains("UNSIGNED"_L1) ? u"read_imageui"_s : u"read_imagei"_s)
                : Text::tr("The channels of a pixel, and how each is stored. A kernel sees `float` values, through "
                           "`read_imagef`: from 0 to 1 for a UNORM type, and from -1 to 1 for an SNORM type.");
        group.facts.push_back(plainFact(name, values, meaning));
    }
    return group;
}

} // namespace

QString labelOf(const Device &device)
{
    return u"%1 · %2"_s.arg(QString::number(device.index), device.name);
}

std::vector<FactGroup> factsOf(const std::vector<Device> &devices)
{
    if (devices.empty())
        return {};
    std::vector<FactGroup> groups;
    std::optional<PropertyGroup> current;
    for (const PropertyNote &note : propertyNotes()) {
        if (std::exchange(current, note.group) != note.group)
            groups.push_back({titleOf(note.group).toString()});
        groups.back().facts.push_back(propertyFact(note, devices));
    }
    groups.push_back(extensionFacts(devices));
    groups.push_back(imageFormatFacts(devices));
    std::erase_if(groups, [](const FactGroup &group) { return group.facts.empty(); });
    return groups;
}

std::optional<FactGroup> limitFactsOf(const std::vector<Device> &devices, const LimitsStore &store)
{
    std::vector<std::vector<LimitWords>> columns;
    bool isAnyMeasured = false;
    for (const Device &device : devices) {
        const std::optional<MeasuredLimits> measured = store.find(device);
        isAnyMeasured |= measured.has_value();
        columns.push_back(wordsOfLimits(measured ? &measured->limits : nullptr));
    }
    if (!isAnyMeasured)
        return std::nullopt;
    FactGroup group{Text::tr("Measured limits").toString()};
    for (std::size_t row = 0; row < columns.front().size(); ++row) {
        QStringList values;
        for (const std::vector<LimitWords> &column : columns)
            values.append(column[row].figure.toString());
        const LimitWords &words = columns.front()[row];
        group.facts.push_back(plainFact(words.title.toString().remove(u'`'), values, words.meaning));
        group.facts.back().isKey = true;
    }
    return group;
}

} // namespace clatelier
