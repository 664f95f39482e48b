#include "teaching/lesson_picker.h"

#include "ui/live.h"

#include <QCheckBox>

namespace clatelier {

LessonPicker::LessonPicker(const Course &course, const QStringList &offered, const QStringList &ticked)
{
    setObjectName(u"lessonPicker"_s);
    setSpacing(2);
    onLanguageChange(this, [this] { setAccessibleName(tr("Lessons")); });
    for (const QString &id : offered) {
        auto *entry =
            new QListWidgetItem((id.contains(u'/') ? u"    "_s : QString()) + plainTitleOf(course.at(id)), this);
        entry->setData(Qt::UserRole, id);
        entry->setCheckState(ticked.contains(id) ? Qt::Checked : Qt::Unchecked);
    }
    setCurrentRow(static_cast<int>(std::max<qsizetype>(offered.indexOf(ticked.value(0)), 0)));
}

QCheckBox *LessonPicker::makeSwitchForAll()
{
    auto *box = new QCheckBox;
    box->setObjectName(u"allLessons"_s);
    onLanguageChange(box, [box] { box->setText(Text::tr("All lessons").toString()); });
    connect(box, &QCheckBox::clicked, this, [this](bool isTicked) {
        for (int at = 0; at < count(); ++at)
            item(at)->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
    });
    const auto follow = [this, box] { box->setChecked(ticked().size() == count()); };
    connect(this, &QListWidget::itemChanged, box, follow);
    follow();
    return box;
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
