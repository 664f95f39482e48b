#include "classroom/projection.h"

#include "classroom/scene.h"
#include "course/lesson.h"
#include "experiment/files.h"
#include "experiment/foreign_code.h"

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

QString projectHandIn(const StoredHandIn &handIn, const Lesson *lesson, const QString &classFolder)
{
    const auto codeAt = [&handIn](const QString &path) {
        return withoutName(readTextFile(path).text, handIn.name, path.endsWith(".py"_L1));
    };
    const auto nameFor = [&handIn, lesson](const QString &path) {
        const QString stem = lesson != nullptr && lesson->task ? lesson->task->fileName : handIn.lesson;
        return QFileInfo(stem).completeBaseName() + u'.' + QFileInfo(path).suffix();
    };
    const QString first = handIn.paths.value(0);
    ClassScene scene;
    // The starter says which files go along. The student's code must not, outside its sandbox.
    if (lesson != nullptr && lesson->task && !lesson->task->program && first.endsWith(".cl"_L1))
        scene = packScene(lesson->task->launch, lesson->task->starter);
    scene.fileName = nameFor(first);
    scene.code = codeAt(first);
    const QString folder = newFolderIn(classFolder + "/shown"_L1, u"hand-in"_s);
    const QString opened = unpackScene(scene, folder);
    const LessonProgram *program =
        lesson != nullptr && lesson->task && lesson->task->program ? &*lesson->task->program : nullptr;
    for (const QString &name : program == nullptr ? QStringList() : program->files)
        writeFile(folder + u'/' + QFileInfo(name).fileName(), readFile(lesson->pathOf(name), largestTextFile));
    for (const QString &path : handIn.paths.mid(1)) {
        const bool isKernel = program != nullptr && !program->kernel.isEmpty() && path.endsWith(".cl"_L1);
        writeFile(folder + u'/' + (isKernel ? QFileInfo(program->kernel).fileName() : nameFor(path)),
                  codeAt(path).toUtf8());
    }
    return opened;
}

} // namespace clatelier
