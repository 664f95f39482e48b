// clatelier-cli: reads the command line and hands it to a command.
#include "cli/class_commands.h"
#include "cli/commands.h"
#include "cli/host_command.h"
#include "cli/port_command.h"
#include "cli/remote_command.h"
#include "cli/usage.h"
#include "findings/application_name.h"
#include "findings/language.h"
#include "findings/nearest_name.h"
#include "findings/out_of_memory.h"
#include "system/driver_cache.h"
#include "system/ending_signals.h"

#include <QCoreApplication>
#include <QScopeGuard>

#include <CLI/CLI.hpp>

namespace clatelier {

namespace {

std::string wordsFor(const Text &text)
{
    return text.toString().toStdString();
}

/// Needed before the arguments are parsed, since the help and the complaints are in that language too.
QString languageAmong(const QStringList &arguments)
{
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        if (arguments[index] == "--lang"_L1)
            return arguments.value(index + 1);
        if (arguments[index].startsWith("--lang="_L1))
            return arguments[index].section(u'=', 1);
    }
    return {};
}

/// A script must not take half a report for a whole one.
int statusAfterPrinting(int status)
{
    if (std::cout.flush())
        return status;
    Report report;
    report.findings = {badInput("unwritable-file", Text::tr("The output could not be written in full."),
                                Text::tr("Make room or allow writing there, and try again."))};
    report.print(false);
    return report.exitStatus();
}

class CommandLine
{
public:
    CommandLine() : m_parser(wordsFor(Text::tr("Runs OpenCL kernels, and explains what goes wrong.")), "clatelier-cli")
    {
        m_parser.set_version_flag("--version", "Clatelier " CLATELIER_VERSION);
        m_parser.require_subcommand(1);
        add("devices", Text::tr("List the platforms and devices"), listDevices);
        add("doctor", Text::tr("Check the set-up, and say what to install"), diagnose);
        addRemote();
        addRun();
        addTrace();
        addSweep();
        addBreakEven();
        addLimitsCommand();
        addHost();
        addPort();
        addExport();
        addRecord();
        addCourseCommands();
        addPack();
        addHandout();
        addGrade();
    }

    int execute(int argc, char **argv, const QStringList &arguments)
    {
        Report report;
        try {
            translateHelp(m_parser);
            m_parser.parse(argc, argv);
            m_commands.at(QString::fromStdString(m_parser.get_subcommands().front()->get_name()))(report);
        } catch (const CLI::Success &helpOrVersion) {
            return statusAfterPrinting(m_parser.exit(helpOrVersion));
        } catch (const CLI::ParseError &error) {
            report.findings.push_back(misuse(arguments.value(1), error));
        } catch (const Failure &failure) {
            report.findings.push_back(failure.finding());
        } catch (const std::bad_alloc &) {
            report.findings.push_back(memoryRanOut());
        }
        putErrorsFirst(report.findings);
        report.print(arguments.contains("--json"_L1));
        return statusAfterPrinting(report.exitStatus());
    }

private:
    CLI::App *add(const char *name, const Text &summary, std::function<void(Report &)> command)
    {
        CLI::App *parser = m_parser.add_subcommand(name, wordsFor(summary));
        parser->add_flag("--json")
            ->description(wordsFor(Text::tr("Print one JSON object, and nothing else")))
            ->disable_flag_override();
        std::set<std::string> languages = {"en", "es", "fr", "de", "sk"};
        for (const QString &code : Language::available())
            languages.insert(code.toStdString());
        parser->add_option("--lang")
            ->description(wordsFor(Text::tr("The language of messages")))
            ->check(CLI::IsMember(languages));
        m_commands[QString::fromLatin1(name)] = std::move(command);
        return parser;
    }

    static void addExperimentOptions(CLI::App *parser, ExperimentArguments &arguments)
    {
        parser->add_option("FILE", arguments.file, wordsFor(Text::tr("An experiment (.toml) or a source")))->required();
        addSetAndTimeout(parser, arguments);
        addKernelOption(parser, arguments);
    }

    static void addSetAndTimeout(CLI::App *parser, ExperimentArguments &arguments)
    {
        parser->add_option("--set", arguments.assignments, wordsFor(Text::tr("Give a param another value")))
            ->type_name("NAME=VALUE")
            ->allow_extra_args(false);
        addTimeoutOption(parser, arguments.timeoutSeconds, Text::tr("Seconds that one run may take; by default 10"));
    }

