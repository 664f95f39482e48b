// Reads a lesson's folder, refusing what it does not know.
#include "course/lesson.h"
#include "course/manifest.h"
#include "course/program_lesson.h"
#include "course/program_reader.h"
#include "course/speed_moments.h"
#include "experiment/files.h"
#include "findings/nearest_name.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace clatelier {

namespace {

constexpr std::uint64_t longestLesson = 10'000;

/// `names` are in the order of the enumeration.
template <typename Choice>
Choice choiceOf(const TomlSection &section, const char *key, const QString &names, Choice otherwise)
{
    const QStringList choices = names.split(u' ');
    const qsizetype index = choices.indexOf(section.text(key, choices));
    return index < 0 ? otherwise : static_cast<Choice>(index);
}

Variation variationOf(const TomlSection &section)
{
    Variation variation{section.table("params"), section.table("inputs")};
    for (const Value &param : variation.params.items) {
        if (param.form != Value::Form::Expression)
            section.refuse("params", "wrong-type", Text::tr("`%1` must be a number or an expression.").args(param.key));
    }
    return variation;
}

OutputRule outputOf(const QString &buffer, const TomlSection &section)
{
    OutputRule rule{buffer, section.value("expect")};
    rule.tolerance = section.real("tolerance", rule.tolerance);
    const Value scale = section.expression("scale");
    const qsizetype named = QStringList{u"result"_s, u"operands"_s, u"largest"_s}.indexOf(scale.text);
    if (named >= 0) {
        rule.scale = static_cast<OutputRule::Scale>(named);
    } else if (!scale.isMissing()) {
        rule.scale = OutputRule::Scale::Expression;
        rule.scaleExpression = scale;
    }
    return rule;
}

LessonBudget budgetOf(const QString &name, const TomlSection &section, const Experiment &launch)
{
    using Count = LessonBudget::Count;
    QStringList kernels;
    for (const LaunchSpec &spec : launch.launches)
        kernels.append(spec.kernel);
    section.require("count");
    if (!section.has("least"))
        section.require("most");
    LessonBudget budget{name,
                        choiceOf(section, "count",
                                 u"reads writes cells-read cells-written atomics barriers sectors bank-conflicts "
                                 "requests idle-lanes"_s,
                                 Count::Reads),
                        choiceOf(section, "space", u"global constant local"_s, Space::Global),
                        section.texts("buffers", launch.bufferNames()),
                        section.text("kernel", kernels),
                        choiceOf(section, "per", u"work-item group run"_s, LessonBudget::Per::Run),
                        section.expression("most"),
                        section.expression("least")};
    const bool isModelled = budget.isModelled();
    const std::array<std::pair<const char *, bool>, 4> narrowings = {
        {{"space", budget.hasSpace()},
         {"buffers", budget.hasSpace() && !isModelled && budget.space != Space::Local},
         {"kernel", !isModelled},
         {"per", !isModelled || budget.per == LessonBudget::Per::Run}}};
    for (const auto &[key, isAllowed] : narrowings) {
        if (!isAllowed && section.has(key))
            section.refuse(key, "bad-budget",
                           Text::tr("This budget cannot be narrowed by `%1`.").args(std::string(key)));
    }
    return budget;
}

class LessonReader
{
public:
    LessonReader(const QString &folder, const QString &id)
        : m_lesson{id, folder},
          m_root(readManifest(m_lesson.manifestPath())),
          m_top(
              m_root, {}, m_lesson.manifestPath(),
              u"format minutes file program extras scratch inputs outputs case budgets starter wrong moments questions "
              "points withheld"_s)
    {
    }

    Lesson read()
    {
        m_lesson.minutes = static_cast<int>(std::min(m_top.count("minutes", 0), longestLesson));
        m_lesson.text = readCourseText(
            m_lesson.pathOf(u"lesson.md"_s),
            (u"summary predict ask hint remember mistake budget case"_s + (m_top.has("program") ? " only"_L1 : ""_L1))
                .split(u' '));
        for (const QString &extra : m_top.texts("extras")) {
            checkId(extra, placeOf(m_top.line("extras")));
            m_lesson.extras.append(m_lesson.id + u'/' + extra);
        }
        const auto taskKeys = {"file", "program", "scratch", "inputs", "outputs",
                               "case", "budgets", "starter", "wrong"};
        if (std::ranges::any_of(taskKeys, [this](const char *key) { return m_top.has(key); }))
            m_lesson.task = readTask();
        for (const auto &[name, section] : m_top.namedSections(
                 "moments", u"example params inputs reads writes barrier finding item visit view "_s +
                                (m_top.has("program") ? "devices "_L1 : ""_L1) + measurementKeys.toString()))
            m_lesson.moments.push_back(readMoment(name, section));
        for (const auto &[name, section] : m_top.namedSections("questions", u"property unit"_s)) {
            section.require("property");
            m_lesson.deviceQuestions.push_back({name, section.text("property"), section.count("unit", 1)});
        }
        checkQuestions();
        m_lesson.fingerprint = fingerprint();
        return std::move(m_lesson);
    }

private:
    [[nodiscard]] Place placeOf(int line) const { return {m_lesson.manifestPath(), line}; }

