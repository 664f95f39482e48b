#include "classroom/lecture.h"

#include "classroom/classroom_page.h"
#include "classroom/lecturer_view.h"
#include "classroom/poll_dialog.h"
#include "classroom/projection.h"
#include "learn/learn_page.h"
#include "learn/lesson_bench.h"
#include "playground/playground_page.h"
#include "ui/banner.h"
#include "ui/live.h"

#include <numeric>

namespace clatelier {

Lecture::Lecture(const ClassContext &context, const QString &folder, const QHostAddress &network)
    : m_context(context),
      m_server(folder, network),
      m_broadcast(m_server, {&context.playground, &context.learn.bench()}),
      m_sender(m_server, context.learn),
      m_view(std::make_unique<LecturerView>(m_server, m_sender, context.learn, context.actions, &context.page))
{
    const Actions &actions = context.actions;
    connect(actions.at("class.pause"), &QAction::toggled, this, [this](bool isPaused) {
        m_broadcast.setPaused(isPaused);
        showStatus();
    });
    connect(actions.at("class.poll"), &QAction::triggered, this, &Lecture::askPoll);
    connect(actions.at("class.send"), &QAction::triggered, this, [this] {
        if (const Lesson *open = m_context.learn.lesson())
            m_sender.send(open->id);
        m_context.page.showView(view());
    });
    connect(m_view.get(), &LecturerView::handInChosen, this, &Lecture::project);
    const auto warn = [this](const Text &why) { m_context.notice.say("warning", why); };
    connect(&m_broadcast, &Broadcast::hindered, this, warn);
    connect(&m_sender, &LessonSender::hindered, this, warn);
    connect(&m_server, &ClassServer::failed, this, [this](const Finding &finding) { m_context.notice.say(finding); });
    m_counting.setSingleShot(true);
    connect(&m_counting, &QTimer::timeout, this, &Lecture::showStatus);
    connect(&m_server, &ClassServer::changed, this, [this] {
        if (!m_counting.isActive())
            m_counting.start(std::chrono::milliseconds(150));
    });
    showStatus();
}

Lecture::~Lecture() = default;

QWidget *Lecture::view() const
{
    return m_view.get();
}

void Lecture::askPoll()
{
    const LearnPage &learn = m_context.learn;
    const auto ask = [this](const Poll &poll) { m_server.openPoll(poll); };
    auto *dialog = new PollDialog(
        learn.lesson() == nullptr ? std::vector<Poll>() : pollsOfLesson(*learn.originalCourse(), learn.lesson()->id),
        ask, view());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void Lecture::project(const StoredHandIn &handIn)
{
    const Course *course = m_context.learn.course();
    try {
        openCopyOf(sceneOfHandIn(handIn, course == nullptr ? nullptr : course->find(handIn.lesson)),
                   newFolderIn(m_server.folder() + "/shown"_L1, u"hand-in"_s), m_context.playground);
    } catch (const Failure &failure) {
        // Its words would give the student's folder.
        m_context.notice.say("error", Text::joined({Text::tr("This hand-in cannot be shown."),
                                                    Text::verbatim(failure.finding().ownWords)},
                                                   u" "_s));
    }
}

void Lecture::showStatus()
{
    const Roster &roster = m_server.roster();
    const qsizetype hands = raisedHands(roster).size();
    const std::vector<int> votes = m_server.poll().isOpen() ? votesOn(m_server.poll(), roster) : std::vector<int>();
    setLiveText(
        &m_context.status,
        Text::joined(
            {m_context.actions.at("class.pause")->isChecked() ? Text::tr("Paused") : Text::tr("Live"),
             Text::verbatim(u"`%1`"_s.arg(m_server.address().code)),
             Text::tr("Connected: %1").args(presentCount(roster)),
             votes.empty() ? Text() : Text::tr("Votes: %1").args(std::accumulate(votes.begin(), votes.end(), 0)),
             hands == 0 ? Text() : Text::tr("Raised hands: %1").args(hands)},
            u" · "_s));
}

} // namespace clatelier
