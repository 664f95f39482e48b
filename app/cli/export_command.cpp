#include "cli/run_command.h"
#include "experiment/foreign_code.h"
#include "export/project.h"
#include "runtime/run_stages.h"

#include <QFileInfo>

namespace clatelier {

void exportExperiment(Report &report, const ExportArguments &arguments)
{
    const QString path = QString::fromStdString(arguments.file);
    const QString folder = QString::fromStdString(arguments.folder);
    report.folder = QFileInfo(path).absolutePath();
    report.fields = {{"files", Json::array()}};

    SourceService sources;
    const Experiment experiment =
        orderOf(openExperiment(sources, path, QString::fromStdString(arguments.kernel)), arguments).experiment;
    const auto language = programLanguageNamed(QString::fromStdString(arguments.language));
    const Project project = exportProject({experiment, language.value_or(ProgramLanguage::C)}, sources);
    writeProject(folder, project, arguments.mayReplace, !foreignFolderOf(experiment).isEmpty());

    addGuess(report, experiment);
    for (const auto &[name, bytes] : project)
        report.fields["files"].push_back(name.toStdString());
    report.lines.push_back(exportedNote(folder));
}

} // namespace clatelier
