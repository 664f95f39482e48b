#include "classroom/student_view.h"

#include "classroom/follow_bench.h"
#include "classroom/poll_card.h"
#include "classroom/received_lesson.h"
#include "learn/learn_page.h"
#include "ui/buttons.h"
#include "ui/live.h"
#include "ui/scroll_area.h"
#include "ui/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace clatelier {

StudentView::StudentView(ClassClient &client, const QString &folder, const LearnPage &learn, const Actions &actions,
                         QWidget *parent)
    : QWidget(parent), m_client(client), m_learn(learn)
{
    setObjectName(u"studentView"_s);
    auto *side = new ScrollArea;
    m_bench = new FollowBench(m_actions, folder + "/live"_L1, side, this);
    side->setFrameShape(QFrame::NoFrame);
    side->setFocusPolicy(Qt::NoFocus);
    side->setMinimumWidth(240);
    side->setWidgetResizable(true);
    side->setWidget(new QWidget);
    fillSide(side->widget(), actions);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_bench);

    connect(&client, &ClassClient::boardChanged, this, [this](BoardParts changed) {
        m_bench->follow(m_client.board(), changed);
        if (changed.has(BoardPart::Poll) || changed.has(BoardPart::Lesson) || changed.has(BoardPart::Pack) ||
            changed.has(BoardPart::FileName))
            showTasks();
    });
    connect(m_poll, &PollCard::chosen, this, [this](int choice) {
        StudentReport report = m_client.report();
        report.poll = Poll::fromText(m_client.board()[BoardPart::Poll]).id;
        report.choice = choice;
        m_client.setReport(report);
    });
    connect(&learn, &LearnPage::courseChanged, this, &StudentView::showTasks);
    onLanguageChange(this, [this] { showTasks(); });
}

StudentView::~StudentView()
{
    // It uses the actions, which would otherwise go first.
    delete m_bench;
}

void StudentView::fillSide(QWidget *side, const Actions &actions)
{
    const auto makePart = [](const Text &title, const QList<QWidget *> &widgets) {
        auto *part = new QFrame;
        setRole(part, "card");
        auto *column = new QVBoxLayout(part);
        column->addWidget(makeLabel(title, "heading"));
        for (QWidget *widget : widgets)
            column->addWidget(widget);
        return part;
    };
    m_advice = makeLabel(Text::tr("This is the lecturer's code. Take a copy to edit it. Results are worked out on your "
                                  "computer; the timings are the lecturer's."),
                         "muted");
    m_poll = new PollCard(true);
    m_lesson = makeLabel({});
    m_lesson->setMinimumWidth(40);
    m_pollPart = makePart(Text::tr("Poll"), {m_poll});
    m_lessonPart = makePart(Text::tr("Lesson"), {m_lesson, makeButton(actions.at("class.lesson"))});
    auto *column = new QVBoxLayout(side);
    column->addWidget(m_pollPart);
    column->addWidget(m_lessonPart);
    column->addWidget(m_advice);
    QLabel *activity = makeLabel({}, "muted");
    connect(m_bench, &Workbench::activityChanged, activity,
            [this, activity](const Text &text) { setLiveText(activity, m_bench->isRunning() ? text : Text()); });
    column->addWidget(activity);
    column->addStretch();
    column->addWidget(makeButton(actions.at("class.tools")));
    column->addWidget(makeButton(actions.at("class.leave")));
}

void StudentView::showTasks()
{
    const Board &board = m_client.board();
    const Poll poll = Poll::fromText(board[BoardPart::Poll]);
    m_poll->setPoll(poll, poll.counts, m_client.report().poll == poll.id ? m_client.report().choice : -1);
    m_pollPart->setVisible(!poll.id.isEmpty());
    const ReceivedLesson lesson(board);
    setLiveText(m_lesson, lesson.note(m_learn));
    m_lessonPart->setVisible(!lesson.id().isEmpty());
    m_advice->setVisible(!board[BoardPart::FileName].isEmpty());
}

} // namespace clatelier
