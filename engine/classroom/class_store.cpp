#include "classroom/class_store.h"

#include "classroom/board.h"
#include "experiment/files.h"
#include "experiment/foreign_code.h"
#include "system/folder_sync.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QRegularExpression>

namespace clatelier {

namespace {

QString recordPathOf(const QString &classFolder)
{
    return classFolder + "/class.json"_L1;
}

QString sentPackPathOf(const QString &classFolder)
{
    return classFolder + "/lesson.clpack"_L1;
}

Failure cannotWriteIn(const QString &folder, const QString &cause = {})
{
    return Failure(badInput("unwritable-file", Text::tr("%1 could not be saved.").args(folder)).quoting(cause));
}

/// A new name is durable only once its folder is.
void syncNameOf(const QString &path)
{
    const QString folder = QFileInfo(path).path();
    if (const std::error_code error = syncFolder(QFile::encodeName(folder).toStdString()))
        throw cannotWriteIn(folder, QString::fromStdString(error.message()));
}

void makeFolderDurably(const QString &folder)
{
    if (QFileInfo(folder).isDir())
        return;
    makeFolderDurably(QFileInfo(folder).path());
    if (!QDir().mkdir(folder))
        throw cannotWriteIn(folder, qt_error_string());
    syncNameOf(folder);
}

void writeDurably(const QString &path, const QByteArray &bytes)
{
    makeFolderDurably(QFileInfo(path).path());
    writeFile(path, bytes);
    syncNameOf(path);
}

/// Letters, digits and inner spaces and dashes, which mean nothing to a path, a shell's options or a spreadsheet.
QString folderNameFor(const QString &name)
{
    static const QRegularExpression others(uR"([^\p{L}\p{M}\p{N}-]+)"_s);
    static const QRegularExpression middle(uR"([\p{L}\p{N}](.{0,38}[\p{L}\p{M}\p{N}])?)"_s);
    const QString words =
        middle.match(name.normalized(QString::NormalizationForm_C).replace(others, u" "_s)).captured();
    return words.isEmpty() ? u"student"_s : words;
}

} // namespace

QString handInFolderOf(const QString &classFolder)
{
    return classFolder + "/hand-ins"_L1;
}

ClassRecord readClassRecord(const QString &classFolder)
{
    const QString path = recordPathOf(classFolder);
    const QJsonObject object = QJsonDocument::fromJson(readFile(path, largestTextFile)).object();
    ClassRecord record{
        {object["host"_L1].toString(), static_cast<quint16>(object["port"_L1].toInt()), object["code"_L1].toString()},
        QDateTime::fromString(object["started"_L1].toString(), Qt::ISODate),
        SentLesson::fromText(jsonText(object["lesson"_L1].toObject())),
        Poll::fromText(jsonText(object["poll"_L1].toObject()))};
    bool isSound = object["format"_L1] == classFormat && !record.address.code.isEmpty();
    const QJsonObject students = object["students"_L1].toObject();
    for (const QString &id : students.keys()) {
        const QString folder = students[id]["folder"_L1].toString();
        isSound = isSound && !folder.isEmpty() && !folder.contains(u'/') && !folder.startsWith(u'.');
        record.students[id] = {students[id]["name"_L1].toString(), folder};
    }
    if (!isSound) {
        throw Failure(badInput(
            "damaged-class",
            Text::tr("%1 is damaged, or from a newer Clatelier. The hand-ins beside it are untouched.").args(path)));
    }
    return record;
}

ClassStore::ClassStore(const QString &folder, const StoreLimits &limits)
    : m_folder(QDir(folder).absolutePath()), m_limits(limits), m_lock(m_folder + "/lock"_L1)
{
    const QString handIns = handInFolderOf(m_folder);
    makeFolderDurably(handIns);
    m_lock.setStaleLockTime(0);
    if (!m_lock.tryLock()) {
        if (m_lock.error() != QLockFile::LockFailedError)
            throw cannotWriteIn(m_folder);
        throw Failure(badInput("class-in-use", Text::tr("This class is open in another window.")));
    }
    if (foreignFolderOf(handIns).isEmpty()) {
        markAsForeign(handIns);
        syncNameOf(handIns + "/."_L1);
    }
    if (!QFileInfo::exists(recordPathOf(m_folder))) {
        save({.address = {.code = newClassCode()}, .started = QDateTime::currentDateTimeUtc()});
        return;
    }
    m_record = readClassRecord(m_folder);
    for (const auto &[id, student] : m_record.students) {
        const QDir own(handIns + u'/' + student.folder);
        for (QDirIterator files(own.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            if (!handInEndings().contains(file.suffix()))
                continue;
            m_sizes[id][own.relativeFilePath(file.filePath()).chopped(file.suffix().size() + 1)] += file.size();
            m_bytes += file.size();
        }
    }
}

void ClassStore::save(const ClassRecord &record)
{
    QJsonObject students;
    for (const auto &[id, student] : record.students)
        students[id] = QJsonObject{{u"name"_s, student.name}, {u"folder"_s, student.folder}};
    const QJsonObject object = {{u"format"_s, classFormat},
                                {u"host"_s, record.address.host},
                                {u"port"_s, record.address.port},
                                {u"code"_s, record.address.code},
                                {u"started"_s, record.started.toString(Qt::ISODate)},
                                {u"lesson"_s, jsonObject(record.lesson.toText())},
                                {u"poll"_s, jsonObject(record.poll.toText())},
                                {u"students"_s, students}};
    writeDurably(recordPathOf(m_folder), QJsonDocument(object).toJson());
    m_record = record;
}

void ClassStore::setAddress(const QString &host, quint16 port)
{
    ClassRecord record = m_record;
    record.address.host = host;
    record.address.port = port;
    save(record);
}

void ClassStore::setTasks(const SentLesson &lesson, const Poll &poll)
{
    ClassRecord record = m_record;
    record.lesson = lesson;
    record.poll = poll;
    save(record);
}

QByteArray ClassStore::pack() const
{
    const QString path = sentPackPathOf(m_folder);
    return QFileInfo::exists(path) ? readFile(path, largestSentPack) : QByteArray();
}

void ClassStore::setPack(const QByteArray &pack)
{
    if (pack.isEmpty())
        QFile::remove(sentPackPathOf(m_folder));
    else
        writeDurably(sentPackPathOf(m_folder), pack);
}

QString ClassStore::freeFolderFor(const QString &name) const
{
    // The folder may be copied to a disk that does not tell capitals apart.
    QStringList taken = QDir(handInFolderOf(m_folder)).entryList();
    for (const auto &[id, student] : m_record.students)
        taken.append(student.folder);
    const QString wish = folderNameFor(name);
    QString folder = wish;
    for (int number = 2; taken.contains(folder, Qt::CaseInsensitive); ++number)
        folder = wish + u' ' + QString::number(number);
    return folder;
}

QString ClassStore::pathOf(const QString &student, const QString &lesson, const QString &ending) const
{
    return u"%1/%2/%3.%4"_s.arg(handInFolderOf(m_folder), m_record.students.at(student).folder, lesson, ending);
}

StoredHandIn ClassStore::onDisk(const QString &student, const QString &lesson) const
{
    StoredHandIn stored{student, m_record.students.at(student).name, lesson};
    for (const QString &ending : handInEndings()) {
        if (const QFileInfo file(pathOf(student, lesson, ending)); file.exists()) {
            stored.paths.append(file.filePath());
            stored.time = file.lastModified();
        }
    }
    return stored;
}

std::vector<StoredHandIn> ClassStore::handIns() const
{
    std::vector<StoredHandIn> all;
    for (const auto &[student, lessons] : m_sizes) {
        for (const auto &[lesson, size] : lessons)
            all.push_back(onDisk(student, lesson));
    }
    std::ranges::stable_sort(all, std::less(), &StoredHandIn::time);
    return all;
}

StoredHandIn ClassStore::store(const QString &student, const QString &name, const LiveHandIn &handIn)
{
    handIn.check();
    qint64 size = 0;
    for (const auto &[ending, text] : handIn.sources)
        size += text.toUtf8().size();
    Sizes own = m_sizes.contains(student) ? m_sizes.at(student) : Sizes();
    const qint64 growth = size - std::exchange(own[handIn.lesson], size);
    const bool isNew = !m_record.students.contains(student);
    if (own.size() > m_limits.lessonsEach || m_bytes + growth > m_limits.bytes ||
        (isNew && m_record.students.size() >= m_limits.students))
        throw Failure(badInput("too-many-hand-ins", Text::tr("This class has no room for more hand-ins.")));
    // The folder's owner is on disk first, so that it is theirs after a restart too.
    if (isNew) {
        ClassRecord record = m_record;
        record.students[student] = {name, freeFolderFor(name)};
        save(record);
    }
    for (const auto &[ending, text] : handIn.sources)
        writeDurably(pathOf(student, handIn.lesson, ending), text.toUtf8());
    for (const QString &ending : handInEndings()) {
        const QString path = pathOf(student, handIn.lesson, ending);
        if (!handIn.sources.contains(ending) && QFile::remove(path))
            syncNameOf(path);
    }
    m_sizes[student] = std::move(own);
    m_bytes += growth;
    return onDisk(student, handIn.lesson);
}

} // namespace clatelier
