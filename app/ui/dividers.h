// Moves the dividers between panes by keyboard, without making each of them a stop for Tab.
#pragma once

#include <QKeyCombination>

class QWidget;

namespace clatelier {

inline constexpr QKeyCombination nextDividerKeys = Qt::SHIFT | Qt::Key_F6;

/// Gives the keyboard to the leftmost divider in sight, or to the one after that which has it. The arrow keys then
/// move it, and Escape, Enter or Tab go back to where the focus was.
void focusNextDivider(QWidget &window);

} // namespace clatelier
