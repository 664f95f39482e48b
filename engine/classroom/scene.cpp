#include "classroom/scene.h"

#include "classroom/class_messages.h"
#include "experiment/code_files.h"
#include "experiment/files.h"
#include "experiment/foreign_code.h"
#include "experiment/launch_guess.h"
#include "layer/log_format.h"
#include "runtime/runner.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>

namespace clatelier {

namespace {

constexpr qint64 largestSceneFiles = qint64{1} << 20;
constexpr qsizetype mostSceneFiles = 64;

/// Neither hidden nor outside its folder.
bool isInnerPath(const QString &path)
{
    static const QRegularExpression pattern(uR"(\A([^./\\:\p{C}][^/\\:\p{C}]{0,59}(/(?!\z)|\z)){1,4}\z)"_s);
    return pattern.match(path).hasMatch();
}

class FilePacker
{
public:
    FilePacker(const std::map<QString, QString> &openFiles, QString foreignFolder)
        : m_openFiles(openFiles), m_foreignFolder(std::move(foreignFolder))
    {
    }

    /// Returns the file's bytes, or nothing if it is there already or left out.
    QByteArray add(const QString &name, const QString &path, const std::optional<QByteArray> &contents = {})
    {
        if (files.contains(name))
            return {};
        try {
            if (isInnerPath(name) && files.size() < mostSceneFiles && isWithinReach(m_foreignFolder, path)) {
                const QByteArray bytes = contents                     ? *contents
                                         : m_openFiles.contains(path) ? m_openFiles.at(path).toUtf8()
                                                                      : readFile(path, m_room);
                if (bytes.size() <= m_room) {
                    m_room -= bytes.size();
                    files[name] = QString::fromLatin1(bytes.toBase64());
                    return bytes;
                }
            }
        } catch (const Failure &failure) {
            // The lecturer's own check tells of that.
            if (failure.finding().id == "missing-file"_L1)
                return {};
        }
        leftOut.append(QFileInfo(path).fileName());
        return {};
    }

    void addHeadersOf(const FlatSource &flat, const QString &path, const QString &text)
    {
        const QStringList lines = text.split(u'\n');
        for (int line = 0; line < lines.size(); ++line) {
            const QString header = lines[line].contains("include"_L1) ? flat.headerAt({path, line + 1}) : QString();
            if (!header.isEmpty()) {
                const QByteArray bytes = add(QFileInfo(flat.path()).dir().relativeFilePath(header), header);
                addHeadersOf(flat, header, decodeText(bytes).text);
            }
        }
    }

