// A list of a course's lessons, each with a box to tick.
#pragma once

#include "course/course.h"

#include <QListWidget>

namespace clatelier {

class LessonPicker : public QListWidget
{
    Q_OBJECT

public:
    /// Lists `offered`, which are ids.
    LessonPicker(const Course &course, const QStringList &offered, const QStringList &ticked);

    /// In the order of the list.
    [[nodiscard]] QStringList ticked() const;
};

/// Without the marks around code.
QString plainTitleOf(const Lesson &lesson);

} // namespace clatelier
