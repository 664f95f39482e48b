#include "playground/host_files.h"

#include "editor/code_editor.h"
#include "editor/document.h"
#include "playground/workspace.h"

#include <QDir>
#include <QRegularExpression>

namespace clatelier {

namespace {

/// All in which a program may name a file.
QString wordsOfProgram(const Document &program, const Workspace &space)
{
    return QStringList{program.text(), space.hostSettings.arguments, space.hostSettings.compilerOptions}.join(u'\n');
}

bool wasPartOfRun(const Document &file, const HostOutcome &outcome)
{
    const QString path = file.path();
    const QString text = file.text();
    const auto isThere = [&path](const auto &located) { return located.place.file == path; };
    return std::ranges::any_of(outcome.findings, isThere) || std::ranges::any_of(outcome.observation.calls, isThere) ||
           (!text.isEmpty() && std::ranges::count(outcome.observation.builds, text, &ObservedBuild::source) > 0);
}

} // namespace

bool isHostCode(const Document &document)
{
    return document.editor().language() != CodeLanguage::OpenClC;
}

bool belongsToProgram(const Document &file, const Document &program, const Workspace &space)
{
    static const QRegularExpression mainFunction(uR"(\bmain\s*\()"_s);
    if (&file == &program || !programLanguageOf(program.path()) || isExperimentFile(file.path()))
        return false;
    if (space.companions.contains(file.path()) || (space.hostOutcome && wasPartOfRun(file, *space.hostOutcome)))
        return true;
    if (!file.path().startsWith(QFileInfo(program.path()).path() + u'/'))
        return false;
    const QString name = QRegularExpression::escape(file.title());
    const QString stem = QRegularExpression::escape(QFileInfo(file.path()).completeBaseName());
    const auto mentions = [&](const QString &pattern) {
        return wordsOfProgram(program, space)
            .contains(QRegularExpression(pattern, QRegularExpression::MultilineOption));
    };
    switch (file.editor().language()) {
    case CodeLanguage::OpenClC:
        return mentions(uR"((?<![\w.-])%1\b)"_s.arg(name));
    case CodeLanguage::Python:
        return mentions(uR"(^\s*(import|from)\s+%1\b)"_s.arg(stem));
    default:
        return !file.text().contains(mainFunction) && mentions(uR"((?<![\w.-])(%1|%2\.h|%2\.hpp)\b)"_s.arg(name, stem));
    }
}

QStringList kernelFilesOf(const Document &program, const Workspace &space)
{
    static const QRegularExpression kernelFile(uR"((?<![\w./-])[\w./-]+\.o?cl\b)"_s,
                                               QRegularExpression::UseUnicodePropertiesOption);
    QStringList paths;
    for (const QRegularExpressionMatch &match : kernelFile.globalMatch(wordsOfProgram(program, space))) {
        const QString path = QDir::cleanPath(QFileInfo(program.path()).dir().absoluteFilePath(match.captured()));
        if (!paths.contains(path) && QFileInfo(path).isFile())
            paths.append(path);
    }
    return paths;
}

} // namespace clatelier
