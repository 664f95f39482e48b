// Holds each solution against its reference: on every case, the full-size ones on PoCL.
#include "devices/discovery.h"
#include "lessons/solved.h"
#include "support/findings.h"

namespace clatelier {

namespace {

Given givenIn(const RunOutcome &run)
{
    Given given;
    for (const auto &[name, number] : run.params)
        given.params[name.toStdString()] = number.toReal();
    for (const BufferResult &buffer : run.buffers)
        given.buffers[buffer.before.name.toStdString()] = realsOf(buffer.before);
    return given;
}

void expectWanted(const Buffer &buffer, const Reals &wanted, double tolerance)
{
    const Reals found = realsOf(buffer);
    ASSERT_EQ(found.size(), wanted.size());
    if (!isFloating(buffer.type.leaves.front().scalar))
        tolerance = 0;
    double mean = 0;
    for (const double value : wanted)
        mean += std::fmax(std::abs(value), 0) / static_cast<double>(wanted.size());
    for (std::size_t i = 0; i < found.size(); ++i) {
        const double allowed = tolerance * std::max(std::abs(wanted[i]), mean);
        if (!(std::isnan(wanted[i]) ? std::isnan(found[i]) : std::abs(found[i] - wanted[i]) <= allowed))
            FAIL() << buffer.name.toStdString() << ": value " << i << " is " << found[i] << ", not " << wanted[i];
    }
}

void holdAgainst(const TaskReference &reference, Checker &checker, const Device &device)
{
    SCOPED_TRACE(reference.task);
    const Lesson &lesson = builtInCourse().at(QString::fromLatin1(reference.task));
    const LessonTask &task = lesson.task.value();
    CheckOrder order = orderFor(lesson, task.solution);
    order.device = device;
    const CheckOutcome outcome = checker.check(lesson, order);
    ASSERT_THAT(outcome.findings, testing::IsEmpty());
    ASSERT_EQ(outcome.cases.size(), task.cases.size());
    for (const CaseResult &result : outcome.cases) {
        SCOPED_TRACE(result.label.toString().toStdString());
        ASSERT_EQ(result.verdict, CaseResult::Verdict::Passed);
        const Wanted wanted = reference.compute(givenIn(result.outcome->run));
        ASSERT_EQ(wanted.size(), task.outputs.size());
        for (const OutputRule &rule : task.outputs)
            expectWanted(resultOf(result.outcome->run, rule.buffer), wanted.at(rule.buffer.toStdString()),
                         reference.tolerance);
    }
}

// A few shares, since each new process waits for PoCL's first build.
constexpr std::size_t referenceShares = 3;
using Solutions = testing::TestWithParam<std::size_t>;

TEST_P(Solutions, AgreeWithTheirReferences)
{
    const Device device = chooseDevice(discoverDevices(), qEnvironmentVariable("CLATELIER_TEST_DEVICE", u"cpu"_s));
    Checker checker;
    for (std::size_t index = GetParam(); index < taskReferences().size(); index += referenceShares)
        holdAgainst(taskReferences()[index], checker, device);
}

INSTANTIATE_TEST_SUITE_P(Share, Solutions, testing::Range(std::size_t{0}, referenceShares));

TEST(References, CoverEveryTask)
{
    std::vector<std::string> tasks;
    for (const Lesson &lesson : builtInCourse().lessons) {
        // The solutions of a host program are held against the lesson's launch, by `verify`.
        if (lesson.task && !lesson.task->program)
            tasks.push_back(lesson.id.toStdString());
    }
    std::vector<std::string> covered;
    for (const TaskReference &reference : taskReferences())
        covered.emplace_back(reference.task);
    EXPECT_THAT(covered, testing::UnorderedElementsAreArray(tasks));
}

} // namespace

} // namespace clatelier
