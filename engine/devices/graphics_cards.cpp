#include "devices/graphics_cards.h"

#include <QDir>

namespace clatelier {

namespace {

struct CardMaker
{
    std::uint32_t id;
    QLatin1StringView name;
    Package driver;
    /// What its compute driver opens, besides the card's render node.
    QLatin1StringView computeNode;
};

constexpr auto cardMakers = std::to_array<CardMaker>({{0x10DE, "NVIDIA"_L1, Package::NvidiaDriver, "dev/nvidiactl"_L1},
                                                      {0x1002, "AMD"_L1, Package::AmdDriver, "dev/kfd"_L1},
                                                      {0x8086, "Intel"_L1, Package::IntelDriver, {}}});

const CardMaker *makerOf(std::uint32_t id)
{
    const auto *found = std::ranges::find(cardMakers, id, &CardMaker::id);
    return found == cardMakers.end() ? nullptr : found;
}

std::uint32_t readHexadecimal(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readLine().trimmed().toUInt(nullptr, 16) : 0;
}

Text whereToFindDriver(const CardMaker &maker, Distribution distribution)
{
    if (maker.driver != Package::NvidiaDriver)
        return {};
    switch (distribution) {
    case Distribution::Debian:
        return Text::tr("The packages are in Debian's `non-free` section.");
    case Distribution::Fedora:
        return Text::tr("The packages come from the RPM Fusion repository.");
    case Distribution::OpenSuse:
        return Text::tr("The packages come from NVIDIA's repository.");
    default:
        return {};
    }
}

} // namespace

std::vector<GraphicsCard> graphicsCards(const QString &root)
{
    constexpr std::uint32_t displayController = 0x03;
    const QDir top(root);
    const QDir bus(top.filePath(u"sys/bus/pci/devices"_s));
    std::vector<GraphicsCard> cards;
    for (const QString &address : bus.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        const QDir folder(bus.filePath(address));
        const CardMaker *maker = makerOf(readHexadecimal(folder.filePath(u"vendor"_s)));
        if (maker == nullptr || readHexadecimal(folder.filePath(u"class"_s)) >> 16U != displayController)
            continue;
        GraphicsCard card{address, maker->id,
                          QFileInfo(folder.filePath(u"driver"_s)).symLinkTarget().section(u'/', -1)};
        QStringList nodes;
        for (const QString &node : QDir(folder.filePath(u"drm"_s)).entryList({u"renderD*"_s}, QDir::Dirs))
            nodes.append("dev/dri/"_L1 + node);
        if (!maker->computeNode.isEmpty())
            nodes.append(maker->computeNode);
        for (const QString &node : nodes) {
            if (const QFileInfo file(top.filePath(node)); file.exists() && !(file.isReadable() && file.isWritable())) {
                card.deniedNode = u'/' + node;
                card.nodeGroup = file.group();
            }
        }
        cards.push_back(card);
    }
    return cards;
}

DoctorCheck checkGraphicsCard(const GraphicsCard &card, const DeviceList &list, Distribution distribution)
{
    const CardMaker *maker = makerOf(card.vendorId);
    Q_ASSERT(maker != nullptr);
    const QString name = maker->name;
    const bool isOffered = std::ranges::any_of(list.devices, [&card](const Device &device) {
        return device.type == DeviceType::Gpu && device.number("CL_DEVICE_VENDOR_ID") == card.vendorId;
    });
    if (isOffered) {
        return {"gpu-has-driver"_L1, DoctorCheck::State::Fine,
                Text::tr("The %1 graphics card at `%2` has an OpenCL driver.").args(name, card.address)};
    }
    if (!card.deniedNode.isEmpty()) {
        const Text title =
            Text::tr("You have no permission to use the %1 graphics card at `%2`.").args(name, card.address);
        // Joining the group root would grant far more than the card.
        if (card.nodeGroup.isEmpty() || card.nodeGroup == "root"_L1) {
            return {"gpu-no-permission"_L1, DoctorCheck::State::Problem, title,
                    Text::tr("Ask an administrator to let you read and write `%1`.").args(card.deniedNode)};
        }
        return {"gpu-no-permission"_L1, DoctorCheck::State::Problem, title,
                Text::tr("Only the group `%2` may open `%1`. Join it, then log out and in again.")
                    .args(card.deniedNode, card.nodeGroup),
                u"sudo usermod -aG %1 \"$USER\""_s.arg(card.nodeGroup)};
    }
    return {
        "gpu-no-driver"_L1, DoctorCheck::State::Note,
        Text::tr("The %1 graphics card at `%2` has no OpenCL driver.").args(name, card.address),
        Text::joined({Text::tr("To run kernels on it, install an OpenCL driver for %1 cards and restart the computer.")
                          .args(name),
                      card.kernelDriver == "nouveau"_L1
                          ? Text::tr("NVIDIA's OpenCL needs NVIDIA's own graphics driver in place of `nouveau`.")
                          : Text(),
                      whereToFindDriver(*maker, distribution)},
                     u" "_s),
        installCommand(distribution, {maker->driver})};
}

} // namespace clatelier
