#include "classroom/classroom_page.h"

#include "ui/buttons.h"
#include "ui/live.h"
#include "ui/scroll_area.h"
#include "ui/theme.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace clatelier {

ClassroomPage::ClassroomPage(QWidget *parent) : QStackedWidget(parent), m_cards(new QGridLayout)
{
    setObjectName(u"classroomPage"_s);
    auto *scroll = new ScrollArea(this);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    addWidget(scroll);
    auto *start = new QWidget;
    scroll->setWidget(start);
    auto *sheet = new QWidget(start);
    sheet->setMaximumWidth(1120);
    auto *row = new QHBoxLayout(start);
    row->addStretch();
    row->addWidget(sheet, 100);
    row->addStretch();
    auto *column = new QVBoxLayout(sheet);
    column->addLayout(m_cards);
    column->addStretch(1);
    m_cards->setSpacing(14);
    m_cards->setColumnStretch(0, 1);
    m_cards->setColumnStretch(1, 1);
    // A view that is deleted would leave its neighbour in front.
    connect(this, &QStackedWidget::widgetRemoved, this, [this] { setCurrentIndex(0); });
}

QBoxLayout *ClassroomPage::addCard(const Text &title, const Text &explanation)
{
    auto *card = new QFrame;
    setRole(card, "card");
    m_cards->addWidget(card, m_cards->count() / 2, m_cards->count() % 2);
    onLanguageChange(card, [card, title] { card->setAccessibleName(title.toString()); });
    auto *column = new QVBoxLayout(card);
    column->setContentsMargins(18, 14, 18, 16);
    column->addWidget(makeLabel(title, "title"));
    column->addWidget(makeLabel(explanation, "muted"));
    column->addStretch();
    return column;
}

void ClassroomPage::addCard(const Text &title, const Text &explanation, const QList<QAction *> &commands)
{
    auto *row = new QHBoxLayout;
    addCard(title, explanation)->addLayout(row);
    for (QAction *command : commands)
        row->addWidget(makeButton(command));
    row->addStretch();
}

void ClassroomPage::showView(QWidget *view)
{
    if (indexOf(view) < 0)
        addWidget(view);
    setCurrentWidget(view);
    Q_EMIT wanted();
}

void ClassroomPage::showStart()
{
    setCurrentIndex(0);
    Q_EMIT wanted();
}

} // namespace clatelier
