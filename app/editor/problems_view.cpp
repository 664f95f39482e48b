#include "editor/problems_view.h"

#include "editor/problem_card.h"
#include "ui/empty_view.h"
#include "ui/live.h"
#include "ui/scroll_area.h"
#include "ui/theme.h"

#include <QKeyEvent>
#include <QPushButton>
#include <QScrollBar>
#include <QStackedLayout>
#include <QTimer>

namespace clatelier {

namespace {

constexpr qsizetype cardsInBatch = 20;
/// About what fits on the screen. The rest of a batch follows card by card, with time for other events between.
constexpr qsizetype cardsAtOnce = 3;

} // namespace

ProblemsView::ProblemsView(QWidget *parent)
    : QFrame(parent),
      m_mostCards(cardsInBatch),
      m_pages(new QStackedLayout(this)),
      m_empty(
          new EmptyView(Text::tr("No problems to show"), Text::tr("Mistakes in your code appear here as you type."))),
      m_scroll(new ScrollArea),
      m_list(new QVBoxLayout),
      m_more(new QPushButton),
      m_nextCard(new QTimer(this))
{
    setObjectName("problemsView"_L1);
    setRole(this, "panel");
    m_more->setObjectName("moreProblems"_L1);
    auto *content = new QFrame;
    setRole(content, "panel");
    content->setLayout(m_list);
    m_list->setContentsMargins(8, 8, 8, 8);
    m_list->addWidget(m_more);
    m_list->addStretch(1);
    m_scroll->setWidget(content);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->installEventFilter(this);
    m_pages->addWidget(m_empty);
    m_pages->addWidget(m_scroll);
    setFocusProxy(m_scroll);

    m_nextCard->setSingleShot(true);
    m_nextCard->setInterval(std::chrono::milliseconds(1));
    connect(m_nextCard, &QTimer::timeout, this, [this] { makeCards(m_cards.size() + 1); });
    connect(m_more, &QPushButton::clicked, this, &ProblemsView::showMore);
    onLanguageChange(this, [this] { refresh(); });
    onThemeChange(this, [this] { refresh(); });
}

void ProblemsView::setFindings(const Findings &findings)
{
    m_findings = findings;
    if (std::ssize(findings) <= cardsInBatch)
        m_mostCards = cardsInBatch;
    refresh();
}

void ProblemsView::setLessonFinder(LessonFinder finder)
{
    m_findLesson = std::move(finder);
    refresh();
}

void ProblemsView::setWithholdsFixes(bool withholds)
{
    m_withholdsFixes = withholds;
    refresh();
}

void ProblemsView::setEmptyTexts(const Text &title, const Text &advice)
{
    m_empty->setTexts(title, advice);
}

void ProblemsView::fillCard(qsizetype index)
{
    const Finding &finding = m_findings[static_cast<std::size_t>(index)];
    // What is missing on the computer is not the learner's puzzle.
    m_cards[index]->setWithholdsFix(m_withholdsFixes && finding.kind != FindingKind::BadInput &&
                                    finding.kind != FindingKind::NotChecked);
    m_cards[index]->setFinding(finding, m_findLesson ? m_findLesson(finding) : std::nullopt);
}

void ProblemsView::refresh()
{
    for (qsizetype index = 0; index < m_cards.size(); ++index) {
        if (index < wantedCards())
            fillCard(index);
        m_cards[index]->setVisible(index < wantedCards());
    }
    makeCards(cardsAtOnce);
    const auto rest = static_cast<int>(std::ssize(m_findings) - wantedCards());
    m_more->setText(tr("Show more (%Ln left)", nullptr, rest));
    m_more->setVisible(rest > 0);
    m_scroll->setAccessibleName(tr("Problems"));
    m_pages->setCurrentIndex(m_findings.empty() ? 0 : 1);
}

qsizetype ProblemsView::wantedCards() const
{
    return std::min<qsizetype>(std::ssize(m_findings), m_mostCards);
}

void ProblemsView::makeCards(qsizetype count)
{
    while (m_cards.size() < std::min(count, wantedCards()))
        addCard();
    if (m_cards.size() < wantedCards())
        m_nextCard->start();
}

void ProblemsView::addCard()
{
    auto *card = new ProblemCard(m_scroll->widget());
    m_list->insertWidget(static_cast<int>(m_cards.size()), card);
    m_cards.append(card);
    fillCard(m_cards.size() - 1);
    card->setRoom(m_scroll->height());
    card->show();
    card->installEventFilter(this);
    connect(card, &ProblemCard::placeChosen, this, &ProblemsView::placeChosen);
    connect(card, &ProblemCard::momentChosen, this, &ProblemsView::momentChosen);
    connect(card, &ProblemCard::fixChosen, this, &ProblemsView::fixChosen);
    connect(card, &ProblemCard::lessonChosen, this, &ProblemsView::lessonChosen);
    connect(card, &ProblemCard::revealed, this, [this](QWidget *part) {
        // The card has yet to grow, and the list after it.
        QTimer::singleShot(std::chrono::milliseconds(20), part,
                           [this, part] { m_scroll->ensureWidgetVisible(part, 0, 8); });
    });
}

void ProblemsView::showMore()
{
    const qsizetype first = m_mostCards;
    // The button may hide, and would then hand the focus to something far away.
    m_scroll->setFocus();
    m_mostCards += cardsInBatch;
    refresh();
    makeCards(first + 1);
    m_cards[first]->setFocus();
}

void ProblemsView::focusCard(qsizetype index)
{
    if (index < 0 || index >= std::ssize(m_findings))
        return;
    if (index == m_mostCards)
        showMore();
    makeCards(index + 1);
    m_cards[index]->setFocus();
    // A card that has only just been made has no place yet.
    QMetaObject::invokeMethod(
        this, [this, index] { m_scroll->verticalScrollBar()->setValue(m_cards[index]->y() - m_list->spacing()); },
        Qt::QueuedConnection);
}

bool ProblemsView::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_scroll && event->type() == QEvent::Resize) {
        for (ProblemCard *card : std::as_const(m_cards))
            card->setRoom(m_scroll->height());
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key != Qt::Key_Down && key != Qt::Key_Up)
        return false;
    focusCard(m_cards.indexOf(watched) + (key == Qt::Key_Down ? 1 : -1));
    return true;
}

} // namespace clatelier
