#include "course/checker.h"

#include "course/mistakes.h"
#include "course/program_lesson.h"
#include "experiment/foreign_code.h"

#include <QScopeGuard>

namespace clatelier {

class CheckerState
{
public:
    CaseRunner runner;
};

namespace {

/// The work-items of a case, and then its elements.
std::pair<double, double> sizeOfCase(const LessonTask &task, std::size_t index)
{
    const Experiment experiment = experimentOfCase(task, index, task.launch.source);
    const Evaluator evaluator(experiment);
    std::pair<double, double> size;
    for (const LaunchSpec &launch : experiment.launches) {
        const std::uint64_t steps = launch.steps.isMissing() ? 1 : evaluator.count(launch.steps, u"steps"_s);
        size.first += static_cast<double>(productOf(evaluator.sizes(launch.global, u"global"_s), steps));
    }
    for (const BufferSpec &buffer : experiment.buffers) {
        if (!buffer.shape.isMissing())
            size.second += static_cast<double>(productOf(evaluator.sizes(buffer.shape, u"shape"_s)));
    }
    return size;
}

/// Smallest first, and those for a device last.
std::vector<std::size_t> orderOfCases(const Lesson &lesson)
{
    const LessonTask &task = lesson.task.value();
    std::vector<std::tuple<bool, std::pair<double, double>, std::size_t>> ranked;
    for (std::size_t index = 0; index < task.cases.size(); ++index) {
        const Place place{lesson.manifestPath(), task.cases[index].variation.inputs.line};
        ranked.emplace_back(task.cases[index].isForDevice, blaming(place, [&] { return sizeOfCase(task, index); }),
                            index);
    }
    std::ranges::sort(ranked);
    std::vector<std::size_t> indices(ranked.size());
    std::ranges::transform(ranked, indices.begin(), [](const auto &rank) { return std::get<2>(rank); });
    return indices;
}

/// No other case would end otherwise, or each would take as long to fail.
bool settlesIt(const CaseResult &result)
{
    return result.verdict == CaseResult::Verdict::Failed && result.outcome->run.buffers.empty();
}

class CheckRun
{
public:
    CheckRun(CaseRunner &runner, const CheckOrder &order, const std::stop_token &stop, const CheckProgress &progress)
        : m_runner(runner), m_order(order), m_stop(stop), m_progress(progress)
    {
        const bool isForeign =
            !foreignFolderOf(runner.lesson().folder).isEmpty() || !foreignFolderOf(order.path).isEmpty();
        // Neither a program nor foreign code goes to another machine.
        if (order.device && (runner.lesson().task.value().program || (order.device->remote && isForeign)))
            m_device = runner.programDevice(&*order.device, 1, stop);
        else if (order.device && order.device->type != DeviceType::Simulator)
            m_device = &*order.device;
    }

    CheckOutcome perform()
    {
        listCases();
        const bool isAwaited = !m_order.isBrief && !m_order.isForGrading;
        if (m_device != nullptr && isAwaited && m_outcome.cases.back().isOnDevice)
            m_runner.warmUp(*m_device, foreignFolderOf(m_runner.lesson().folder));
        for (std::size_t at = 0; at < m_outcome.cases.size(); ++at) {
            const bool isOnDevice = m_outcome.cases[at].isOnDevice;
            if (m_outcome.failed && (m_order.isBrief || isOnDevice || isSettled()))
                break;
            if (isOnDevice && m_device == nullptr) {
                noteMissingDevice();
                break;
            }
            runCase(at);
        }
        gatherFindings();
        if (m_outcome.failed && isAwaited)
            m_outcome.mistake = recogniseMistake(m_runner, m_outcome, m_device, m_stop);
        return std::move(m_outcome);
    }

private:
    [[nodiscard]] bool isSettled() const
    {
        // Each run of a host program is one more to wait for.
        if (programOf(m_runner.lesson()) != nullptr && !m_order.isForGrading)
            return true;
        // An answer may be endless at one awkward size alone, and still deserve the points of the others.
        return std::ranges::count_if(m_outcome.cases, settlesIt) > (m_order.isForGrading ? 1 : 0);
    }

    void listCases()
    {
        const Lesson &lesson = m_runner.lesson();
        const std::vector<std::size_t> indices = orderOfCases(lesson);
        for (const bool isOnDevice : {false, true}) {
            for (const std::size_t index : indices) {
                if (lesson.task.value().cases[index].isForDevice == isOnDevice ||
                    (isOnDevice && m_order.runsAllOnDevice))
                    m_outcome.cases.push_back({index, labelOfCase(lesson, index), isOnDevice});
            }
        }
    }

