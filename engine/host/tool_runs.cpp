#include "host/tool_runs.h"

#include "devices/host_tools.h"

#include <QProcess>
#include <QStandardPaths>

#include <system_error>

namespace clatelier {

namespace {

Finding notInstalled(const QString &name, const QString &command)
{
    return badInput("missing-tool", Text::tr("The program needs `%1`, which is not installed.").args(name),
                    command.isEmpty() ? Text::tr("Install it with this system's package manager.")
                                      : Text::tr("Install it with `%1`.").args(command));
}

/// A sandbox has the system's programs, and none from the user's own folders.
QString findTool(const QString &name, const ProgramFiles &files)
{
    const QString path = QStandardPaths::findExecutable(name);
    if (!files.isSandboxed() || QFileInfo(path).dir().canonicalPath().startsWith("/usr/"_L1))
        return path;
    return QStandardPaths::findExecutable(QFileInfo(name).fileName(), {u"/usr/local/bin"_s, u"/usr/bin"_s});
}

QStringList pythonCandidates(const ProgramFiles &files)
{
    QStringList found;
    for (const QString &path : pythonsToTry())
        found.append(findTool(path, files));
    found.removeAll(QString());
    found.removeDuplicates();
    return found;
}

std::vector<std::string> nativeStrings(const QStringList &strings)
{
    std::vector<std::string> native;
    for (const QString &string : strings)
        native.push_back(QFile::encodeName(string).toStdString());
    return native;
}

} // namespace

Finding missingTool(const QString &name, const std::vector<Package> &packages)
{
    return notInstalled(name, installCommand(distributionOf(), packages));
}

Finding missingModule(const QString &module, const QString &python)
{
    static const std::map<QString, Package> packaged = {{u"pyopencl"_s, Package::PyOpenCl},
                                                        {u"numpy"_s, Package::NumPy}};
    static const std::map<QString, QString> otherNames = {
        {u"PIL"_s, u"pillow"_s}, {u"cv2"_s, u"opencv-python"_s}, {u"skimage"_s, u"scikit-image"_s}};
    // A Python of the user's own (venv, conda, pyenv) does not see the system's packages.
    QString command;
    if (packaged.contains(module) && QFileInfo(python).canonicalPath() == "/usr/bin"_L1)
        command = installCommand(distributionOf(), {packaged.at(module)});
    if (command.isEmpty())
        command = u"%1 -m pip install %2"_s.arg(python, otherNames.contains(module) ? otherNames.at(module) : module);
    return notInstalled(module, command);
}

QStringList findCompiler(ProgramLanguage language, const ProgramFiles &files)
{
    const bool isC = language == ProgramLanguage::C;
    QStringList words = QProcess::splitCommand(qEnvironmentVariable(isC ? "CC" : "CXX"));
    if (words.isEmpty())
        words.append(isC ? u"cc"_s : u"c++"_s);
    const QString path = findTool(words.front(), files);
    if (path.isEmpty())
        throw Failure(missingTool(words.front(), {isC ? Package::CCompiler : Package::CppCompiler}));
    words.front() = path;
    return words;
}

QString findPythonWithOpenCl(const ProgramFiles &files, const std::stop_token &stop)
{
    // Prints the program itself, since what is on the PATH may be a slow script that chooses one.
    const QString question = u"import sys; del sys.path[0]; import importlib.util; "
                             "print(sys.executable); sys.exit(not importlib.util.find_spec('pyopencl'))"_s;
    for (const QString &python : pythonCandidates(files)) {
        const ToolReply reply = runTool({python, u"-c"_s, question}, files, stop);
        if (reply.isSuccess) {
            const QString itself = reply.output.trimmed().section(u'\n', -1);
            return QFileInfo(itself).isExecutable() ? itself : python;
        }
    }
    return {};
}

QString findAnyPython(const ProgramFiles &files)
{
    const QStringList candidates = pythonCandidates(files);
    if (candidates.isEmpty()) {
        throw Failure(missingTool(qEnvironmentVariable("PYTHON", u"python3"_s),
                                  {Package::Python, Package::PyOpenCl, Package::NumPy}));
    }
    return candidates.front();
}

ProgramCommand commandFor(const QStringList &words, const QProcessEnvironment &environment, const ProgramFiles &files,
                          const QStringList &writable, SandboxGrant grant)
{
    ProgramCommand command = {.words = nativeStrings(words),
                              .environment = nativeStrings(environment.toStringList()),
                              .workingFolder = nativeStrings({files.workingFolder()}).front()};
    if (files.isSandboxed()) {
        QStringList readable = {files.scratchPath()};
        // An isolated program must not see the solution of its lesson, or the hand-ins of others.
        if (!files.homeFolder().isEmpty())
            readable.append(files.foreignFolder());
        std::ranges::move(nativeStrings(readable), std::back_inserter(grant.readable));
        grant.writable = nativeStrings(writable);
        command.sandbox = std::move(grant);
    }
    return command;
}

ProgramEnd runOrFail(const ProgramCommand &command, const Patience &patience, const ProgramOutputSink &sink)
{
    try {
        return runProgram(command, patience, sink);
    } catch (const std::system_error &error) {
        throw Failure(badInput("not-started", Text::tr("`%1` cannot be started.").args(command.words.front()))
                          .quoting(QString::fromLocal8Bit(error.what())));
    }
}

ToolReply runTool(const QStringList &words, const ProgramFiles &files, const std::stop_token &stop)
{
    constexpr Duration limit = std::chrono::minutes(3);
    constexpr qsizetype mostOutput = qsizetype{256} << 10U;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"LC_ALL"_s, u"C"_s);
    environment.insert(u"PWD"_s, files.workingFolder());
    environment.insert(u"TMPDIR"_s, files.scratchPath());
    const ProgramCommand command = commandFor(words, environment, files, {files.scratchPath()});

    QByteArray output;
    const ProgramEnd end = runOrFail(command, Patience::of(limit, stop), [&output](std::string_view bytes, bool) {
        if (output.size() < mostOutput)
            output.append(QByteArrayView(bytes));
    });
    if (end.kind == ProgramEnd::Kind::Stopped)
        throw Stopped();
    if (end.kind == ProgramEnd::Kind::TimedOut) {
        throw Failure({FindingKind::Timeout, "tool-timeout"_L1,
                       Text::tr("`%1` did not end within %2.").args(words.front(), Text::duration(limit))});
    }
    return {end.isSuccess(), QString::fromUtf8(output)};
}

} // namespace clatelier
