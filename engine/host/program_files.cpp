#include "host/program_files.h"

#include "experiment/code_files.h"
#include "experiment/files.h"
#include "experiment/foreign_code.h"
#include "experiment/saving.h"

#include <QRegularExpression>

#include <filesystem>

namespace clatelier {

namespace {

constexpr auto everyEntry = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;

constexpr qsizetype mostLinksBeside = 1000;

std::optional<TextFile> fileOnDisk(const QString &path)
{
    try {
        return readTextFile(path);
    } catch (const Failure &) {
        return std::nullopt;
    }
}

std::optional<QString> textOnDisk(const QString &path)
{
    const std::optional<TextFile> file = fileOnDisk(path);
    return file ? std::optional(file->text) : std::nullopt;
}

/// Throws a Failure, and then the file that it would have replaced is whole.
void copyEntry(const QFileInfo &from, const QString &to)
{
    if (from.isSymLink()) {
        std::error_code error;
        std::filesystem::copy_symlink(from.filesystemFilePath(), QFileInfo(to).filesystemFilePath(), error);
    } else if (from.isDir()) {
        makeFolder(to);
        for (const QFileInfo &inner : QDir(from.filePath()).entryInfoList(everyEntry))
            copyEntry(inner, to + u'/' + inner.fileName());
    } else if (QFile made(from.filePath()); from.isFile() && made.open(QIODevice::ReadOnly)) {
        saveFile(to, [&made](QIODevice &copy) {
            while (copy.write(made.read(qint64{1} << 20)) > 0) {
            }
        });
        QFile::setPermissions(to, from.permissions());
    }
}

} // namespace

ProgramFiles::ProgramFiles(const HostOrder &order)
    : m_foreignFolder(order.foreignFolder.isEmpty() ? foreignFolderOf(order.file) : order.foreignFolder),
      m_isIsolated(order.isIsolated || !isWithinReach(m_foreignFolder, order.file)),
      m_home(QFileInfo(order.file).path()),
      m_mainName(QFileInfo(order.file).fileName()),
      m_working(m_home.absolutePath())
{
    const std::optional<ProgramLanguage> language = programLanguageOf(order.file);
    if (!language) {
        throw Failure(badInput("not-a-host-program", Text::tr("`%1` is not a host program.").args(m_mainName),
                               Text::tr("The name of one ends in `.c`, `.cpp` or `.py`.")));
    }
    m_language = *language;
    if (!isWithinReach(foreignFolderOf(order.file), order.file))
        throw Failure(outOfReach(m_mainName));
    m_isSandboxed = mustBeSandboxed(m_foreignFolder);
    for (const auto &[path, text] : order.openFiles) {
        const QString relative = QDir(m_working).relativeFilePath(QFileInfo(path).absoluteFilePath());
        if (!relative.startsWith("../"_L1) && (m_isIsolated || textOnDisk(path) != text))
            m_openFiles[userPath(relative)] = text;
    }
    if (!m_openFiles.contains(mainFile())) {
        m_texts[mainFile()] = readTextFile(order.file).text;
        if (m_isIsolated)
            m_openFiles[mainFile()] = m_texts[mainFile()];
    }
    if (!m_isIsolated)
        takeSourcesInOtherEncodings();
    if (m_openFiles.empty() && m_foreignFolder.isEmpty())
        return;
    // With links to what lies beside the user's folder, so that "../common/kernels.cl" is found from there too.
    const QString outer = scratchPath(u"work"_s);
    const QString name = QFileInfo(homeFolder()).fileName();
    m_working = outer + u'/' + (name.isEmpty() ? u"program"_s : name);
    QDir().mkdir(outer);
    standIn(u"."_s);
    if (const QString above = QFileInfo(homeFolder()).path(); !name.isEmpty()) {
        for (const QString &beside : QDir(above).entryList(everyEntry, QDir::NoSort).mid(0, mostLinksBeside))
            QFile::link(above + u'/' + beside, outer + u'/' + beside);
    }
    for (const auto &[path, text] : m_openFiles) {
        const QString relative = QDir(m_home.absolutePath()).relativeFilePath(QFileInfo(path).absoluteFilePath());
        standIn(QFileInfo(relative).path());
        QFile::remove(m_working + u'/' + relative);
        writeFile(m_working + u'/' + relative, (path.endsWith(".py"_L1) ? declaringUtf8(text) : text).toUtf8());
    }
}

Findings ProgramFiles::bringHome() const
{
    Findings faults;
    for (const QString &folder : m_isIsolated || !m_foreignFolder.isEmpty() ? QStringList() : m_standIns) {
        for (const QFileInfo &entry : QDir(m_working + u'/' + folder).entryInfoList(everyEntry)) {
            const QString relative = QDir::cleanPath(folder + u'/' + entry.fileName());
            try {
                if (!entry.isSymLink() && !m_standIns.contains(relative) && !m_openFiles.contains(userPath(relative)))
                    copyEntry(entry, userPath(relative));
            } catch (const Failure &failure) {
                if (faults.empty())
                    faults.push_back(failure.finding());
            }
        }
    }
    return faults;
}

void ProgramFiles::takeSourcesInOtherEncodings()
{
    constexpr qsizetype mostSources = 200;
    QStringList sources;
    for (const QString &ending : endingsOfCode())
        sources.append("*."_L1 + ending);
    for (const QString &path : QStringList(mainFile()) + list(sources).mid(0, mostSources)) {
        const std::optional<TextFile> file = isWithinReach(m_foreignFolder, path) ? fileOnDisk(path) : std::nullopt;
        if (file &&
            (file->format.encoding != "UTF-8" || file->format.hasByteOrderMark || file->format.lineEnd == u'\r'))
            m_openFiles.try_emplace(path, file->text);
    }
}

void ProgramFiles::standIn(const QString &relative)
{
    if (m_standIns.contains(relative))
        return;
    const QString folder = QDir::cleanPath(m_working + u'/' + relative);
    if (relative != "."_L1) {
        standIn(QFileInfo(relative).path());
        QFile::remove(folder);
    }
    QDir().mkdir(folder);
    m_standIns.append(relative);
    if (homeFolder().isEmpty())
        return;
    // A foreign program cannot write through a link, and may want to replace what an earlier run has left.
    qint64 roomForCopies = m_foreignFolder.isEmpty() ? 0 : qint64{64} << 20U;
    for (const QFileInfo &entry : QDir(homeFolder() + u'/' + relative).entryInfoList(everyEntry)) {
        const QString target = folder + u'/' + entry.fileName();
        if (entry.isFile() && entry.size() < roomForCopies && isWithinReach(m_foreignFolder, entry.filePath()) &&
            QFile::copy(entry.filePath(), target))
            roomForCopies -= entry.size();
        else
            QFile::link(entry.absoluteFilePath(), target);
    }
}

QString ProgramFiles::scratchPath(const QString &name) const
{
    return QDir::cleanPath(m_scratch.filePath(name));
}

QString ProgramFiles::userPath(const QString &seen) const
{
    if (QDir::isRelativePath(seen))
        return QDir::cleanPath(m_home.filePath(seen));
    for (const QString &folder : {m_working, QDir(m_working).canonicalPath(), m_home.absolutePath(), homeFolder()}) {
        if (!folder.isEmpty() && seen.startsWith(folder + u'/'))
            return userPath(seen.mid(folder.size() + 1));
    }
    return QDir::cleanPath(seen);
}

bool ProgramFiles::isUsers(const QString &seen) const
{
    static const QRegularExpression library(uR"(^<|(^|/)((site|dist)-packages/|lib/python\d|(cl|cl2|opencl)\.hpp$))"_s);
    if (seen.isEmpty() || seen.contains(library))
        return false;
    return QDir::isRelativePath(seen) || userPath(seen).startsWith(userPath(u"."_s) + u'/') ||
           QDir::isRelativePath(userPath(seen));
}

QStringList ProgramFiles::list(const QStringList &patterns) const
{
    constexpr qsizetype mostEntries = 200;
    QStringList files;
    QStringList folders = {QString()};
    for (qsizetype next = 0; next < folders.size() && next < mostEntries && files.size() < mostEntries; ++next) {
        const QString prefix = folders[next];
        const QDir folder(m_working + u'/' + prefix);
        for (const QString &name : folder.entryList(patterns, QDir::Files))
            files.append(userPath(prefix + name));
        if (prefix.count(u'/') < 2) {
            for (const QString &name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
                folders.append(prefix + name + u'/');
        }
    }
    return files;
}

ProgramTexts ProgramFiles::kernelTexts(const HostOrder &order) const
{
    std::map<QString, QString> open = order.openFiles;
    open.insert(m_openFiles.begin(), m_openFiles.end());
    return {QFileInfo(order.file).absoluteFilePath(), open, order.arguments, !m_isIsolated, m_foreignFolder};
}

const QString &ProgramFiles::textOf(const QString &file) const
{
    if (const auto open = m_openFiles.find(file); open != m_openFiles.end())
        return open->second;
    const auto [known, isNew] = m_texts.try_emplace(file);
    if (isNew && !m_isIsolated && isWithinReach(m_foreignFolder, file))
        known->second = textOnDisk(file).value_or(QString());
    return known->second;
}

const ProgramText &ProgramFiles::statementsOf(const QString &file) const
{
    return m_statements.try_emplace(file, textOf(file), m_language == ProgramLanguage::Python).first->second;
}

} // namespace clatelier
