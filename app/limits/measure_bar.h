// A row that says when a device's limits were measured, with the button that measures them and its progress.
#pragma once

#include "limits/limits_store.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace clatelier {

class MeasureBar : public QWidget
{
    Q_OBJECT

public:
    explicit MeasureBar(QWidget *parent = nullptr);

    void setStore(LimitsStore *store);
    void setDevice(std::optional<Device> device);
    [[nodiscard]] const std::optional<Device> &device() const { return m_device; }
    [[nodiscard]] std::optional<MeasuredLimits> measured() const;
    /// Unless that is under way, or the device has no limits.
    void measure();

Q_SIGNALS:
    /// measured() may give something else now.
    void limitsChanged();

private:
    void showState();
    [[nodiscard]] bool isMeasurable() const;
    [[nodiscard]] bool isMeasuring() const;

    QPointer<LimitsStore> m_store;
    std::optional<Device> m_device;
    QLabel *m_state;
    QProgressBar *m_progress;
    QPushButton *m_button;
};

} // namespace clatelier