    static void addTimeoutOption(CLI::App *parser, std::optional<double> &seconds, const Text &help)
    {
        constexpr double longestTimeout = 1e6;
        parser->add_option("--timeout", seconds, wordsFor(help))
            ->check(CLI::Range(1e-3, longestTimeout))
            ->check([](const std::string &text) {
                return text.find_first_of("nN") == std::string::npos ? std::string() : text;
            });
    }

    static void addKernelOption(CLI::App *parser, ExperimentArguments &arguments)
    {
        parser
            ->add_option("--kernel", arguments.kernel,
                         wordsFor(Text::tr("Which kernel of a bare source to run; by default the first")))
            ->type_name("NAME");
    }

    /// `device` is a string, or a vector of them for an option that may be repeated.
    static void addDeviceOption(CLI::App *parser, auto &device)
    {
        parser->add_option("--device", device, wordsFor(Text::tr("cpu, gpu, sim, a listed index, or part of a name")))
            ->type_name("D")
            ->allow_extra_args(false);
    }

    static void addRepeatOption(CLI::App *parser, std::optional<std::uint32_t> &repeats)
    {
        constexpr std::uint32_t mostRepeats = 100'000;
        parser->add_option("--repeat", repeats, wordsFor(Text::tr("Timed runs after the warm-up; by default up to 20")))
            ->check(CLI::Range(0U, mostRepeats));
    }

    void addRemote()
    {
        CLI::App *remote = add("remote", Text::tr("Add, list or remove other machines, whose devices can then be used"),
                               [this](Report &report) { manageRemotes(report, m_remote); });
        CLI::Option *name =
            remote->add_option("NAME", m_remote.name, wordsFor(Text::tr("Connect to this machine, and keep it")));
        const auto addWords = [&](const char *option, const char *type, std::string &words, const Text &help) {
            remote->add_option(option, words, wordsFor(help))->type_name(type)->needs(name);
        };
        addWords("--ssh", "HOST", m_remote.sshHost, Text::tr("Host for `ssh`"));
        addWords("--ssh-options", "WORDS", m_remote.sshOptions, Text::tr("Options for `ssh`"));
        remote->add_flag("--slurm", m_remote.usesSlurm, wordsFor(Text::tr("Start a job through Slurm")))->needs(name);
        addWords("--slurm-options", "WORDS", m_remote.slurmOptions, Text::tr("Options for `srun`"));
        addWords("--worker", "PATH", m_remote.worker, Text::tr("Path of `clatelier-worker` there"));
        remote->add_flag("--remove", m_remote.removes, wordsFor(Text::tr("Forget the machine")))->needs(name);
    }

    void addRun()
    {
        CLI::App *run = add("run", Text::tr("Run an experiment, or a bare .cl file with a guessed launch"),
                            [this](Report &report) { runExperiment(report, m_run); });
        addExperimentOptions(run, m_run);
        addDeviceOption(run, m_run.device);
        addRepeatOption(run, m_run.repeats);
        run->add_option("--save", m_run.saves, wordsFor(Text::tr("Save a buffer as .csv, .npy, .png or raw bytes")))
            ->type_name("BUFFER=FILE")
            ->allow_extra_args(false);
    }

    void addTrace()
    {
        CLI::App *trace =
            add("trace", Text::tr("Run in the simulator: name the faults, and give the cost of each line"),
                [this](Report &report) { traceExperiment(report, m_trace); });
        addExperimentOptions(trace, m_trace);
        trace->add_flag("--small", m_trace.usesSmallSize, wordsFor(Text::tr("Take the experiment's small size")));
        trace
            ->add_option("--groups", m_trace.groups,
                         wordsFor(Text::tr("Trace only these work-groups, counted from 0 with x the fastest")))
            ->type_name("N,N,…")
            ->delimiter(',')
            ->check(CLI::Range(std::int64_t{0}, INT64_MAX).description({}))
            ->allow_extra_args(false);
        const CLI::IsMember widths({1, 2, 4, 8, 16, 32, 64, 128});
        trace
            ->add_option("--lanes", m_trace.model.lanes,
                         wordsFor(Text::tr("Lanes of a warp in the cost model; by default 32")))
            ->check(widths);
        trace
            ->add_option("--banks", m_trace.model.banks,
                         wordsFor(Text::tr("Banks of local memory in the cost model; by default 32")))
            ->check(widths);
    }

