// Asks for the time limit and the number of repeats.
#pragma once

#include "shell/settings.h"

class QWidget;

namespace clatelier {

/// Returns whether the user accepted, and only then changes `preferences`.
bool askRunSettings(QWidget *parent, Preferences &preferences);

} // namespace clatelier
