#include "editor/document.h"

#include "editor/code_editor.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QHash>

namespace clatelier {

namespace {

QByteArray digestOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

/// Contents are compared, since time stamps are too coarse on some file systems and change for nothing on others.
QByteArray digestOnDisk(const QString &path)
{
    try {
        return digestOf(readFile(path, largestTextFile));
    } catch (const Failure &) {
        return QFileInfo::exists(path) ? "unreadable" : QByteArray();
    }
}

} // namespace

DocumentSnapshot Document::read(const QString &path, const QByteArray &codePage)
{
    // The digest comes first: a write between the two is then seen as a change.
    const QByteArray digest = digestOnDisk(path);
    return {path, !path.startsWith(u':'), readTextFile(path, codePage), digest};
}

Document::Document(CodeEditor &editor, const DocumentSnapshot &saved, Custody custody)
    : QObject(&editor),
      m_editor(editor),
      m_custody(custody),
      m_path(saved.path),
      m_hasFile(saved.hasFile),
      m_format(saved.content.format),
      m_diskDigest(saved.diskDigest)
{
    editor.setLanguage(codeLanguageOf(saved.path, saved.content.text));
    editor.setText(saved.content.text);
    editor.send(CodeEditor::SCI_EMPTYUNDOBUFFER);
    editor.send(CodeEditor::SCI_SETSAVEPOINT);
    editor.setReadOnly(custody == Custody::LentReadOnly);
    connect(&editor, &CodeEditor::textChanged, this, &Document::edited);
    connect(&editor, &CodeEditor::modificationChanged, this, &Document::noteModified);
}

QString Document::title() const
{
    return QFileInfo(m_path).fileName();
}

QString Document::text() const
{
    return m_editor.textOf({0, m_editor.length()});
}

bool Document::isTextUnsaved() const
{
    return m_hasDiverged || m_isMissing || m_editor.send(CodeEditor::SCI_GETMODIFY) != 0;
}

void Document::setAttachment(const QString &attachment, bool isUnsaved)
{
    if (attachment == m_attachment && isUnsaved == m_isAttachmentUnsaved)
        return;
    m_attachment = attachment;
    m_isAttachmentUnsaved = isUnsaved;
    Q_EMIT attachmentChanged();
    noteModified();
}

DocumentSnapshot Document::snapshot() const
{
    return {m_path, m_hasFile, {text(), m_format}, m_diskDigest, m_attachment, m_isAttachmentUnsaved};
}

void Document::restore(const DocumentSnapshot &snapshot)
{
    if (snapshot.content.text != text()) {
        m_editor.setText(snapshot.content.text);
        // The work was based on that file, so a newer one is still noticed.
        m_diskDigest = snapshot.diskDigest;
    }
    setAttachment(snapshot.attachment, snapshot.isAttachmentUnsaved);
}

Document::DiskState Document::checkDisk()
{
    if (!m_hasFile)
        return DiskState::Same;
    const QByteArray digest = digestOnDisk(m_path);
    m_isMissing = digest.isEmpty();
    noteModified();
    if (digest == m_diskDigest)
        return DiskState::Same;
    return m_isMissing ? DiskState::Missing : DiskState::Changed;
}

void Document::keepMine()
{
    m_diskDigest = digestOnDisk(m_path);
    m_hasDiverged = true;
    noteModified();
}

bool Document::reload()
{
    const DocumentSnapshot saved = read(m_path, m_format.encoding);
    take(saved);
    return saved.content.isDamaged;
}

void Document::readAs(const QByteArray &codePage)
{
    if (!isTextUnsaved()) {
        take(read(m_path, codePage));
        return;
    }
    const QByteArray bytes = readFile(m_path, largestTextFile);
    const TextFile file = decodeText(bytes, codePage);
    const QStringList before = decodeText(bytes, m_format.encoding).text.split(u'\n');
    const QStringList after = file.text.split(u'\n');
    QHash<QString, QString> readings;
    for (qsizetype line = 0; line < std::min(before.size(), after.size()); ++line)
        readings.insert(before[line], after[line]);
    QStringList lines = text().split(u'\n');
    for (QString &line : lines)
        line = readings.value(line, line);
    m_format.encoding = file.format.encoding;
    m_hasDiverged = true;
    m_editor.setText(lines.join(u'\n'));
}

void Document::take(const DocumentSnapshot &saved)
{
    m_format = saved.content.format;
    m_diskDigest = saved.diskDigest;
    m_editor.setText(saved.content.text);
    markSaved();
}

void Document::write(const QString &path)
{
    // An untouched file stays untouched, so that the attachment of a read-only one can be saved.
    if (m_hasFile && path == m_path && checkDisk() == DiskState::Same && !isTextUnsaved())
        return;
    const TextFile file{text(), m_format};
    const QByteArray bytes = encodeText(file);
    writeFile(path, bytes);
    m_format = formatForSaving(file);
    m_diskDigest = digestOf(bytes);
    const bool hadFile = std::exchange(m_hasFile, true);
    const QString oldPath = std::exchange(m_path, path);
    m_editor.setLanguage(codeLanguageOf(path, text()));
    markSaved();
    if (oldPath != path || !hadFile)
        Q_EMIT pathChanged(oldPath);
}

void Document::markSaved()
{
    m_hasDiverged = false;
    m_isMissing = false;
    m_editor.send(CodeEditor::SCI_SETSAVEPOINT);
    noteModified();
}

void Document::noteModified()
{
    if (std::exchange(m_wasModified, isModified()) != isModified())
        Q_EMIT modifiedChanged();
}

} // namespace clatelier
