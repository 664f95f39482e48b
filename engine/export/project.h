// Turns an experiment into a stand-alone project in C, C++ or Python.
#pragma once

#include "experiment/experiment.h"
#include "export/spelling.h"
#include "source/source_service.h"

namespace clatelier {

struct ExportOrder
{
    Experiment experiment;
    ProgramLanguage language = ProgramLanguage::C;
    /// As in SourceInput.
    std::map<QString, QString> openFiles;
};

/// The contents of its files, by name. There are no folders.
using Project = std::map<QString, QByteArray>;

/// Its comments and its README are in the language in force. Throws a Failure for an experiment that could not run, and
/// Stopped.
Project exportProject(const ExportOrder &order, SourceService &sources, const std::stop_token &stop = {});

/// The name and the text of the helpers that every project in that language has.
std::pair<QString, QString> supportFileOf(ProgramLanguage language);

/// The names under which `folder` already holds something else.
QStringList clashesIn(const QString &folder, const Project &project);

Text clashNote(const QString &folder, const QStringList &clashes);
Text exportedNote(const QString &folder);

/// Makes the folder. Throws a Failure; for clashes that it may not replace, before anything is written. What is made
/// of foreign code stays foreign, so it needs a folder that holds nothing of the user's.
void writeProject(const QString &folder, const Project &project, bool mayReplace, bool isForeign = false);

} // namespace clatelier
