// Whether anything may move by itself. What the user starts with Play is not meant.
#pragma once

namespace clatelier {

/// For the whole application: also busy bars, the blinking of cursors, and Qt's own effects.
void allowAnimation(bool isAnimated);
bool isAnimated();

} // namespace clatelier
