// The editor as a page embeds it: tabs of documents, with find and replace, banners, saving and recovery.
#pragma once

#include "editor/document.h"
#include "editor/line_note.h"
#include "source/flat_source.h"

#include <QWidget>

#include <memory>

class QHBoxLayout;
class QStackedWidget;
class QTabBar;
class QTimer;

namespace clatelier {

class Actions;
class Banner;
class CodeAssistant;
class CodeEditor;
class FileWatch;
class FindBar;
class RecoveryStore;

class EditorPane : public QWidget
{
    Q_OBJECT

public:
    explicit EditorPane(Actions &actions, QWidget *parent = nullptr);
    EditorPane(const EditorPane &) = delete;
    EditorPane &operator=(const EditorPane &) = delete;
    /// Modified documents that were not closed are left for recover().
    ~EditorPane() override;

    /// Null, with a banner that names the cause, on failure. A file that is open already is raised.
    Document *open(const QString &path);
    /// It counts as unmodified until it is edited. `baseName` may begin with an absolute folder.
    Document *create(const QString &text, const QString &baseName = {}, const QString &ending = u"cl"_s);
    /// Text that the caller stores, under a path that is never read or written. Saving it as a file makes a copy. The
    /// user can close it only if it is read-only; close() always does.
    Document *lend(const QString &path, const QString &text, Document::Custody custody);
    /// The strip above that document's text.
    [[nodiscard]] Banner &bannerOf(const Document *document) const { return *m_tabs[indexOf(document)].banner; }
    /// Goes beside the tabs.
    void addCornerWidget(QWidget *widget);
    /// From now on open() hands a file that has no tab here to `opener`, and gives null.
    void setOpener(std::function<void(const QString &path)> opener) { m_opener = std::move(opener); }
    /// Changes the text of each file that open() reads, which still counts as unmodified.
    void setReadFilter(std::function<QString(const QString &path, const QString &text)> filter)
    {
        m_readFilter = std::move(filter);
    }
    /// The tips then tell what is wrong, but not the way out.
    void setWithholdsFixes(bool withholds);
    /// Reopens what a killed program left, with a banner that says so.
    QList<Document *> recover();
    [[nodiscard]] Document *current() const { return m_current; }
    [[nodiscard]] CodeEditor *currentEditor() const;
    /// In the order of their tabs.
    [[nodiscard]] QList<Document *> documents() const;
    [[nodiscard]] std::map<QString, QString> openFiles() const;

    // These return false where the user cancelled, or a banner says what went wrong.
    bool save(Document *document);
    bool saveAs(Document *document);
    bool saveTo(Document *document, const QString &path);
    bool close(Document *document);
    /// Closes all of them or none.
    bool closeAll();

    /// Opens the file if need be. A place without a file is in the current document.
    void showPlace(const Place &place);
    /// One undo step. The fix of a finding is refused once the text has changed since setFindings().
    void applyFix(const Fix &fix);
    void setFindings(const Findings &findings);
    void showProblem(const Finding &finding);

    /// They replace the earlier ones, and follow their lines through edits. A place without a file is in the current
    /// document, here and in setCurrentLine().
    void setLineNotes(const std::vector<LineNote> &notes);
    /// Highlights the line and scrolls to it; the focus, the cursor and the current tab stay. An empty place clears it.
    void setCurrentLine(const Place &place);
    /// Of all open documents, without columns.
    [[nodiscard]] std::vector<Place> breakpoints() const;

    /// Takes the zoom and the wrapping that another editor may have set.
    void followViewSettings();

    /// For completion and help. By default a document stands alone.
    void setSourceProvider(std::function<SourceInput(const Document &)> provider);
    /// Called after each save of a document's text. False means that the save failed.
    void setAttachmentSaver(std::function<bool(Document &)> saver) { m_saveAttachment = std::move(saver); }

    /// The latest first; only those that still exist.
    [[nodiscard]] QStringList recentFiles() const;
    void addRecentFile(const QString &path);

Q_SIGNALS:
    /// Comes before the document becomes current.
    void opened(clatelier::Document *document);
    /// Null when no tab is left.
    void currentChanged(clatelier::Document *document);
    void aboutToClose(clatelier::Document *document);
    /// Both count from 1.
    void cursorMoved(int line, int column);
    /// With the place that the note was given.
    void lineNoteClicked(const clatelier::Place &place);
    /// Also when an edit moves one, or its document is closed or renamed.
    void breakpointsChanged();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    struct Tab
    {
        Document *document = nullptr;
        QWidget *page = nullptr;
        /// For what happens to this document's file.
        Banner *banner = nullptr;
        QString recoveryId;
        bool needsAutosave = false;
        /// What the banner tells of.
        Document::DiskState diskState = Document::DiskState::Same;
    };

    // editor_pane.cpp: tabs and findings
    Document *addTab(const DocumentSnapshot &saved, const DocumentSnapshot *unsaved = nullptr,
                     Document::Custody custody = Document::Custody::Own);
    void connectEditor(CodeEditor *editor);
    void removeTab(Document *document);
    [[nodiscard]] int indexOf(const Document *document) const;
    [[nodiscard]] Document *documentAt(const QString &path) const;
    void raise(Document *document);
    void followTabBar();
    void labelTabs();
    void markFindings(Document *document);
    [[nodiscard]] bool isIn(const Place &place, const Document *document) const;
    void markNotes(Document *document);
    void reportCursor();

    // editor_pane_files.cpp: saving, the disk and recovery
    [[nodiscard]] QString untitledPath(const QString &baseName, const QString &ending) const;
    bool saveCopy(const Document &document, const QString &path);
    [[nodiscard]] bool mayClose(Document *document);
    void watchFiles();
    void checkDisk(Document *document);
    void reload(Document *document);
    void readAs(Document *document, const QByteArray &codePage);
    void tellOfEncoding(Document *document, bool isDamaged);
    void noteUnsavedWork(Document *document);
    void autosave();
    Document *reopen(const DocumentSnapshot &snapshot);

    // editor_actions.cpp: commands
    void addFileAndViewActions();
    void addEditActions();
    void enableActions();
    void showMenu(const QPoint &globalPoint);
    void goToLine();
    void quickFix();
    void setZoom(int zoom);
    void applyViewSettings();

    Actions &m_actions;
    QHBoxLayout *m_tabRow;
    QTabBar *m_tabBar;
    Banner *m_banner;
    QStackedWidget *m_pages;
    FindBar *m_findBar;
    QTimer *m_autosaveTimer;
    /// In the order of the tab bar.
    QList<Tab> m_tabs;
    Document *m_current = nullptr;
    Findings m_findings;
    std::vector<LineNote> m_lineNotes;
    /// The banner tells of a failed save, which the next good one makes untrue.
    bool m_showsFailedSave = false;
    /// Another page of the window is in front.
    bool m_isPutAway = false;
    QList<QAction *> m_ownActions;
    std::function<bool(Document &)> m_saveAttachment;
    std::function<void(const QString &)> m_opener;
    std::function<QString(const QString &, const QString &)> m_readFilter;
    std::unique_ptr<CodeAssistant> m_assistant;
    std::unique_ptr<FileWatch> m_watch;
    std::unique_ptr<RecoveryStore> m_recovery;
};

} // namespace clatelier
