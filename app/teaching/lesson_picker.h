// A list of a course's lessons, each with a box to tick.
#pragma once

#include "course/course.h"

#include <QListWidget>

class QCheckBox;

namespace clatelier {

class LessonPicker : public QListWidget
{
    Q_OBJECT

public:
    /// Lists `offered`, which are ids.
    LessonPicker(const Course &course, const QStringList &offered, const QStringList &ticked);

    /// A box that ticks all of them or none, for the caller to place.
    [[nodiscard]] QCheckBox *makeSwitchForAll();

    /// In the order of the list.
    [[nodiscard]] QStringList ticked() const;
};

/// Without the marks around code.
QString plainTitleOf(const Lesson &lesson);

} // namespace clatelier
