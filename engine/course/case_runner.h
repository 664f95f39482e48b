// Runs one answer on one case of a lesson, in the simulator or on a device, and judges it.
#pragma once

#include "course/binding.h"
#include "course/comparison.h"
#include "course/expected_values.h"
#include "host/host_runner.h"

#include <set>

namespace clatelier {

struct ProgramRun;

struct Answer
{
    QString source;
    QString path;
    /// As in CheckOrder.
    QString kernel;
};

struct CaseOrder
{
    /// Into LessonTask::cases.
    std::size_t index = 0;
    /// Null for the simulator.
    const Device *device = nullptr;
    std::stop_token stop;
};

/// Blocks, and serves one thread at a time. Its calls throw Stopped, or a Failure for a fault of the lesson itself.
class CaseRunner
{
public:
    /// Keeps a copy, and drops what it knows of any other lesson.
    void select(const Lesson &lesson);
    [[nodiscard]] const Lesson &lesson() const { return m_lesson; }

    /// The verdict is NotRun where there is no simulator, or the device cannot run the solution either.
    CaseResult run(const Answer &answer, const CaseOrder &order);
    /// As run(), for an answer of the lesson's own, whose result is kept.
    const CaseResult &runKnown(const QString &path, const CaseOrder &order);

    /// Runs the solution, if the case's expected values come from it.
    void prepare(const CaseOrder &order);
    /// Writes what a copy of the lesson in `folder` needs in place of the solution for this case.
    void writeExpected(const CaseOrder &order, const QString &folder);
    void warmUp(const Device &device, const QString &foreignFolder = {}) { m_runner.warmUp(device, foreignFolder); }
    void watchLinks(LinkProgress progress) { m_runner.watchLinks(std::move(progress)); }
    void warmUpSimulator() { m_tracer.warmUp(); }

    /// For a host program: `chosen` or a device that stands in for it, and the simulator for null. Null if there is
    /// none.
    const Device *programDevice(const Device *chosen, std::uint64_t count, const std::stop_token &stop);

private:
    /// The path of an answer or else a word, a case, and the name of a device.
    using Key = std::tuple<QString, std::size_t, QString>;

    TraceOutcome launch(const Experiment &experiment, const QString &source, const CaseOrder &order);
    CaseResult judge(const Answer &answer, const CaseOrder &order, const QString &moreOptions = {});
    /// A driver's optimiser can be at fault, and the learner must not be.
    CaseResult unlessMiscompiled(CaseResult failed, const Answer &answer, const CaseOrder &order);
    void compareResults(CaseResult &result, const CaseOrder &order);
    std::optional<Difference> compareOutput(const OutputRule &rule, std::size_t buffer, const CaseResult &result,
                                            const CaseOrder &order);
    /// The solution's run, in the simulator if the case fits it.
    const RunOutcome &solved(CaseOrder order, bool hasPositiveInputs = false);
    /// What the solution gives, or gave, in a buffer that is like `model`.
    Buffer solvedBuffer(const ExpectedKey &key, const Buffer &model, const CaseOrder &order);
    /// The kernel that gives the right results.
    [[nodiscard]] Answer solution() const;
    [[nodiscard]] CaseResult unfitDevice(const Finding &cause, const Answer &answer, const CaseOrder &order) const;

    // case_runner_programs.cpp
    CaseResult runProgram(const Answer &answer, const CaseOrder &order);
    CaseResult judgeProgram(const Answer &answer, const CaseOrder &order);
    void judgeResults(CaseResult &result, const ProgramRun &run, const CaseOrder &order);

    Lesson m_lesson;
    AnswerBinder m_binder;
    Tracer m_tracer;
    Runner m_runner;
    std::map<Key, RunOutcome> m_solved;
    std::map<Key, CaseResult> m_known;
    HostRunner m_host;
    /// The cases that some program has passed on a device.
    std::set<Key> m_fitDevices;
    /// By how many devices they offer; the simulator is at 0.
    std::map<std::uint64_t, std::optional<Device>> m_otherDevices;
};

} // namespace clatelier
