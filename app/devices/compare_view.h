// The selected device side by side with another.
#pragma once

#include "devices/device.h"

#include <QStackedWidget>

class QComboBox;

namespace clatelier {

class FactBrowser;
class LimitsStore;

class CompareView : public QStackedWidget
{
    Q_OBJECT

public:
    explicit CompareView(QWidget *parent = nullptr);

    /// `first` is the selected one, and `devices` are all that there are.
    void setDevices(const Device &first, const std::vector<Device> &devices);
    void setLimitsStore(const LimitsStore *store);
    void focusSearch();

private:
    void showPair();

    Device m_first;
    std::vector<Device> m_others;
    QComboBox *m_other;
    FactBrowser *m_facts;
};

} // namespace clatelier
