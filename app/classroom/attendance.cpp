#include "classroom/attendance.h"

#include "classroom/classroom_page.h"
#include "classroom/follow_bench.h"
#include "classroom/projection.h"
#include "classroom/received_lesson.h"
#include "classroom/student_view.h"
#include "editor/editor_pane.h"
#include "learn/learn_page.h"
#include "learn/lesson_bench.h"
#include "playground/playground_page.h"
#include "reader/check_report.h"
#include "ui/banner.h"
#include "ui/live.h"

namespace clatelier {

namespace {

QStringList namesOfErrors(const Findings &findings)
{
    QStringList names;
    for (const Finding &finding : findings) {
        if (finding.isError())
            names.append(nameOf(finding.kind) + u'/' + finding.id);
    }
    names.removeDuplicates();
    return names;
}

/// Those of the last Check while it failed, and else those of the code as it is typed.
Findings findingsOfLesson(const LessonBench &bench)
{
    const CheckOutcome *verdict = bench.findChild<CheckReport *>()->outcome();
    Findings findings = bench.findings();
    if (verdict != nullptr && !hasError(findings))
        findings = verdict->findings;
    return findings;
}

} // namespace

Attendance::Attendance(const ClassContext &context, std::unique_ptr<ClassClient> client, QString folder)
    : m_context(context),
      m_client(std::move(client)),
      m_folder(std::move(folder)),
      m_view(std::make_unique<StudentView>(*m_client, m_folder, context.learn, context.actions, &context.page))
{
    const Actions &actions = context.actions;
    connect(actions.at("class.hand"), &QAction::toggled, this, &Attendance::update);
    connect(actions.at("class.copy"), &QAction::triggered, this, &Attendance::takeCopy);
    connect(actions.at("class.handIn"), &QAction::triggered, this, &Attendance::handIn);
    connect(actions.at("class.lesson"), &QAction::triggered, this, &Attendance::openLesson);
    FollowBench &bench = m_view->bench();
    bench.setLessonFinder([this](const Finding &finding) { return m_context.learn.lessonExplaining(finding); });
    connect(&bench, &Workbench::lessonChosen, &context.learn, &LearnPage::openLesson);
    connectClient();
    connect(&m_clock, &QTimer::timeout, this, &Attendance::update);
    m_clock.start(std::chrono::milliseconds(300));
    // Not from within the client's signal, since the question has an event loop of its own.
    QTimer::singleShot(0, &bench, &FollowBench::askIfThereIsNoSandbox);
    showState();
}

Attendance::~Attendance() = default;

void Attendance::connectClient()
{
    const auto titleOf = [this](const QString &id) {
        return m_context.learn.hasLesson(id) ? m_context.learn.course()->at(id).title() : id;
    };
    const ClassClient *client = m_client.get();
    connect(client, &ClassClient::stateChanged, this, &Attendance::showState);
    connect(client, &ClassClient::boardChanged, this, &Attendance::tellOfNews);
    connect(client, &ClassClient::handLowered, this, [this] { m_context.actions.at("class.hand")->setChecked(false); });
    connect(client, &ClassClient::handedIn, this, [this, titleOf](const QString &lesson) {
        m_tellsOfPoll = false;
        m_context.notice.say("info", Text::tr("The lecturer has your code for “%1”.").args(titleOf(lesson)));
    });
    connect(client, &ClassClient::handInFailed, this, [this, titleOf](const QString &lesson, const Finding &why) {
        m_tellsOfPoll = false;
        m_context.notice.say("error",
                             Text::tr("Your code for “%1” is not handed in. %2").args(titleOf(lesson), why.title));
    });
}

void Attendance::setDevices(const DeviceList &devices)
{
    m_view->bench().setDevices(devices.devices);
}

void Attendance::tellOfNews(BoardParts changed)
{
    const bool hasNewLesson = changed.has(BoardPart::Lesson) || changed.has(BoardPart::Pack);
    if (!changed.has(BoardPart::Poll) && !hasNewLesson && !changed.has(BoardPart::FileName))
        return;
    update();
    // A failed hand-in matters more.
    Banner &notice = m_context.notice;
    if (m_view->isVisible() || (notice.isVisible() && notice.property("role") == "error"_L1))
        return;
    if (changed.has(BoardPart::Poll) && Poll::fromText(m_client->board()[BoardPart::Poll]).isOpen()) {
        m_tellsOfPoll = true;
        notice.say("info", Text::tr("The lecturer asks a question."),
                   {{Text::tr("Vote"), [this] { m_context.page.showView(m_view.get()); }}, {Text::tr("Close")}});
    } else if (const ReceivedLesson lesson(m_client->board()); hasNewLesson && !lesson.id().isEmpty()) {
        m_tellsOfPoll = false;
        std::vector<Banner::Choice> choices = {{Text::tr("Close")}};
        if (lesson.canBeOpened(m_context.learn))
            choices.insert(choices.begin(),
                           {Text::tr("Open the lesson"), [this] { m_context.actions.at("class.lesson")->trigger(); }});
        notice.say("info", lesson.note(m_context.learn), choices);
    }
}

void Attendance::showState()
{
    using State = ClassClient::State;
    const State state = m_client->state();
    setLiveText(&m_context.status, state == State::Present ? Text::tr("In class")
                                   : state == State::Over  ? m_client->trouble()->title
                                                           : Text::tr("The connection is lost. Trying again…"));
    if (state == State::Over) {
        m_tellsOfPoll = false;
        m_context.notice.say("warning", m_client->trouble()->title);
    }
    update();
}

void Attendance::update()
{
    const Actions &actions = m_context.actions;
    const LearnPage &learn = m_context.learn;
    const ReceivedLesson lesson(m_client->board());
    const bool isOn = m_client->state() != ClassClient::State::Over;
    const bool isAtWork = learn.bench().isVisible() && learn.bench().answer() != nullptr;
    actions.at("class.hand")->setEnabled(isOn);
    actions.at("class.handIn")->setEnabled(isOn && isAtWork);
    actions.at("class.copy")->setEnabled(!m_client->board()[BoardPart::FileName].isEmpty());
    actions.at("class.lesson")->setEnabled(lesson.canBeOpened(learn));
    if (m_tellsOfPoll && (m_view->isVisible() || !Poll::fromText(m_client->board()[BoardPart::Poll]).isOpen())) {
        m_tellsOfPoll = false;
        m_context.notice.hide();
    }

    if (isAtWork)
        m_findings = namesOfErrors(findingsOfLesson(learn.bench()));
    else if (m_context.playground.isVisible())
        m_findings = namesOfErrors(m_context.playground.findings());
    StudentReport report = m_client->report();
    report.isHandUp = actions.at("class.hand")->isChecked();
    report.passed = lesson.isInOpenCourse(learn) && learn.hasPassed(lesson.id()) ? lesson.id() : QString();
    report.findings = m_findings;
    m_client->setReport(report);
}

void Attendance::openLesson()
{
    try {
        ReceivedLesson(m_client->board()).open(m_context.learn);
    } catch (const Failure &failure) {
        m_context.notice.say(failure.finding());
    }
}

void Attendance::takeCopy()
{
    try {
        openCopyOf(ClassScene::on(m_client->board()), newFolderIn(m_folder, u"copy"_s), m_context.playground);
    } catch (const Failure &failure) {
        m_context.notice.say(failure.finding());
    }
}

void Attendance::handIn()
{
    const LessonBench &bench = m_context.learn.bench();
    if (bench.answer() == nullptr)
        return;
    const LiveHandIn work{m_context.learn.lesson()->id, bench.ownCode()};
    m_tellsOfPoll = false;
    try {
        m_client->handIn(work);
        m_context.notice.say("warning",
                             Text::tr("Handing in… Keep this window open until the lecturer has your code."));
    } catch (const Failure &failure) {
        m_context.notice.say(failure.finding());
    }
}

} // namespace clatelier
