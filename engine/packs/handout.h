// Lessons as one page of HTML, to print or to put on a web site.
#pragma once

#include "course/course.h"

namespace clatelier {

/// In the pixels of a browser.
inline constexpr int handoutFigureWidth = 400;

struct HandoutOrder
{
    /// Ids. Empty for all, with their further tasks.
    QStringList lessons;
    /// For the lecturer: the right choices, the hints and the solutions.
    bool hasAnswers = false;
    /// The address under which a figure is found. By default it lies in the page itself.
    std::function<QString(const QByteArray &svg)> placeFigure;
};

/// It has no script and loads nothing. `course` is in the language wanted. Throws a Failure.
QString handoutOf(const Course &course, const HandoutOrder &order);

} // namespace clatelier
