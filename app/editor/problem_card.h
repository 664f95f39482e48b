// One finding in the problems list.
#pragma once

#include "editor/lesson_link.h"

#include <QFrame>

class QHBoxLayout;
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
    void setFinding(const Finding &finding, const std::optional<LessonLink> &lesson = {});
    /// The hint and the fix of each new finding then wait for a click.
    void setWithholdsFix(bool withholds) { m_withholdsFix = withholds; }
    /// How much of it can be seen at once. A taller card has its buttons under its title, where they stay in sight.
    void setRoom(int height);

Q_SIGNALS:
    void placeChosen(const clatelier::Place &place);
    void momentChosen(std::uint32_t event, const clatelier::Finding &finding);
    void fixChosen(const clatelier::Fix &fix);
    void lessonChosen(const QString &lessonId);
    /// A click has brought `part` into the card.
    void revealed(QWidget *part);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLabel *addLabel(const char *name);
    QPushButton *addButton(const char *name);
    void placeButtons();
    [[nodiscard]] bool isFixWithheld() const { return m_withholdsFix && !m_isRevealed; }
    [[nodiscard]] Text whereabouts() const;

    Finding m_finding;
    std::optional<LessonLink> m_lesson;
    bool m_withholdsFix = false;
    bool m_isRevealed = false;
    int m_room = QWIDGETSIZE_MAX;
    QLabel *m_title;
    QLabel *m_explanation;
    QLabel *m_hint;
    QLabel *m_ownWords;
    QHBoxLayout *m_buttons;
    QPushButton *m_show;
    QPushButton *m_reveal;
    QPushButton *m_fix;
    QPushButton *m_toLesson;
};

} // namespace clatelier