    [[nodiscard]] QString textOf(const QString &file) const { return readTextFile(m_lesson.pathOf(file)).text; }

    [[nodiscard]] LessonTask readTask() const
    {
        for (const char *key : {"file", "outputs", "starter"})
            m_top.require(key);
        LessonTask task{fileNameOf(m_top, "file"), readExperiment(m_lesson.pathOf(u"launch.toml"_s))};
        task.hasSolution = !m_top.flag("withheld");
        QString ending = u".cl"_s;
        if (const auto section = m_top.section("program", u"arguments files kernel simulate allow"_s)) {
            task.program = readProgram(m_lesson, task.fileName, *section, task.hasSolution);
            ending = endingOf(task.program->codes.front().language);
            task.fileName += ending;
        }
        task.starter = textOf("starter"_L1 + ending);
        if (task.hasSolution)
            task.solution = textOf("solution"_L1 + ending);
        for (const BufferSpec &buffer : task.launch.buffers) {
            if (!buffer.expect.isMissing()) {
                refuseAt(
                    task.launch.path, buffer.expect.line, "misplaced-expect",
                    Text::tr("A lesson's `expect` belongs in `lesson.toml`, under `[outputs.%1]`.").args(buffer.name));
            }
        }
        readCases(task);
        const QStringList buffers = task.launch.bufferNames();
        for (const auto &[name, section] : m_top.namedSections("outputs", u"expect tolerance scale"_s)) {
            if (!buffers.contains(name)) {
                refuseAt(m_lesson.manifestPath(), section.line(), "unknown-buffer",
                         Text::tr("The launch has no buffer `%1`.").args(name), suggestName(name, buffers));
            }
            task.outputs.push_back(outputOf(name, section));
        }
        if (task.outputs.empty())
            m_top.refuse("outputs", "missing-key", Text::tr("A task needs at least one buffer under `[outputs]`."));
        task.scratch = m_top.texts("scratch", buffers);
        for (const auto &[name, section] : m_top.namedSections(
                 "budgets", task.program ? u"count per most least"_s : u"count space buffers kernel per most least"_s))
            task.budgets.push_back(task.program ? readProgramBudget(name, section)
                                                : budgetOf(name, section, task.launch));
        readAnswers(task);
        return task;
    }

    void readCases(LessonTask &task) const
    {
        const Value common = m_top.table("inputs");
        blaming(placeOf(m_top.line("inputs")), [&] { varied(task.launch, {{}, common}); });
        task.cases.push_back(
            {.isForDevice = task.program && !task.program->isSimulated, .points = m_top.real("points", 1)});
        const QString keys =
            u"params inputs name device hidden points"_s + (task.program ? " devices doubles broken"_L1 : ""_L1);
        for (const TomlSection &section : m_top.sections("case", keys)) {
            LessonCase sample{variationOf(section), section.text("name"), section.flag("device")};
            sample.isHidden = section.flag("hidden");
            sample.points = section.real("points", 1);
            if (task.program)
                readProgramCase(m_lesson, *task.program, section, sample);
            Value inputs = common.isMissing() ? Value::table() : common;
            for (const Value &input : sample.variation.inputs.items)
                inputs.set(input.key, input);
            inputs.line = section.line();
            sample.variation.inputs = inputs;
            blaming(placeOf(section.line()), [&] { varied(task.launch, sample.variation); });
            task.cases.push_back(std::move(sample));
        }
        // A case's random numbers go by its place, which must be the same in the students' copy.
        std::ranges::stable_partition(task.cases, std::logical_not(), &LessonCase::isHidden);
    }

    void readAnswers(LessonTask &task) const
    {
        const QString keys = u"finding recognise"_s;
        const auto pathsOf = [&](const QString &stem) {
            return task.program ? pathsOfAnswer(m_lesson, *task.program, stem)
                                : QStringList(m_lesson.pathOf(stem + ".cl"_L1));
        };
        const auto add = [&](const QString &name, const QString &stem, const TomlSection &section) {
            section.require("finding");
            for (const QString &path : pathsOf(stem)) {
                task.wrongAnswers.push_back(
                    {name, path, task.program ? findingOfAnswer(*task.program, section, path) : section.text("finding"),
                     choiceOf(section, "recognise", u"results finding never"_s, WrongAnswer::Recognition::ByResults)});
            }
        };
        add(u"starter"_s, u"starter"_s, m_top.section("starter", keys).value());
        for (const auto &[name, section] : m_top.namedSections("wrong", keys)) {
            checkId(name, placeOf(section.line()));
            add(name, "wrong/"_L1 + name, section);
        }
        const QStringList patterns = (task.program ? u"*.cl *.c *.cpp *.py"_s : u"*.cl"_s).split(u' ');
        for (const QFileInfo &file : QDir(m_lesson.pathOf(u"right"_s)).entryInfoList(patterns, QDir::Files, QDir::Name))
            task.rightAnswers.append(pathsOf("right/"_L1 + file.completeBaseName()));
        task.rightAnswers.removeDuplicates();
    }

