// What the program remembers between runs: the user's preferences, and apart from them the state of the window.
#pragma once

#include <QByteArray>
#include <QStringList>

#include <chrono>
#include <optional>

namespace clatelier {

struct Theme;

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

const Theme &themeFor(ThemeChoice choice);

/// A value that is missing or makes no sense loads as its default.
struct Preferences
{
    static constexpr std::chrono::seconds longestTimeLimit{3600};
    static constexpr int mostRepeats = 1000;

    ThemeChoice theme = ThemeChoice::System;
    bool isAnimated = true;
    /// Empty follows the system.
    QString language;
    /// The name of the device that Run uses.
    QString device;
    std::chrono::seconds timeLimit{10};
    /// 0 leaves it to the program.
    int repeats = 0;

    static Preferences load();
    void save() const;
};

struct WindowState
{
    QByteArray geometry;
    QByteArray playgroundLayout;
    QStringList openPaths;
    QByteArray lessonLayout;
    /// Of Learn and the Playground, the latter was in front last.
    bool isInPlayground = false;

    static WindowState load();
    void save() const;
};

} // namespace clatelier
