// The doctor's checks, faults first, each with the command that mends it.
#pragma once

#include "devices/doctor.h"
#include "ui/job_lane.h"
#include "ui/scroll_area.h"

namespace clatelier {

class SetUpView : public ScrollArea
{
    Q_OBJECT

public:
    explicit SetUpView(QWidget *parent = nullptr);

    /// The checks take seconds, so they wait until the view is shown.
    void setDevices(const DeviceList &list);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void diagnose();
    void showChecks(std::vector<DoctorCheck> checks);

    std::optional<DeviceList> m_unchecked;
    JobLane m_lane;
};

} // namespace clatelier
