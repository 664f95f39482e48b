// A class on the lecturer's disk: class.json, and hand-ins/STUDENT/LESSON.cl in a folder that is marked as foreign.
#pragma once

#include "classroom/class_address.h"
#include "classroom/class_messages.h"

#include <QDateTime>
#include <QLockFile>

namespace clatelier {

inline constexpr int classFormat = 1;

struct ClassRecord
{
    struct Student
    {
        QString name;
        QString folder;
    };

    ClassAddress address;
    QDateTime started;
    SentLesson lesson;
    Poll poll;
    /// Those who have handed something in, by the digest of their token.
    std::map<QString, Student> students;
};

/// Throws a Failure.
ClassRecord readClassRecord(const QString &classFolder);
QString handInFolderOf(const QString &classFolder);

struct StoredHandIn
{
    /// The digest of the student's token.
    QString student;
    QString name;
    QString lesson;
    /// A host program comes before its kernel.
    QStringList paths;
    QDateTime time;
};

struct StoreLimits
{
    std::size_t students = 1000;
    std::size_t lessonsEach = 100;
    qint64 bytes = qint64{256} << 20;
};

/// It blocks, and serves one thread at a time. Whatever a call has written outlasts a power cut once it returns.
/// All but the getters throw a Failure.
class ClassStore
{
public:
    /// Resumes the class in `folder`, or else begins one there. No other process can do so while it lives.
    explicit ClassStore(const QString &folder, const StoreLimits &limits = {});

    [[nodiscard]] const ClassRecord &record() const { return m_record; }
    /// The oldest first.
    [[nodiscard]] std::vector<StoredHandIn> handIns() const;

    void setAddress(const QString &host, quint16 port);
    void setTasks(const SentLesson &lesson, const Poll &poll);
    /// That of the lesson that was sent last. Empty where it had none.
    [[nodiscard]] QByteArray pack() const;
    void setPack(const QByteArray &pack);
    /// Replaces what that student handed in for that lesson before.
    StoredHandIn store(const QString &student, const QString &name, const LiveHandIn &handIn);

private:
    using Sizes = std::map<QString, qint64>;

    void save(const ClassRecord &record);
    [[nodiscard]] QString freeFolderFor(const QString &name) const;
    [[nodiscard]] StoredHandIn onDisk(const QString &student, const QString &lesson) const;
    [[nodiscard]] QString pathOf(const QString &student, const QString &lesson, const QString &ending) const;

    QString m_folder;
    StoreLimits m_limits;
    QLockFile m_lock;
    ClassRecord m_record;
    /// By student, and then by lesson.
    std::map<QString, Sizes> m_sizes;
    qint64 m_bytes = 0;
};

} // namespace clatelier
