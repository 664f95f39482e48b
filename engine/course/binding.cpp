#include "course/binding.h"

#include "experiment/foreign_code.h"
#include "experiment/launch_guess.h"
#include "runtime/job_plan.h"

namespace clatelier {

namespace {

QStringList parameterNamesOf(const KernelSignature &kernel)
{
    QStringList names;
    for (const KernelParameter &parameter : kernel.parameters)
        names.append(QString::fromStdString(parameter.name));
    return names;
}

void rebind(LaunchSpec &launch, const QStringList &theirs, const QStringList &ours)
{
    if (std::ranges::is_permutation(theirs, ours))
        return;
    Value args = Value::table();
    for (qsizetype index = 0; index < ours.size(); ++index) {
        const Value *given = launch.args.find(ours[index]);
        args.set(theirs[index], given == nullptr ? Value::expression(ours[index]) : *given);
    }
    launch.args = std::move(args);
}

/// The buffers are laid out by the answer's own structs, so another struct would be another task.
std::optional<Finding> changedType(const Experiment &experiment, const CheckedSource &answer,
                                   const CheckedSource &solution)
{
    for (const BufferSpec &buffer : experiment.buffers) {
        const std::string name = buffer.type.toStdString();
        const auto ours = std::ranges::find(solution.types, name, &TypeLayout::name);
        if (ours == solution.types.end())
            continue;
        const auto theirs = std::ranges::find(answer.types, name, &TypeLayout::name);
        const std::optional<DataType> wanted = DataType::of(*ours);
        const std::optional<DataType> found = theirs == answer.types.end() ? std::nullopt : DataType::of(*theirs);
        if (wanted && (!found || found->size != wanted->size || found->leaves != wanted->leaves)) {
            return invalidLaunch("changed-type",
                                 Text::tr("The type `%1` is missing, or is not as in the starter.").args(buffer.type),
                                 Text::tr("Keep its definition as it was: the host fills the buffers by it."));
        }
    }
    return std::nullopt;
}

std::optional<Finding> includedAnswer(const Lesson &lesson, const FlatSource &flat, qsizetype lines)
{
    for (int line = 1; line <= lines; ++line) {
        const Place place{flat.path(), line};
        const QString header = flat.headerAt(place);
        if (header.startsWith(u':') || header.startsWith(lesson.folder + u'/')) {
            return Finding{FindingKind::CompileError, "included-lesson"_L1,
                           Text::tr("An answer cannot include a file of the course."), Text(),
                           Text::tr("Write the kernel in this file.")}
                .at(place);
        }
    }
    return std::nullopt;
}

} // namespace

const CheckedSource &AnswerBinder::check(Remembered &last, const SourceInput &input, const std::stop_token &stop)
{
    const QStringList key = {input.path, input.text, input.options};
    // A header may have changed since, and a helper that gave no answer may give one now.
    if (last.key != key || last.source.kernels.empty() || input.text.contains("include"_L1))
        last = {key, m_sources.check(input, stop)};
    return last.source;
}

Experiment AnswerBinder::bind(const Lesson &lesson, Experiment experiment, const QString &source,
                              const std::stop_token &stop)
{
    const QString options = Evaluator(experiment).options();
    const QString path = experiment.sourcePath();
    const LessonTask &task = lesson.task.value();
    // The starter has the solution's signatures and types.
    const CheckedSource &solution = check(
        m_solution, {lesson.pathOf(u"solution.cl"_s), task.hasSolution ? task.solution : task.starter, options}, stop);
    const CheckedSource &answer = check(m_answer, {path, source, options, {}, {}, foreignFolderOf(experiment)}, stop);
    if (const auto gap = std::ranges::find(answer.findings, FindingKind::NotChecked, &Finding::kind);
        gap != answer.findings.end() && !solution.kernels.empty()) {
        Finding unread = *gap;
        unread.severity = Severity::Error;
        unread.hint = {};
        throw Failure(unread);
    }
    const auto refuse = [&answer](const std::optional<Finding> &fault, const Place &place) {
        if (fault && !hasError(answer.findings))
            throw Failure(fault->place.line > 0 ? *fault : fault->at(place));
    };
    if (!path.startsWith(lesson.folder + u'/'))
        refuse(includedAnswer(lesson, answer.flat, source.count(u'\n') + 1), {path});
    for (LaunchSpec &launch : experiment.launches) {
        const KernelSignature *ours = findKernel(solution.kernels, launch.kernel);
        const KernelSignature *theirs = findKernel(answer.kernels, launch.kernel);
        if (ours == nullptr)
            continue;
        const QStringList names = parameterNamesOf(*ours);
        if (theirs == nullptr) {
            refuse(invalidLaunch("unknown-kernel", Text::tr("The source has no kernel `%1`.").args(launch.kernel),
                                 Text::tr("The task launches `%1(%2)`. Keep that name, after `kernel void`.")
                                     .args(launch.kernel, names.join(", "_L1))),
                   answer.kernels.empty() ? Place{path} : answer.flat.placeOf(answer.kernels.front().range.begin));
        } else if (std::ssize(theirs->parameters) != names.size()) {
            refuse(invalidLaunch("wrong-signature",
                                 Text::tr("The kernel `%1` has %n parameter(s), and the task passes %2.", nullptr,
                                          std::ssize(theirs->parameters))
                                     .args(launch.kernel, names.size()),
                                 Text::tr("Keep the starter's parameters: `%1`. You may give them other names.")
                                     .args(names.join(", "_L1))),
                   answer.flat.placeOf(theirs->range.begin));
        } else {
            rebind(launch, parameterNamesOf(*theirs), names);
        }
    }
    refuse(changedType(experiment, answer, solution), {path});
    return experiment;
}

} // namespace clatelier
