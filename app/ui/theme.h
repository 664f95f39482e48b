// The colours and fonts of the light and the dark theme.
#pragma once

#include <QColor>
#include <QFont>

#include <array>
#include <cstdint>

namespace clatelier {

enum class AddressSpace : std::uint8_t { Global, Constant, Local, Private };

/// A strong colour for lines and text, and a pale one to put behind them.
struct Tint
{
    QColor ink;
    QColor wash;
};

struct Theme
{
    bool isDark = false;
    /// Behind panels, and behind content.
    QColor window;
    QColor surface;
    QColor border;
    QColor text;
    QColor mutedText;
    Tint accent;
    QColor onAccent;
    Tint error;
    Tint warning;
    Tint success;
    std::array<Tint, 4> spaces;
    /// For the lines of a chart; told apart by colour-blind readers too.
    std::array<QColor, 6> series;

    [[nodiscard]] const Tint &of(AddressSpace space) const { return spaces.at(static_cast<std::size_t>(space)); }

    static const Theme &light();
    static const Theme &dark();
    /// The one that the application's palette has.
    static const Theme &current();
};

/// Sets the application's style, palette and font. The dynamic property "role" picks a look: "primary" on a button;
/// "muted", "heading" or "title" on a label; "bar", "card", "panel", "info", "warning" or "error" on a frame.
void applyTheme(const Theme &theme);

/// Sets the property "role", also on a widget that is already shown.
void setRole(QWidget *widget, const char *role);

QFont codeFont();

} // namespace clatelier
