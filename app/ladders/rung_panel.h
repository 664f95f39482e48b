// One rung of a ladder: its new idea, what that gained, and its code against that of the rung below.
#pragma once

#include "ladders/climb.h"

#include <QWidget>

class QLabel;

namespace clatelier {

class DiffView;

class RungPanel : public QWidget
{
    Q_OBJECT

public:
    explicit RungPanel(QWidget *parent = nullptr);

    /// In the language and the theme of the moment.
    void setClimb(const Climb &climb, std::size_t rung);

Q_SIGNALS:
    void playgroundWanted();

private:
    QLabel *m_title;
    QLabel *m_idea;
    QLabel *m_outcome;
    DiffView *m_diff;
};

} // namespace clatelier