    void addSweep()
    {
        CLI::App *sweep = add("sweep", Text::tr("Time experiments over params, local sizes and devices"),
                              [this](Report &report) { sweepExperiments(report, m_sweep); });
        sweep->add_option("FILE", m_sweep.files, wordsFor(Text::tr("An experiment (.toml) or a source")))->required();
        sweep
            ->add_option("--vary", m_sweep.axes,
                         wordsFor(Text::tr("Values for a param or for `local`; several lists make a grid")))
            ->type_name("NAME=VALUE,…")
            ->allow_extra_args(false);
        addSetAndTimeout(sweep, m_sweep);
        addKernelOption(sweep, m_sweep);
        addDeviceOption(sweep, m_sweep.devices);
        addRepeatOption(sweep, m_sweep.repeats);
        sweep->add_flag("--same-results", m_sweep.wantsSameResults,
                        wordsFor(Text::tr("All points whose inputs have the same sizes must give the same result")));
        sweep->add_option("--csv", m_sweep.csv, wordsFor(Text::tr("Save the points as a table")))->type_name("FILE");
    }

    void addPort()
    {
        CLI::App *port = add("port", Text::tr("Port the kernels of a CUDA program to OpenCL C"),
                             [this](Report &report) { portProgram(report, m_port); });
        port->add_option("FILE", m_port.file, wordsFor(Text::tr("A CUDA source, with or without its host code")))
            ->required();
        port->add_option("--options", m_port.options,
                         wordsFor(Text::tr("The `-D` and `-I` options that it is built with")));
        port->add_option("--out", m_port.folder,
                         wordsFor(Text::tr("Save the source there, with an experiment for its launches")))
            ->type_name("FOLDER");
        port->add_flag("--force", m_port.mayReplace, wordsFor(Text::tr("Replace files that are already there")))
            ->needs("--out");
    }

    void addBreakEven()
    {
        CLI::App *command = add("break-even", Text::tr("Find the size from which parallel beats serial"),
                                [this](Report &report) { findBreakEven(report, m_breakEven); });
        command->add_option("FILE", m_breakEven.files, wordsFor(Text::tr("An experiment (.toml) or a source")))
            ->required()
            ->expected(1);
        command->add_option("--vary", m_breakEven.axes, wordsFor(Text::tr("Rising values for a size")))
            ->type_name("NAME=VALUE,…")
            ->allow_extra_args(false);
        command
            ->add_option("--serial", m_breakEven.serial,
                         wordsFor(Text::tr("A serial version; by default one work-item does the work of all")))
            ->type_name("FILE");
        command
            ->add_option("--serial-device", m_breakEven.serialDevice,
                         wordsFor(Text::tr("Where the serial version runs; by default on a CPU, if there is one")))
            ->type_name("D");
        addSetAndTimeout(command, m_breakEven);
        addKernelOption(command, m_breakEven);
        addDeviceOption(command, m_breakEven.devices);
        addRepeatOption(command, m_breakEven.repeats);
        command->add_option("--csv", m_breakEven.csv, wordsFor(Text::tr("Save the points as a table")))
            ->type_name("FILE");
    }

    void addRecord()
    {
        CLI::App *record = add("record", Text::tr("Make the recorded runs that a course's lessons show"),
                               [this](Report &report) { recordCourse(report, m_course); });
        record->add_option("COURSE", m_course.folder, wordsFor(Text::tr("A course's folder")))->required();
        record->add_option("--lesson", m_course.lessons, wordsFor(Text::tr("Only this lesson, with its further tasks")))
            ->type_name("ID")
            ->allow_extra_args(false);
        record->add_flag("--stale", m_course.recordsOnlyStale, wordsFor(Text::tr("Only what is missing or stale")));
        addDeviceOption(record, m_course.device);
    }

    void addLimitsCommand()
    {
        CLI::App *limits =
            add("limits", Text::tr("Measure a device's limits, and say which of them bounds an experiment"),
                [this](Report &report) { measureDevice(report, m_limits); });
        CLI::Option *file =
            limits->add_option("FILE", m_limits.file, wordsFor(Text::tr("An experiment with `bytes` or `operations`")));
        addSetAndTimeout(limits, m_limits);
        for (const char *name : {"--set", "--timeout"})
            limits->get_option(name)->needs(file);
        addDeviceOption(limits, m_limits.device);
    }

