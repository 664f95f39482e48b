#include "host/host_runner.h"

#include "devices/drivers.h"
#include "experiment/files.h"
#include "host/host_simulation.h"
#include "host/program_build.h"
#include "host/program_findings.h"
#include "host/tool_runs.h"
#include "system/carried.h"
#include "system/machine.h"
#include "system/opening_watch.h"

#include <QStringDecoder>

namespace clatelier {

namespace {

/// Keeps the output up to the limit, and passes it on in whole characters.
class OutputKeeper
{
public:
    OutputKeeper(HostOutcome &outcome, qsizetype limit, const HostObserver &observer)
        : m_outcome(outcome), m_room(limit), m_observer(observer)
    {
    }

    void take(std::string_view bytes, bool isErrorOutput)
    {
        constexpr qsizetype keptEnd = qsizetype{64} << 10U;
        if (isErrorOutput)
            m_errorEnd = m_errorEnd.append(QByteArrayView(bytes)).right(keptEnd);
        const qsizetype size = std::clamp<qsizetype>(m_room, 0, std::ssize(bytes));
        m_room -= size;
        m_outcome.isOutputCutOff = m_outcome.isOutputCutOff || size < std::ssize(bytes);
        const OutputPiece piece = {isErrorOutput ? OutputStream::Error : OutputStream::Standard,
                                   (isErrorOutput ? m_errorDecoder : m_decoder)(QByteArrayView(bytes).first(size))};
        if (piece.text.isEmpty())
            return;
        if (!m_outcome.output.empty() && m_outcome.output.back().stream == piece.stream)
            m_outcome.output.back().text += piece.text;
        else
            m_outcome.output.push_back(piece);
        if (m_observer.output)
            m_observer.output(piece);
    }

    /// The end of the error output, even past the limit: a traceback comes last.
    [[nodiscard]] QString errorEnd() const { return QString::fromUtf8(m_errorEnd); }

private:
    HostOutcome &m_outcome;
    qsizetype m_room;
    const HostObserver &m_observer;
    QStringDecoder m_decoder = QStringDecoder(QStringDecoder::Utf8);
    QStringDecoder m_errorDecoder = QStringDecoder(QStringDecoder::Utf8);
    QByteArray m_errorEnd;
};

/// The ICD loader reads it at the program's first call.
QString driverFileOf(const ProgramFiles &files)
{
    return files.scratchPath(u"vendors/driver.icd"_s);
}

Finding notObserved()
{
    return Finding{FindingKind::NotChecked,
                   "calls-not-observed"_L1,
                   Text::tr("The program's calls of OpenCL could not be observed, and are unchecked."),
                   {},
                   Text::tr("That needs a `libOpenCL.so` that knows layers, such as that of ocl-icd 2.3. See whether "
                            "`LD_LIBRARY_PATH` leads to an older one.")}
        .asWarning();
}

QProcessEnvironment environmentFor(const HostOrder &order, const ProgramFiles &files)
{
    const QString vendors = QFileInfo(driverFileOf(files)).path() + u'/';
    QDir().mkdir(vendors);
    QDir().mkdir(files.scratchPath(u"logs"_s));
    writeFile(driverFileOf(files), QByteArray(QFile::encodeName(order.device.driver) + '\n'));

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    const auto set = [&environment](const char *name, const QString &value) {
        environment.insert(QLatin1StringView(name), value);
    };
    for (const char *name :
         {"OCL_ICD_FILENAMES", "PYOPENCL_CTX", "PYOPENCL_TEST", keepContentsVariable, noDoublesVariable})
        environment.remove(QLatin1StringView(name));
    set("PWD", files.workingFolder());
    set("OCL_ICD_VENDORS", vendors);
    if (const std::string linker = linkerFolderFor(QFile::encodeName(order.device.driver).toStdString());
        !linker.empty())
        set(linkerVariable, QFile::decodeName(linker.c_str()));
    set("OPENCL_LAYERS", layerPath());
    set(logFolderVariable, files.scratchPath(u"logs"_s));
    set(platformVariable, order.device.platformName);
    set(deviceVariable, QString::number(order.device.indexInPlatform));
    if (order.keepsContents)
        set(keepContentsVariable, u"1"_s);
    if (files.language() == ProgramLanguage::Python) {
        // From its cache pyopencl would load binaries, whose source the layer cannot see.
        for (const char *name : {"PYOPENCL_NO_CACHE", "PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE"})
            set(name, u"1"_s);
        set("PYTHONIOENCODING", u"utf-8"_s);
        // Or it would ask on a terminal which platform to take.
        set("PYOPENCL_CTX", u"0"_s);
    }
    for (const auto &[name, value] : order.environment)
        environment.insert(name, value);
    return environment;
}

void noteEnding(HostOutcome &outcome, const ProgramEnd &end)
{
    static constexpr std::array endings = {HostEnding::Exited, HostEnding::Crashed, HostEnding::TimedOut,
                                           HostEnding::Stopped};
    outcome.ending = endings.at(static_cast<std::size_t>(end.kind));
    if (outcome.ending == HostEnding::Exited)
        outcome.exitStatus = end.number;
    if (outcome.ending == HostEnding::Crashed)
        outcome.signal = QString::fromStdString(nameOfSignal(end.number));
}

void fetchResults(const HostOrder &order, const ProgramFiles &files, HostOutcome &outcome)
{
    constexpr qint64 largestResult = qint64{1} << 30U;
    for (const QString &name : order.resultFiles) {
        // A link could lead out of a sandbox, and a pipe would never end.
        const QFileInfo info(files.workingFolder() + u'/' + name);
        if (QFile file(info.filePath());
            info.isFile() && !info.isSymLink() && info.size() <= largestResult && file.open(QIODevice::ReadOnly))
            outcome.resultFiles[name] = file.read(info.size());
    }
}

/// `words` start the built program, or Python with the script.
void runAndObserve(const HostOrder &order, const ProgramFiles &files, const QStringList &words, HostOutcome &outcome,
                   const std::stop_token &stop, const HostObserver &observer)
{
    using Clock = std::chrono::steady_clock;
    const bool isPython = files.language() == ProgramLanguage::Python;
    QProcessEnvironment environment = environmentFor(order, files);
    QStringList writable = {files.workingFolder(), files.scratchPath(u"logs"_s)};
    std::optional<HostSimulation> simulation;
    if (order.device.type == DeviceType::Simulator) {
        simulation.emplace(order, files, stop);
        for (const auto &[name, value] : simulation->environment())
            environment.insert(name, name == "OPENCL_LAYERS"_L1 ? value + u':' + environment.value(name) : value);
        writable.append(simulation->folder());
    }
    ProgramCommand command =
        commandFor(words + order.arguments, environment, files, writable, sandboxGrantFor(order.device));
    command.input = order.sharesInput ? std::nullopt : std::optional(order.input.toStdString());
    // Python answers an interrupt with a traceback.
    command.lastSignal = isPython ? SIGINT : whereAreYouSignal;

    for (const auto &[name, bytes] : order.dataFiles)
        writeFile(files.workingFolder() + u'/' + name, bytes);

    const OpeningWatch loader(QFile::encodeName(driverFileOf(files)).toStdString());
    OutputKeeper output(outcome, order.outputLimit, observer);
    const Clock::time_point start = Clock::now();
    const ProgramEnd end =
        runOrFail(command, Patience::of(order.timeLimit, simulation ? simulation->programStop() : stop),
                  std::bind_front(&OutputKeeper::take, &output));
    const Duration length = Clock::now() - start;
    noteEnding(outcome, end);
    fetchResults(order, files, outcome);
    std::ranges::move(files.bringHome(), std::back_inserter(outcome.findings));

    const int signal = outcome.ending == HostEnding::Crashed ? end.number : command.lastSignal;
    ProgramRecord record =
        assembleRecord(readLogs(files.scratchPath(u"logs"_s), isPython ? QString() : words.front(), signal, files),
                       start, length, files);
    const Findings found = findingsOfRun({order, files, record, outcome, output.errorEnd(), words.front()});
    outcome.findings.insert(outcome.findings.begin(), found.begin(), found.end());
    if (outcome.ending == HostEnding::Exited && record.logged.empty() && loader.wasOpened()) {
        files.requireRoom();
        outcome.findings.push_back(notObserved());
    }
    outcome.observation = std::move(record.observation);
    if (simulation)
        simulation->conclude(outcome, observer);
}

} // namespace

BuiltProgram HostRunner::build(const HostOrder &order, const ProgramFiles &files, const std::stop_token &stop)
{
    constexpr qint64 largestKept = qint64{64} << 20U;
    if (files.foreignFolder().isEmpty() || !order.isIsolated)
        return buildProgram(files, order.compilerOptions, stop);
    QStringList inputs =
        QStringList{files.foreignFolder(), order.file, files.textOf(files.mainFile())} + order.compilerOptions;
    for (const auto &[path, text] : order.openFiles)
        inputs << path << text;
    if (inputs == m_lastForeign.inputs) {
        const QString path = files.scratchPath(u"program"_s);
        writeFile(path, m_lastForeign.program);
        QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner);
        return {path, m_lastForeign.compilerOutput, m_lastForeign.findings, true};
    }
    BuiltProgram built = buildProgram(files, order.compilerOptions, stop);
    if (const QFileInfo made(built.path); made.isFile() && !made.isSymLink() && made.size() <= largestKept)
        m_lastForeign = {inputs, readFile(built.path, largestKept), built.compilerOutput, built.findings};
    return built;
}

