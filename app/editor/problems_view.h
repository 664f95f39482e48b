// The list of findings, as cards that explain each and lead to its place and its fix.
#pragma once

#include "findings/finding.h"

#include <QFrame>

class QPushButton;
class QScrollArea;
class QStackedLayout;
class QTimer;
class QVBoxLayout;

namespace clatelier {

class ProblemCard;

class ProblemsView : public QFrame
{
    Q_OBJECT

public:
    explicit ProblemsView(QWidget *parent = nullptr);

    void setFindings(const Findings &findings);

Q_SIGNALS:
    void placeChosen(const clatelier::Place &place);
    /// Follows placeChosen() for a fault that was found in a trace.
    void momentChosen(std::uint32_t event);
    void fixChosen(const clatelier::Fix &fix);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refresh();
    [[nodiscard]] qsizetype wantedCards() const;
    void makeCards(qsizetype count);
    void addCard();
    void showMore();
    void focusCard(qsizetype index);

    Findings m_findings;
    /// Cards are slow to lay out, so they come a batch at a time.
    qsizetype m_mostCards;
    /// Reused for whichever findings come, which keeps the scroll position, the focus and a selection.
    QList<ProblemCard *> m_cards;
    QStackedLayout *m_pages;
    QScrollArea *m_scroll;
    QVBoxLayout *m_list;
    QPushButton *m_more;
    QTimer *m_nextCard;
};

} // namespace clatelier
