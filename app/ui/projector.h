// The look for a projector: a theme's colours at their strongest, and all type larger. theme.cpp holds the code.
#pragma once

class QWidget;

namespace clatelier {

/// Until the next applyTheme(). The application's font grows by `scale`, and onThemeChange() tells of it.
void applyProjectorTheme(bool isDark, double scale);
bool isProjecting();
/// For what is drawn in pixels. 1 unless isProjecting().
double typeScale();

/// For a widget whose font has a size of its own, and so does not follow the application's.
void followTypeScale(QWidget *widget);

} // namespace clatelier
