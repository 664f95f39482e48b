#include "classroom/shared_program.h"

#include "editor/code_language.h"
#include "editor/editor_pane.h"
#include "experiment/code_files.h"
#include "experiment/files.h"
#include "experiment/foreign_code.h"
#include "playground/host_files.h"
#include "playground/workbench.h"

#include <QDir>
#include <QRegularExpression>

namespace clatelier {

namespace {

using ProgramParts = std::map<QString, std::optional<QByteArray>>;

/// Not those in comments, where a lecturer may well speak of a solution.
QStringList fileNamesIn(const QString &code, bool isPython)
{
    static const QRegularExpression ofC(uR"re(//.*|/\*[\s\S]*?\*/|'(?:\\.|[^'\\\n])*+'|"((?:\\.|[^"\\\n])*+)")re"_s);
    static const QRegularExpression ofPython(
        uR"re(#.*|"""[\s\S]*?"""|'((?:\\.|[^'\\\n])*+)'|"((?:\\.|[^"\\\n])*+)"|(?m:^[ \t]*(?:import|from)[ \t]+(\w+)))re"_s);
    static const QRegularExpression headerEnding(uR"(\.h(pp)?\z)"_s);
    QStringList names;
    for (const QRegularExpressionMatch &match : (isPython ? ofPython : ofC).globalMatch(code)) {
        const int group = match.lastCapturedIndex();
        if (group == 0)
            continue;
        const QString name = match.captured(group);
        names.append(group == 3 ? name + ".py"_L1 : name);
        // What a header declares is linked from the source of its name.
        if (name.contains(headerEnding))
            names << QString(name).replace(headerEnding, u".c"_s) << QString(name).replace(headerEnding, u".cpp"_s);
    }
    return names;
}

void addNamedFiles(ProgramParts &parts, const QString &program, const QStringList &names,
                   const std::map<QString, QString> &openFiles)
{
    for (const QString &name : names) {
        const QString path = pathBeside(program, name);
        const auto open = openFiles.find(path);
        if (parts.contains(path) || QDir::isAbsolutePath(name) ||
            (open == openFiles.end() && !QFileInfo(path).isFile()))
            continue;
        parts[path] = open == openFiles.end() ? std::nullopt : std::optional(open->second.toUtf8());
        if (!hasEndingOfCode(path) || !isWithinReach(foreignFolderOf(program), path))
            continue;
        try {
            const QString code = open == openFiles.end() ? readTextFile(path).text : open->second;
            addNamedFiles(parts, program, fileNamesIn(code, path.endsWith(".py"_L1)), openFiles);
        } catch (const Failure &) { // NOLINT(bugprone-empty-catch): it is named as left out
        }
    }
}

QString asTyped(const QStringList &words)
{
    QStringList typed;
    for (QString word : words) {
        word.replace(u'"', "\"\"\""_L1);
        typed.append(word.contains(u' ') ? u'"' + word + u'"' : word);
    }
    return typed.join(u' ');
}

} // namespace

SceneProgram sceneProgramOf(const Document &program, const HostOrder &order)
{
    return {program.title(), order.arguments, order.compilerOptions, QString::fromUtf8(order.input), order.environment};
}

ClassScene sceneOfProgram(const Workbench &bench, const Document &front, const HostOrder &ofLesson,
                          QStringList *leftOut)
{
    const Document &program = *bench.active();
    const Workspace &space = *bench.workspace();
    HostOrder order = ofLesson;
    try {
        if (order.file.isEmpty())
            space.hostSettings.applyTo(order);
    } catch (const Failure &) { // NOLINT(bugprone-empty-catch): a half-typed variable must not hold up the code
    }
    ProgramParts parts;
    if (!program.isLent()) {
        addNamedFiles(parts, program.path(),
                      QStringList(QFileInfo(program.path()).fileName()) + order.arguments + order.compilerOptions,
                      bench.editor().openFiles());
    }
    for (const Document *file : bench.editor().documents()) {
        if (file == &program || belongsToProgram(*file, program, space))
            parts[file->path()] = file->text().toUtf8();
    }
    for (const auto &[name, bytes] : order.dataFiles)
        parts[pathBeside(program.path(), name)] = bytes;
    return packProgram(program.path(), sceneProgramOf(program, order), front.path(), front.text(), parts, leftOut);
}

HostSettings settingsOf(const SceneProgram &program)
{
    QStringList variables;
    for (const auto &[name, value] : program.environment)
        variables.append(name + u'=' + value);
    return {asTyped(program.arguments), asTyped(program.compilerOptions), asTyped(variables), program.input};
}

} // namespace clatelier
