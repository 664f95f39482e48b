// A poll in the language in force: its question, its choices and, once they may be seen, the votes.
#pragma once

#include "classroom/class_messages.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;

namespace clatelier {

class PollCard : public QWidget
{
    Q_OBJECT

public:
    explicit PollCard(bool canVote, QWidget *parent = nullptr);

    /// `votes` may be empty, and `ownChoice` -1.
    void setPoll(const Poll &poll, const std::vector<int> &votes, int ownChoice = -1);

Q_SIGNALS:
    void chosen(int choice);

private:
    struct Row
    {
        QWidget *whole;
        QToolButton *button;
        QLabel *words;
        QProgressBar *bar;
        QLabel *count;
    };

    void refresh();

    Poll m_poll;
    std::vector<int> m_votes;
    int m_ownChoice = -1;
    bool m_canVote;
    QLabel *m_question;
    std::vector<Row> m_rows;
};

} // namespace clatelier
