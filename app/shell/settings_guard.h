// Watches over QSettings, which fails in silence on a full disk, in a read-only folder and on a damaged file.
#pragma once

#include "findings/finding.h"

#include <QSettings>
#include <QTimer>

namespace clatelier {

/// A warning, if the file of settings has lines that Qt cannot read. It would drop them with the next change, so the
/// file is copied first.
std::optional<Finding> keepDamagedSettings();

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
