// Exports lessons as a handout, in HTML or as a PDF.
#pragma once

#include "packs/handout.h"

#include <QDialog>

class QCheckBox;

namespace clatelier {

class Banner;
class LessonPicker;

/// A PDF if `path` ends so, and else HTML. Throws a Failure.
void saveHandout(const Course &course, const HandoutOrder &order, const QString &path);

class HandoutDialog : public QDialog
{
    Q_OBJECT

public:
    /// `ticked` are ids.
    HandoutDialog(Course course, const QStringList &ticked, QWidget *parent);

    /// Closes the dialog, unless it has a fault to tell of.
    void saveTo(const QString &path);

Q_SIGNALS:
    void saved(const QString &path);

private:
    Course m_course;
    LessonPicker *m_lessons;
    QCheckBox *m_answers;
    Banner *m_note;
};

} // namespace clatelier
