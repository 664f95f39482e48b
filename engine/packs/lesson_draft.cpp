#include "packs/lesson_draft.h"

#include "experiment/files.h"
#include "experiment/foreign_code.h"
#include "experiment/temporary_folder.h"
#include "packs/course_outline.h"
#include "packs/tree_files.h"
#include "source/flat_source.h"

#include <QDir>
#include <QRegularExpression>

namespace clatelier {

namespace {

QString quotedForToml(QString text)
{
    return u'"' + text.replace(u'\\', "\\\\"_L1).replace(u'"', "\\\""_L1) + u'"';
}

/// The params that set the buffers' sizes, and no group's.
QStringList sizeParamsOf(const Experiment &experiment)
{
    QStringList names;
    for (const BufferSpec &buffer : experiment.buffers)
        names += buffer.shape.names();
    names.removeDuplicates();
    names.removeIf([&experiment](const QString &name) {
        const auto isInGroup = [&name](const LaunchSpec &launch) { return launch.local.names().contains(name); };
        const Value *param = experiment.params.find(name);
        return param == nullptr || param->text.toInt() <= 0 || std::ranges::any_of(experiment.launches, isInGroup);
    });
    return names;
}

QString paramsOfCase(const Experiment &experiment, const std::function<int(int shown, int position)> &sizeOf)
{
    QStringList assignments;
    for (const QString &name : sizeParamsOf(experiment)) {
        const int size = sizeOf(experiment.params.find(name)->text.toInt(), static_cast<int>(assignments.size()));
        assignments.append(name + " = "_L1 + QString::number(size));
    }
    return assignments.join(", "_L1);
}

QString tomlOfParams(const QString &params)
{
    static const QRegularExpression name(uR"(\A[A-Za-z_]\w*\z)"_s);
    QStringList entries;
    const Value table = Value::fromText(u'{' + params + u'}');
    const auto isAssignment = [](const Value &item) {
        return item.key.contains(name) && item.form == Value::Form::Expression;
    };
    if (table.form != Value::Form::Table || table.items.empty() || !std::ranges::all_of(table.items, isAssignment)) {
        throw Failure(badInput("bad-case", Text::tr("The case `%1` cannot be read.").args(params),
                               Text::tr("Write it as `n = 13, k = 0.5`.")));
    }
    for (const Value &item : table.items) {
        bool isWhole = false;
        const qlonglong number = item.text.toLongLong(&isWhole);
        entries.append(item.key + " = "_L1 + (isWhole ? QString::number(number) : quotedForToml(item.text)));
    }
    return "params = { "_L1 + entries.join(", "_L1) + " }\n"_L1;
}

QString manifestOfDraft(const LessonDraft &draft, const QString &id, const QString &starterFinding)
{
    QString text = u"format = %1\nminutes = 20\nfile = \"%2.cl\"\n"_s.arg(QString::number(lessonFormat),
                                                                          QString(id).replace(u'-', u'_'));
    QStringList scratch = draft.written;
    scratch.removeIf([&draft](const QString &name) { return draft.outputs.contains(name); });
    text += scratch.isEmpty() ? QString() : "scratch = [\""_L1 + scratch.join("\", \""_L1) + "\"]\n"_L1;
    QString inputs;
    for (const BufferSpec &buffer : draft.launch.buffers) {
        const bool isFloating = buffer.type.startsWith("float"_L1) || buffer.type.startsWith("double"_L1);
        // A constant is most likely where a sum starts, or a border.
        const bool isData =
            !buffer.fill.names().isEmpty() || buffer.fill.toText().contains(u'(') || !buffer.values.isMissing();
        if (draft.variesInputs && isFloating && isData && !buffer.shape.isMissing())
            inputs += buffer.name + " = \"0.5 + random()\"\n"_L1;
    }
    text += inputs.isEmpty() ? QString() : "\n[inputs]\n"_L1 + inputs;
    for (const QString &output : draft.outputs) {
        const double tolerance = draft.launch.findBuffer(output)->tolerance.text.toDouble();
        text += u"\n[outputs.%1]\ntolerance = %2\nscale = \"largest\"\n"_s.arg(
            output, QString::number(tolerance > 0 ? tolerance : 1e-4));
    }
    for (const DraftCase &sample : draft.cases) {
        text += "\n[[case]]\n"_L1 + (sample.params.trimmed().isEmpty() ? QString() : tomlOfParams(sample.params));
        text += "points = "_L1 + QString::number(sample.points) + u'\n';
        text +=
            (sample.isHidden ? u"hidden = true\n"_s : QString()) + (sample.isForDevice ? "device = true\n"_L1 : ""_L1);
    }
    if (draft.mostWritten > 0)
        text +=
            u"\n[budgets.share]\ncount = \"cells-written\"\nper = \"work-item\"\nmost = %1\n"_s.arg(draft.mostWritten);
    return text + u"\n[starter]\nfinding = \"%1\"\nrecognise = \"never\"\n"_s.arg(starterFinding);
}

QString textOfDraft(const LessonDraft &draft)
{
    QString text = u"# %1\n\n## %2\n\n%3\n"_s.arg(draft.title.simplified(), Text::tr("Your task").toString(),
                                                  draft.task.trimmed());
    if (draft.mostWritten > 0)
        text +=
            "\n::: budget share\n"_L1 + Text::tr("Share the work among all the work-items.").toString() + "\n:::\n"_L1;
    return text;
}

/// One that is missing, or lies further up, is left to the check that follows.
void copyHeaders(const LessonDraft &draft, const QString &folder)
{
    const QString source = draft.launch.sourcePath();
    for (const QString &path :
         FlatSource({source, draft.solution + u'\n' + draft.starter, {}, draft.openFiles}).headers()) {
        const QString name = QFileInfo(source).dir().relativeFilePath(path);
        if (name.startsWith(".."_L1) || QFileInfo::exists(folder + u'/' + name))
            continue;
        writeInto(folder, name,
                  (draft.openFiles.contains(path) ? draft.openFiles.at(path) : readTextFile(path).text).toUtf8());
    }
}

void writeSources(const LessonDraft &draft, const QString &folder)
{
    Experiment launch = draft.launch;
    launch.source = u"starter.cl"_s;
    launch.small = {};
    for (BufferSpec &buffer : launch.buffers) {
        buffer.expect = buffer.tolerance = {};
        if (buffer.file.isEmpty())
            continue;
        const QString path = pathBeside(draft.launch.path, buffer.file);
        buffer.file = buffer.name + u'.' + QFileInfo(path).suffix();
        writeInto(folder, buffer.file, readFile(path, std::numeric_limits<qint64>::max()));
    }
    writeInto(folder, u"launch.toml"_s, formatExperiment(launch).toUtf8());
    writeInto(folder, u"starter.cl"_s, draft.starter.toUtf8());
    writeInto(folder, u"solution.cl"_s, draft.solution.toUtf8());
    writeInto(folder, u"lesson.md"_s, textOfDraft(draft).toUtf8());
    copyHeaders(draft, folder);
}

[[noreturn]] void refuseDraft(const char *id, const Text &title, const Finding &cause)
{
    Finding fault = badInput(id, title, cause.hint);
    fault.explanation = Text::joined({cause.title, cause.explanation}, u" "_s);
    throw Failure(fault);
}

/// The kind of the starter's first error.
QString tryAnswers(const Lesson &lesson, const std::optional<Device> &device, const std::stop_token &stop)
{
    Checker checker;
    const CheckOutcome solved =
        checker.check(lesson, {lesson.task->solution, lesson.pathOf(u"solution.cl"_s), device, true}, stop);
    if (solved.failed) {
        refuseDraft(
            "broken-solution",
            Text::tr("The lesson's own solution fails in the case “%1”.").args(solved.cases[*solved.failed].label),
            solved.findings.front());
    }
    if (!solved.hasPassed())
        throw Failure(solved.findings.front().at({}));
    const CheckOutcome begun =
        checker.check(lesson, {lesson.task->starter, lesson.pathOf(u"starter.cl"_s), device, true}, stop);
    if (begun.hasPassed())
        throw Failure(badInput("starter-passes", Text::tr("The starter passes already, which leaves nothing to do.")));
    if (const FindingKind kind = begun.findings.front().kind;
        kind == FindingKind::CompileError || kind == FindingKind::InvalidLaunch)
        refuseDraft("starter-does-not-build", Text::tr("A starter must build."), begun.findings.front());
    return nameOf(begun.findings.front().kind);
}

} // namespace

QString withEmptyKernels(const QString &source)
{
    static const QRegularExpression token(
        uR"re(//[^\n]*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\b(?:__)?kernel\b|[{};])re"_s);
    QString emptied;
    qsizetype done = 0;
    int depth = 0;
    bool isKernel = false;
    for (const QRegularExpressionMatch &match : token.globalMatch(source)) {
        const QString word = match.captured();
        if (word == "{"_L1 && depth++ == 0 && isKernel) {
            emptied += source.sliced(done, match.capturedEnd() - done) + "\n    // "_L1 +
                       Text::tr("Write your code here.").toString() + u'\n';
            done = source.size();
        } else if (word == "}"_L1 && --depth == 0 && std::exchange(isKernel, false)) {
            done = match.capturedStart();
        } else if (depth == 0 && (word == "kernel"_L1 || word == "__kernel"_L1 || word == ";"_L1)) {
            isKernel = word != ";"_L1;
        }
    }
    return emptied + source.sliced(done);
}

LessonDraft draftOf(const Experiment &experiment, const QString &source, const QStringList &written)
{
    LessonDraft draft{.title = QFileInfo(experiment.source).completeBaseName().replace(u'_', u' '),
                      .launch = experiment,
                      .starter = withEmptyKernels(source),
                      .solution = source,
                      .outputs = written};
    for (const BufferSpec &buffer : written.isEmpty() ? experiment.buffers : std::vector<BufferSpec>()) {
        if (buffer.isUnset() || !buffer.expect.isMissing())
            draft.outputs.append(buffer.name);
    }
    draft.written = draft.outputs;
    QStringList fullSize;
    for (const Value &param : experiment.small.items) {
        if (const Value *full = experiment.params.find(param.key))
            fullSize.append(param.key + " = "_L1 + full->toText());
        draft.launch.params.set(param.key, param);
    }
    if (!sizeParamsOf(draft.launch).isEmpty()) {
        draft.cases.push_back({paramsOfCase(draft.launch, [](int, int) { return 1; })});
        draft.cases.push_back(
            {paramsOfCase(draft.launch, [](int shown, int position) { return (shown / 2 | 1) + (2 * position); })});
        draft.cases.push_back(
            {paramsOfCase(draft.launch, [](int shown, int position) { return (shown | 1) + 2 + (4 * position); }), 2,
             true});
    } else {
        draft.cases = {{}, {{}, 2, true}};
    }
    if (!fullSize.isEmpty())
        draft.cases.push_back({fullSize.join(", "_L1), 1, false, true});
    return draft;
}

QString addLesson(const QString &courseFolder, const LessonDraft &draft, const std::optional<Device> &device,
                  const std::stop_token &stop)
{
    const QString stem = idOfTitle(draft.title);
    if (stem.isEmpty() || draft.task.trimmed().isEmpty())
        throw Failure(badInput("empty-draft", Text::tr("A lesson needs a title, and a task.")));
    if (draft.outputs.isEmpty())
        throw Failure(badInput("no-outputs", Text::tr("Choose at least one buffer whose values are checked.")));
    checkRoomForCourse(courseFolder);
    const bool isNew = !holdsCourse(courseFolder);
    Outline outline = isNew ? Outline(1) : readOutline(courseFolder);
    QString id = stem;
    const auto isTaken = [&] {
        return QFileInfo::exists(courseFolder + u'/' + id) || isBuiltInLesson(id) || id == "course"_L1 ||
               id == "translations"_L1;
    };
    for (int copy = 2; isTaken(); ++copy)
        id = stem + u'-' + QString::number(copy);

    const TemporaryFolder trial;
    if (!foreignFolderOf(draft.launch).isEmpty())
        markAsForeign(trial.path());
    try {
        writeSources(draft, trial.path());
        writeInto(trial.path(), u"lesson.toml"_s, manifestOfDraft(draft, id, u"wrong-result"_s).toUtf8());
        const QString finding = tryAnswers(readLesson(trial.path(), id), device, stop);
        writeInto(trial.path(), u"lesson.toml"_s, manifestOfDraft(draft, id, finding).toUtf8());
    } catch (const Failure &failure) {
        throw Failure(failure.finding().at({}));
    }
    if (!foreignFolderOf(draft.launch).isEmpty()) {
        makeFolder(courseFolder + u'/' + id);
        markAsForeign(courseFolder + u'/' + id);
    }
    for (const QString &file : filesUnder(trial.path()))
        writeInto(courseFolder + u'/' + id, file, readFile(trial.filePath(file), std::numeric_limits<qint64>::max()));
    outline.back().append(id);
    isNew ? startCourse(courseFolder, outline.back()) : writeOutline(courseFolder, outline);
    return id;
}

} // namespace clatelier
