// Watches over QSettings, which fails in silence on a full disk or in a read-only folder.
#pragma once

#include "findings/finding.h"

#include <QSettings>
#include <QTimer>

namespace clatelier {

/// Changes that cannot be saved stay in memory, and are tried again every few seconds.
class SettingsGuard : public QObject
{
public:
    /// `report` is called once each time that saving begins to fail.
    SettingsGuard(QObject *parent, std::function<void(const Finding &)> report);
    SettingsGuard(const SettingsGuard &) = delete;
    SettingsGuard &operator=(const SettingsGuard &) = delete;
    ~SettingsGuard() override;

    void check();

private:
    /// Whether all is on the disk.
    bool store();

    std::function<void(const Finding &)> m_report;
    /// Qt keeps what is unsaved as long as one of these lives.
    QSettings m_settings;
    bool m_isFailing = false;
    QTimer m_timer;
};

} // namespace clatelier
