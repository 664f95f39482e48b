#include "classroom/live_class.h"

#include "classroom/attendance.h"
#include "classroom/class_forms.h"
#include "classroom/classroom_page.h"
#include "classroom/lecture.h"
#include "classroom/projection.h"
#include "classroom/student_view.h"
#include "ui/banner.h"
#include "ui/buttons.h"
#include "ui/live.h"
#include "ui/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QUrl>

namespace clatelier {

namespace {

Text wholeAccountOf(const Finding &finding)
{
    return Text::joined({finding.title, Text::verbatim(finding.ownWords), finding.hint}, u" "_s);
}

bool confirmsInClass(QWidget *parent, const Text &question, const QAction *command)
{
    QMessageBox box(QMessageBox::Question, command->iconText(), question.toString(), QMessageBox::Cancel, parent);
    QPushButton *agree = box.addButton(command->iconText(), QMessageBox::AcceptRole);
    agree->setObjectName(u"classAgree"_s);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == agree;
}

} // namespace

LiveClass::LiveClass(Actions &actions, ClassroomPage &page, PlaygroundPage &playground, LearnPage &learn)
    : m_strip(new QWidget), m_context{actions, page, playground, learn, *new Banner, *makeLabel({}, "heading")}
{
    addCommands(actions);
    addCards();
    m_context.notice.setObjectName(u"classNotice"_s);
    m_context.status.setObjectName(u"classStatus"_s);
    m_context.status.setWordWrap(false);
    auto *row = new QHBoxLayout(m_strip);
    row->setContentsMargins(10, 0, 4, 0);
    row->addWidget(&m_context.status);
    for (const char *id : {"class.pause", "class.hand", "class.handIn"}) {
        QPushButton *button = makeButton(actions.at(id));
        button->setStyleSheet(u"QPushButton { padding: 1px 10px; } QPushButton:checked { font-weight: 600; }"_s);
        row->addWidget(button);
    }
    showRole();
}

LiveClass::~LiveClass() = default;

QWidget *LiveClass::notice() const
{
    return &m_context.notice;
}

void LiveClass::addCommands(Actions &actions)
{
    // The lecture or the attendance listens to these.
    const auto add = [&actions](const char *id, const Text &title, const QList<QKeySequence> &keys = {}) {
        return actions.add(id, title, keys, [] {});
    };
    add("class.pause", Text::tr("&Pause the broadcast"), {Qt::CTRL | Qt::SHIFT | Qt::Key_B})->setCheckable(true);
    add("class.poll", Text::tr("&New poll…"));
    add("class.send", Text::tr("&Send the open lesson"));
    add("class.hand", Text::tr("&Raise my hand"))->setCheckable(true);
    add("class.copy", Text::tr("Take a &copy"));
    add("class.lesson", Text::tr("&Open the lesson"));
    add("class.handIn", Text::tr("&Hand in"), {Qt::CTRL | Qt::SHIFT | Qt::Key_H});
    actions.add("class.tools", Text::tr("Other &tools"), {}, [this] { m_context.page.showStart(); });
    actions.add("class.end", Text::tr("&End the class"), {}, [this] { end(); });
    actions.add("class.leave", Text::tr("&Leave the class"), {}, [this] { leave(); });
}

void LiveClass::addCards()
{
    const auto addCard = [this](const Text &title, const Text &explanation, QWidget *form) {
        QBoxLayout *card = m_context.page.addCard(title, explanation);
        QPushButton *back = makeButton("backToClass", Text::tr("Back to the class"), [this] { showClass(); });
        setRole(back, "primary");
        card->addWidget(form);
        card->addWidget(back, 0, Qt::AlignLeft);
        return back;
    };
    m_joinForm = new JoinForm;
    m_startForm = new StartForm;
    m_backToAttendance = addCard(Text::tr("Join a class"),
                                 Text::tr("Follow the lecturer's code, vote and hand in. The lecturer sees your name, "
                                          "your votes and the kinds of error in your code, but the code only if you "
                                          "hand it in."),
                                 m_joinForm);
    m_backToLecture = addCard(Text::tr("Give a live class"),
                              Text::tr("Students on your network follow what you do in the Playground or in a lesson. "
                                       "Only those with the class code get in, but nothing is encrypted."),
                              m_startForm);
    connect(m_startForm, &StartForm::startWanted, this, &LiveClass::start);
    connect(m_joinForm, &JoinForm::joinWanted, this, &LiveClass::join);
    connect(m_joinForm, &JoinForm::stopWanted, this, [this] {
        m_joining.reset();
        m_joinForm->say({});
    });
}

void LiveClass::start(const QString &folder, const QHostAddress &network)
{
    m_joining.reset();
    m_joinForm->say({});
    try {
        m_lecture = std::make_unique<Lecture>(m_context, folder, network);
    } catch (const Failure &failure) {
        m_startForm->say(wholeAccountOf(failure.finding()));
        return;
    }
    m_startForm->say({});
    showRole();
    showClass();
}

void LiveClass::end()
{
    if (!confirmsInClass(
            &m_context.page,
            Text::tr("Everyone will be disconnected. The hand-ins are kept, and you can resume the class later."),
            m_context.actions.at("class.end")))
        return;
    m_lecture->server().end();
    m_lecture.reset();
    showRole();
}

void LiveClass::join(const ClassAddress &address, const QString &name, const QByteArray &secret)
{
    try {
        m_joining = std::make_unique<ClassClient>(address, name, secret);
    } catch (const Failure &failure) {
        m_joinForm->say(wholeAccountOf(failure.finding()));
        return;
    }
    connect(m_joining.get(), &ClassClient::stateChanged, this, &LiveClass::followJoining);
    followJoining();
}

void LiveClass::followJoining()
{
    const std::optional<Finding> &trouble = m_joining->trouble();
    if (m_joining->state() != ClassClient::State::Present) {
        const bool isBusy = m_joining->state() != ClassClient::State::Over;
        m_joinForm->say(
            Text::joined({trouble ? wholeAccountOf(*trouble) : Text(), isBusy ? Text::tr("Connecting…") : Text()},
                         u" "_s),
            isBusy);
        return;
    }
    m_joining->disconnect(this);
    const QString folder = classesFolder() + "/followed/"_L1 +
                           QString::fromLatin1(QUrl::toPercentEncoding(m_joining->address().code, {}, "."));
    try {
        makeForeignFolder(folder);
    } catch (const Failure &failure) {
        m_joinForm->say(wholeAccountOf(failure.finding()));
        m_joining.release()->deleteLater();
        return;
    }
    m_joinForm->say({});
    m_attendance = std::make_unique<Attendance>(m_context, std::move(m_joining), folder);
    if (m_devices)
        m_attendance->setDevices(*m_devices);
    showRole();
    showClass();
}

bool LiveClass::mayLeave() const
{
    return !m_attendance || !m_attendance->client().isHandingIn() ||
           confirmsInClass(&m_context.page, Text::tr("The lecturer does not have your hand-in yet."),
                           m_context.actions.at("class.leave"));
}

void LiveClass::leave()
{
    if (!mayLeave())
        return;
    // First, so that the window lets go of the commands of its workbench.
    m_context.page.setCurrentIndex(0);
    m_attendance.reset();
    showRole();
}

void LiveClass::showClass()
{
    m_context.page.showView(m_lecture ? m_lecture->view() : &m_attendance->view());
}

void LiveClass::showRole()
{
    const Actions &actions = m_context.actions;
    const bool isLecturer = m_lecture != nullptr;
    const bool isStudent = m_attendance != nullptr;
    for (const char *id : {"class.pause", "class.poll", "class.send", "class.end"})
        actions.at(id)->setEnabled(isLecturer);
    actions.at("class.leave")->setEnabled(isStudent);
    actions.at("class.tools")->setEnabled(isLecturer || isStudent);
    if (!isLecturer && !isStudent) {
        for (const char *id : {"class.hand", "class.copy", "class.lesson", "class.handIn"})
            actions.at(id)->setEnabled(false);
        for (const char *id : {"class.pause", "class.hand"})
            actions.at(id)->setChecked(false);
        m_context.notice.hide();
    }
    for (QPushButton *button : m_strip->findChildren<QPushButton *>())
        button->setVisible((button->objectName() == "class.pause"_L1) == isLecturer);
    m_strip->setVisible(isLecturer || isStudent);
    m_startForm->setVisible(!isLecturer);
    m_startForm->setEnabled(!isStudent);
    m_joinForm->setVisible(!isStudent);
    m_joinForm->setEnabled(!isLecturer);
    m_backToLecture->setVisible(isLecturer);
    m_backToAttendance->setVisible(isStudent);
}

const Actions *LiveClass::followerCommands() const
{
    return m_attendance && m_context.page.currentWidget() == &m_attendance->view() ? &m_attendance->view().commands()
                                                                                   : nullptr;
}

void LiveClass::setDevices(const DeviceList &devices)
{
    m_devices = devices;
    if (m_attendance)
        m_attendance->setDevices(devices);
}

} // namespace clatelier
