// The tour's way through the Classroom page, as a lecturer and as a student.
#include "window/tour.h"

#include "classroom/attendance.h"
#include "classroom/lecture.h"
#include "classroom/live_class.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

namespace clatelier {

void Tour::seeClassroom(const InEachLanguage &inEachLanguage)
{
    trigger("page.classroom");
    inEachLanguage([this] { stopAt(u"class-start"_s, window()); });
    auto &networks = child<QComboBox>("classNetwork");
    networks.setCurrentIndex(networks.findData(u"127.0.0.1"_s));
    ASSERT_EQ(networks.currentData().toString(), u"127.0.0.1"_s);
    click("startClass");

    ClassServer &given = window().liveClass().lecture()->server();
    const SentLesson lesson{u"barriers"_s, window().learn().course()->id};
    const Poll poll{.wordings = {{u"en"_s, {u"`in[2]`?"_s, {u"0"_s, u"1"_s, u"2"_s}}}}, .answer = 2};
    given.sendLesson(lesson);
    given.openPoll(poll);
    auto student = std::make_unique<ClassClient>(given.address(), u"S1"_s, "secret");
    student->setReport({true, given.poll().id, 1, lesson.id, {u"barrier-divergence/"_s}});
    student->handIn({lesson.id, {{u"cl"_s, u"x"_s}}});
    waitFor([this] { return child<QTreeWidget>("classHandIns").topLevelItemCount() == 1; });
    inEachLanguage([this] {
        stopAt(u"class-lecturer"_s, window());
        seeDialog(u"class-poll"_s, [this] { trigger("class.poll"); });
    });
    student.reset();
    QTimer::singleShot(0, &window(), [this] { click("classAgree"); });
    trigger("class.end");

    ClassServer joined(scratch().path(u"class"_s), QHostAddress::LocalHost, 0);
    joined.sendLesson(lesson);
    joined.openPoll(poll);
    joined.closePoll();
    child<QLineEdit>("studentName").setText(u"S1"_s);
    child<QLineEdit>("classAddress").setText(joined.address().link());
    click("joinClass");
    waitFor(
        [this] { return window().liveClass().attendance() != nullptr && child<QLabel>("pollQuestion").isVisible(); });
    inEachLanguage([this] { stopAt(u"class-student"_s, window()); });
    trigger("class.leave");
}

} // namespace clatelier
