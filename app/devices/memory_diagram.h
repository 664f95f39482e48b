// OpenCL's memory model as nested boxes, with the sizes of one device.
#pragma once

#include "devices/device.h"
#include "ui/scroll_area.h"

namespace clatelier {

/// Made of labels, so that its words wrap in any language and a screen reader can read them.
class MemoryDiagram : public ScrollArea
{
    Q_OBJECT

public:
    explicit MemoryDiagram(QWidget *parent = nullptr);

    void setDevice(const Device &device);
};

} // namespace clatelier
