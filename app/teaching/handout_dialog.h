// Exports lessons as a handout, in HTML or as a PDF.
#pragma once

#include "packs/handout.h"
#include "ui/dialog.h"
#include "ui/job_lane.h"

class QCheckBox;

namespace clatelier {

class Banner;
class LessonPicker;

class HandoutDialog : public Dialog
{
    Q_OBJECT

public:
    /// `ticked` are ids.
    HandoutDialog(Course course, const QStringList &ticked, QWidget *parent);

    /// A PDF if `path` ends so, and else HTML. Closes the dialog once that is written, unless it has a fault to tell
    /// of.
    void saveTo(const QString &path);

Q_SIGNALS:
    void saved(const QString &path);

private:
    Course m_course;
    LessonPicker *m_lessons;
    QCheckBox *m_answers;
    Banner *m_note;
    JobLane m_lane;
};

} // namespace clatelier
