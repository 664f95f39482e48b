#include "course/program_reader.h"

#include "course/manifest.h"
#include "course/program_lesson.h"
#include "experiment/files.h"

#include <QFileInfo>

namespace clatelier {

namespace {

std::uint64_t devicesOf(const TomlSection &section)
{
    constexpr std::uint64_t mostDevices = 8;
    const std::uint64_t devices = section.count("devices", 1);
    if (devices > mostDevices)
        section.refuse("devices", "too-many-devices", Text::tr("At most %1 devices can be offered.").args(mostDevices));
    return devices;
}

} // namespace

LessonProgram readProgram(const Lesson &lesson, const QString &name, const TomlSection &section, bool hasSolution)
{
    const auto textOf = [&lesson](const QString &file) { return readTextFile(lesson.pathOf(file)).text; };
    const auto solutionOf = [&](QLatin1StringView ending) {
        return hasSolution ? textOf("solution"_L1 + ending) : QString();
    };
    LessonProgram program{.name = name,
                          .arguments = section.list("arguments"),
                          .files = section.texts("files"),
                          .isSimulated = !section.has("simulate") || section.flag("simulate"),
                          .allowed = section.texts("allow")};
    program.arguments.line = section.line("arguments");
    for (const ProgramLanguage language : programLanguages) {
        const QString starter = "starter"_L1 + endingOf(language);
        if (QFileInfo::exists(lesson.pathOf(starter)))
            program.codes.push_back({language, textOf(starter), solutionOf(endingOf(language))});
    }
    if (program.codes.empty()) {
        refuseAt(lesson.manifestPath(), section.line(), "no-starter",
                 Text::tr("A lesson with a host program needs `starter.c`, `starter.cpp` or `starter.py`."));
    }
    for (const QString &file : std::as_const(program.files)) {
        checkFileName(section, "files", file);
        blaming({lesson.manifestPath(), section.line("files")}, [&] { textOf(file); });
    }
    if (section.has("kernel")) {
        program.kernel = section.text("kernel");
        checkFileName(section, "kernel", program.kernel);
        program.kernelStarter = textOf(u"starter.cl"_s);
        program.kernelSolution = solutionOf(".cl"_L1);
    }
    return program;
}

void readProgramCase(const Lesson &lesson, const LessonProgram &program, const TomlSection &section, LessonCase &sample)
{
    sample.devices = devicesOf(section);
    sample.hasDoubles = !section.has("doubles") || section.flag("doubles");
    if (section.has("broken")) {
        checkFileName(section, "broken", section.text("broken"));
        if (program.firstKernel().isEmpty())
            section.refuse("broken", "no-kernel", Text::tr("The program has no kernel file that this could replace."));
        sample.brokenKernel = lesson.pathOf(section.text("broken"));
    }
    sample.isForDevice =
        sample.isForDevice || !program.isSimulated || sample.devices > 1 || !sample.hasDoubles || section.has("broken");
}

LessonBudget readProgramBudget(const QString &name, const TomlSection &section)
{
    const QStringList counts = u"uploads uploaded-bytes downloads downloaded-bytes copies launches work-items buffers "
                               "queues devices waits wait-lists overlaps"_s.split(u' ');
    section.require("count");
    if (!section.has("least"))
        section.require("most");
    LessonBudget budget{.name = name, .most = section.expression("most"), .least = section.expression("least")};
    budget.programCount = static_cast<ProgramCount>(counts.indexOf(section.text("count", counts)));
    budget.isPerDevice = section.text("per", {u"device"_s, u"run"_s}) == "device"_L1;
    if (budget.isPerDevice && budget.programCount != ProgramCount::Launches &&
        budget.programCount != ProgramCount::WorkItems)
        section.refuse("per", "bad-budget", Text::tr("This budget cannot be narrowed by `%1`.").args(u"per"_s));
    return budget;
}

QStringList pathsOfAnswer(const Lesson &lesson, const LessonProgram &program, const QString &stem)
{
    QStringList paths;
    for (const ProgramCode &code : program.codes) {
        if (const QString path = lesson.pathOf(stem + endingOf(code.language)); QFileInfo::exists(path))
            paths.append(path);
    }
    // If this is missing too, `verify` says so.
    if (paths.isEmpty())
        paths.append(
            lesson.pathOf(stem + (program.kernel.isEmpty() ? endingOf(program.codes.front().language) : ".cl"_L1)));
    return paths;
}

QString findingOfAnswer(const LessonProgram &program, const TomlSection &section, const QString &path)
{
    if (section.value("finding").form != Value::Form::Table)
        return section.text("finding");
    const TomlSection words = section.section("finding", u"c cpp python"_s).value();
    const char *key = nameOf(programLanguageOf(path).value_or(program.codes.front().language)).data();
    words.require(key);
    return words.text(key);
}

void readTimelineMoment(const Lesson &lesson, const TomlSection &section, Moment &moment)
{
    const LessonProgram *program = programOf(lesson);
    if (program == nullptr)
        section.refuse("view", "bad-moment", Text::tr("Only a lesson with a host program can show the Timeline."));
    moment.showsTimeline = true;
    moment.devices = devicesOf(section);
    if (section.has("example")) {
        checkFileName(section, "example", section.text("example"));
        moment.programs = pathsOfAnswer(lesson, *program, section.text("example"));
    }
}

} // namespace clatelier
