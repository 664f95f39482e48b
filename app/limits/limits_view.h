// The measured limits of one device, each on a card that says what it means.
#pragma once

#include "devices/device.h"
#include "ui/scroll_area.h"

class QLabel;

namespace clatelier {

class LimitsStore;
class MeasureBar;

class LimitsView : public ScrollArea
{
    Q_OBJECT

public:
    explicit LimitsView(LimitsStore *store, QWidget *parent = nullptr);

    void setDevice(const Device &device);

private:
    void showLimits();

    MeasureBar *m_bar;
    /// In the order of wordsOfLimits().
    std::vector<QLabel *> m_figures;
    QLabel *m_ridge;
};

} // namespace clatelier
