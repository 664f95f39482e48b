// What Check found: a pass, or the smallest case that fails and why.
#pragma once

#include "course/checker.h"
#include "course/course.h"

#include <QFrame>

#include <set>

class QLabel;
class QStackedLayout;
class QVBoxLayout;

namespace clatelier {

class Column;
class FindingCard;
class ProgressStrip;

/// A `caseIndex` is an index into CheckOutcome::cases.
class CheckReport : public QFrame
{
    Q_OBJECT

public:
    explicit CheckReport(QWidget *parent = nullptr);

    /// Another id clears the report. The same one, as in another language, keeps it.
    void setLesson(std::shared_ptr<const Course> course, const QString &lessonId);

    void clear();
    /// As CheckProgress has it. A `total` of 0 is for the time before the first case.
    void showProgress(std::size_t done, std::size_t total, const Text &label);
    /// After a check was stopped: back to the outcome before it, if there was one.
    void endProgress();
    void setOutcome(const CheckOutcome &outcome);
    /// The code has changed since the outcome, so its fixes are withheld. setOutcome() ends this.
    void setStale(bool isStale);

    /// Null while there is none.
    [[nodiscard]] const CheckOutcome *outcome() const;

Q_SIGNALS:
    /// "Show me". The finding's moment, if it has one, is an event of that case. No case: it belongs to none.
    void findingChosen(const clatelier::Finding &finding, std::optional<std::size_t> caseIndex);
    void cellChosen(std::size_t caseIndex, const QString &buffer, std::uint64_t element);
    void caseChosen(std::size_t caseIndex);
    void fixChosen(const clatelier::Fix &fix);
    /// The lesson that explains a finding, or a `lesson:` link.
    void lessonChosen(const QString &lessonId);
    /// Any link but `lesson:` and `term:`.
    void linkChosen(const QString &link);
    /// "Check again", offered while it is stale.
    void checkWanted();
    void stopWanted();

protected:
    void focusInEvent(QFocusEvent *event) override;

private:
    QWidget *makeProgressPage();
    QWidget *makeOutcomePage();
    [[nodiscard]] bool isOfProgram() const;
    void showPage();
    void rebuild(bool keepsPlace);
    void addPass(QVBoxLayout &layout);
    void addFailure(QVBoxLayout &layout);
    void addFindings(QVBoxLayout &layout);
    void addEvidence(FindingCard &card, std::size_t caseIndex, std::size_t findingIndex);
    void addCases(QVBoxLayout &layout);

    std::shared_ptr<const Course> m_course;
    QString m_lessonId;
    /// Null if the course has no such lesson.
    const Lesson *m_lesson = nullptr;
    std::optional<CheckOutcome> m_outcome;
    /// Into the outcome's findings: those whose way out has been asked for.
    std::set<std::size_t> m_opened;
    bool m_isChecking = false;
    bool m_isStale = false;
    QStackedLayout *m_pages;
    QLabel *m_progressLabel;
    ProgressStrip *m_progressStrip;
    QWidget *m_staleBar;
    Column *m_column;
};

} // namespace clatelier
