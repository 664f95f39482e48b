#include "ui/motion.h"

#include <QApplication>
#include <QProgressBar>

#include <optional>

namespace clatelier {

namespace {

struct DesktopMotion
{
    int cursorFlashTime = QApplication::cursorFlashTime();
    bool hasEffects = QApplication::isEffectEnabled(Qt::UI_General);
};

/// What the desktop wishes, for as long as that is overruled.
std::optional<DesktopMotion> &overruledMotion()
{
    static std::optional<DesktopMotion> wishes;
    return wishes;
}

} // namespace

void allowAnimation(bool isAnimated)
{
    std::optional<DesktopMotion> &overruled = overruledMotion();
    if (isAnimated == !overruled)
        return;
    const DesktopMotion motion = overruled.value_or(DesktopMotion{0, false});
    overruled = isAnimated ? std::nullopt : std::optional(DesktopMotion());
    QApplication::setCursorFlashTime(motion.cursorFlashTime);
    QApplication::setEffectEnabled(Qt::UI_General, motion.hasEffects);
    for (QWidget *widget : QApplication::allWidgets()) {
        if (qobject_cast<QProgressBar *>(widget) != nullptr)
            widget->update();
    }
}

bool isAnimated()
{
    return !overruledMotion();
}

} // namespace clatelier
