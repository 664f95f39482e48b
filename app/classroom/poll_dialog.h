// Asks the lecturer for a poll: a question of the lesson, or one of their own.
#pragma once

#include "classroom/class_messages.h"
#include "ui/dialog.h"

class QComboBox;
class QPlainTextEdit;

namespace clatelier {

struct Course;

/// Those of its questions that have choices, each in every language of the course. `course` is as it was read.
std::vector<Poll> pollsOfLesson(const Course &course, const QString &lessonId);

class PollDialog : public Dialog
{
    Q_OBJECT

public:
    /// `ask` may throw a Failure, which keeps the dialog open.
    PollDialog(std::vector<Poll> prepared, std::function<void(const Poll &)> ask, QWidget *parent);

private:
    void showChosen();
    void listAnswers();
    [[nodiscard]] Poll::Wording typed() const;
    [[nodiscard]] Poll poll() const;

    std::vector<Poll> m_prepared;
    QComboBox *m_origin;
    QPlainTextEdit *m_question;
    QPlainTextEdit *m_choices;
    QComboBox *m_answer;
};

} // namespace clatelier
