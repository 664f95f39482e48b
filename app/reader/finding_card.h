// One finding of a check. Its way out stays hidden until it is asked for, so that the learner can think first.
#pragma once

#include "findings/finding.h"
#include "reader/cards.h"

class QPushButton;

namespace clatelier {

class FlowLayout;
class TextBox;

class FindingCard : public Card
{
    Q_OBJECT

public:
    /// `namesFile` is for an answer of several files.
    explicit FindingCard(const Finding &finding, bool namesFile = false);

    /// Between the explanation and the buttons.
    [[nodiscard]] QVBoxLayout &evidence() const { return *m_evidence; }
    [[nodiscard]] FlowLayout &buttons() const { return *m_buttons; }

    void showWayOut();
    /// A fix is for the code as it was checked.
    void setStale(bool isStale);

Q_SIGNALS:
    void showWanted();
    void wayOutWanted();
    void fixChosen(const clatelier::Fix &fix);

private:
    bool m_isOpen = false;
    bool m_isStale = false;
    QVBoxLayout *m_evidence;
    FlowLayout *m_buttons;
    TextBox *m_hint = nullptr;
    QPushButton *m_open = nullptr;
    QPushButton *m_fix = nullptr;
};

} // namespace clatelier
