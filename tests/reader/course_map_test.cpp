#include "sample_course.h"

#include "reader/course_map.h"
#include "reader/course_search.h"
#include "ui/tab_order.h"

#include <QSignalSpy>
#include <QTest>
#include <QtWidgets>

namespace clatelier {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(CourseSearch, IgnoresCaseAndAccentsAndGivesNoAnswerAway)
{
    const Scratch folder;
    const CourseSearch search(*sampleCourse(folder));
    const auto idsFound = [&search](const QString &query, const LessonStates &states = {}) {
        QStringList ids;
        for (const SearchHit &hit : search.find(query, states))
            ids << (hit.isTerm ? "term:"_L1 + hit.id : hit.id);
        return ids.join(u' ').toStdString();
    };
    EXPECT_EQ(idsFound(u"DOUBLING"_s), "term:doubling twice twice/more");
    EXPECT_EQ(idsFound(u"work item"_s), "term:item twice");
    EXPECT_EQ(idsFound(u"wélcome needle"_s), "");
    EXPECT_EQ(idsFound(u"néedle"_s), "notes");
    EXPECT_EQ(idsFound(u" - ` "_s), "");
    EXPECT_EQ(idsFound(u"zebra"_s), "");
    EXPECT_EQ(idsFound(u"zebra"_s, {{u"twice"_s, LessonState::Passed}}), "twice");
    EXPECT_EQ(idsFound(u"nudge"_s, {{u"twice"_s, LessonState::Passed}}), "");

    const auto excerpt = [&search](const QString &query) { return search.find(query, {}).at(0).excerpt.toStdString(); };
    EXPECT_EQ(excerpt(u"GROSS kazda"_s),
              R"(<span class="match">Každá</span> bunka, <span class="match">größ</span>er.)");
    EXPECT_THAT(excerpt(u"<float>"_s), HasSubstr(R"(<span class="match">&lt;float&gt;</span>)"));
    EXPECT_THAT(excerpt(u"needle"_s), AllOf(testing::StartsWith("… Before."), HasSubstr(">needle<"),
                                            testing::EndsWith("After. …"), testing::SizeIs(testing::Lt(240))));
}

TEST(CourseMap, ShowsProgressAndLeadsOn)
{
    const Scratch folder;
    InReadingOrder<CourseMap> map;
    const QSignalSpy chosen(&map, &CourseMap::lessonChosen);
    showAndActivate(map, 340, 500);
    EXPECT_THAT(wordsShownIn(map), HasSubstr("No course is open"));
    map.setCourse(sampleCourse(folder));
    EXPECT_THAT(wordsShownIn(map), AllOf(HasSubstr("Start with “Doubling”"), HasSubstr("Lesson 2 · 12 min"),
                                         HasSubstr("More\nFurther task"), HasSubstr("Notes\nPage")));

    EXPECT_EQ(map.width(), 340);
    EXPECT_THAT(tabStopsOf(map),
                testing::ElementsAre("mapTabs", "courseSearch", "mapLessons", "continueButton", "lesson:quiz",
                                     "lesson:twice", "lesson:twice/more", "lesson:last", "lesson:notes"));

    map.setCurrentLesson(u"twice"_s);
    LessonStates states;
    for (const auto &[passed, next] : {std::pair(u"twice"_s, u"last"_s), std::pair(u"last"_s, u"quiz"_s)}) {
        states[passed] = LessonState::Passed;
        map.setStates(states);
        pressByKeyboard(map, "continueButton");
        EXPECT_EQ(chosen.last()[0].toString(), next);
    }
    states[u"quiz"_s] = LessonState::PassedBeforeChange;
    map.setStates(states);
    EXPECT_THAT(wordsShownIn(map), AllOf(HasSubstr("3 of 3 lesson"), Not(HasSubstr("Continue"))));
    pressByKeyboard(map, "lesson:twice/more");
    EXPECT_EQ(chosen.last()[0].toString(), u"twice/more"_s);
}

TEST(CourseMap, SearchLeadsToLessonsAndTerms)
{
    const Scratch folder;
    InReadingOrder<CourseMap> map;
    const QSignalSpy chosen(&map, &CourseMap::lessonChosen);
    map.setCourse(sampleCourse(folder));
    showAndActivate(map, 900, 500);
    const auto searchFor = [&map](const QString &words) {
        map.startSearch();
        QTest::keyClicks(QApplication::focusWidget(), words);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    };
    searchFor(u"xyzzy"_s);
    EXPECT_THAT(wordsShownIn(map), HasSubstr("Nothing found"));
    searchFor(u"needle"_s);
    ASSERT_EQ(chosen.size(), 1);
    EXPECT_EQ(chosen[0][0].toString(), u"notes"_s);

    searchFor(u"work-item"_s);
    EXPECT_THAT(wordsShownIn(map), HasSubstr("One run of a kernel."));
    const Scratch translated;
    map.setCourse(sampleCourse(translated, "Verdoppeln"));
    EXPECT_THAT(wordsShownIn(map), AllOf(HasSubstr("One run of a kernel."), HasSubstr("Comes up in\nVerdoppeln")));
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Up);
    EXPECT_THAT(wordsShownIn(map), HasSubstr("Times two."));
    map.resize(1600, 500);
    QCoreApplication::processEvents();
    map.resize(340, 500);
    EXPECT_EQ(map.width(), 340);
    searchFor(u"verdopp"_s);
    EXPECT_EQ(chosen.last()[0].toString(), u"twice"_s);
}

} // namespace clatelier