    void addHost()
    {
        CLI::App *host = add("host", Text::tr("Build and run a host program, and check its use of OpenCL"),
                             [this](Report &report) { runHostProgram(report, m_host); });
        host->add_option("FILE", m_host.file, wordsFor(Text::tr("A program in C, C++ or Python")))->required();
        host->add_option("ARGUMENT", m_host.arguments, wordsFor(Text::tr("For the program; write them after `--`")));
        addDeviceOption(host, m_host.device);
        addTimeoutOption(host, m_host.timeoutSeconds, Text::tr("Seconds that the program may take; by default 30"));
        host->add_option("--options", m_host.compilerOptions, wordsFor(Text::tr("For the C or C++ compiler")))
            ->type_name("WORDS");
        host->add_flag("--calls", m_host.listsCalls, wordsFor(Text::tr("List the calls of OpenCL")));
        host->callback([this, host] { m_host.isJson = host->count("--json") > 0; });
    }

    void addExport()
    {
        CLI::App *parser = add("export", Text::tr("Write an experiment as a stand-alone C, C++ or Python project"),
                               [this](Report &report) { exportExperiment(report, m_export); });
        addExperimentOptions(parser, m_export);
        parser->remove_option(parser->get_option("--timeout"));
        parser->add_option("--to", m_export.language, wordsFor(Text::tr("Language", "of programming")))
            ->check(CLI::IsMember({"c", "cpp", "python"}))
            ->required();
        parser->add_option("--out", m_export.folder, wordsFor(Text::tr("Folder")))->type_name("FOLDER")->required();
        parser->add_flag("--force", m_export.mayReplace, wordsFor(Text::tr("Replace files that are already there")));
    }

    void addCourseCommands()
    {
        const std::string folderHelp = wordsFor(Text::tr("A course's folder or pack; by default the built-in course"));
        CLI::App *lessons =
            add("lessons", Text::tr("List the lessons"), [this](Report &report) { listLessons(report, m_course); });
        lessons->add_option("--course", m_course.folder, folderHelp)->type_name("FOLDER");

        CLI::App *check = add("check", Text::tr("Check an answer to a lesson"),
                              [this](Report &report) { checkAnswer(report, m_course); });
        check->add_option("LESSON", m_course.lesson, wordsFor(Text::tr("The lesson's id")))->required();
        check->add_option("FILE", m_course.file, wordsFor(Text::tr("The answer's source")))->required();
        check->add_option("--course", m_course.folder, folderHelp)->type_name("FOLDER");
        addDeviceOption(check, m_course.device);

        CLI::App *verify = add("verify", Text::tr("Check a course itself: its answers, links and files"),
                               [this](Report &report) { verifyCourse(report, m_course); });
        verify->add_option("COURSE", m_course.folder, folderHelp);
        verify->add_option("--lesson", m_course.lessons, wordsFor(Text::tr("Only this lesson, with its further tasks")))
            ->type_name("ID")
            ->allow_extra_args(false);
        addDeviceOption(verify, m_course.device);
    }

    void addPack()
    {
        CLI::App *pack = add("pack", Text::tr("Make one file of a course, for students to open"),
                             [this](Report &report) { packCourse(report, m_pack); });
        pack->add_option("COURSE", m_pack.folder, wordsFor(Text::tr("A course's folder")))->required();
        pack->add_option("--out", m_pack.out, wordsFor(Text::tr("The pack to write")))
            ->type_name("FILE.clpack")
            ->required();
        pack->add_flag("--with-solutions", m_pack.keepsSolutions,
                       wordsFor(Text::tr("Keep the solutions and the hidden cases")));
        addDeviceOption(pack, m_pack.device);
    }

