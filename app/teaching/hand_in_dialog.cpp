#include "teaching/hand_in_dialog.h"

#include "experiment/files.h"
#include "packs/course_outline.h"
#include "teaching/lesson_picker.h"
#include "teaching/path_field.h"
#include "ui/banner.h"
#include "ui/buttons.h"
#include "ui/file_dialogs.h"
#include "ui/live.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace clatelier {

namespace {

constexpr auto studentNameKey = "handIn/name"_L1;

} // namespace

HandInDialog::HandInDialog(const Course &course, HandIn work, QWidget *parent)
    : Dialog(parent),
      m_work(std::move(work)),
      m_name(new QLineEdit(QSettings().value(studentNameKey).toString())),
      m_note(new Banner)
{
    QStringList answered;
    for (const Lesson &lesson : course.lessons) {
        if (m_work.answers.contains(lesson.id))
            answered.append(lesson.id);
    }
    m_lessons = new LessonPicker(course, answered, answered);
    m_name->setObjectName(u"handIn.name"_s);
    m_note->setStacked();
    QPushButton *save = makeButton("handIn.save", Text::tr("Save…"), [this] {
        const QString name = idOfTitle(m_name->text() + u' ' + m_work.course) + handInEnding;
        if (const QString path = askWhereToSave(this, windowTitle(), name, tr("Hand-ins (*.clwork)")); !path.isEmpty())
            saveTo(path);
    });
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(save, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto follow = [this, save] {
        save->setEnabled(!m_name->text().trimmed().isEmpty() && !m_lessons->ticked().isEmpty());
    };
    connect(m_name, &QLineEdit::textChanged, save, follow);
    connect(m_lessons, &QListWidget::itemChanged, save, follow);
    follow();

    auto *form = new QFormLayout(this);
    form->addRow(makeLabel(answered.isEmpty() ? Text::tr("You have not written any code in this course yet.")
                                              : Text::tr("The file holds your name and your code as it is now. Send it "
                                                         "to your lecturer, who checks it afresh.")));
    addLabelledRow(form, Text::tr("Your name"), m_name);
    form->addRow(m_lessons);
    form->addRow(m_note);
    form->addRow(buttons);
    onLanguageChange(this, [this] { setWindowTitle(tr("Export a hand-in")); });
    resize(480, 380);
}

void HandInDialog::saveTo(const QString &path)
{
    HandIn chosen{m_name->text().simplified(), m_work.course};
    for (const QString &id : m_lessons->ticked())
        chosen.answers[id] = m_work.answers.at(id);
    try {
        writeFile(path, encodeHandIn(chosen));
        QSettings().setValue(studentNameKey, chosen.student);
        Q_EMIT saved(path);
        accept();
    } catch (const Failure &failure) {
        m_note->say(failure.finding());
    }
}

} // namespace clatelier
