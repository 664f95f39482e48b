// The Classroom page: a start screen with a card for each tool, and the views that the tools put in its place.
#pragma once

#include "findings/text.h"

#include <QStackedWidget>

class QBoxLayout;
class QGridLayout;

namespace clatelier {

class ClassroomPage : public QStackedWidget
{
    Q_OBJECT

public:
    explicit ClassroomPage(QWidget *parent = nullptr);

    /// Cards stand two in a row. Returns the column under the explanation, for the card's fields and buttons.
    QBoxLayout *addCard(const Text &title, const Text &explanation);
    /// A card with a row of buttons, each for an action.
    void addCard(const Text &title, const Text &explanation, const QList<QAction *> &commands);

    /// Takes `view` over if it is new, and puts it in the place of the start screen until it is deleted.
    void showView(QWidget *view);
    void showStart();

Q_SIGNALS:
    /// The page should come to the front.
    void wanted();

private:
    QGridLayout *m_cards;
};

} // namespace clatelier
