#include "playground/launch_file.h"

#include "experiment/launch_guess.h"
#include "source/flat_source.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace clatelier {

namespace {

constexpr int snapshotFormat = 1;

bool isResource(const QString &path)
{
    return path.startsWith(u':');
}

/// Returns where the copy is. A different file of that name is never replaced.
QString copyOutOfResources(const QString &resource, const QString &neighbour, bool mayRename)
{
    const QByteArray bytes = readFile(resource, largestTextFile);
    const QFileInfo name(resource);
    QString copy = pathBeside(neighbour, name.fileName());
    for (int number = 2; QFileInfo::exists(copy); ++number) {
        if (!mayRename || (QFileInfo(copy).size() == bytes.size() && readFile(copy, largestTextFile) == bytes))
            return copy;
        copy = pathBeside(neighbour, u"%1-%2.%3"_s.arg(name.completeBaseName()).arg(number).arg(name.suffix()));
    }
    writeFile(copy, bytes);
    return copy;
}

} // namespace

LaunchFile::LaunchFile(const QString &sourcePath)
    : m_experiment(guessExperiment(sourcePath, nullptr)), m_saved(m_experiment)
{
}

LaunchFile LaunchFile::read(const QString &path)
{
    LaunchFile launch(path);
    launch.m_file = readTextFile(path);
    launch.m_experiment = parseExperiment(launch.m_file.text, QFileInfo(path).absoluteFilePath());
    launch.m_saved = launch.m_experiment;
    return launch;
}

QString LaunchFile::pathBesideSource(const QString &sourcePath)
{
    return pathBeside(sourcePath, QFileInfo(sourcePath).completeBaseName() + ".toml"_L1);
}

LaunchFile LaunchFile::beside(const QString &sourcePath)
{
    const QString path = pathBesideSource(sourcePath);
    if (!QFileInfo::exists(path))
        return LaunchFile(sourcePath);
    const LaunchFile launch = read(path);
    return launch.m_experiment.sourcePath() == sourcePath ? launch : LaunchFile(sourcePath);
}

LaunchFile LaunchFile::copyOf(const Experiment &experiment, const QString &sourcePath)
{
    LaunchFile launch(sourcePath);
    launch.m_experiment = experiment;
    launch.moveSource(sourcePath);
    launch.m_saved = launch.m_experiment;
    return launch;
}

QString LaunchFile::snapshot() const
{
    const QJsonObject object = {{u"format"_s, snapshotFormat},
                                {u"path"_s, m_experiment.path},
                                {u"guessed"_s, m_experiment.isGuessed},
                                {u"unsaved"_s, isUnsaved()},
                                {u"experiment"_s, formatExperiment(m_experiment, m_file.text)},
                                {u"file"_s, m_file.text},
                                {u"encoding"_s, QString::fromLatin1(m_file.format.encoding)},
                                {u"byte_order_mark"_s, m_file.format.hasByteOrderMark},
                                {u"line_end"_s, m_file.format.lineEnd}};
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

std::optional<LaunchFile> LaunchFile::fromSnapshot(const QString &snapshot)
{
    const QJsonObject object = QJsonDocument::fromJson(snapshot.toUtf8()).object();
    if (object["format"_L1].toInt() != snapshotFormat)
        return std::nullopt;
    LaunchFile launch(object["path"_L1].toString());
    try {
        launch.m_experiment = parseExperiment(object["experiment"_L1].toString(), object["path"_L1].toString());
    } catch (const Failure &) {
        // A guess for a source that had no kernel yet.
        return std::nullopt;
    }
    launch.m_experiment.isGuessed = object["guessed"_L1].toBool();
    launch.m_file = {object["file"_L1].toString(),
                     {object["encoding"_L1].toString(u"UTF-8"_s).toLatin1(), object["byte_order_mark"_L1].toBool(),
                      object["line_end"_L1].toString(u"\n"_s)}};
    launch.m_saved = object["unsaved"_L1].toBool() ? std::nullopt : std::optional(launch.m_experiment);
    return launch;
}

void LaunchFile::edit(const Experiment &experiment)
{
    m_experiment = experiment;
}

void LaunchFile::follow(const Experiment &experiment)
{
    if (m_experiment.isGuessed && !isUnsaved())
        m_saved = experiment;
    m_experiment = experiment;
}

bool LaunchFile::isUnsaved() const
{
    return m_saved != m_experiment;
}

bool LaunchFile::hasFile() const
{
    return !m_experiment.isGuessed && !isResource(m_experiment.path) && QFileInfo::exists(m_experiment.path);
}

void LaunchFile::moveSource(const QString &sourcePath)
{
    const bool isUntouchedGuess = m_experiment.isGuessed && !isUnsaved();
    for (BufferSpec &buffer : m_experiment.buffers) {
        if (!buffer.file.isEmpty())
            buffer.file = pathBeside(m_experiment.path, buffer.file);
    }
    m_experiment.path = m_experiment.isGuessed ? sourcePath : pathBesideSource(sourcePath);
    m_experiment.source = QFileInfo(sourcePath).fileName();
    m_saved = isUntouchedGuess ? std::optional(m_experiment) : std::nullopt;
}

bool LaunchFile::wouldOverwrite(const QString &path) const
{
    try {
        return QFileInfo::exists(path) && readTextFile(path, m_file.format.encoding).text != m_file.text;
    } catch (const Failure &) {
        return true;
    }
}

void LaunchFile::saveTo(const QString &path)
{
    Experiment saved = m_experiment;
    const QDir folder = QFileInfo(path).absoluteDir();
    saved.path = QFileInfo(path).absoluteFilePath();
    saved.isGuessed = false;
    saved.source = folder.relativeFilePath(m_experiment.sourcePath());
    for (BufferSpec &buffer : saved.buffers) {
        if (buffer.file.isEmpty())
            continue;
        const QString file = pathBeside(m_experiment.path, buffer.file);
        buffer.file = folder.relativeFilePath(isResource(file) ? copyOutOfResources(file, path, true) : file);
    }
    const TextFile file{formatExperiment(saved, m_file.text), m_file.format};
    writeFile(path, encodeText(file));
    m_file = {file.text, formatForSaving(file)};
    m_experiment = saved;
    m_saved = saved;
}

bool isExperimentFile(const QString &path)
{
    return path.endsWith(".toml"_L1, Qt::CaseInsensitive);
}

Findings withoutExperimentLines(Findings findings)
{
    for (Finding &finding : findings) {
        if (isExperimentFile(finding.place.file))
            finding.place = {};
    }
    return findings;
}

void copyExampleHeaders(const QString &source, const QString &from, const QString &to)
{
    if (!isResource(from))
        return;
    for (const QString &header : FlatSource({from, source}).headers()) {
        if (isResource(header))
            copyOutOfResources(header, to, false);
    }
}

} // namespace clatelier
