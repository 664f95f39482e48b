#include "teaching/lesson_picker.h"

#include "ui/live.h"

namespace clatelier {

LessonPicker::LessonPicker(const Course &course, const QStringList &offered, const QStringList &ticked)
{
    setObjectName(u"lessonPicker"_s);
    onLanguageChange(this, [this] { setAccessibleName(tr("Lessons")); });
    for (const QString &id : offered) {
        auto *entry = new QListWidgetItem(plainTitleOf(course.at(id)), this);
        entry->setData(Qt::UserRole, id);
        entry->setCheckState(ticked.contains(id) ? Qt::Checked : Qt::Unchecked);
    }
    setCurrentRow(static_cast<int>(std::max<qsizetype>(offered.indexOf(ticked.value(0)), 0)));
}

QStringList LessonPicker::ticked() const
{
    QStringList ids;
    for (int at = 0; at < count(); ++at) {
        if (item(at)->checkState() == Qt::Checked)
            ids.append(item(at)->data(Qt::UserRole).toString());
    }
    return ids;
}

QString plainTitleOf(const Lesson &lesson)
{
    return lesson.title().remove(u'`');
}

} // namespace clatelier
