// Fusion, but flat and visible in the dark theme too, with a ring around what has the keyboard, and still when
// animation is off.
#pragma once

#include "ui/cache_sweeper.h"

#include <QIcon>
#include <QPointer>
#include <QProxyStyle>
#include <QWidget>

#include <map>

namespace clatelier {

struct Theme;

/// A scroll area on which this property is true gets no ring, since it shows the focus in its own way.
inline constexpr auto showsFocusProperty = "showsFocus";

class Style : public QProxyStyle
{
public:
    Style();

    using QProxyStyle::polish;
    void polish(QWidget *widget) override;
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *returned) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                            const QWidget *widget) const override;
    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override;
    QIcon standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const override;

protected:
    bool event(QEvent *event) override;

private:
    QPointer<QWidget> m_ring;
    CacheSweeper m_sweeper;
    /// Each is made once, since QPixmapCache in Qt 6.4 keeps a key for every icon that was ever painted.
    mutable std::map<std::pair<StandardPixmap, const Theme *>, QIcon> m_icons;
};

} // namespace clatelier
