#include "teaching/handout_dialog.h"

#include "experiment/files.h"
#include "teaching/handout_pdf.h"
#include "teaching/lesson_picker.h"
#include "ui/banner.h"
#include "ui/buttons.h"
#include "ui/file_dialogs.h"
#include "ui/live.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace clatelier {

namespace {

QStringList withFurtherTasks(const Course &course)
{
    QStringList ids;
    for (const Lesson &lesson : course.lessons)
        ids.append(lesson.id);
    return ids;
}

} // namespace

HandoutDialog::HandoutDialog(Course course, const QStringList &ticked, QWidget *parent)
    : Dialog(parent),
      m_course(std::move(course)),
      m_lessons(new LessonPicker(m_course, withFurtherTasks(m_course), ticked)),
      m_answers(new QCheckBox),
      m_note(new Banner)
{
    m_answers->setObjectName(u"handout.answers"_s);
    m_note->setStacked();
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    const auto offer = [&](const char *name, const Text &label, const QString &ending) {
        QPushButton *button = makeButton(name, label, [this, ending] {
            const QStringList ids = m_lessons->ticked();
            const QString stem = ids.size() == 1 ? QString(ids.front()).replace(u'/', u'-') : m_course.id;
            if (const QString path = askWhereToSave(this, windowTitle(), stem + u'.' + ending,
                                                    u"%1 (*.%2)"_s.arg(ending.toUpper(), ending));
                !path.isEmpty())
                saveTo(path);
        });
        buttons->addButton(button, QDialogButtonBox::ActionRole);
        const auto follow = [this, button] { button->setEnabled(!m_lessons->ticked().isEmpty()); };
        connect(m_lessons, &QListWidget::itemChanged, button, follow);
        follow();
    };
    offer("handout.pdf", Text::tr("Save as PDF…"), u"pdf"_s);
    offer("handout.html", Text::tr("Save as HTML…"), u"html"_s);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *column = new QVBoxLayout(this);
    column->addWidget(makeLabel(Text::tr("The text, the figures and the starter of each lesson that you tick.")));
    column->addWidget(m_lessons->makeSwitchForAll());
    column->addWidget(m_lessons, 1);
    column->addWidget(m_answers);
    column->addWidget(m_note);
    column->addWidget(buttons);
    onLanguageChange(this, [this] {
        setWindowTitle(tr("Export a handout"));
        m_answers->setText(Text::tr("With answers, hints and solutions").toString());
    });
    resize(520, 520);
    m_lessons->setFocus();
}

void HandoutDialog::saveTo(const QString &path)
{
    m_note->say("info", Text::tr("Exporting…"), {{Text::tr("Stop"), [this] { m_lane.stop(); }}});
    const auto work = [course = m_course, order = HandoutOrder{m_lessons->ticked(), m_answers->isChecked()},
                       path](const JobLane::Job &job) -> std::optional<Finding> {
        try {
            const QByteArray bytes = path.endsWith(".pdf"_L1, Qt::CaseInsensitive) ? pdfOf(course, order, job.stop())
                                                                                   : handoutOf(course, order).toUtf8();
            writeFile(path, bytes);
            return std::nullopt;
        } catch (const Failure &failure) {
            return failure.finding();
        }
    };
    m_lane.start(work, [this, path](const std::optional<Finding> &fault) {
        if (fault) {
            m_note->say(*fault);
            return;
        }
        Q_EMIT saved(path);
        accept();
    });
}

} // namespace clatelier
