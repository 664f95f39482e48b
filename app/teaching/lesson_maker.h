// Turns the Playground's experiment into a lesson.
#pragma once

#include "packs/lesson_draft.h"
#include "ui/dialog.h"
#include "ui/job_lane.h"

class QCheckBox;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;
class QTableWidget;

namespace clatelier {

class Banner;
class CodeEditor;
class PathField;

class LessonMaker : public Dialog
{
    Q_OBJECT

public:
    LessonMaker(LessonDraft draft, const QString &courseFolder, std::optional<Device> device, QWidget *parent);

    /// As the form has it now.
    [[nodiscard]] LessonDraft draft() const;

    /// Tries the lesson, and closes only once it is written.
    void accept() override;
    void reject() override;

Q_SIGNALS:
    void made(const QString &courseFolder, const QString &lessonId);

private:
    QWidget *makeChecksPage();
    void addCase(const DraftCase &sample);

    LessonDraft m_draft;
    std::optional<Device> m_device;
    PathField *m_folder;
    QLineEdit *m_title;
    QPlainTextEdit *m_task;
    CodeEditor *m_starter;
    QList<QCheckBox *> m_outputs;
    QTableWidget *m_cases;
    QCheckBox *m_variesInputs;
    QSpinBox *m_mostWritten;
    Banner *m_note;
    JobLane m_lane;
};

} // namespace clatelier
