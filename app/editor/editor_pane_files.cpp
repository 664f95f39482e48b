// The part of EditorPane that deals with the disk: saving, closing, changes from outside, autosave and recovery.
#include "editor/editor_pane.h"

#include "editor/code_assistant.h"
#include "editor/file_watch.h"
#include "editor/recovery_store.h"
#include "experiment/foreign_code.h"
#include "ui/banner.h"
#include "ui/file_dialogs.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace clatelier {

namespace {

constexpr auto recentFilesKey = "editor/recentFiles"_L1;
constexpr qsizetype mostRecentFiles = 10;

} // namespace

QString EditorPane::untitledPath(const QString &baseName, const QString &ending) const
{
    for (int number = 1;; ++number) {
        const QString path = QDir(documentsFolder())
                                 .absoluteFilePath(u"%1-%2.%3"_s.arg(baseName.isEmpty() ? u"untitled"_s : baseName,
                                                                     QString::number(number), ending));
        if (!QFileInfo::exists(path) && documentAt(path) == nullptr)
            return path;
    }
}

QStringList EditorPane::recentFiles() const
{
    QStringList files = QSettings().value(recentFilesKey).toStringList();
    files.removeIf([](const QString &file) { return !QFileInfo(file).isFile(); });
    return files;
}

void EditorPane::addRecentFile(const QString &path)
{
    if (path.startsWith(u':'))
        return;
    QStringList files = recentFiles();
    files.prepend(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    files.removeDuplicates();
    QSettings().setValue(recentFilesKey, files.mid(0, mostRecentFiles));
}

bool EditorPane::save(Document *document)
{
    if (document != nullptr && document->custody() == Document::Custody::Lent) {
        m_assistant->say(Text::tr("This code is saved as you type."));
        return true;
    }
    return document != nullptr && (document->hasFile() ? saveTo(document, document->path()) : saveAs(document));
}

bool EditorPane::saveAs(Document *document)
{
    if (document == nullptr)
        return false;
    const QStringList recent = recentFiles();
    const QDir folder = recent.isEmpty() ? QDir(documentsFolder()) : QFileInfo(recent.first()).dir();
    QFileDialog dialog(this, tr("Save %1").arg(document->title()),
                       document->hasFile() ? document->path() : folder.filePath(document->title()));
    const bool isKernel = document->editor().language() == CodeLanguage::OpenClC;
    dialog.setNameFilters({isKernel ? tr("OpenCL C (*.cl *.h)") : tr("Host programs (*.c *.cpp *.cc *.py *.h *.hpp)"),
                           tr("All files (*)")});
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(isKernel ? u"cl"_s : QFileInfo(document->path()).suffix());
    return dialog.exec() == QDialog::Accepted && saveTo(document, dialog.selectedFiles().constFirst());
}

bool EditorPane::saveTo(Document *document, const QString &path)
{
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    if (document->isLent())
        return saveCopy(*document, absolute);
    Document *holder = documentAt(absolute);
    if (holder == document && document->checkDisk() == Document::DiskState::Changed) {
        raise(document);
        Tab &tab = m_tabs[indexOf(document)];
        tab.diskState = Document::DiskState::Changed;
        const auto overwrite = [this, document] {
            document->keepMine();
            save(document);
        };
        tab.banner->say(
            "error",
            Text::tr("%1 was not saved, because another program has changed the file.").args(document->title()),
            {{Text::tr("Reload"), [this, document] { reload(document); }}, {Text::tr("Overwrite"), overwrite}});
        return false;
    }

    const QByteArray encoding = document->format().encoding;
    try {
        if (holder != nullptr && holder != document && holder->isModified()) {
            throw Failure(badInput("open-elsewhere",
                                   Text::tr("%1 is open in another tab, with unsaved changes.").args(holder->title()),
                                   Text::tr("Close that tab first, or choose another name.")));
        }
        document->write(absolute);
    } catch (const Failure &failure) {
        showProblem(failure.finding());
        m_showsFailedSave = true;
        return false;
    }
    if (holder != nullptr && holder != document)
        removeTab(holder);
    if (std::exchange(m_showsFailedSave, false))
        m_banner->hide();
    if (document->format().encoding != encoding) {
        m_banner->say("info", Text::tr("%1 was saved as UTF-8, because %2 cannot hold all of its characters.")
                                  .args(document->title(), QString::fromLatin1(encoding)));
    }
    addRecentFile(absolute);
    labelTabs();
    watchFiles();
    checkDisk(document);
    const bool isSaved = !m_saveAttachment || m_saveAttachment(*document);
    noteUnsavedWork(document);
    return isSaved;
}

bool EditorPane::saveCopy(const Document &document, const QString &path)
{
    try {
        writeFile(path, encodeText({document.text()}));
    } catch (const Failure &failure) {
        showProblem(failure.finding());
        return false;
    }
    addRecentFile(path);
    m_banner->say("info", Text::tr("A copy is saved as %1.").args(QDir::toNativeSeparators(path)));
    return true;
}

bool EditorPane::mayClose(Document *document)
{
    // A file that was deleted a moment ago makes this tab the only copy.
    checkDisk(document);
    if (!document->isModified())
        return true;
    raise(document);
    QMessageBox question(QMessageBox::Question, tr("Unsaved changes"),
                         tr("Save the changes to %1 before closing it?").arg(document->title()),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    // Qt's own translations lack some of these.
    question.button(QMessageBox::Save)->setText(tr("Save"));
    question.button(QMessageBox::Discard)->setText(tr("Discard"));
    question.button(QMessageBox::Cancel)->setText(tr("Cancel"));
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(document));
}

bool EditorPane::close(Document *document)
{
    if (indexOf(document) < 0 || !mayClose(document))
        return false;
    removeTab(document);
    return true;
}

bool EditorPane::closeAll()
{
    // Saving one under the name of another closes that other.
    for (Document *document : documents()) {
        if (indexOf(document) >= 0 && !mayClose(document))
            return false;
    }
    // The current one goes last, so that none of the others becomes current on the way.
    for (Document *document : documents()) {
        if (document != m_current)
            removeTab(document);
    }
    if (m_current != nullptr)
        removeTab(m_current);
    m_recovery->finishWriting();
    return true;
}

void EditorPane::watchFiles()
{
    QStringList files;
    for (const Document *document : documents()) {
        if (document->hasFile())
            files.append(document->path());
    }
    m_watch->setFiles(files);
}

void EditorPane::checkDisk(Document *document)
{
    const Document::DiskState state = document->checkDisk();
    Tab &tab = m_tabs[indexOf(document)];
    if (std::exchange(tab.diskState, state) == state)
        return;
    const Banner::Choice keep{Text::tr("Keep mine"), [this, document] {
                                  document->keepMine();
                                  checkDisk(document);
                                  noteUnsavedWork(document);
                              }};
    if (state == Document::DiskState::Changed) {
        tab.banner->say("warning", Text::tr("Another program has changed %1.").args(document->title()),
                        {{Text::tr("Reload"), [this, document] { reload(document); }}, keep});
    } else if (state == Document::DiskState::Missing) {
        tab.banner->say("warning", Text::tr("%1 has been deleted or moved.").args(document->title()),
                        {{Text::tr("Save again"), [this, document] { save(document); }}, keep});
    } else {
        tab.banner->hide();
    }
}

void EditorPane::tellOfEncoding(Document *document, bool isDamaged)
{
    const QString encoding = QString::fromLatin1(document->format().encoding);
    if (isDamaged) {
        bannerOf(document).say("warning", Text::tr("Some bytes of %1 are not valid %2, and saving will replace them.")
                                              .args(document->title(), encoding));
    } else if (document->format().isCodePage()) {
        const QByteArray other = otherCodePage(document->format().encoding);
        const auto reread = [this, document, other] { readAs(document, other); };
        bannerOf(document).say(
            "info", Text::tr("%1 was read as %2. Do its accents look right?").args(document->title(), encoding),
            {{Text::tr("Yes"), {}}, {Text::tr("Read as %1").args(QString::fromLatin1(other)), reread}});
    }
}

void EditorPane::readAs(Document *document, const QByteArray &codePage)
{
    try {
        document->readAs(codePage);
    } catch (const Failure &failure) {
        showProblem(failure.finding());
    }
    noteUnsavedWork(document);
    tellOfEncoding(document, false);
}

void EditorPane::reload(Document *document)
{
    const QByteArray encoding = document->format().encoding;
    bool isDamaged = false;
    try {
        isDamaged = document->reload();
    } catch (const Failure &failure) {
        showProblem(failure.finding());
    }
    // The banner has hidden itself, and must come back if the file still differs.
    m_tabs[indexOf(document)].diskState = Document::DiskState::Same;
    if (isDamaged || document->format().encoding != encoding)
        tellOfEncoding(document, isDamaged);
    checkDisk(document);
}

void EditorPane::noteUnsavedWork(Document *document)
{
    Tab &tab = m_tabs[indexOf(document)];
    tab.needsAutosave = true;
    if (!document->isModified())
        m_recovery->forget(tab.recoveryId);
    // Not restarted, or steady typing would put it off for ever.
    if (!m_autosaveTimer->isActive())
        m_autosaveTimer->start();
}

void EditorPane::autosave()
{
    for (Tab &tab : m_tabs) {
        if (std::exchange(tab.needsAutosave, false) && tab.document->isModified())
            m_recovery->keep(tab.recoveryId, tab.document->snapshot());
    }
}

Document *EditorPane::reopen(const DocumentSnapshot &snapshot)
{
    DocumentSnapshot saved{snapshot.path, snapshot.hasFile, {{}, snapshot.content.format}, snapshot.diskDigest};
    const bool isNew = !snapshot.hasFile && !snapshot.path.startsWith(u':');
    Document *holder = documentAt(snapshot.path);
    if (isNew ? holder != nullptr || QFileInfo::exists(snapshot.path) : holder != nullptr && holder->isModified()) {
        // The name is taken by other work, and neither may be lost.
        const QString foreign = foreignFolderOf(snapshot.path);
        saved.path =
            untitledPath(foreign.isEmpty() ? foreign : foreign + "/recovered"_L1, QFileInfo(snapshot.path).suffix());
        saved.hasFile = false;
    } else if (!isNew) {
        if (holder != nullptr)
            removeTab(holder);
        try {
            saved = Document::read(snapshot.path, snapshot.content.format.encoding);
        } catch (const Failure &) {
            // The work is all that is left, and checkDisk() will say so.
            return addTab(saved, &snapshot);
        }
    }
    return addTab(saved, &snapshot);
}

QList<Document *> EditorPane::recover()
{
    const RecoveryStore::Leftovers leftovers = m_recovery->claim();
    QList<Document *> recovered;
    std::vector<Text> names;
    for (const auto &[id, snapshot] : leftovers.documents) {
        Document *document = reopen(snapshot);
        // It stays stored where it is, so that a second crash finds it too.
        m_recovery->forget(std::exchange(m_tabs[indexOf(document)].recoveryId, id));
        checkDisk(document);
        noteUnsavedWork(document);
        recovered.append(document);
        names.push_back(Text::verbatim(document->title()));
    }
    recovered.removeIf([this](const Document *document) { return indexOf(document) < 0; });

    std::vector<Text> lines;
    if (!names.empty()) {
        lines.push_back(Text::tr("Clatelier did not close properly. Your unsaved work was recovered: %1.")
                            .args(Text::joined(names, u", "_s)));
    }
    for (const Finding &problem : leftovers.problems)
        lines.push_back(Text::joined({problem.title, problem.hint}, u" "_s));
    if (!lines.empty())
        m_banner->say(leftovers.problems.empty() ? "info" : "warning", Text::joined(lines, u"\n"_s));
    return recovered;
}

} // namespace clatelier
