#include "shell/settings_guard.h"

#include "system/disk_room.h"

#include <QFileInfo>

#include <filesystem>

namespace clatelier {

std::optional<Finding> keepDamagedSettings()
{
    const QString file = QSettings().fileName();
    const QString trial = file + ".trial"_L1;
    QFile::remove(trial);
    if (!QFile::copy(file, trial))
        return std::nullopt;
    // Only the first reader of a file hears of its faults, and only of those in the groups that it asks for.
    const QSettings settings(trial, QSettings::defaultFormat());
    std::ignore = settings.allKeys();
    if (settings.status() != QSettings::FormatError) {
        QFile::remove(trial);
        return std::nullopt;
    }
    const QString kept = file + ".damaged"_L1;
    QFile::remove(kept);
    QFile::rename(trial, kept);
    return badInput("damaged-settings",
                    Text::tr("Some of your settings cannot be read, and are back at their defaults."),
                    Text::tr("The file as it was is kept as %1.").args(kept))
        .asWarning();
}

SettingsGuard::SettingsGuard(QObject *parent, std::function<void(const Finding &)> report)
    : QObject(parent), m_report(std::move(report))
{
    store();
    connect(&m_timer, &QTimer::timeout, this, &SettingsGuard::check);
    m_timer.start(std::chrono::seconds(3));
}

SettingsGuard::~SettingsGuard()
{
    store();
}

void SettingsGuard::check()
{
    const bool isStored = store();
    if (!std::exchange(m_isFailing, !isStored) && !isStored) {
        m_report(
            badInput("settings-not-saved",
                     Text::tr("Your settings cannot be saved in %1.").args(QFileInfo(m_settings.fileName()).path()),
                     Text::tr("Make room or allow writing there, and try again."))
                .asWarning());
    }
}

bool SettingsGuard::store()
{
    namespace fs = std::filesystem;
    // A fresh one, since an error stays with the object that met it.
    QSettings settings;
    settings.sync();
    const fs::path file = QFileInfo(settings.fileName()).filesystemFilePath();
    const fs::path whole = file.string() + ".whole";
    std::error_code error;
    // With room for its lock file and not for the settings, Qt puts their first blocks in place and reports success.
    // A second name for the last whole file takes no room, and brings that back.
    constexpr std::uintmax_t smallestBlock = 512;
    constexpr std::uint64_t roomForSettings = std::uint64_t{64} << 10U;
    if (fs::exists(file, error) && !fs::equivalent(file, whole, error)) {
        if (fs::file_size(file, error) % smallestBlock == 0 && whyNoRoomIn(file.parent_path(), roomForSettings)) {
            fs::rename(whole, file, error);
            fs::create_hard_link(file, whole, error);
            return false;
        }
        fs::remove(whole, error);
        fs::create_hard_link(file, whole, error);
    }
    return settings.status() != QSettings::AccessError;
}

} // namespace clatelier
