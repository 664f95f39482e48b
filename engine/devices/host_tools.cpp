#include "devices/host_tools.h"

#include "system/carried.h"
#include "system/scratch_folder.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QStandardPaths>

namespace clatelier {

namespace {

/// Runs programs in an empty folder, where no file of the user's can pass for a header or a module.
class ToolRunner
{
public:
    explicit ToolRunner(std::stop_token stop) : m_stop(std::move(stop)) {}

    /// What it printed, or nothing if it failed.
    [[nodiscard]] std::optional<QByteArray> run(const QStringList &words, const QByteArray &input = {}) const
    {
        constexpr int pollMilliseconds = 20;
        const QDeadlineTimer deadline(std::chrono::seconds(60));
        const QString program = QStandardPaths::findExecutable(words.value(0));
        if (program.isEmpty())
            return std::nullopt;
        QProcess process;
        process.setWorkingDirectory(m_folder.error() ? u"/"_s : QString::fromStdString(m_folder.path()));
        process.setStandardErrorFile(QProcess::nullDevice());
        process.start(program, words.mid(1));
        if (!process.waitForStarted())
            return std::nullopt;
        process.write(input);
        process.closeWriteChannel();
        while (process.state() != QProcess::NotRunning && !process.waitForFinished(pollMilliseconds)) {
            if (m_stop.stop_requested() || deadline.hasExpired())
                process.kill();
        }
        if (m_stop.stop_requested())
            throw Stopped();
        if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
            return std::nullopt;
        return process.readAllStandardOutput().trimmed();
    }

private:
    ScratchFolder m_folder;
    std::stop_token m_stop;
};

struct HostLanguage
{
    QLatin1StringView id;
    Text ready;
    Text unready;
};

struct Lacks
{
    QStringList names;
    std::vector<Package> packages;

    void add(const QString &name, Package package)
    {
        names.append(u"`%1`"_s.arg(name));
        packages.push_back(package);
    }
};

DoctorCheck verdictOn(const HostLanguage &language, const Lacks &lacks, const QString &command)
{
    if (lacks.names.isEmpty())
        return {language.id, DoctorCheck::State::Fine, language.ready};
    return {language.id, DoctorCheck::State::Note, language.unready,
            Text::tr("To install: %1. Kernels run in Clatelier without this.").args(lacks.names.join(", "_L1)),
            command};
}

struct Toolchain
{
    /// The environment variable that overrides `compiler`.
    const char *variable;
    /// Also what follows -x.
    QString language;
    QString compiler;
    QString header;
    Package compilerPackage;
    Package headerPackage;
};

Lacks lacksOf(const Toolchain &tools, const ToolRunner &runner)
{
    QStringList compiler = QProcess::splitCommand(qEnvironmentVariable(tools.variable));
    if (compiler.isEmpty())
        compiler.append(tools.compiler);
    const auto builds = [&](const QString &prelude, const QStringList &options) {
        return runner
            .run(compiler + QStringList{u"-x"_s, tools.language, u"-"_s} + options,
                 prelude.toUtf8() + "int main(void) { return 0; }\n")
            .has_value();
    };
    // Without a compiler there is no telling where it would look, so the other two are named with it.
    Lacks lacks;
    const bool hasCompiler = builds({}, {});
    if (!hasCompiler)
        lacks.add(compiler.front(), tools.compilerPackage);
    if (hasCompiler ? !builds(u"#if !__has_include(<%1>)\n#error\n#endif\n"_s.arg(tools.header), carriedCompileOptions()
                                                                                                     << u"-E"_s)
                    : carriedCompileOptions().isEmpty())
        lacks.add(tools.header, tools.headerPackage);
    if (hasCompiler ? !builds({}, carriedLinkOptions() << u"-lOpenCL"_s) : carriedLinkOptions().isEmpty())
        lacks.add(u"libOpenCL.so"_s, Package::LoaderForLinking);
    return lacks;
}

DoctorCheck checkPython(Distribution distribution, const ToolRunner &runner)
{
    const QStringList candidates = pythonsToTry();
    const auto able = std::ranges::find_if(candidates, [&runner](const QString &path) {
        return runner.run({path, u"-c"_s, u"import pyopencl"_s}).has_value();
    });
    const auto python = [&](const QString &code) {
        return runner.run({able == candidates.end() ? candidates.value(0) : *able, u"-c"_s, code});
    };
    Lacks lacks;
    const std::optional<QByteArray> prefix = python(u"import sys; print(sys.prefix)"_s);
    if (!prefix)
        lacks.add(u"python3"_s, Package::Python);
    QStringList modules;
    for (const auto &[module, package] :
         {std::pair(u"pyopencl"_s, Package::PyOpenCl), std::pair(u"numpy"_s, Package::NumPy)}) {
        // Pyopencl imports numpy.
        if (able == candidates.end() && (!prefix || !python("import "_L1 + module))) {
            lacks.add(module, package);
            modules.append(module);
        }
    }
    // A Python of the user's own (venv, conda, pyenv) does not see the system's packages.
    QString command = !prefix || *prefix == "/usr" ? installCommand(distribution, lacks.packages) : QString();
    if (command.isEmpty() && prefix)
        command = "python3 -m pip install "_L1 + modules.join(u' ');
    return verdictOn({"host-python"_L1, Text::tr("Host programs in Python can run."),
                      Text::tr("Host programs in Python cannot run yet.")},
                     lacks, command);
}

} // namespace

QStringList pythonsToTry()
{
    QStringList found;
    if (const QString chosen = qEnvironmentVariable("PYTHON"); !chosen.isEmpty()) {
        found.append(QStandardPaths::findExecutable(chosen));
    } else {
        for (const QString &folder : qEnvironmentVariable("PATH").split(u':', Qt::SkipEmptyParts))
            found.append(QStandardPaths::findExecutable(u"python3"_s, {folder}));
    }
    found.removeAll(QString());
    found.removeDuplicates();
    return found;
}

QStringList carriedCompileOptions()
{
    const QString folder = QFile::decodeName(carriedPath(Carried::OpenClHeaders).c_str());
    return folder.isEmpty() ? QStringList() : QStringList{u"-isystem"_s, folder};
}

QStringList carriedLinkOptions()
{
    const QString folder = QFile::decodeName(carriedPath(Carried::OpenClLoader).c_str());
    // -Wl would split the path at a comma.
    return folder.isEmpty() ? QStringList() : QStringList{"-L"_L1 + folder, u"-Xlinker"_s, "-rpath="_L1 + folder};
}

std::vector<DoctorCheck> checkHostTools(Distribution distribution, const std::stop_token &stop)
{
    const ToolRunner runner(stop);
    const Lacks c = lacksOf({"CC", u"c"_s, u"cc"_s, u"CL/cl.h"_s, Package::CCompiler, Package::CHeaders}, runner);
    const Lacks cpp =
        lacksOf({"CXX", u"c++"_s, u"c++"_s, u"CL/opencl.hpp"_s, Package::CppCompiler, Package::CppHeaders}, runner);
    return {verdictOn({"host-c"_L1, Text::tr("Host programs in C can be built."),
                       Text::tr("Host programs in C cannot be built yet.")},
                      c, installCommand(distribution, c.packages)),
            verdictOn({"host-cpp"_L1, Text::tr("Host programs in C++ can be built."),
                       Text::tr("Host programs in C++ cannot be built yet.")},
                      cpp, installCommand(distribution, cpp.packages)),
            checkPython(distribution, runner)};
}

} // namespace clatelier