    QJsonObject files;
    QStringList leftOut;

private:
    const std::map<QString, QString> &m_openFiles;
    QString m_foreignFolder;
    qint64 m_room = largestSceneFiles;
};

bool isPlainFileName(const QString &name)
{
    return isInnerPath(name) && !name.contains(u'/');
}

/// Any other could hold a secret of the lecturer's, or change what a student's computer loads.
bool offersDevicesOnly(const QString &variable)
{
    return variable == "POCL_DEVICES"_L1 || variable == QLatin1StringView(noDoublesVariable);
}

} // namespace

QString SceneProgram::toText() const
{
    QJsonObject variables;
    for (const auto &[name, value] : environment) {
        if (offersDevicesOnly(name))
            variables[name] = value;
    }
    return jsonText({{u"name"_s, fileName},
                     {u"arguments"_s, QJsonArray::fromStringList(arguments)},
                     {u"options"_s, QJsonArray::fromStringList(compilerOptions)},
                     {u"input"_s, input},
                     {u"environment"_s, variables}});
}

SceneProgram SceneProgram::fromText(const QString &text)
{
    const QJsonObject object = jsonObject(text);
    SceneProgram program{object["name"_L1].toString(), object["arguments"_L1].toVariant().toStringList(),
                         object["options"_L1].toVariant().toStringList(), object["input"_L1].toString()};
    const QJsonObject variables = object["environment"_L1].toObject();
    for (const QString &name : variables.keys()) {
        if (offersDevicesOnly(name))
            program.environment[name] = variables[name].toString().left(200);
    }
    return isPlainFileName(program.fileName) ? program : SceneProgram();
}

BoardTexts ClassScene::toTexts() const
{
    return {{BoardPart::FileName, fileName},
            {BoardPart::Code, code},
            {BoardPart::Launch, launch},
            {BoardPart::Files, files},
            {BoardPart::Program, program}};
}

ClassScene ClassScene::on(const Board &board)
{
    return {board[BoardPart::FileName], board[BoardPart::Code], board[BoardPart::Launch], board[BoardPart::Files],
            board[BoardPart::Program]};
}

ClassScene packScene(const Experiment &experiment, const QString &code, const std::map<QString, QString> &openFiles,
                     QStringList *leftOut)
{
    const QString source = experiment.sourcePath();
    ClassScene scene{QFileInfo(source).fileName(), code};
    FilePacker packer(openFiles, foreignFolderOf(experiment));
    if (code.contains("include"_L1)) {
        std::map<QString, QString> texts = openFiles;
        texts[source] = code;
        try {
            packer.addHeadersOf(FlatSource(sourceOf(experiment, texts)), source, code);
        } catch (const Failure &) { // NOLINT(bugprone-empty-catch): the students' check finds the same fault
        }
    }
    Experiment sent = experiment;
    sent.source = scene.fileName;
    for (BufferSpec &buffer : sent.buffers) {
        if (buffer.file.isEmpty())
            continue;
        // Under a name that tells nothing of the lecturer's folders.
        const QString path = pathBeside(experiment.path, buffer.file);
        buffer.file = u"data/%1.%2"_s.arg(buffer.name, QFileInfo(path).suffix());
        packer.add(buffer.file, path);
    }
    if (!sent.launches.empty())
        scene.launch = formatExperiment(sent);
    if (!packer.files.isEmpty())
        scene.files = jsonText(packer.files);
    if (leftOut != nullptr)
        *leftOut = packer.leftOut;
    return scene;
}

ClassScene packProgram(const QString &programPath, const SceneProgram &program, const QString &front,
                       const QString &code, const std::map<QString, std::optional<QByteArray>> &parts,
                       QStringList *leftOut)
{
    const QDir folder = QFileInfo(programPath).dir();
    const QString name = folder.relativeFilePath(front);
    ClassScene scene{
        .fileName = isInnerPath(name) ? name : QFileInfo(front).fileName(), .code = code, .program = program.toText()};
    const std::map<QString, QString> noOpenFiles;
    FilePacker packer(noOpenFiles, foreignFolderOf(programPath));
    for (const auto &[path, contents] : parts) {
        if (path != front)
            packer.add(folder.relativeFilePath(path), path, contents);
    }
    if (!packer.files.isEmpty())
        scene.files = jsonText(packer.files);
    if (leftOut != nullptr)
        *leftOut = packer.leftOut;
    return scene;
}

std::map<QString, QString> partsOf(const ClassScene &scene)
{
    std::map<QString, QString> parts;
    const QJsonObject files = jsonObject(scene.files);
    for (const QString &name : files.keys().mid(0, mostSceneFiles)) {
        if (isInnerPath(name) && name != scene.fileName && hasEndingOfCode(name))
            parts[name] = decodeText(QByteArray::fromBase64(files[name].toString().toLatin1())).text;
    }
    return parts;
}

QString sourcePathOf(const ClassScene &scene, const QString &folder)
{
    const bool isUsable = scene.program.isEmpty() ? isPlainFileName(scene.fileName) : isInnerPath(scene.fileName);
    return folder + u'/' + (isUsable ? scene.fileName : u"kernel.cl"_s);
}

Experiment launchOf(const ClassScene &scene, const QString &folder)
{
    const QFileInfo source(sourcePathOf(scene, folder));
    try {
        Experiment experiment = parseExperiment(scene.launch, folder + u'/' + source.completeBaseName() + ".toml"_L1);
        experiment.source = source.fileName();
        return experiment;
    } catch (const Failure &) {
        return guessExperiment(source.filePath(), nullptr);
    }
}

void unpackFiles(const ClassScene &scene, const QString &folder)
{
    if (foreignFolderOf(QFileInfo(folder).path()).isEmpty())
        throw Failure(outOfReach(folder));
    QDir(folder).removeRecursively();
    QDir().mkpath(folder);
    const QJsonObject files = jsonObject(scene.files);
    for (const QString &name : files.keys().mid(0, mostSceneFiles)) {
        if (!isInnerPath(name))
            throw Failure(outOfReach(name.left(80)));
        const QFileInfo file(folder + u'/' + name);
        QDir().mkpath(file.path());
        writeFile(file.filePath(), QByteArray::fromBase64(files[name].toString().toLatin1()));
    }
}

QString unpackScene(const ClassScene &scene, const QString &folder)
{
    unpackFiles(scene, folder);
    const QString source = sourcePathOf(scene, folder);
    QDir().mkpath(QFileInfo(source).path());
    writeFile(source, scene.code.toUtf8());
    if (const QString program = SceneProgram::fromText(scene.program).fileName; !program.isEmpty())
        return folder + u'/' + program;
    const Experiment launch = launchOf(scene, folder);
    if (launch.launches.empty() || launch.path == source)
        return source;
    writeFile(launch.path, formatExperiment(launch).toUtf8());
    return launch.path;
}

} // namespace clatelier
