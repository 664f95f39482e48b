// The text column of a lesson: where it stands in the course, its prose and questions, its hints, and what comes next.
#pragma once

#include "course/course.h"
#include "devices/device.h"
#include "reader/lesson_states.h"

#include <QFrame>

class QComboBox;
class QPushButton;
class QVBoxLayout;

namespace clatelier {

class Column;
class LessonHeader;
class QuestionCard;
class TileButton;
struct TextContext;

/// It shows an answer or a hint at once, and signals it so that it can be stored.
class LessonView : public QFrame
{
    Q_OBJECT

public:
    explicit LessonView(QWidget *parent = nullptr);

    /// Also takes a page or a further task. The same id again, as in another language, keeps the place in the text.
    void setLesson(std::shared_ptr<const Course> course, const QString &lessonId, const LessonProgress &progress);
    /// Of the lesson that is shown. Cheap enough for every keystroke. A new pass scrolls to what it reveals.
    void setProgress(const LessonProgress &progress);
    /// For the progress bar, the list of lessons and the further tasks.
    void setStates(const LessonStates &states);
    /// The one that questions about the device are judged for.
    void setDevice(const std::optional<Device> &device);

    [[nodiscard]] QString lessonId() const;
    /// As the hint button does.
    void showNextHint();

Q_SIGNALS:
    /// By the header, Next, a further task or a `lesson:` link.
    void lessonChosen(const QString &lessonId);
    void mapWanted();
    /// Any link but `lesson:` and `term:`, such as "moment:second-tile", "page:devices" or "https://…".
    void linkChosen(const QString &link);
    /// `value` is a choice's index or a number as C writes it, and is expected back in LessonProgress::answers.
    void answered(const QString &question, const QString &value, bool isRight);
    /// Follows the answered() that makes every `ask` right, in a lesson without a kernel.
    void questionsPassed();
    void hintsShown(int count);
    void resetWanted();
    void solutionWanted();
    void playgroundWanted();
    /// In a lesson with a host program, which is then expected back narrowed to that language.
    void programLanguageChosen(clatelier::ProgramLanguage language);

protected:
    void focusInEvent(QFocusEvent *event) override;

private:
    QWidget *makeLanguageRow();
    void showProgramLanguages();
    void rebuild(bool keepsPlace);
    void addBody(QVBoxLayout &layout);
    void addTask(QVBoxLayout &layout);
    void addWaysOn(QVBoxLayout &layout);
    void takeAnswer(const QuestionCard &card, const QString &value, bool isRight);
    void showHints();
    void showPass();
    void showStates();
    [[nodiscard]] TextContext context();
    [[nodiscard]] LessonState state() const;

    std::shared_ptr<const Course> m_course;
    QString m_lessonId;
    /// Null if the course has no such lesson.
    const Lesson *m_lesson = nullptr;
    LessonProgress m_progress;
    LessonStates m_states;
    std::optional<Device> m_device;
    LessonHeader *m_header;
    QComboBox *m_languages;
    Column *m_column;

    /// What the column holds. The pointers are null where the lesson lacks that part.
    struct Parts
    {
        QList<QuestionCard *> questions;
        QVBoxLayout *hints = nullptr;
        QPushButton *hintButton = nullptr;
        QVBoxLayout *pass = nullptr;
        std::map<QString, TileButton *> extras;
        TileButton *next = nullptr;
    };
    Parts m_parts;
};

} // namespace clatelier
