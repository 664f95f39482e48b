// Buttons whose words follow the language.
#pragma once

#include "findings/text.h"

class QAction;
class QPushButton;

namespace clatelier {

/// `name` is its object name.
QPushButton *makeButton(const char *name, const Text &label, const std::function<void()> &command);
/// It has the action's words and state.
QPushButton *makeButton(QAction *action);

} // namespace clatelier
