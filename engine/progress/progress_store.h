// Keeps the learner's progress in the user's data folder, in step with every other window that does so.
#pragma once

#include "findings/finding.h"
#include "progress/lesson_progress.h"

#include <QObject>

#include <memory>

namespace clatelier {

struct ImportSummary
{
    /// Those in the file, and those of them that brought something new.
    int lessons = 0;
    int changed = 0;
    /// Both sides had code of their own for these. The text edited last is current, the other among the versions.
    std::vector<LessonKey> conflicts;
};

/// A change shows at once in what the store returns, and reaches the disk a moment later from another thread.
/// So call setCode() on every keystroke. docs/reference/window.md has the rules of merging.
class ProgressStore : public QObject
{
    Q_OBJECT

public:
    static QString defaultFolder();

    /// Reads what is stored, and creates nothing. What it finds wrong is signalled once events are processed.
    explicit ProgressStore(const QString &folder = defaultFolder(), QObject *parent = nullptr);
    /// Saves what is left.
    ~ProgressStore() override;

    [[nodiscard]] LessonProgress progress(const LessonKey &key) const;
    /// Those with any progress, whether the course still has them or not.
    [[nodiscard]] std::vector<LessonKey> lessons() const;
    /// Empty before the first visit.
    [[nodiscard]] QString lastVisited(const QString &course) const;

    /// Does not make a lesson Begun.
    void visit(const LessonKey &key);
    /// Here and below, `starter` is the lesson's as it is now. Code that equals it counts as untouched.
    void setCode(const LessonKey &key, const QString &code, const QString &starter);
    /// As setCode(), but keeps the present code among the versions: for going back to a version or to the solution.
    void replaceCode(const LessonKey &key, const QString &code, const QString &starter);
    /// Back to the starter. The present code is kept among the versions; passes, hints and answers stay.
    void resetCode(const LessonKey &key);
    /// For every check, passed or not.
    void countCheck(const LessonKey &key);
    void recordPass(const LessonKey &key, const QString &code, const QString &fingerprint, bool isComplete);
    /// The count never falls.
    void setHintsShown(const LessonKey &key, int count);
    void markSolutionSeen(const LessonKey &key);
    void setAnswer(const LessonKey &key, const QString &question, const QString &value, bool isRight);

    /// Of all courses. These two block for one file's time, and throw a Failure.
    void exportTo(const QString &path) const;
    ImportSummary importFrom(const QString &path);

    [[nodiscard]] bool hasUnsavedChanges() const;
    /// Why the work is in memory only. Nothing while saving succeeds.
    [[nodiscard]] std::optional<Finding> savingProblem() const;
    /// Saves now, without waiting for it. After a failure the store also tries again by itself.
    void save();
    /// Saves, takes in what others saved, and waits: for closing a window. False if something is still unsaved.
    bool flush();

Q_SIGNALS:
    /// Whatever the cause.
    void changed(const clatelier::LessonKey &key);
    /// Another window or an import has changed the code, and the editor should show it. Follows changed().
    void codeChangedElsewhere(const clatelier::LessonKey &key);
    /// Two windows edited this lesson at once. One text is current, and the other among the versions.
    void conflictKept(const clatelier::LessonKey &key);
    /// To be shown once: a damaged file was set aside.
    void noticed(const clatelier::Finding &finding);
    void savingProblemChanged();

private:
    class Private;
    std::unique_ptr<Private> m_private;
};

} // namespace clatelier
