// The list of findings, as cards that explain each and lead to its place and its fix.
#pragma once

#include "editor/lesson_link.h"

#include <QFrame>

class QPushButton;
class QScrollArea;
class QStackedLayout;
class QTimer;
class QVBoxLayout;

namespace clatelier {

class EmptyView;
class ProblemCard;

class ProblemsView : public QFrame
{
    Q_OBJECT

public:
    explicit ProblemsView(QWidget *parent = nullptr);

    void setFindings(const Findings &findings);
    void setLessonFinder(LessonFinder finder);
    /// The hint and the fix of each finding then wait for a click.
    void setWithholdsFixes(bool withholds);
    void setEmptyTexts(const Text &title, const Text &advice);

Q_SIGNALS:
    void placeChosen(const clatelier::Place &place);
    /// Follows placeChosen() for a fault that was found in a trace.
    void momentChosen(std::uint32_t event, const clatelier::Finding &finding);
    void fixChosen(const clatelier::Fix &fix);
    void lessonChosen(const QString &lessonId);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refresh();
    void fillCard(qsizetype index);
    [[nodiscard]] qsizetype wantedCards() const;
    void makeCards(qsizetype count);
    void addCard();
    void showMore();
    void focusCard(qsizetype index);

    Findings m_findings;
    LessonFinder m_findLesson;
    bool m_withholdsFixes = false;
    /// Cards are slow to lay out, so they come a batch at a time.
    qsizetype m_mostCards;
    /// Reused for whichever findings come, which keeps the scroll position, the focus and a selection.
    QList<ProblemCard *> m_cards;
    QStackedLayout *m_pages;
    EmptyView *m_empty;
    QScrollArea *m_scroll;
    QVBoxLayout *m_list;
    QPushButton *m_more;
    QTimer *m_nextCard;
};

} // namespace clatelier
