#include "course/lesson.h"

#include "experiment/files.h"
#include "findings/nearest_name.h"
#include "translation/embedded_words.h"

namespace clatelier {

namespace {

/// A line of the manifest would be taken for one of the launch's file.
Value withoutLines(Value value)
{
    value.line = 0;
    for (Value &item : value.items)
        item = withoutLines(item);
    return value;
}

template <typename Named>
const Named *findNamed(const std::vector<Named> &all, const QString &name)
{
    const auto found = std::ranges::find(all, name, &Named::name);
    return found == all.end() ? nullptr : &*found;
}

} // namespace

QString LessonProgram::firstKernel() const
{
    const auto first = std::ranges::find_if(files, [](const QString &file) { return file.endsWith(".cl"_L1); });
    return kernel.isEmpty() && first != files.end() ? *first : kernel;
}

bool LessonProgram::allows(const Finding &finding) const
{
    return allowed.contains(finding.id) || allowed.contains(nameOf(finding.kind));
}

QString Lesson::readSource(const QString &path) const
{
    const QString code = readTextFile(path).text;
    return translate ? translateComments(code, translate, commentMarkerOf(path)) : code;
}

QString Lesson::readFigure(const QString &file) const
{
    const QString svg = declaringUtf8(readTextFile(pathOf(file)).text);
    return translate ? translateLabels(svg, translate) : svg;
}

const Moment *Lesson::findMoment(const QString &name) const
{
    return findNamed(moments, name);
}

const DeviceQuestion *Lesson::findDeviceQuestion(const QString &name) const
{
    return findNamed(deviceQuestions, name);
}

Experiment varied(Experiment launch, const Variation &variation)
{
    for (const Value &param : variation.params.items) {
        if (launch.params.find(param.key) == nullptr) {
            throw Failure(badInput("unknown-param", Text::tr("The launch has no param `%1`.").args(param.key),
                                   suggestName(param.key, launch.paramNames())));
        }
        launch.params.set(param.key, withoutLines(param));
    }
    for (const Value &input : variation.inputs.items) {
        const auto buffer = std::ranges::find(launch.buffers, input.key, &BufferSpec::name);
        if (buffer == launch.buffers.end()) {
            throw Failure(badInput("unknown-buffer", Text::tr("The launch has no buffer `%1`.").args(input.key),
                                   suggestName(input.key, launch.bufferNames())));
        }
        if (buffer->shape.isMissing()) {
            throw Failure(
                badInput("missing-shape",
                         Text::tr("The buffer `%1` needs a `shape` in the launch, since it gets other contents here.")
                             .args(input.key)));
        }
        buffer->fill = withoutLines(input).named({});
        buffer->values = {};
        buffer->file.clear();
    }
    return launch;
}

Experiment experimentOfCase(const LessonTask &task, std::size_t index, const QString &sourcePath)
{
    Experiment experiment = varied(task.launch, task.cases.at(index).variation);
    experiment.source = sourcePath;
    if (index > 0)
        experiment.seed = Value::expression(QString::number(1000 + index));
    return experiment;
}

Text labelOfCase(const Lesson &lesson, std::size_t index)
{
    const LessonTask &task = lesson.task.value();
    const LessonCase &sample = task.cases.at(index);
    QStringList sizes;
    for (const Value &param : (index == 0 ? task.launch.params : sample.variation.params).items) {
        // Of the launch of a host program, the learner sees the arguments alone.
        if (index > 0 || (task.program && task.program->arguments.names().contains(param.key)))
            sizes.append(param.key + " = "_L1 + param.toText());
    }
    if (index == 0 && sizes.isEmpty())
        return Text::tr("The launch as it is shown");
    const QString words = lesson.text.wordsOf("case"_L1, sample.name);
    if (sizes.isEmpty())
        return words.isEmpty() ? Text::tr("The same launch with other values") : Text::verbatim(words);
    const QString all = sizes.join(", "_L1);
    return Text::verbatim(words.isEmpty() ? all : u"%1 (%2)"_s.arg(words, all));
}

} // namespace clatelier