    void addHandout()
    {
        CLI::App *handout = add("handout", Text::tr("Write lessons as one page of HTML"),
                                [this](Report &report) { writeHandout(report, m_handout); });
        handout->add_option("LESSON", m_handout.lessons, wordsFor(Text::tr("Ids of lessons; by default all")));
        handout
            ->add_option("--course", m_handout.folder,
                         wordsFor(Text::tr("A course's folder or pack; by default the built-in course")))
            ->type_name("FOLDER");
        handout->add_option("--out", m_handout.out, wordsFor(Text::tr("The page to write")))
            ->type_name("FILE.html")
            ->required();
        handout->add_flag("--with-solutions", m_handout.keepsSolutions,
                          wordsFor(Text::tr("With answers, hints and solutions")));
        handout->add_option("--host", m_handout.language, wordsFor(Text::tr("The language of host programs")))
            ->check(CLI::IsMember({"c", "cpp", "python"}));
    }

    void addGrade()
    {
        constexpr unsigned mostJobs = 256;
        CLI::App *grade = add("grade", Text::tr("Check many students' answers, and give points"),
                              [this](Report &report) { gradeHandIns(report, m_grade); });
        const auto addWords = [grade](const char *option, const char *type, std::string &words, const Text &help) {
            return grade->add_option(option, words, wordsFor(help))->type_name(type);
        };
        addWords("DIR", "", m_grade.file, Text::tr("A folder or a zip archive of hand-ins"))->required();
        addWords("--course", "FOLDER", m_grade.folder,
                 Text::tr("A course's folder or pack; by default the built-in course"));
        addWords("--lesson", "ID", m_grade.lesson,
                 Text::tr("Only this lesson, which is also that of any file whose name tells none"));
        addWords("--csv", "FILE", m_grade.csv, Text::tr("Save a table with a row for each hand-in"));
        addWords("--reports", "FOLDER", m_grade.reports, Text::tr("Save a gradebook, and a report for each student"));
        grade
            ->add_option("--jobs", m_grade.jobs,
                         wordsFor(Text::tr("Hand-ins checked at a time; by default one on each core")))
            ->check(CLI::Range(1U, mostJobs));
        grade->add_flag("--trust", m_grade.mayRunUnconfined,
                        wordsFor(Text::tr("Run the code even if there is no sandbox")));
        addDeviceOption(grade, m_grade.device);
    }

    [[nodiscard]] Finding misuse(const QString &command, const CLI::ParseError &error) const
    {
        if (m_commands.contains(command)) {
            return badInput("bad-usage", complaintOf(error),
                            Text::tr("`clatelier-cli %1 --help` lists the arguments.").args(command))
                .quoting(QString::fromUtf8(error.what()));
        }
        QStringList names;
        for (const auto &[name, work] : m_commands)
            names.append(name);
        if (command.isEmpty() || command.startsWith(u'-'))
            return badInput("bad-usage", Text::tr("A command must come first."),
                            Text::tr("The commands are `%1`.").args(names.join("`, `"_L1)));
        return badInput("bad-usage", Text::tr("There is no command `%1`.").args(command), suggestName(command, names));
    }

    CLI::App m_parser;
    std::map<QString, std::function<void(Report &)>> m_commands;
    RemoteArguments m_remote;
    HostArguments m_host;
    RunArguments m_run;
    TraceArguments m_trace;
    SweepArguments m_sweep;
    BreakEvenArguments m_breakEven;
    LimitsArguments m_limits;
    PortArguments m_port;
    ExportArguments m_export;
    CourseArguments m_course;
    PackArguments m_pack;
    HandoutArguments m_handout;
    GradeArguments m_grade;
};

} // namespace

} // namespace clatelier

int main(int argc, char **argv)
{
    clatelier::clearUpOnEndingSignals(argc, argv);
    // A helper that is ended while it starts leaves its folder.
    const auto clearUp = qScopeGuard([] { clatelier::clearOrphanedScratch(); });
    const clatelier::DriverCache cache;
    // Qt would warn about a locale that is not UTF-8, though it goes on in UTF-8 as we want.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &) {});
    const QCoreApplication application(argc, argv);
    qInstallMessageHandler(nullptr);
    clatelier::nameApplication();
    // Qt has taken over the system's locale, and numbers in arguments must not depend on it.
    std::setlocale(LC_NUMERIC, "C");
    // What follows "--" belongs to a host program.
    const QStringList arguments =
        QCoreApplication::arguments().mid(0, QCoreApplication::arguments().indexOf(QLatin1StringView("--")));
    const clatelier::Language language(clatelier::languageAmong(arguments));
    return clatelier::CommandLine().execute(argc, argv, arguments);
}
