// The order of the Tab key. Qt's own follows the making of widgets, which says little in views that are rebuilt.
#pragma once

class QWidget;

namespace clatelier {

/// For focusNextPrevChild() of a window: gives the focus to the next or the previous control as its layouts have them
/// now. False if there is no other.
bool focusInReadingOrder(QWidget &window, bool isNext);

/// For that order: `second` comes straight after `first`, wherever it lies. The two must be deleted together.
void tabStraightOn(QWidget &first, QWidget &second);

/// A window in which Tab goes in that order.
template <typename Window>
class InReadingOrder : public Window
{
public:
    using Window::Window;

protected:
    bool focusNextPrevChild(bool next) override { return focusInReadingOrder(*this, next); }
};

} // namespace clatelier
