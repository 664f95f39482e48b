// Makes a lesson's folder of an experiment whose kernel is the solution.
#pragma once

#include "course/checker.h"

namespace clatelier {

struct DraftCase
{
    /// Such as "n = 13, k = 0.5".
    QString params;
    double points = 1;
    bool isHidden = false;
    bool isForDevice = false;

    bool operator==(const DraftCase &) const = default;
};

struct LessonDraft
{
    QString title;
    /// Markdown.
    QString task;
    /// At the size at which the learner sees it.
    Experiment launch;
    QString starter;
    QString solution;
    QStringList outputs;
    /// Those that the kernels write. An answer may leave anything in one that is no output.
    QStringList written;
    std::vector<DraftCase> cases;
    /// Each case fills the floating inputs with random numbers of its own.
    bool variesInputs = true;
    /// Of cells that one work-item may write; 0 for no cap.
    std::uint64_t mostWritten = 0;
    /// As in SourceInput.
    std::map<QString, QString> openFiles;
};

/// `source` with nothing left inside its kernels but a comment.
QString withEmptyKernels(const QString &source);

/// With the starter, the outputs and the cases proposed. `written` are the buffers that a run changed, if one is known.
LessonDraft draftOf(const Experiment &experiment, const QString &source, const QStringList &written = {});

/// Adds it to the end of the course in `courseFolder`, which is started if there is none, and gives its id. Nothing is
/// written unless the solution passes and the starter builds and fails. Throws Stopped, or a Failure.
QString addLesson(const QString &courseFolder, const LessonDraft &draft, const std::optional<Device> &device,
                  const std::stop_token &stop = {});

} // namespace clatelier
