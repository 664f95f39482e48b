// Judges an answer to a lesson: every case, every analysis and every budget. The source's text plays no part.
#pragma once

#include "course/lesson.h"
#include "tracing/tracer.h"

namespace clatelier {

struct HostOutcome;

struct CheckOrder
{
    /// The learner's code, and the absolute path that findings give it. The file need not exist.
    /// The language of a host program is told by the ending.
    QString source;
    QString path;
    /// For the full-size cases, and for all of them where there is no simulator.
    std::optional<Device> device;
    /// A verdict is enough: stop at the first failing case, and recognise no mistake.
    bool isBrief = false;
    /// Run the simulated cases on the device as well.
    bool runsAllOnDevice = false;
    /// The code of a host program's kernel, if that is the learner's too. It is taken to lie beside `path`.
    QString kernel;
    /// For partial credit: go on after a case that does not end, and recognise no mistake.
    bool isForGrading = false;
};

/// The first buffer of a case that is wrong.
struct Mismatch
{
    /// After a last swap, this one has the name that the kernel knows, and `actual` that of the result.
    Buffer expected;
    Buffer actual;
    /// The first wrong elements, in rising order, and how many there are in all.
    std::vector<std::uint64_t> elements;
    std::uint64_t count = 0;

    /// By its flat index, as the kernel and the Memory view name it.
    [[nodiscard]] QString cellName(std::uint64_t element, std::size_t leaf) const;
};

struct BudgetUse
{
    /// Into LessonTask::budgets.
    std::size_t budget = 0;
    /// By the work-item or group that is nearest to breaking it, or furthest past it.
    std::uint64_t used = 0;
    std::uint64_t limit = 0;
    bool isKept = true;
};

struct CaseResult
{
    enum class Verdict : std::uint8_t { Passed, Failed, NotRun };

    /// Into LessonTask::cases.
    std::size_t index = 0;
    Text label;
    bool isOnDevice = false;
    Verdict verdict = Verdict::NotRun;
    /// As it was run. Its source is CheckOrder::path.
    Experiment experiment;
    /// Root cause first. Their moments are events of `outcome`.
    Findings findings;
    std::optional<Mismatch> mismatch;
    std::vector<BudgetUse> budgets;
    /// Null unless it was run. A case on a device has no trace.
    std::shared_ptr<const TraceOutcome> outcome;
    /// Of a host program that was run. Then `outcome` holds nothing but the buffers, if it gave its results.
    std::shared_ptr<const HostOutcome> program;
};

struct CheckOutcome
{
    /// Those of the smallest failing case, then errors of other kinds from the larger ones, without their moments.
    /// After a pass: the warnings, among them what could not be checked.
    Findings findings;
    /// Smallest first, those on the device last.
    std::vector<CaseResult> cases;
    /// Into `cases`: the smallest that failed.
    std::optional<std::size_t> failed;
    /// The name of the wrong answer that this one behaves as, or empty. Its words are the text's `mistake` block.
    QString mistake;

    [[nodiscard]] bool hasPassed() const { return !hasError(findings); }
    /// Nothing was left unchecked for want of a simulator or a device.
    [[nodiscard]] bool isComplete() const;
};

/// Called on the thread that checks, before each case. While that waits for another machine, the label says so.
using CheckProgress = std::function<void(std::size_t done, std::size_t total, const Text &label)>;

class CheckerState;

/// Keeps its helpers warm, and the expected values of the last lesson. Blocks, and serves one thread at a time.
class Checker
{
public:
    Checker();
    Checker(const Checker &) = delete;
    Checker &operator=(const Checker &) = delete;
    ~Checker();

    /// Whatever goes wrong is among the findings; a fault of the lesson itself is of the kind BadInput. Throws Stopped.
    CheckOutcome check(const Lesson &lesson, const CheckOrder &order, const std::stop_token &stop = {},
                       const CheckProgress &progress = {});

    /// Does ahead of time what the first check of `lesson` would have to, but takes no other machine for that. Throws
    /// Stopped.
    void prepare(const Lesson &lesson, const std::optional<Device> &device, const std::stop_token &stop = {});

private:
    std::unique_ptr<CheckerState> m_state;
};

/// What a budget demands, as a sentence.
Text describeBudget(const LessonBudget &budget);
/// What a pass takes, a sentence for each of the tolerances and the budgets.
std::vector<Text> describeRules(const LessonTask &task);

/// The right answer to a question about `device`, or nothing if its driver does not say.
std::optional<double> answerOf(const DeviceQuestion &question, const Device &device);
/// Allows for the rounding of a number that is not whole.
bool isRightAnswer(const DeviceQuestion &question, const Device &device, double given);

} // namespace clatelier
