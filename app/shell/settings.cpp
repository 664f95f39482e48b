#include "shell/settings.h"

#include "findings/text.h"
#include "ui/theme.h"

#include <QApplication>
#include <QPalette>
#include <QSettings>

namespace clatelier {

namespace {

const QStringList &themeNames()
{
    static const QStringList names = {u"system"_s, u"light"_s, u"dark"_s};
    return names;
}

int numberWithin(const QVariant &stored, int least, qint64 most, qint64 fallback)
{
    bool isNumber = false;
    const int number = stored.toInt(&isNumber);
    return isNumber && number >= least && number <= most ? number : static_cast<int>(fallback);
}

} // namespace

const Theme &themeFor(ThemeChoice choice)
{
    // Before Qt 6.5 only the palette that the program starts with tells of the desktop's theme.
    static const bool isSystemDark = QApplication::palette().color(QPalette::Window).lightnessF() < 0.5F;
    return choice == ThemeChoice::Dark || (choice == ThemeChoice::System && isSystemDark) ? Theme::dark()
                                                                                          : Theme::light();
}

Preferences Preferences::load()
{
    QSettings settings;
    settings.beginGroup("preferences");
    Preferences loaded;
    loaded.theme =
        static_cast<ThemeChoice>(std::max<qsizetype>(0, themeNames().indexOf(settings.value("theme").toString())));
    loaded.isAnimated = settings.value("animation").toString() != "false"_L1;
    loaded.language = settings.value("language").toString();
    loaded.device = settings.value("device").toString();
    loaded.timeLimit = std::chrono::seconds(
        numberWithin(settings.value("timeLimit"), 1, longestTimeLimit.count(), loaded.timeLimit.count()));
    loaded.repeats = numberWithin(settings.value("repeats"), 0, mostRepeats, 0);
    return loaded;
}

void Preferences::save() const
{
    QSettings settings;
    settings.beginGroup("preferences");
    settings.setValue("theme", themeNames().at(static_cast<qsizetype>(theme)));
    settings.setValue("animation", isAnimated);
    settings.setValue("language", language);
    settings.setValue("device", device);
    settings.setValue("timeLimit", static_cast<int>(timeLimit.count()));
    settings.setValue("repeats", repeats);
}

WindowState WindowState::load()
{
    QSettings settings;
    settings.beginGroup("window");
    return {settings.value("geometry").toByteArray(), settings.value("playground").toByteArray(),
            settings.value("openPaths").toStringList(), settings.value("lesson").toByteArray(),
            settings.value("inPlayground").toBool()};
}

void WindowState::save() const
{
    QSettings settings;
    settings.beginGroup("window");
    settings.setValue("geometry", geometry);
    settings.setValue("playground", playgroundLayout);
    settings.setValue("openPaths", openPaths);
    settings.setValue("lesson", lessonLayout);
    settings.setValue("inPlayground", isInPlayground);
}

} // namespace clatelier
