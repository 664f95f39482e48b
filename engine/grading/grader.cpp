#include "grading/grader.h"

#include "course/program_lesson.h"
#include "experiment/foreign_code.h"
#include "experiment/temporary_folder.h"
#include "packs/tree_files.h"

#include <QDir>
#include <QThread>

#include <atomic>
#include <mutex>
#include <numeric>
#include <thread>

namespace clatelier {

namespace {

/// A folder for foreign code that goes when it has served.
class Enclosure
{
public:
    explicit Enclosure(bool mayRunUnconfined)
    {
        markAsForeign(path());
        if (mayRunUnconfined)
            giveConsent(path());
    }

    [[nodiscard]] QString path() const { return m_folder.path(); }
    void requireRoom() const { m_folder.requireRoom(); }

    /// With no word of this folder.
    [[nodiscard]] Finding placed(Finding finding) const
    {
        finding.place.file.remove(path() + u'/');
        finding.ownWords.remove(path() + u'/');
        finding.fix.reset();
        finding.moment.reset();
        return finding;
    }

private:
    TemporaryFolder m_folder;
};

void takeOutcome(Grade &grade, const LessonTask &task, const CheckOutcome &outcome, const Enclosure &enclosure)
{
    for (const Finding &finding : outcome.findings)
        grade.findings.push_back(enclosure.placed(finding));
    grade.isGraded = !outcome.cases.empty();
    grade.hasPassed = grade.isGraded && outcome.hasPassed();
    // A simulation that does not end is the answer's fault, and an error.
    grade.isComplete = grade.isGraded && std::ranges::none_of(outcome.findings, [](const Finding &finding) {
                           return finding.kind == FindingKind::NotChecked && !finding.isError();
                       });
    for (const CaseResult &result : outcome.cases) {
        const LessonCase &sample = task.cases.at(result.index);
        GradedCase &graded =
            grade.cases.emplace_back(GradedCase{result.label, sample.isHidden, result.verdict, sample.points});
        if (result.verdict == CaseResult::Verdict::Failed)
            graded.fault = enclosure.placed(result.findings.at(0));
        // A case that this computer cannot run costs a right answer nothing.
        if (result.verdict == CaseResult::Verdict::Passed || grade.hasPassed)
            grade.points += sample.points;
    }
}

Grade gradeOne(std::unique_ptr<Checker> &checker, const Course &course, const Submission &submission,
               const GradingOrder &order, const std::stop_token &stop)
{
    Grade grade{submission};
    const Lesson *lesson = course.find(submission.lesson);
    grade.mostPoints = lesson == nullptr ? 0 : mostPointsOf(lesson->task.value());
    if (submission.fault) {
        grade.isGraded = true;
        grade.findings = {*submission.fault};
        return grade;
    }
    try {
        const Enclosure enclosure(order.mayRunUnconfined);
        for (const auto &[name, text] : submission.files)
            writeInto(enclosure.path(), name, text.toUtf8());
        CheckOrder check;
        try {
            check = readAnswer(*lesson, enclosure.path() + u'/' + submission.mainFile);
        } catch (const Failure &failure) {
            // In a language that the lesson lacks, or without its kernel.
            grade.isGraded = true;
            throw Failure(enclosure.placed(failure.finding()));
        }
        check.device = order.device;
        check.isForGrading = true;
        const CheckOutcome outcome = checker->check(*lesson, check, stop);
        // A full disk must cost no student any points.
        if (!outcome.hasPassed())
            enclosure.requireRoom();
        takeOutcome(grade, *lesson->task, outcome, enclosure);
    } catch (const Stopped &) {
        throw;
    } catch (const Failure &failure) {
        grade.findings = {failure.finding()};
    } catch (const std::exception &error) {
        grade.findings = {
            Finding{FindingKind::Crash, "check-failed"_L1, Text::tr("Checking this answer broke off.")}.quoting(
                QString::fromLocal8Bit(error.what()))};
        checker = std::make_unique<Checker>();
    }
    grade.isComplete = grade.isComplete && grade.isGraded;
    return grade;
}

} // namespace

double mostPointsOf(const LessonTask &task)
{
    return std::transform_reduce(task.cases.begin(), task.cases.end(), 0.0, std::plus(),
                                 std::mem_fn(&LessonCase::points));
}

std::vector<Grade> gradeAll(const Course &course, const std::vector<Submission> &submissions, const GradingOrder &order,
                            const std::stop_token &stop, const GradingProgress &progress)
{
    mustBeSandboxed(foreignFolderOf(Enclosure(order.mayRunUnconfined).path()));
    if (const QString pack = foreignFolderOf(course.folder); order.mayRunUnconfined && needsConsent(pack))
        giveConsent(pack);

    // Lesson by lesson, since a checker keeps the expected values of one.
    std::vector<std::size_t> queue(submissions.size());
    std::iota(queue.begin(), queue.end(), 0);
    std::ranges::stable_sort(queue, {}, [&submissions](std::size_t index) { return submissions[index].lesson; });

    std::vector<Grade> grades(submissions.size());
    std::atomic<std::size_t> next = 0;
    std::mutex telling;
    const auto work = [&] {
        auto checker = std::make_unique<Checker>();
        try {
            for (std::size_t at = next++; at < queue.size() && !stop.stop_requested(); at = next++) {
                const std::size_t index = queue[at];
                grades[index] = gradeOne(checker, course, submissions[index], order, stop);
                const std::scoped_lock lock(telling);
                if (progress)
                    progress(index, grades[index]);
            }
        } catch (const Stopped &) {
            return;
        }
    };
    const std::size_t jobs = order.jobs > 0 ? order.jobs : static_cast<unsigned>(QThread::idealThreadCount());
    std::vector<std::jthread> threads(std::min(jobs, submissions.size()));
    for (std::jthread &thread : threads)
        thread = std::jthread(work);
    threads.clear();
    if (stop.stop_requested())
        throw Stopped();
    return grades;
}

} // namespace clatelier
