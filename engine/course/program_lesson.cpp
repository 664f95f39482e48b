#include "course/program_lesson.h"

#include "devices/discovery.h"
#include "experiment/buffer_maker.h"
#include "experiment/files.h"
#include "experiment/foreign_code.h"
#include "export/project.h"
#include "layer/log_format.h"
#include "tracing/trace_notes.h"

#include <QFileInfo>

namespace clatelier {

namespace {

bool isShownIn(const Passage &passage, ProgramLanguage language)
{
    if (!passage.onlyFor.isEmpty())
        return passage.onlyFor.contains(nameOf(language));
    return passage.kind != Passage::Kind::Code || programLanguageNamed(passage.name).value_or(language) == language;
}

void narrow(CourseText &text, ProgramLanguage language)
{
    const auto isHidden = [language](const Passage &passage) { return !isShownIn(passage, language); };
    for (TextBlock &block : text.blocks)
        std::erase_if(block.passages, isHidden);
    std::erase_if(text.blocks, [](const TextBlock &block) { return block.passages.empty(); });
    std::erase_if(text.body, [&](const Passage &passage) {
        if (passage.kind != Passage::Kind::Question)
            return isHidden(passage);
        return text.find("predict"_L1, passage.name) == nullptr && text.find("ask"_L1, passage.name) == nullptr;
    });
}

bool isOfUseIn(const QString &file, ProgramLanguage language)
{
    if (file.endsWith(".h"_L1))
        return language != ProgramLanguage::Python;
    if (file.endsWith(".hpp"_L1))
        return language == ProgramLanguage::Cpp;
    return programLanguageOf(file).value_or(language) == language;
}

ProgramLanguage languageOfAnswer(const Lesson &lesson, const QString &path)
{
    const LessonProgram &program = *programOf(lesson);
    const std::optional<ProgramLanguage> language = programLanguageOf(path);
    if (language && nearestLanguage(program, *language) == *language)
        return *language;
    QStringList names;
    for (const ProgramCode &code : program.codes)
        names.append(fileNameOf(program, code.language));
    throw Failure(
        badInput("not-a-host-program",
                 Text::tr("The answer to this lesson is a host program, such as `%1`.").args(names.join("`, `"_L1))));
}

QString argumentOf(const Number &number)
{
    return formatNumber(number.isReal() ? Scalar::Double : Scalar::Long, number);
}

} // namespace

const LessonProgram *programOf(const Lesson &lesson)
{
    return lesson.task && lesson.task->program ? &*lesson.task->program : nullptr;
}

QString fileNameOf(const LessonProgram &program, ProgramLanguage language)
{
    return program.name + endingOf(language);
}

ProgramLanguage nearestLanguage(const LessonProgram &program, ProgramLanguage wish)
{
    return std::ranges::count(program.codes, wish, &ProgramCode::language) > 0 ? wish : program.codes.front().language;
}

Lesson narrowedTo(Lesson lesson, ProgramLanguage wish)
{
    const LessonProgram *program = programOf(lesson);
    if (program == nullptr)
        return lesson;
    const ProgramCode &code =
        *std::ranges::find(program->codes, nearestLanguage(*program, wish), &ProgramCode::language);
    lesson.task->fileName = fileNameOf(*program, code.language);
    lesson.task->starter = code.starter;
    lesson.task->solution = code.solution;
    narrow(lesson.text, code.language);
    return lesson;
}

std::vector<std::pair<QString, QString>> companionsOf(const Lesson &lesson, ProgramLanguage language)
{
    std::vector<std::pair<QString, QString>> companions;
    for (const QString &file : programOf(lesson)->files) {
        if (isOfUseIn(file, language))
            companions.emplace_back(file, lesson.readSource(lesson.pathOf(file)));
    }
    companions.push_back(supportFileOf(language));
    return companions;
}

CheckOrder readAnswer(const Lesson &lesson, const QString &path)
{
    CheckOrder answer{readTextFile(path).text, path};
    if (const LessonProgram *program = programOf(lesson)) {
        languageOfAnswer(lesson, path);
        if (!program->kernel.isEmpty())
            answer.kernel = readTextFile(pathBeside(path, program->kernel)).text;
    }
    return answer;
}

CheckOrder readKnownAnswer(const Lesson &lesson, const QString &path)
{
    const LessonProgram *program = programOf(lesson);
    const QString main = program == nullptr || programLanguageOf(path)
                             ? path
                             : lesson.pathOf("solution"_L1 + endingOf(program->codes.front().language));
    CheckOrder answer{readTextFile(main).text, main};
    if (program != nullptr && !program->kernel.isEmpty()) {
        const QString own = path.left(path.lastIndexOf(u'.')) + ".cl"_L1;
        const QString usual = lesson.pathOf(lesson.task->hasSolution ? u"solution.cl"_s : u"starter.cl"_s);
        answer.kernel = readTextFile(QFileInfo::exists(own) ? own : usual).text;
    }
    return answer;
}

QStringList solutionsOf(const Lesson &lesson)
{
    if (!lesson.task.value().hasSolution)
        return {};
    const LessonProgram *program = programOf(lesson);
    if (program == nullptr)
        return {lesson.pathOf(u"solution.cl"_s)};
    QStringList paths;
    for (const ProgramCode &code : program->codes)
        paths.append(lesson.pathOf("solution"_L1 + endingOf(code.language)));
    return paths;
}

bool lacksTool(const Findings &findings)
{
    return std::ranges::count(findings, "missing-tool"_L1, &Finding::id) > 0;
}

bool lacksSimulator(const Findings &findings)
{
    return std::ranges::any_of(findings, isAboutTheSimulatorMissing);
}

QString exampleOf(const Moment &moment, ProgramLanguage language)
{
    for (const QString &path : moment.programs) {
        if (programLanguageOf(path) == language)
            return path;
    }
    return moment.programs.value(0);
}

ProgramRun runOfProgram(const Lesson &lesson, const CheckOrder &answer, const Experiment &launch,
                        const LessonCase &sample, const std::stop_token &stop)
{
    const LessonProgram &program = *programOf(lesson);
    const Evaluator evaluator(launch);
    ProgramRun run{{.file = answer.path, .isIsolated = true}, BufferMaker().make(evaluator, {}, {}, stop)};
    HostOrder &order = run.order;
    if (foreignFolderOf(answer.path).isEmpty())
        order.foreignFolder = foreignFolderOf(lesson.folder);
    const auto lay = [&](const QString &name, const QString &text) {
        order.openFiles[pathBeside(answer.path, name)] = text;
    };
    for (const auto &[name, text] : companionsOf(lesson, languageOfAnswer(lesson, answer.path)))
        lay(name, text);
    if (!program.kernel.isEmpty())
        lay(program.kernel, answer.kernel);
    if (!sample.brokenKernel.isEmpty())
        lay(program.firstKernel(), readTextFile(sample.brokenKernel).text);
    order.openFiles[answer.path] = answer.source;

    for (Value argument : program.arguments.items) {
        argument.line = 0;
        order.arguments.append(blaming({lesson.manifestPath(), program.arguments.line},
                                       [&] { return argumentOf(evaluator.number(argument)); }));
    }
    for (const Buffer &input : run.inputs) {
        if (!input.bytes.isEmpty())
            order.dataFiles[input.name + ".bin"_L1] =
                QByteArray(reinterpret_cast<const char *>(input.bytes.data()), std::ssize(input.bytes));
    }
    for (const OutputRule &rule : lesson.task.value().outputs)
        order.resultFiles.append(resultFileOf(rule.buffer));
    if (sample.devices > 1)
        order.environment[u"POCL_DEVICES"_s] = u"pthread "_s.repeated(static_cast<qsizetype>(sample.devices)).trimmed();
    if (!sample.hasDoubles)
        order.environment[QString::fromLatin1(noDoublesVariable)] = u"1"_s;
    return run;
}

ProgramRun runOfMoment(const Lesson &lesson, const CheckOrder &answer, const Moment &moment)
{
    return blaming({lesson.manifestPath(), moment.line}, [&] {
        return runOfProgram(lesson, answer, varied(lesson.task.value().launch, moment.variation),
                            {.devices = moment.devices});
    });
}

QString resultFileOf(const QString &buffer)
{
    return buffer + ".out.bin"_L1;
}

bool offersDevices(const Device &device, std::uint64_t count)
{
    return !device.remote && device.type != DeviceType::Simulator &&
           (count == 1 || (device.isPocl() && device.type == DeviceType::Cpu));
}

std::optional<Device> deviceForProgram(const Device &chosen, std::uint64_t count, const std::stop_token &stop)
{
    if (offersDevices(chosen, count))
        return chosen;
    std::vector<Device> devices = discoverDevices(stop).devices;
    std::ranges::stable_partition(devices, &Device::isPocl);
    const auto found =
        std::ranges::find_if(devices, [count](const Device &each) { return offersDevices(each, count); });
    return found == devices.end() ? std::nullopt : std::optional(*found);
}

Finding tooFewDevices(const Text &label)
{
    return {FindingKind::NotChecked,
            "too-few-devices"_L1,
            Text::tr("“%1” was not run, because it needs the several devices that PoCL can offer.").args(label),
            Text(),
            Text::tr("`clatelier-cli doctor` says what to install."),
            Severity::Warning};
}

} // namespace clatelier
