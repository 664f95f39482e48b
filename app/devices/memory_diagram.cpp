#include "devices/memory_diagram.h"

#include "devices/device_text.h"
#include "devices/memory_shapes.h"
#include "system/machine.h"
#include "ui/live.h"

#include <QBoxLayout>
#include <QLabel>

namespace clatelier {

namespace {

QWidget *hostBox(const Device &device)
{
    auto *box = new MemoryBox;
    box->setObjectName("hostMemory");
    box->setHeading(Text::tr("Host"));
    box->addLine(Text::bytes(physicalMemoryBytes()), "title");
    box->addLine(Text::tr("Your program makes the buffers, fills them and reads them back."));
    if (device.type == DeviceType::Simulator)
        box->addLine(Text::tr("The simulator only pretends to have the memory on the right."), "muted");
    else if (device.number("CL_DEVICE_HOST_UNIFIED_MEMORY") != 0)
        box->addLine(Text::tr("This device uses the host's own memory, so transfers are cheap."), "muted");
    else if (device.property("CL_DEVICE_HOST_UNIFIED_MEMORY") != nullptr)
        box->addLine(
            Text::tr("This device has memory of its own. Copying there and back can take longer than the kernel."),
            "muted");
    return box;
}

QWidget *globalBox(const Device &device)
{
    auto *box = new MemoryBox(AddressSpace::Global);
    box->setObjectName("globalMemory");
    box->setHeading(Text::tr("`global` · every work-item, and the host"), valueOf(device, "CL_DEVICE_GLOBAL_MEM_SIZE"));
    const auto size = static_cast<double>(std::max<std::uint64_t>(1, device.number("CL_DEVICE_GLOBAL_MEM_SIZE")));
    box->contents()->addWidget(makeShareBar(static_cast<double>(device.number("CL_DEVICE_MAX_MEM_ALLOC_SIZE")) / size));
    box->addLine(Text::tr("One buffer can take up to %1 of it.").args(valueOf(device, "CL_DEVICE_MAX_MEM_ALLOC_SIZE")));
    box->addLine(device.number("CL_DEVICE_GLOBAL_MEM_CACHE_SIZE") == 0
                     ? Text::tr("The device reports no cache.")
                     : Text::tr("It is read through a cache of %1, in lines of %2.")
                           .args(valueOf(device, "CL_DEVICE_GLOBAL_MEM_CACHE_SIZE"),
                                 valueOf(device, "CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE")),
                 "muted");
    box->contents()->addStretch();
    return box;
}

QWidget *constantBox(const Device &device)
{
    auto *box = new MemoryBox(AddressSpace::Constant);
    box->setObjectName("constantMemory");
    box->setHeading(Text::tr("`constant` · read only"), valueOf(device, "CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE"));
    box->addLine(Text::tr("That is the limit for one buffer, and a kernel can take %1 of them.")
                     .args(valueOf(device, "CL_DEVICE_MAX_CONSTANT_ARGS")));
    box->contents()->addStretch();
    return box;
}

QWidget *localBox(const Device &device)
{
    auto *box = new MemoryBox(AddressSpace::Local);
    box->setObjectName("localMemory");
    box->setHeading(Text::tr("`local` · one work-group only"), valueOf(device, "CL_DEVICE_LOCAL_MEM_SIZE"));
    const QString kind = device.items("CL_DEVICE_LOCAL_MEM_TYPE").value(0);
    box->setDashed(kind != "CL_LOCAL"_L1);
    if (kind == "CL_GLOBAL"_L1)
        box->addLine(Text::tr("Only emulated in global memory here, so copying data into it may gain nothing."));
    else if (kind != "CL_LOCAL"_L1)
        box->addLine(Text::tr("This device has no local memory."));
    else if (device.type == DeviceType::Simulator)
        box->addLine(
            Text::tr("Simulated as on a GPU, where each work-group gets a share of its compute unit's memory."));
    else
        box->addLine(Text::tr("Dedicated memory, far faster than global. Keep here what a group reads many times."));
    box->contents()->addWidget(makeCells(AddressSpace::Local), 1);
    return box;
}

QWidget *workItemBox(std::uint64_t id)
{
    auto *box = new MemoryBox(AddressSpace::Private);
    box->setHeading(Text::verbatim(u"`private`"_s));
    box->addLine(Text::tr("Work-item %1").args(id));
    box->contents()->addWidget(makeCells(AddressSpace::Private), 1);
    return box;
}

QWidget *computeUnitBox(const Device &device)
{
    constexpr std::uint64_t drawnFirst = 2;
    const std::uint64_t groupSize = device.number("CL_DEVICE_MAX_WORK_GROUP_SIZE");
    auto *items = new QHBoxLayout;
    items->setSpacing(8);
    for (std::uint64_t id = 0; id < std::min(groupSize, drawnFirst); ++id)
        items->addWidget(workItemBox(id), 1);
    if (groupSize > drawnFirst + 1)
        items->addWidget(new QLabel(u"…"_s));
    if (groupSize > drawnFirst)
        items->addWidget(workItemBox(groupSize - 1), 1);

    auto *box = new MemoryBox;
    box->setObjectName("computeUnit");
    box->setHeading(Text::tr("A compute unit runs work-groups of up to %n work-item(s)", nullptr,
                             static_cast<std::int64_t>(groupSize)));
    box->contents()->addWidget(localBox(device), 1);
    box->contents()->addWidget(makeFlowArrow(Qt::Vertical, AddressSpace::Local, true), 0, Qt::AlignHCenter);
    box->contents()->addLayout(items, 1);
    box->addLine(Text::tr("Private memory holds the variables of one work-item, in registers while they fit. OpenCL "
                          "does not report its size."),
                 "muted");
    return box;
}

QWidget *allUnitsBox(const Device &device)
{
    const std::uint64_t units = device.number("CL_DEVICE_MAX_COMPUTE_UNITS");
    auto *box = new MemoryBox;
    box->setObjectName("allUnits");
    box->setHeading(Text::tr("Compute units in all"), Text::grouped(units));
    box->contents()->addWidget(makeUnitTiles(units), 1);
    box->addLine(Text::tr("No work-group can see the local memory of another."), "muted");
    return box;
}

QWidget *deviceBox(const Device &device)
{
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(0);
    grid->addWidget(globalBox(device), 0, 0);
    grid->addWidget(constantBox(device), 0, 1);
    grid->addWidget(makeFlowArrow(Qt::Vertical, AddressSpace::Global, true), 1, 0, Qt::AlignHCenter);
    grid->addWidget(makeFlowArrow(Qt::Vertical, AddressSpace::Constant, false), 1, 1, Qt::AlignHCenter);
    grid->addWidget(computeUnitBox(device), 2, 0);
    grid->addWidget(allUnitsBox(device), 2, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(2, 1);
    auto *box = new MemoryBox;
    box->setHollow(true);
    box->setHeading(Text::tr("Device"));
    box->contents()->addLayout(grid, 1);
    return box;
}

} // namespace

MemoryDiagram::MemoryDiagram(QWidget *parent) : ScrollArea(parent)
{
    setObjectName("memoryDiagram");
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    onLanguageChange(this, [this] { setAccessibleName(tr("The memory model of the selected device")); });
}

void MemoryDiagram::setDevice(const Device &device)
{
    const int line = fontMetrics().height();
    auto *picture = new QWidget;
    // In a large window the boxes would only grow emptier.
    picture->setMaximumSize(80 * line, 36 * line);
    auto *layout = new QGridLayout(picture);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(0);
    QWidget *host = hostBox(device);
    host->setFixedWidth(10 * line);
    layout->addWidget(host, 0, 0, Qt::AlignTop);
    auto *transfer = new QVBoxLayout;
    transfer->addSpacing(4 * line);
    transfer->addWidget(makeFlowArrow(Qt::Horizontal, AddressSpace::Global, true));
    transfer->addStretch();
    layout->addLayout(transfer, 0, 1);
    layout->addWidget(deviceBox(device), 0, 2);
    layout->setColumnStretch(2, 1);
    setWidget(picture);
}

} // namespace clatelier
