#include "classroom/projection.h"

#include "classroom/shared_program.h"
#include "course/program_lesson.h"
#include "experiment/files.h"
#include "experiment/foreign_code.h"
#include "playground/playground_page.h"

#include <QDir>
#include <QRegularExpression>

namespace clatelier {

namespace {

/// Without accents and capitals, which people leave out in code.
QStringList bareWordsOf(const QString &text)
{
    static const QRegularExpression marks(uR"(\p{M})"_s);
    static const QRegularExpression gaps(uR"([^\p{L}\p{N}]+)"_s);
    return text.normalized(QString::NormalizationForm_KD).remove(marks).toCaseFolded().split(gaps, Qt::SkipEmptyParts);
}

} // namespace

QString withoutName(const QString &code, const QString &name, bool isPython)
{
    // Strings are matched so that what looks like a comment within one is passed over.
    static const QRegularExpression ofC(uR"re("(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+'|(//.*|/\*[\s\S]*?\*/))re"_s);
    static const QRegularExpression ofPython(
        uR"re(\A\s*("""[\s\S]*?""")|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+'|(#.*))re"_s);
    QStringList names = bareWordsOf(name);
    if (names.size() > 1)
        names.removeIf([](const QString &word) { return word.size() < 2; });
    const auto isName = [&names](const QString &word) { return names.contains(word); };
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : (isPython ? ofPython : ofC).globalMatch(code)) {
        const int group = match.lastCapturedIndex();
        const QString comment = match.captured(group);
        if (group == 0 || std::ranges::none_of(bareWordsOf(comment), isName))
            continue;
        const QString lines(comment.count(u'\n'), u'\n');
        result += code.sliced(done, match.capturedStart(group) - done);
        result += isPython ? u"# …"_s + lines : comment.startsWith("//"_L1) ? u"// …"_s : u"/* …%1 */"_s.arg(lines);
        done = match.capturedEnd(group);
    }
    return result + code.sliced(done);
}

void makeForeignFolder(const QString &folder)
{
    QDir().mkpath(folder);
    if (foreignFolderOf(folder).isEmpty())
        markAsForeign(folder);
}

QString newFolderIn(const QString &foreignFolder, const QString &prefix)
{
    makeForeignFolder(foreignFolder);
    for (int number = 1;; ++number) {
        if (const QString folder = u"%1/%2-%3"_s.arg(foreignFolder, prefix, QString::number(number));
            !QFileInfo::exists(folder))
            return folder;
    }
}

ClassScene sceneOfHandIn(const StoredHandIn &handIn, const Lesson *lesson)
{
    const auto codeAt = [&handIn](const QString &path) {
        return withoutName(readTextFile(path).text, handIn.name, path.endsWith(".py"_L1));
    };
    const QString first = handIn.paths.value(0);
    const bool hasTask = lesson != nullptr && lesson->task;
    const QString name = QFileInfo(hasTask ? lesson->task->fileName : handIn.lesson).completeBaseName() + u'.' +
                         QFileInfo(first).suffix();
    if (!programLanguageOf(first)) {
        // The starter says which files go along. The student's code must not, outside its sandbox.
        ClassScene scene =
            hasTask && !lesson->task->program ? packScene(lesson->task->launch, lesson->task->starter) : ClassScene();
        scene.fileName = name;
        scene.code = codeAt(first);
        return scene;
    }
    // No file is read from there.
    const QString path = u"/hand-in/"_s + name;
    CheckOrder answer{codeAt(first), path};
    if (handIn.paths.size() > 1)
        answer.kernel = codeAt(handIn.paths.last());
    HostOrder order;
    if (hasTask && lesson->task->program)
        order = runOfProgram(*lesson, answer, lesson->task->launch, {}).order;
    else if (!answer.kernel.isEmpty())
        order.openFiles[pathBeside(path, u"kernel.cl"_s)] = answer.kernel;
    std::map<QString, std::optional<QByteArray>> parts;
    for (const auto &[file, text] : order.openFiles)
        parts[file] = text.toUtf8();
    for (const auto &[file, bytes] : order.dataFiles)
        parts[pathBeside(path, file)] = bytes;
    return packProgram(path, {name, order.arguments}, path, answer.source, parts);
}

void openCopyOf(const ClassScene &scene, const QString &folder, PlaygroundPage &playground)
{
    const QString opened = unpackScene(scene, folder);
    if (!scene.program.isEmpty())
        settingsOf(SceneProgram::fromText(scene.program)).storeFor(opened);
    if (playground.open(opened) && !scene.program.isEmpty())
        playground.open(sourcePathOf(scene, folder));
}

} // namespace clatelier
