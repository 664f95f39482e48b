// One finding in the problems list.
#pragma once

#include "findings/finding.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace clatelier {

/// With the focus on it, Enter shows the place and Ctrl+C copies all of its words.
class ProblemCard : public QFrame
{
    Q_OBJECT

public:
    explicit ProblemCard(QWidget *parent = nullptr);

    /// Call it again after a change of language or theme. What reads the same is left alone.
    void setFinding(const Finding &finding);
    /// Puts the card after `previous` in the tab order, and returns its own last stop.
    QWidget *followInTabOrder(QWidget *previous);

Q_SIGNALS:
    void placeChosen(const clatelier::Place &place);
    void momentChosen(std::uint32_t event);
    void fixChosen(const clatelier::Fix &fix);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLabel *addLabel(const char *name);
    [[nodiscard]] Text whereabouts() const;

    Finding m_finding;
    QLabel *m_title;
    QLabel *m_explanation;
    QLabel *m_hint;
    QLabel *m_ownWords;
    QPushButton *m_show;
    QPushButton *m_fix;
};

} // namespace clatelier