    void runCase(std::size_t at)
    {
        CaseResult &result = m_outcome.cases[at];
        if (m_progress)
            m_progress(at, m_outcome.cases.size(), result.label);
        m_runner.watchLinks([&](const Text &activity) {
            if (m_progress)
                m_progress(at, m_outcome.cases.size(), activity);
        });
        const auto unwatch = qScopeGuard([this] { m_runner.watchLinks({}); });
        result = m_runner.run({m_order.source, m_order.path, m_order.kernel},
                              {result.index, result.isOnDevice ? m_device : nullptr, m_stop});
        if (result.verdict == CaseResult::Verdict::Failed && !m_outcome.failed)
            m_outcome.failed = at;
        if (result.verdict != CaseResult::Verdict::NotRun || result.isOnDevice)
            return;
        m_outcome.findings = result.findings;
        moveToDevice();
        runCase(at);
    }

    void moveToDevice()
    {
        m_outcome.cases.clear();
        if (m_device == nullptr)
            refuseUnchecked();
        for (const std::size_t index : orderOfCases(m_runner.lesson()))
            m_outcome.cases.push_back({index, labelOfCase(m_runner.lesson(), index), true});
    }

    [[noreturn]] static void refuseUnchecked()
    {
        throw Failure(badInput(
            "cannot-check",
            Text::tr("Nothing could be checked: there is neither a simulator nor a device that runs this lesson."),
            Text::tr("`clatelier-cli doctor` says what to install.")));
    }

    void noteMissingDevice()
    {
        m_outcome.findings.push_back({FindingKind::NotChecked, "no-device"_L1,
                                      Text::tr("The full-size case was not run, because there is no real device."),
                                      Text(), Text::tr("`clatelier-cli doctor` says what to install."),
                                      Severity::Warning});
    }

    void gatherFindings()
    {
        if (std::ranges::all_of(m_outcome.cases,
                                [](const CaseResult &result) { return result.verdict == CaseResult::Verdict::NotRun; }))
            refuseUnchecked();
        const Findings notes = std::move(m_outcome.findings);
        Findings &all = m_outcome.findings =
            m_outcome.failed ? m_outcome.cases[*m_outcome.failed].findings : Findings();
        const auto add = [&all](Finding finding) {
            const auto repeatsIt = [&finding](const Finding &known) {
                return finding.isError() ? known.isError() && known.kind == finding.kind
                                         : known.id == finding.id && known.place.line == finding.place.line;
            };
            finding.moment.reset();
            if (std::ranges::none_of(all, repeatsIt))
                all.push_back(std::move(finding));
        };
        for (const CaseResult &result : m_outcome.cases) {
            for (Finding finding : result.findings) {
                if (finding.isError()) {
                    finding.explanation = Text::joined(
                        {Text::tr("This is in another case, “%1”.").args(result.label), finding.explanation}, u" "_s);
                }
                add(std::move(finding));
            }
        }
        std::ranges::for_each(notes, add);
        putErrorsFirst(all);
    }

    CaseRunner &m_runner;
    const CheckOrder &m_order;
    const std::stop_token &m_stop;
    const CheckProgress &m_progress;
    const Device *m_device = nullptr;
    CheckOutcome m_outcome;
};

} // namespace

bool CheckOutcome::isComplete() const
{
    return std::ranges::count(findings, FindingKind::NotChecked, &Finding::kind) == 0;
}

Checker::Checker() : m_state(std::make_unique<CheckerState>()) {}

Checker::~Checker() = default;

CheckOutcome Checker::check(const Lesson &lesson, const CheckOrder &order, const std::stop_token &stop,
                            const CheckProgress &progress)
{
    if (!lesson.task) {
        return {{badInput("no-task", Text::tr("The lesson `%1` has no kernel to check.").args(lesson.id),
                          Text::tr("Read it, and answer its questions, in the window."))}};
    }
    try {
        m_state->runner.select(lesson);
        return CheckRun(m_state->runner, order, stop, progress).perform();
    } catch (const Failure &failure) {
        Finding fault = failure.finding();
        fault.kind = FindingKind::BadInput;
        fault.severity = Severity::Error;
        return {{fault}};
    }
}

void Checker::prepare(const Lesson &lesson, const std::optional<Device> &device, const std::stop_token &stop)
{
    if (!lesson.task)
        return;
    CaseRunner &runner = m_state->runner;
    runner.select(lesson);
    runner.warmUpSimulator();
    try {
        for (const std::size_t index : orderOfCases(lesson)) {
            if (!lesson.task->cases[index].isForDevice) {
                runner.prepare({index, nullptr, stop});
            } else if (device && device->type != DeviceType::Simulator && !device->remote) {
                runner.warmUp(*device, foreignFolderOf(lesson.folder));
                runner.prepare({index, &*device, stop});
            }
        }
        // The first build of a program in C++ precompiles CLHPP, which takes longer than all the cases.
        if (lesson.task->program && lesson.task->fileName.endsWith(".cpp"_L1) && lesson.task->hasSolution) {
            const CheckOrder own = readKnownAnswer(lesson, lesson.pathOf(u"solution.cpp"_s));
            runner.run({own.source, own.path, own.kernel}, {0, nullptr, stop});
        }
    } catch (const Failure &) {
        // The check meets the same fault, and reports it.
        return;
    }
}

} // namespace clatelier
