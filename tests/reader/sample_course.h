// A small course whose words the tests can rely on, and ways to work the widgets that show it.
#pragma once

#include "course/course.h"
#include "support/findings.h"
#include "support/scratch.h"
#include "support/widgets.h"

namespace clatelier {

/// The lessons "quiz", "twice" and "last", the further task "twice/more" and the page "notes".
std::shared_ptr<const Course> sampleCourse(const Scratch &folder, const QByteArray &titleOfTwice = "Doubling");

/// All that is not hidden, whether it is scrolled into sight or not.
std::string wordsShownIn(const QWidget &view);
void showAndActivate(QWidget &view, int width, int height);
/// The object names on one round with Tab. Fails the test unless Shift+Tab goes the same way back.
std::vector<std::string> tabStopsOf(QWidget &view);
/// Presses Tab until the button of this name, or the link with this address, has the focus; then Enter.
void pressByKeyboard(QWidget &view, const char *nameOrLink);

} // namespace clatelier
