// One open file: where it lives, how it is stored there, and whether it has anything unsaved.
#pragma once

#include "experiment/files.h"

#include <QObject>

#include <cstdint>

namespace clatelier {

class CodeEditor;

/// All that is needed to bring a document back.
struct DocumentSnapshot
{
    QString path;
    bool hasFile = false;
    TextFile content;
    /// Of the file as it was last read or written.
    QByteArray diskDigest;
    QString attachment;
    bool isAttachmentUnsaved = false;
};

class Document : public QObject
{
    Q_OBJECT

public:
    enum class DiskState : std::uint8_t { Same, Changed, Missing };

    /// Who looks after the text. One that is lent never counts as modified, since its owner stores it.
    enum class Custody : std::uint8_t { Own, Lent, LentReadOnly };

    /// A file or a resource. Throws a Failure that names the cause. `codePage` is as for decodeText().
    static DocumentSnapshot read(const QString &path, const QByteArray &codePage = {});

    /// Puts the text into `editor`, which holds it from then on and owns the document.
    Document(CodeEditor &editor, const DocumentSnapshot &saved, Custody custody = Custody::Own);

    /// Absolute: a real file, a resource, or a made-up path for a new document.
    [[nodiscard]] QString path() const { return m_path; }
    /// False for a resource and for a new document.
    [[nodiscard]] bool hasFile() const { return m_hasFile; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString text() const;
    /// The text or the attachment is unsaved.
    [[nodiscard]] bool isModified() const { return !isLent() && (isTextUnsaved() || m_isAttachmentUnsaved); }
    [[nodiscard]] Custody custody() const { return m_custody; }
    [[nodiscard]] bool isLent() const { return m_custody != Custody::Own; }
    [[nodiscard]] CodeEditor &editor() const { return m_editor; }

    /// Opaque text that is autosaved and recovered with the document.
    [[nodiscard]] QString attachment() const { return m_attachment; }
    void setAttachment(const QString &attachment, bool isUnsaved);
    [[nodiscard]] bool isAttachmentUnsaved() const { return m_isAttachmentUnsaved; }

    [[nodiscard]] DocumentSnapshot snapshot() const;
    /// Takes the unsaved work of `snapshot` as one undo step.
    void restore(const DocumentSnapshot &snapshot);

    /// Compares the file with what was last read or written. While it is missing, the text counts as unsaved.
    DiskState checkDisk();
    /// Accepts that the next save replaces what is on disk now.
    void keepMine();
    /// These throw a Failure and then leave the document as it was. A change of its text is one undo step.
    /// reload() tells whether some bytes could not be read.
    bool reload();
    /// Takes the file to be in that code page. Lines that were typed or edited stay as they are, and stay unsaved.
    void readAs(const QByteArray &codePage);
    void write(const QString &path);
    [[nodiscard]] const TextFormat &format() const { return m_format; }

Q_SIGNALS:
    /// The text changed.
    void edited();
    void pathChanged(const QString &oldPath);
    void modifiedChanged();
    void attachmentChanged();

private:
    [[nodiscard]] bool isTextUnsaved() const;
    void take(const DocumentSnapshot &saved);
    void markSaved();
    void noteModified();

    CodeEditor &m_editor;
    Custody m_custody;
    QString m_path;
    bool m_hasFile;
    TextFormat m_format;
    QByteArray m_diskDigest;
    QString m_attachment;
    bool m_isAttachmentUnsaved = false;
    /// Even undoing every edit would not give what is on disk.
    bool m_hasDiverged = false;
    bool m_isMissing = false;
    bool m_wasModified = false;
};

} // namespace clatelier
