// The workbench of a lesson: the learner's code, the lesson's examples and moments, and Check.
#pragma once

#include "course/binding.h"
#include "course/checker.h"
#include "course/course.h"
#include "learn/compare_panel.h"
#include "playground/workbench.h"

class QLabel;

namespace clatelier {

class Banner;
class CheckReport;
class ProgressStore;

class LessonBench : public Workbench
{
    Q_OBJECT

public:
    /// `text` is the first column, and the only one while there is no code to show.
    LessonBench(Actions &actions, ProgressStore &store, QWidget *text, QWidget *parent = nullptr);
    LessonBench(const LessonBench &) = delete;
    LessonBench &operator=(const LessonBench &) = delete;
    ~LessonBench() override;

    /// Any lesson or page of the course.
    void setLesson(std::shared_ptr<const Course> course, const QString &lessonId);
    /// The same course in another language. Code that the learner has touched stays as it is.
    void setTranslation(std::shared_ptr<const Course> course);
    /// The learner's code. Null in a lesson without a kernel.
    [[nodiscard]] Document *answer() const { return m_answer; }

    /// The answer is a host program. Its language is the one that the lesson is narrowed to.
    [[nodiscard]] bool hasProgram() const;
    /// Writes that program with all that it needs into a new folder within `parent`, and opens it in the Playground.
    void copyProgramTo(const QString &parent);

    /// All that is the learner's own, by the file's ending: a host program may have a kernel too.
    [[nodiscard]] std::map<QString, QString> ownCode() const;
    /// Leaves it without code until the next setLesson().
    void closeLesson();

    /// Follows a link `moment:NAME`.
    void showMoment(const QString &name);

    // These need an answer. Of a program and its kernel, the last two take the one that is in front.
    void checkAnswer();
    void resetAnswer();
    void compareWith(ComparePanel::Rival rival);

    /// Nothing can be compared meanwhile, since that could show the solution.
    void setPresenting(bool presents) override;
    void stop() override;
    /// A check counts too.
    [[nodiscard]] bool isRunning() const override { return Workbench::isRunning() || isChecking(); }
    [[nodiscard]] bool isChecking() const { return m_isCheckWanted || m_answerLane.isBusy(); }

Q_SIGNALS:
    /// As in CheckReport.
    void linkChosen(const QString &link);

protected:
    [[nodiscard]] LaunchFitter launchFitter() const override;
    [[nodiscard]] HostOrderFitter hostOrderFitter() const override;
    void activated() override;
    void simulated(const TraceOutcome *outcome) override;
    void deviceChanged() override;
    [[nodiscard]] Experiment ownLaunch() const override;
    void editLaunch(const Experiment &launch) override;
    [[nodiscard]] std::optional<SweepModel> modelOfLaunch() const override;
    void measureAgain(SpeedMode mode) override;

private:
    /// A file that the learner writes.
    struct OwnFile
    {
        Document *document = nullptr;
        LessonKey key;
        QString starter;
        QString solution;
    };

    // lesson_bench.cpp: what is simulated
    void showColumns();
    void openExample(const Experiment &experiment);
    /// Shows the lesson's file `source` under `path`.
    void lendExample(const QString &source, const QString &path);
    void showAnswer();
    /// `note` tells how it departs from the lesson's own launch, and is empty for that.
    void setLaunch(const Experiment &launch, const Text &note);
    void restoreLaunch();
    void showLaunchNote();
    [[nodiscard]] Experiment launchOfCase(std::size_t index) const;

    // lesson_bench_code.cpp: the learner's code and the store
    void connectStore();
    void openAnswer();
    /// The answer first.
    [[nodiscard]] std::vector<OwnFile> ownFiles() const;
    /// The answer for any document but the learner's kernel.
    [[nodiscard]] OwnFile ownFileOf(const Document *document) const;
    [[nodiscard]] CheckOrder answerOrder() const;
    void noteAnswerEdit(const Document *document);
    /// One undo step, of which the store knows already.
    void showStoredCode();
    void replaceAnswer(const QString &code);
    void offerUndo(Document *document, const Text &message);
    void fillCompare();
    void tellOfUpdate();
    [[nodiscard]] LessonKey key() const { return {m_course->id, m_lesson->id}; }

    // lesson_bench_checks.cpp: Check, and what it found
    void connectReport();
    void prepareCheck();
    void startCheckIfReady();
    void takeVerdict(const CheckOrder &order, const CheckOutcome &outcome);
    /// True if the Memory view now has the very trace that was checked, so that its moments hold.
    bool showCase(std::size_t caseIndex);
    void showFinding(const Finding &finding, std::optional<std::size_t> caseIndex);
    void showCell(std::size_t caseIndex, const QString &buffer, std::uint64_t element);
    [[nodiscard]] bool isVerdictStale() const;

    // lesson_bench_speed.cpp: the Speed tab
    void showMeasurement(const Moment &moment);
    void clearMeasurements();

    // lesson_bench_program.cpp: an answer that is a host program
    [[nodiscard]] ProgramLanguage programLanguage() const;
    /// Opens the read-only files, or renews their texts.
    void showCompanions();
    /// Throws a Failure.
    void runProgramMoment(const Moment &moment);
    /// True if the views now have the very run that was checked.
    bool showProgramCase(const CaseResult &result);

    ProgressStore &m_store;
    CheckReport *m_report;
    ComparePanel *m_compare;
    QLabel *m_launchSizes;
    Banner *m_launchBanner;

    std::shared_ptr<const Course> m_course;
    const Lesson *m_lesson = nullptr;
    Document *m_answer = nullptr;
    Document *m_example = nullptr;
    /// The lesson's file that it shows.
    QString m_exampleSource;
    /// Of a host program: the learner's kernel if there is one, the read-only files by name, and what Run gives the
    /// answer and the example.
    Document *m_kernel = nullptr;
    std::map<QString, Document *> m_companions;
    LessonCase m_case;
    LessonCase m_exampleCase;
    Experiment m_exampleLaunch;
    /// Of the answer, with the lesson's names for its parameters.
    Experiment m_launch;
    Text m_launchNote;
    /// Shown as soon as the simulation is there.
    std::optional<Moment> m_wantedMoment;
    /// The name of the one that each page of the Speed tab has shown last.
    std::map<SpeedMode, QString> m_measuredMoments;
    /// What the report is about.
    CheckOrder m_checked;
    bool m_isCheckWanted = false;
    bool m_isShowingStoredCode = false;
    bool m_tellsOfMissedMoment = false;
    /// The tab Compare is to come back after presenting.
    bool m_owesCompare = false;
    /// The file whose banner offers to undo a reset, or null.
    const Document *m_undoOffer = nullptr;

    /// Shared with the lane that checks the source, which outlives these members.
    std::shared_ptr<AnswerBinder> m_binder = std::make_shared<AnswerBinder>();
    // These are used in the lanes alone. A check waits for the preparing, whose work it needs, and does not stop it.
    Checker m_checker;
    std::mutex m_checkerInUse;
    JobLane m_prepareLane;
    JobLane m_answerLane;
};

} // namespace clatelier
