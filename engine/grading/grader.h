// Checks hand-ins afresh, several at a time and each in a sandbox of its own, and gives points for the cases passed.
#pragma once

#include "course/checker.h"
#include "grading/submissions.h"

namespace clatelier {

struct GradedCase
{
    Text label;
    bool isHidden = false;
    CaseResult::Verdict verdict = CaseResult::Verdict::NotRun;
    /// What passing it gives.
    double points = 0;
    /// Its first error.
    std::optional<Finding> fault;
};

struct Grade
{
    Submission submission;
    /// False where the fault is not the student's: of the lesson, or of this computer.
    bool isGraded = false;
    bool hasPassed = false;
    /// Nothing was left unchecked for want of a simulator or a device.
    bool isComplete = true;
    double points = 0;
    double mostPoints = 0;
    std::vector<GradedCase> cases;
    /// Root cause first. Their places name the submission's files, without a folder.
    Findings findings;
};

struct GradingOrder
{
    /// For the full-size cases.
    std::optional<Device> device;
    /// 0 for one on each core.
    unsigned jobs = 0;
    /// The user has agreed to do without a sandbox if there is none.
    bool mayRunUnconfined = false;
};

/// Called as each is done, on any of the threads that work, but on one at a time.
using GradingProgress = std::function<void(std::size_t index, const Grade &grade)>;

/// Those of all its cases.
double mostPointsOf(const LessonTask &task);

/// The grades are in the order of `submissions`. Throws Stopped, or a Failure if there is no sandbox.
std::vector<Grade> gradeAll(const Course &course, const std::vector<Submission> &submissions, const GradingOrder &order,
                            const std::stop_token &stop = {}, const GradingProgress &progress = {});

} // namespace clatelier
