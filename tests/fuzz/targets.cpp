#include "fuzz/targets.h"

#include "experiment/foreign_code.h"

#include <QDir>
#include <QTemporaryDir>

namespace clatelier {

const std::map<QString, FuzzFunction> &fuzzTargets()
{
    static const std::map<QString, FuzzFunction> targets = {
        {u"archive"_s, fuzzArchive},
        {u"board-messages"_s, fuzzBoardMessages},
        {u"build-log"_s, fuzzBuildLog},
        {u"capture"_s, fuzzCapture},
        {u"catalogue"_s, fuzzCatalogue},
        {u"checkpoints"_s, fuzzCheckpoints},
        {u"class-record"_s, fuzzClassRecord},
        {u"class-request"_s, fuzzClassRequest},
        {u"compiler-output"_s, fuzzCompilerOutput},
        {u"course"_s, fuzzCourse},
        {u"csv"_s, fuzzCsv},
        {u"experiment"_s, fuzzExperiment},
        {u"expression"_s, fuzzExpression},
        {u"hand-ins"_s, fuzzHandIns},
        {u"host-log"_s, fuzzHostLog},
        {u"host-source"_s, fuzzHostSource},
        {u"ladder"_s, fuzzLadder},
        {u"markdown"_s, fuzzMarkdown},
        {u"npy"_s, fuzzNpy},
        {u"pack"_s, fuzzPack},
        {u"png"_s, fuzzPng},
        {u"port-reply"_s, fuzzPortReply},
        {u"progress"_s, fuzzProgress},
        {u"raw"_s, fuzzRaw},
        {u"recording"_s, fuzzRecording},
        {u"remotes"_s, fuzzRemotes},
        {u"shared-runs"_s, fuzzSharedRuns},
        {u"shared-timeline"_s, fuzzSharedTimeline},
        {u"source"_s, fuzzSource},
        {u"source-reply"_s, fuzzSourceReply},
        {u"student-messages"_s, fuzzStudentMessages},
        {u"text"_s, fuzzText},
        {u"trace"_s, fuzzTrace},
        {u"worker-reply"_s, fuzzWorkerReply},
    };
    return targets;
}

bool runTarget(FuzzFunction target, const QByteArray &input)
{
    try {
        return target(input);
    } catch (const Failure &failure) {
        require(!failure.finding().id.isEmpty() && !failure.finding().title.isEmpty(), "a refusal names its cause");
        spellOut({failure.finding()});
    } catch (const ChannelError &error) {
        require(*error.what() != '\0', "a refusal names its cause");
    }
    return false;
}

QByteArray joinedFiles(const std::map<QString, QByteArray> &files)
{
    QByteArray joined;
    for (const auto &[name, bytes] : files)
        joined += "\n=== " + name.toUtf8() + '\n' + bytes;
    return joined;
}

std::map<QString, QByteArray> filesIn(const QByteArray &joined)
{
    constexpr QByteArrayView mark = "\n=== ";
    std::map<QString, QByteArray> files;
    for (qsizetype at = joined.indexOf(mark); at >= 0;) {
        const qsizetype begin = at + mark.size();
        at = joined.indexOf(mark, begin);
        const QByteArray part = joined.mid(begin, at < 0 ? -1 : at - begin);
        const qsizetype nameEnd = part.contains('\n') ? part.indexOf('\n') : part.size();
        files[QString::fromUtf8(part.left(nameEnd))] = part.mid(nameEnd + 1);
    }
    return files;
}

std::pair<QByteArray, QByteArray> halvesOf(const QByteArray &input)
{
    const qsizetype zero = input.indexOf('\0');
    return zero < 0 ? std::pair(input, QByteArray()) : std::pair(input.left(zero), input.mid(zero + 1));
}

QString fuzzPath(const QString &name)
{
    static const QTemporaryDir folder;
    static const QString marked = [] {
        markAsForeign(folder.path());
        return folder.path() + u'/';
    }();
    return marked + name;
}

QString writeFuzzFile(const QString &name, const QByteArray &bytes)
{
    QFile file(fuzzPath(name));
    // A name that came with the input may be one that no file can have.
    if (file.open(QIODevice::WriteOnly) || (QDir().mkpath(QFileInfo(file).path()) && file.open(QIODevice::WriteOnly)))
        file.write(bytes);
    return file.fileName();
}

void spellOut(const Findings &findings)
{
    for (const Finding &finding : findings) {
        for (const Text &text : {finding.title, finding.explanation, finding.hint})
            std::ignore = text.toHtml();
    }
}

void require(bool holds, const char *what)
{
    if (!holds)
        throw std::logic_error(what);
}

} // namespace clatelier
