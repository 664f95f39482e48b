// The line and the column in the status bar.
#pragma once

class QLabel;

namespace clatelier {

class EditorPane;

/// `label` tells where the caret of `pane` is while that is in sight, and is emptied when it goes.
void showCaretOf(EditorPane &pane, QLabel &label);

} // namespace clatelier
