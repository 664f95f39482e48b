#include "runtime/run_stages.h"

#include "experiment/expectation.h"
#include "experiment/files.h"
#include "experiment/launch_guess.h"
#include "findings/nearest_name.h"
#include "runtime/call_errors.h"
#include "runtime/launch_checks.h"
#include "runtime/launch_preview.h"
#include "runtime/opencl_constants.h"
#include "source/build_log.h"

#include <QFileInfo>

namespace clatelier {

namespace {

constexpr std::uint64_t printLimit = std::uint64_t{1} << 20U;

} // namespace

RunStages::RunStages(WorkerSession &worker, const RunOrder &order, const std::stop_token &stop,
                     const RunObserver &observer)
    : m_worker(worker), m_order(order), m_stop(stop), m_observer(observer), m_run(worker, order, stop, observer)
{
    m_outcome.deviceName = order.device.name;
    m_outcome.isSimulated = order.device.type == DeviceType::Simulator;
    m_outcome.show = order.experiment.show;
}

void RunStages::checkSource(const Evaluator &evaluator, SourceService &sources)
{
    m_outcome.params = evaluator.params();
    m_source = sources.check(sourceOf(m_order.experiment, m_order.openFiles), m_stop);
    m_outcome.findings = m_source.findings;
}

bool RunStages::prepare(const Evaluator &evaluator, BufferMaker &buffers)
{
    const bool hasSourceErrors = hasError(m_source.findings);
    if (std::ranges::any_of(m_source.findings, [](const Finding &finding) {
            return finding.isError() && finding.kind != FindingKind::CompileError;
        }))
        return false;
    // A build cannot be called off, and the next run would have to wait for it.
    if (!hasSourceErrors) {
        requireKernels(m_source, m_order.experiment);
        if (const std::optional<Finding> fault = previewLaunch(m_order.experiment, m_source, &m_order.device))
            throw Failure(*fault);
    }
    say(Text::tr("Building…"));
    m_run.startBuild(m_source.flat);
    if (hasSourceErrors && !finishBuild())
        return false;
    requireKernels(m_source, m_order.experiment);
    const Device &device = m_order.device;
    const auto approve = [&device](const Buffer &buffer) { checkBufferSize(buffer, device); };
    m_plan = planJob(evaluator, m_source, buffers.make(evaluator, m_source.types, approve, m_stop));
    m_plan.request.outputLimit = printLimit;
    checkJob(m_plan, m_source.flat, device);
    if (!hasSourceErrors && !finishBuild())
        return false;
    checkBuiltKernels(m_plan, m_build, device);
    return true;
}

/// The device's compiler has the last word, and libclang the better explanations.
bool RunStages::finishBuild()
{
    m_build = m_run.finishBuild();
    m_outcome.buildLog = QString::fromStdString(m_build.log).trimmed();
    m_outcome.times.build = Duration(m_build.nanoseconds);
    Findings &findings = m_outcome.findings;
    const bool hasFailed = m_build.status != CL_SUCCESS;
    if (hasFailed && hasError(findings))
        return false;
    if (hasFailed && m_build.status != CL_BUILD_PROGRAM_FAILURE)
        throw Failure(explainFailedCall({"clBuildProgram", m_build.status}, m_plan, m_build, m_order.device));
    for (Finding &finding : findings) {
        if (finding.isError()) {
            finding = finding.asWarning();
            finding.explanation =
                Text::joined({finding.explanation, Text::tr("This device lets it pass; others will not.")}, u" "_s);
        }
    }
    for (const Finding &logged : findingsInBuildLog(m_outcome.buildLog, m_source.flat, hasFailed)) {
        const auto isKnown = [&](const Finding &known) {
            return known.place.file == logged.place.file && known.place.line == logged.place.line;
        };
        if (logged.isError() || std::ranges::none_of(findings, isKnown))
            findings.push_back(logged);
    }
    return !hasFailed;
}

void RunStages::takePrinted()
{
    m_outcome.printed = m_run.printed();
    m_outcome.findings.insert(m_outcome.findings.end(), m_run.warnings().begin(), m_run.warnings().end());
}

void RunStages::checkExpectations(const Evaluator &evaluator, const Blame &blame)
{
    for (std::size_t index = 0; index < m_plan.buffers.size(); ++index) {
        if (auto wrong = checkExpectation(evaluator, m_order.experiment.buffers[index], m_outcome.buffers[index].after,
                                          m_plan.buffers, m_stop)) {
            const DataType &type = m_plan.buffers[index].type;
            if (blame)
                blame(wrong->finding, index, (wrong->element * type.size) + type.leaves[wrong->leaf].offset);
            m_outcome.findings.push_back(std::move(wrong->finding));
        }
    }
}

void RunStages::say(const Text &activity) const
{
    if (m_observer.progress)
        m_observer.progress(activity);
}

void requireKernels(const CheckedSource &source, const Experiment &experiment)
{
    if (!source.kernels.empty() && !experiment.launches.empty())
        return;
    if (std::ranges::count(source.findings, FindingKind::NotChecked, &Finding::kind) > 0)
        throw Failure(badInput("no-signatures",
                               Text::tr("The kernel's parameters could not be read, so it cannot be launched.")));
    if (!source.kernels.empty())
        throw Failure(invalidLaunch("no-launch", Text::tr("The experiment has no launch."), Text::tr("Add a launch.")));
    throw Failure(invalidLaunch("no-kernel", Text::tr("The source has no kernel to run."),
                                Text::tr("A kernel is a function that begins with `kernel void`."))
                      .at({experiment.sourcePath()}));
}

void warmUpHelpers(WorkerSession &worker, SourceService &sources, const Device &device, const QString &foreignFolder)
{
    // The run that follows meets the same fault, and reports it.
    try {
        worker.warmUp(device, foreignFolder);
    } catch (const Failure &) {
        worker.end();
    } catch (const ChannelError &) {
        worker.end();
    }
    sources.check(
        {QFileInfo(u"warm_up.cl"_s).absoluteFilePath(), u"kernel void warm_up(void) {}"_s, {}, {}, {}, foreignFolder});
}

Experiment openExperiment(SourceService &sources, const QString &path, const QString &kernel)
{
    const QFileInfo file(path);
    if (file.suffix().compare("toml"_L1, Qt::CaseInsensitive) == 0) {
        if (!kernel.isEmpty())
            throw Failure(
                badInput("bad-usage", Text::tr("An experiment names its own kernels, so none can be chosen for it.")));
        return readExperiment(path);
    }
    const Signatures kernels = sources.check({file.absoluteFilePath(), readTextFile(path).text}).kernels;
    if (kernels.empty())
        return guessExperiment(file.absoluteFilePath(), nullptr);
    const KernelSignature *chosen = kernel.isEmpty() ? &kernels.front() : findKernel(kernels, kernel);
    if (chosen == nullptr)
        throw Failure(badInput("bad-usage", Text::tr("The source has no kernel `%1`.").args(kernel),
                               suggestName(kernel, kernelNames(kernels))));
    return guessExperiment(file.absoluteFilePath(), chosen);
}

} // namespace clatelier
