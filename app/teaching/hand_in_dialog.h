// Exports a student's answers as one file, to hand in.
#pragma once

#include "course/course.h"
#include "packs/hand_in.h"
#include "ui/dialog.h"

class QLineEdit;

namespace clatelier {

class Banner;
class LessonPicker;

class HandInDialog : public Dialog
{
    Q_OBJECT

public:
    /// `work` has all the answers that there are, and no student yet.
    HandInDialog(const Course &course, HandIn work, QWidget *parent);

    /// Closes the dialog, unless it has a fault to tell of.
    void saveTo(const QString &path);

Q_SIGNALS:
    void saved(const QString &path);

private:
    HandIn m_work;
    QLineEdit *m_name;
    LessonPicker *m_lessons = nullptr;
    Banner *m_note;
};

} // namespace clatelier
