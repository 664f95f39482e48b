#include "host/host_simulation.h"

#include "experiment/files.h"
#include "host/launch_survey.h"
#include "host/simulation_notes.h"
#include "source/build_options.h"
#include "system/machine.h"
#include "tracing/trace_notes.h"

#include <QDir>
#include <QRegularExpression>

#include <condition_variable>
#include <set>

namespace clatelier {

namespace {

QString capturePath()
{
    return QString::fromStdString(helperPath(captureLibrary));
}

/// The program's own run does not say which command a launch was, but both count the launches of each kernel.
void findCommands(SimulatedRun &run, const Observation &observation)
{
    std::map<QString, std::vector<int>> commands;
    for (int index = 0; index < std::ssize(observation.commands); ++index) {
        if (const ObservedCommand &command = observation.commands[index]; command.kind == CommandKind::Kernel)
            commands[command.kernel].push_back(index);
    }
    for (SimulatedLaunch &launch : run.launches) {
        const std::vector<int> &own = commands[launch.kernel()];
        if (launch.captured.namesakes >= own.size())
            continue;
        launch.command = own[launch.captured.namesakes];
        if (const int call = observation.commands[launch.command].call; call != noIndex)
            launch.place = observation.calls[call].place;
    }
}

} // namespace

HostSimulation::HostSimulation(const HostOrder &order, const ProgramFiles &files, const std::stop_token &stop)
    : m_order(order),
      m_workFolder(files.workingFolder()),
      m_stop(stop),
      m_passOnStop(stop, [this] { m_programStop.request_stop(); }),
      m_texts(files.kernelTexts(order)),
      m_run(std::make_shared<SimulatedRun>())
{
    m_run->device = order.device;
    m_run->foreignFolder = files.foreignFolder();
    m_watcher = std::jthread([this](const std::stop_token &done) { watch(done); });
}

std::map<QString, QString> HostSimulation::environment() const
{
    // Optimised, the simulator refuses some valid kernels. The user's own settings would leave groups out, or stop.
    std::map<QString, QString> variables = {{u"OCLGRIND_BUILD_OPTIONS"_s, u"-cl-opt-disable"_s},
                                            {u"OCLGRIND_QUICK"_s, u"0"_s},
                                            {u"OCLGRIND_INTERACTIVE"_s, u"0"_s}};
    if (QFileInfo::exists(capturePath())) {
        variables.insert({{u"OPENCL_LAYERS"_s, capturePath()},
                          {u"OCLGRIND_PLUGINS"_s, capturePath()},
                          {QString::fromLatin1(captureFolderVariable), folder()}});
    }
    return variables;
}

/// Traces a group that has run for long, so that an endless loop does not cost the whole time limit.
void HostSimulation::watch(const std::stop_token &done)
{
    constexpr std::size_t doublingsOfLongGroup = 4;
    std::set<QString> triedKernels;
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any idle;
    try {
        while (!idle.wait_for(lock, done, std::chrono::milliseconds(250), [&done] { return done.stop_requested(); })) {
            read();
            const SimulatedLaunch *last = m_run->launches.empty() ? nullptr : &m_run->launches.back();
            if (last == nullptr || last->hasEnded || last->longest.size() < doublingsOfLongGroup ||
                !triedKernels.insert(last->kernel()).second)
                continue;
            const TraceOutcome outcome =
                m_tracer.trace(*m_run, m_run->launches.size() - 1, {{last->longest.back()}}, m_order.timeLimit, done);
            if (outcome.trace && outcome.trace->end == TraceEnd::ItemLimit)
                m_programStop.request_stop();
        }
    } catch (const Stopped &) { // NOLINT(bugprone-empty-catch): the program has ended
    }
}

void HostSimulation::read()
{
    const std::size_t known = m_run->programs.size();
    m_reader.readInto(*m_run);
    for (std::size_t index = known; index < m_run->programs.size(); ++index) {
        SimulatedProgram &program = m_run->programs[index];
        if (program.captured.source.empty())
            continue;
        const QString text = decodeText(QByteArray::fromStdString(program.captured.source)).text;
        program.source = m_texts.locate(text);
        program.isGenerated = !program.source;
        if (program.isGenerated) {
            const QString path = m_run->folder.filePath(u"generated_%1.cl"_s.arg(index + 1));
            if (QFile file(path); file.open(QIODevice::WriteOnly | QIODevice::NewOnly))
                file.write(text.toUtf8());
            program.source = {path, text, {}, m_order.openFiles, {}, m_run->foreignFolder};
        }
        program.source->options = optionsOf(program.captured);
    }
}

/// The simulator takes clang's own options too, and looks for headers from the program's working folder.
QString HostSimulation::optionsOf(const CapturedProgram &program) const
{
    static const QRegularExpression ofClang(uR"((?<=^|\s)(-[OWf][\w=-]*|-g)(?=\s|$))"_s);
    const QString own = QFileInfo(m_order.file).absolutePath();
    const QString options = QString::fromStdString(program.options).remove(ofClang);
    const QDir working(QString::fromStdString(program.folder));
    QStringList folders = {working.path()};
    try {
        folders << parseBuildOptions(options).includeFolders;
    } catch (const Failure &) { // NOLINT(bugprone-empty-catch): checking the source reports it
    }
    QString searched;
    for (const QString &folder : std::as_const(folders)) {
        QString path = working.absoluteFilePath(folder);
        if (path.startsWith(m_workFolder))
            path = own + path.mid(m_workFolder.size());
        searched += "-I \"%1\" "_L1.arg(QDir::cleanPath(path).replace(u'"', "\\\""_L1));
    }
    return searched + options;
}

void HostSimulation::conclude(HostOutcome &outcome, const HostObserver &observer)
{
    m_watcher = {};
    read();
    SimulatedRun &run = *m_run;
    findCommands(run, outcome.observation);
    const Findings warnings = surveyLaunches(run, m_tracer, m_order.timeLimit / 3, m_stop, observer.progress);
    settleEnding(outcome);
    explainMissingFunctions(outcome);

    Findings findings;
    for (SimulatedFault &fault : run.faults) {
        nameLaunch(fault.finding, run, fault.launch);
        findings.push_back(fault.finding);
    }
    for (const Finding &warning : warnings) {
        // The build log may have told it already, and less well.
        std::erase_if(outcome.findings, [&warning](const Finding &told) {
            return told.kind == FindingKind::CompileWarning && told.place.file == warning.place.file &&
                   told.place.line == warning.place.line;
        });
        findings.push_back(warning);
    }
    for (Finding &finding : findings) {
        m_texts.dropUnfitFix(finding);
        finding.length = std::max(finding.length, 0);
    }
    // A mistake of the host, such as a buffer that is too small, is the cause of what its kernels then do.
    const auto isOfEnding = [](const Finding &finding) {
        return finding.kind == FindingKind::Crash || finding.kind == FindingKind::Timeout;
    };
    outcome.findings.insert(std::ranges::find_if(outcome.findings, isOfEnding), findings.begin(), findings.end());
    const bool hasQueued =
        std::ranges::count(outcome.observation.commands, CommandKind::Kernel, &ObservedCommand::kind) > 0;
    if (hasQueued && !environment().contains(u"OCLGRIND_PLUGINS"_s))
        outcome.findings.push_back(recorderMissing(captureLibrary));
    else
        std::ranges::move(gapsInLaunches(run, outcome.observation), std::back_inserter(outcome.findings));
    putErrorsFirst(outcome.findings);
    outcome.simulated = m_run;
}

/// That the simulator is slow is no fault of the program, and an endless loop says more than a time limit.
void HostSimulation::settleEnding(HostOutcome &outcome) const
{
    // With so many, the end may well come between two.
    constexpr std::size_t manyLaunches = 100;
    const std::vector<SimulatedLaunch> &launches = m_run->launches;
    if (outcome.ending == HostEnding::Stopped && !m_stop.stop_requested())
        outcome.ending = HostEnding::TimedOut;
    if (outcome.ending != HostEnding::TimedOut || launches.empty() ||
        (launches.back().hasEnded && launches.size() < manyLaunches))
        return;
    std::erase_if(outcome.findings, [](const Finding &finding) { return finding.kind == FindingKind::Timeout; });
    if (std::ranges::none_of(m_run->faults,
                             [](const SimulatedFault &fault) { return fault.finding.kind == FindingKind::StepLimit; }))
        outcome.findings.push_back(simulatorTooSlow(m_order.timeLimit, launches.back()));
}

/// The simulator builds such a program, and then refuses to create the kernel as though its name were wrong.
void HostSimulation::explainMissingFunctions(HostOutcome &outcome) const
{
    const Finding complaint = Finding{FindingKind::Crash}.quoting(outcome.printed(OutputStream::Error));
    if (!missingFunctionIn(complaint, {}))
        return;
    std::optional<Finding> best;
    for (const ObservedBuild &build : outcome.observation.builds) {
        try {
            const FlatSource source(m_texts.locate(build.source).value_or(SourceInput{m_order.file}));
            if (!best || !best->isError())
                best = missingFunctionIn(complaint, source);
        } catch (const Failure &) { // NOLINT(bugprone-empty-catch): too large to look through
        }
    }
    if (!best)
        return;
    std::erase_if(outcome.findings, [](const Finding &finding) {
        return finding.kind == FindingKind::FailedCall && finding.ownWords.startsWith("clCreateKernel"_L1);
    });
    outcome.findings.insert(outcome.findings.begin(), *best);
}

} // namespace clatelier