    static QString fileNameOf(const TomlSection &section, const char *key)
    {
        const QString name = section.text(key);
        checkFileName(section, key, name);
        return name;
    }

    void checkExampleOfProgram(const TomlSection &section, const char *key, const QStringList &paths) const
    {
        const auto isExperiment = [](const QString &path) { return path.endsWith(".toml"_L1); };
        if (m_top.has("program") && !std::ranges::all_of(paths, isExperiment)) {
            section.refuse(key, "bad-moment",
                           Text::tr("In a lesson with a host program, this moment needs an experiment of its own."));
        }
    }

    [[nodiscard]] Moment readMoment(const QString &name, const TomlSection &section) const
    {
        const QString view = section.text("view", u"results timeline sweep break-even roofline"_s.split(u' '));
        Moment moment{.name = name,
                      .variation = variationOf(section),
                      .item = section.expression("item").text,
                      .visit = section.count("visit", 1),
                      .showsResults = view == "results"_L1,
                      .line = section.line()};
        moment.measurement = readMeasurement(m_lesson, section);
        if (moment.measurement) {
            checkExampleOfProgram(section, "view", moment.measurement->paths());
            return moment;
        }
        if (view == "timeline"_L1) {
            readTimelineMoment(m_lesson, section, moment);
            return moment;
        }
        if (section.has("example"))
            moment.example = m_lesson.pathOf(fileNameOf(section, "example"));
        checkExampleOfProgram(section, "example", {moment.example});
        if (!m_lesson.task && !moment.example.endsWith(".toml"_L1)) {
            section.refuse("example", "bad-moment",
                           Text::tr("In a lesson without a kernel, a moment's `example` must be an experiment."));
        }
        using Mark = Moment::Mark;
        for (const auto &[key, mark] : {std::pair{"reads", Mark::Read},
                                        {"writes", Mark::Write},
                                        {"barrier", Mark::Barrier},
                                        {"finding", Mark::Finding}}) {
            if (!section.has(key))
                continue;
            if (moment.mark != Mark::End) {
                section.refuse(key, "bad-moment",
                               Text::tr("A moment has only one of `reads`, `writes`, `barrier` and `finding`."));
            }
            moment.mark = mark;
            moment.subject = mark == Mark::Barrier ? QString::number(section.count(key, 1)) : section.text(key);
        }
        return moment;
    }

    void checkQuestions() const
    {
        for (const Question &question : m_lesson.text.questions()) {
            if (!question.choices.isEmpty() ||
                (!question.isPrediction && m_lesson.findDeviceQuestion(question.name) != nullptr))
                continue;
            const TextBlock *block = m_lesson.text.find(question.isPrediction ? "predict"_L1 : "ask"_L1, question.name);
            refuseAt(m_lesson.text.path, block->line, "bad-choices",
                     Text::tr("A question needs two choices or more, and exactly one of them marked `[x]`."));
        }
    }

    [[nodiscard]] QString fingerprint() const
    {
        QStringList parts;
        for (const char *key : {"scratch", "inputs", "outputs", "case", "budgets", "questions"})
            parts.append(m_top.value(key).toText());
        if (m_lesson.task) {
            static const QRegularExpression layout(uR"(//[^\n]*|/\*[\s\S]*?\*/|\s+)"_s);
            parts << formatExperiment(m_lesson.task->launch);
            if (m_lesson.task->program)
                parts << m_top.value("program").toText();
            const bool goesByLaunch = m_lesson.task->program && m_lesson.task->hasSolution;
            QString kernel =
                goesByLaunch ? readTextFile(m_lesson.task->launch.sourcePath()).text : m_lesson.task->solution;
            parts << kernel.remove(layout);
        }
        for (const TextBlock *ask : m_lesson.text.all("ask"_L1))
            parts.append(ask->name);
        const QByteArray hash = QCryptographicHash::hash(parts.join(u'\n').toUtf8(), QCryptographicHash::Sha256);
        return QString::fromLatin1(hash.left(8).toHex());
    }

    Lesson m_lesson;
    toml::table m_root;
    TomlSection m_top;
};

} // namespace

Lesson readLesson(const QString &folder, const QString &id)
{
    return LessonReader(QDir(folder).absolutePath(), id).read();
}

} // namespace clatelier
