#include "cli/port_command.h"

#include "experiment/files.h"
#include "experiment/foreign_code.h"
#include "export/project.h"
#include "port/cuda_port.h"

#include <QDir>
#include <QFileInfo>

namespace clatelier {

namespace {

Json namesOf(const QStringList &list)
{
    Json names = Json::array();
    for (const QString &name : list)
        names.push_back(name.toStdString());
    return names;
}

void describePort(Report &report, const CudaPort &port)
{
    const auto add = [&report](const char *list, const Place &place, const Json &fields) {
        Json entry = {{"file", QDir(report.folder).relativeFilePath(place.file).toStdString()}, {"line", place.line}};
        entry.update(fields);
        report.fields[list].push_back(entry);
    };
    report.fields = {{"source", port.source.toStdString()},
                     {"kernels", namesOf(port.kernels)},
                     {"changes", Json::array()},
                     {"launches", Json::array()},
                     {"runtime_calls", Json::array()},
                     {"experiment", port.experiment.launches.empty()
                                        ? Json()
                                        : Json(formatExperiment(port.experiment).toStdString())}};
    for (const PortChange &change : port.changes) {
        if (!change.rule.isEmpty()) {
            add("changes", change.place,
                {{"column", change.place.column},
                 {"rule", change.rule.toStdString()},
                 {"cuda", change.cuda.toStdString()},
                 {"opencl", change.openCl.toStdString()},
                 {"explanation", change.explanation.toString().toStdString()}});
        }
    }
    for (const PortedLaunch &launch : port.launches) {
        Json fields = {{"cuda", launch.cuda.toStdString()},
                       {"kernel", nullptr},
                       {"global", nullptr},
                       {"local", nullptr},
                       {"times", launch.times}};
        if (!launch.kernel.isEmpty()) {
            fields.update({{"kernel", launch.kernel.toStdString()},
                           {"global", launch.global},
                           {"local", launch.local},
                           {"global_expressions", namesOf(launch.globalExpressions)},
                           {"local_expressions", namesOf(launch.localExpressions)}});
        }
        if (!launch.localParameter.isEmpty())
            fields["local_memory"] = {{"parameter", launch.localParameter.toStdString()},
                                      {"elements", launch.localCount}};
        add("launches", launch.place, fields);
    }
    for (const RuntimeCall &call : port.calls) {
        add("runtime_calls", call.place,
            {{"cuda", call.cuda.toStdString()},
             {"opencl", call.openCl.isEmpty() ? Json() : Json(call.openCl.toStdString())},
             {"note", call.note.toString().toStdString()}});
    }
}

/// What the host must do, as a comment: the source is all that standard output may hold.
QString hostSummaryOf(const CudaPort &port)
{
    QStringList lines;
    for (const PortedLaunch &launch : port.launches) {
        if (!launch.kernel.isEmpty())
            lines.append(u"// %1: %2"_s.arg(launch.kernel, launch.sizesText()));
    }
    for (const RuntimeCall &call : port.calls) {
        if (!call.openCl.isEmpty())
            lines.append(u"// %1 -> %2"_s.arg(call.cuda, call.openCl));
    }
    lines.removeDuplicates();
    return lines.join(u'\n');
}

} // namespace

void portProgram(Report &report, const PortArguments &arguments)
{
    const QFileInfo file(QString::fromStdString(arguments.file));
    report.folder = file.absolutePath();
    const CudaPort port = portCuda(
        {file.absoluteFilePath(), readTextFile(file.filePath()).text, QString::fromStdString(arguments.options)});
    report.findings = port.findings;
    describePort(report, port);
    if (arguments.folder.empty()) {
        report.lines = {Text::verbatim(port.source), Text::verbatim(hostSummaryOf(port))};
    } else if (!port.source.trimmed().isEmpty()) {
        const QString folder = QString::fromStdString(arguments.folder);
        const Project files = filesOf(port);
        writeProject(folder, files, arguments.mayReplace,
                     !foreignFolderOf(QString::fromStdString(arguments.file)).isEmpty());
        QStringList paths;
        for (const auto &[name, bytes] : files)
            paths.append(QDir(folder).filePath(name));
        report.fields["files"] = namesOf(paths);
        report.lines = {Text::verbatim(paths.join(u'\n'))};
    }
}

} // namespace clatelier