HostOutcome HostRunner::run(const HostOrder &order, const std::stop_token &stop, const HostObserver &observer)
{
    const auto announce = [&observer](const Text &activity) {
        if (observer.progress)
            observer.progress(activity);
    };
    HostOutcome outcome = {.deviceName = order.device.name};
    try {
        if (order.device.remote) {
            throw Failure(badInput(
                "host-on-remote", Text::tr("A host program runs on this computer, and cannot use a device of another."),
                Text::tr("Choose another device.")));
        }
        const ProgramFiles files(order);
        QStringList words;
        if (files.language() == ProgramLanguage::Python) {
            QString &python = files.isSandboxed() ? m_sandboxedPython : m_python;
            if (python.isEmpty() || !QFile::exists(python))
                python = findPythonWithOpenCl(files, stop);
            words << (python.isEmpty() ? findAnyPython(files) : python)
                  << files.workingFolder() + u'/' + files.mainName();
        } else {
            announce(Text::tr("Building…"));
            BuiltProgram built = build(order, files, stop);
            if (built.path.isEmpty())
                files.requireRoom();
            outcome.compilerOutput = built.compilerOutput;
            outcome.findings = std::move(built.findings);
            outcome.wasBuiltBefore = built.wasBuiltBefore;
            if (built.path.isEmpty())
                return outcome;
            words << built.path;
        }
        announce(Text::tr("Running `%1`…").args(files.mainName()));
        runAndObserve(order, files, words, outcome, stop, observer);
    } catch (const Failure &failure) {
        outcome.findings.push_back(failure.finding());
    } catch (const Stopped &) {
        outcome.ending = HostEnding::Stopped;
    }
    putErrorsFirst(outcome.findings);
    return outcome;
}

} // namespace clatelier
