// The Learn page: the course map or one lesson, and the learner's progress through them.
#pragma once

#include "course/course.h"
#include "devices/device.h"
#include "editor/lesson_link.h"
#include "packs/hand_in.h"
#include "progress/progress_store.h"
#include "ui/actions.h"
#include "ui/job_lane.h"

#include <QWidget>

class QStackedWidget;

namespace clatelier {

class Banner;
class CourseMap;
class EmptyView;
class LessonBench;
class LessonView;

/// Each may be empty: for the built-in course, and for the lesson that was open last.
struct CourseChoice
{
    /// Or a pack.
    QString folder;
    QString lesson;
};

/// It opens no lesson until it is first shown or asked to.
class LearnPage : public QWidget
{
    Q_OBJECT

public:
    /// A course that cannot be read is told of on the page.
    explicit LearnPage(CourseChoice choice = {}, QWidget *parent = nullptr);
    LearnPage(const LearnPage &) = delete;
    LearnPage &operator=(const LearnPage &) = delete;
    ~LearnPage() override;

    /// Its own, whose ids begin with "learn.", and those of its workbench, whose ids the Playground has too.
    [[nodiscard]] const Actions &commands() const { return m_actions; }
    [[nodiscard]] LessonBench &bench() const { return *m_bench; }
    /// The one that was opened last, even while the map is in front. Null before that.
    [[nodiscard]] const Lesson *lesson() const { return m_lesson; }
    [[nodiscard]] bool hasLesson(const QString &lessonId) const
    {
        return m_course && m_course->find(lessonId) != nullptr;
    }
    /// In the language in force, and as it is written. Null if it cannot be read.
    [[nodiscard]] const Course *course() const { return m_course.get(); }
    [[nodiscard]] const Course *originalCourse() const { return m_original.get(); }
    [[nodiscard]] bool hasPassed(const QString &lessonId) const
    {
        return m_states.contains(lessonId) && m_states.at(lessonId) == LessonState::Passed;
    }
    /// Of what is in front.
    [[nodiscard]] QString title() const;
    [[nodiscard]] std::optional<LessonLink> lessonExplaining(const Finding &finding) const;

    /// The learner's code in each lesson of the course in which any was written. It has no student.
    [[nodiscard]] HandIn work() const;

    /// Reads it afresh. If that fails, the page says why and keeps the course that it has.
    void openCourse(const CourseChoice &choice);
    void openLesson(const QString &lessonId);
    void showMap();
    void setDevice(const Device &device);
    void setNoDevice(const Finding &why);

    /// These tell on the page how it went.
    void exportProgress(const QString &path);
    void importProgress(const QString &path);
    /// Saves what is left. False if that fails and the user would rather stay.
    bool mayClose();

Q_SIGNALS:
    void titleChanged();
    /// It has been read, or put into another language.
    void courseChanged();
    /// "learn", "playground" or "devices".
    void pageWanted(const QString &page);
    void playgroundWanted(const QString &source, const clatelier::Experiment &launch);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    struct Edition;

    // learn_page.cpp: the course, and the way through it
    QWidget *makeFaultPage();
    /// Opens the lesson that explains a finding, and offers the way back.
    void lookUpLesson(const QString &lessonId);
    void connectText();
    void connectProgress();
    /// Throws a Failure, and then nothing has changed.
    void switchCourse(const QString &folderOrPack);
    void loadCourse();
    void followLanguage();
    void takeCourse(const Edition &edition);
    /// Makes m_course from m_translated.
    void narrowCourse();
    void chooseProgramLanguage(ProgramLanguage language);
    void resume();
    void showInFront(QWidget *page);
    [[nodiscard]] LessonState stateOf(const Lesson &lesson) const;
    void showStates();
    void followLink(const QString &link);
    void notify(const char *role, const Text &message);
    void notify(const Finding &finding);
    [[nodiscard]] LessonKey key() const { return {m_course->id, m_lesson->id}; }

    // learn_actions.cpp: commands
    void addCommands();
    void enableCommands();
    void openInPlayground();
    void askWhereToExport();
    void askWhatToImport();

    CourseChoice m_choice;
    Actions m_actions{this};
    ProgressStore m_store;
    /// As it is written; in the language in force; and for the learner's programming language too. Null if it cannot
    /// be read.
    std::shared_ptr<const Course> m_original;
    std::shared_ptr<const Course> m_translated;
    std::shared_ptr<const Course> m_course;
    QString m_language;
    ProgramLanguage m_programLanguage;
    const Lesson *m_lesson = nullptr;
    /// As the views were last told.
    std::map<QString, LessonState> m_states;
    /// What the banner holds, until it is closed.
    std::vector<Text> m_notices;
    bool m_hasBegun = false;

    Banner *m_noticeBanner;
    Banner *m_savingBanner;
    Banner *m_wayBack;
    QStackedWidget *m_pages;
    EmptyView *m_fault;
    CourseMap *m_map;
    LessonView *m_text;
    LessonBench *m_bench;
    JobLane m_translating;
};

} // namespace clatelier
