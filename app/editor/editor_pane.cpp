#include "editor/editor_pane.h"

#include "editor/code_assistant.h"
#include "editor/file_watch.h"
#include "editor/find_bar.h"
#include "editor/line_marks.h"
#include "editor/recovery_store.h"
#include "ui/banner.h"
#include "ui/empty_view.h"
#include "ui/live.h"
#include "ui/projector.h"
#include "ui/theme.h"

#include <QBoxLayout>
#include <QDir>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace clatelier {

namespace {

bool isSameFile(const QString &first, const QString &second)
{
    if (first == second)
        return true;
    const QString real = QFileInfo(first).canonicalFilePath();
    return !real.isEmpty() && real == QFileInfo(second).canonicalFilePath();
}

bool isSameFix(const Fix &first, const Fix &second)
{
    return std::ranges::equal(first.edits, second.edits, [](const TextEdit &one, const TextEdit &other) {
        return one.place == other.place && one.length == other.length && one.text == other.text;
    });
}

QToolButton *makeCloseButton()
{
    auto *button = new QToolButton;
    button->setObjectName("closeTab"_L1);
    button->setText(u"×"_s);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setStyleSheet(u"padding: 0"_s);
    onThemeChange(button, [button] { button->setFixedSize(QSize(18, 18) * typeScale()); });
    return button;
}

} // namespace

EditorPane::EditorPane(Actions &actions, QWidget *parent)
    : QWidget(parent),
      m_actions(actions),
      m_tabRow(new QHBoxLayout),
      m_tabBar(new QTabBar),
      m_banner(new Banner),
      m_pages(new QStackedWidget),
      m_findBar(new FindBar),
      m_autosaveTimer(new QTimer(this)),
      m_assistant(std::make_unique<CodeAssistant>()),
      m_watch(std::make_unique<FileWatch>([this] {
          for (Document *document : documents())
              checkDisk(document);
      })),
      m_recovery(std::make_unique<RecoveryStore>([this](const Finding &finding) { showProblem(finding); }))
{
    setObjectName("editorPane"_L1);
    m_banner->setObjectName("editorBanner"_L1);
    m_tabBar->setObjectName("editorTabs"_L1);
    m_tabBar->setMovable(true);
    m_tabBar->setExpanding(false);
    m_tabBar->setElideMode(Qt::ElideNone);
    m_tabBar->setSelectionBehaviorOnRemove(QTabBar::SelectPreviousTab);
    m_tabBar->hide();
    setRole(m_pages, "panel");
    m_pages->addWidget(new EmptyView(Text::tr("No file is open"),
                                     Text::tr("Your kernel's code appears here. Start a new one with Ctrl+N, open a "
                                              "`.cl` file with Ctrl+O, or pick an example.")));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    m_tabRow->addWidget(m_tabBar);
    layout->addLayout(m_tabRow);
    layout->addWidget(m_banner);
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_findBar);

    m_autosaveTimer->setSingleShot(true);
    m_autosaveTimer->setInterval(std::chrono::milliseconds(500));
    connect(m_autosaveTimer, &QTimer::timeout, this, &EditorPane::autosave);
    connect(m_tabBar, &QTabBar::currentChanged, this, &EditorPane::followTabBar);
    connect(m_tabBar, &QTabBar::tabMoved, this, [this](int from, int to) { m_tabs.move(from, to); });
    connect(m_assistant.get(), &CodeAssistant::placeChosen, this, &EditorPane::showPlace);
    onLanguageChange(this, [this] { labelTabs(); });
    addFileAndViewActions();
    addEditActions();
    enableActions();
}

EditorPane::~EditorPane()
{
    autosave();
    // The children outlive our members, and must not call back into them.
    for (QObject *child : findChildren<QObject *>())
        child->disconnect(this);
}

CodeEditor *EditorPane::currentEditor() const
{
    return m_current == nullptr ? nullptr : &m_current->editor();
}

QList<Document *> EditorPane::documents() const
{
    QList<Document *> all;
    for (const Tab &tab : m_tabs)
        all.append(tab.document);
    return all;
}

std::map<QString, QString> EditorPane::openFiles() const
{
    std::map<QString, QString> files;
    for (const Tab &tab : m_tabs)
        files.emplace(tab.document->path(), tab.document->text());
    return files;
}

int EditorPane::indexOf(const Document *document) const
{
    return static_cast<int>(documents().indexOf(document));
}

Document *EditorPane::documentAt(const QString &path) const
{
    const auto found =
        std::ranges::find_if(m_tabs, [&path](const Tab &tab) { return isSameFile(tab.document->path(), path); });
    return found == m_tabs.end() ? nullptr : found->document;
}

Document *EditorPane::open(const QString &path)
{
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    Document *document = documentAt(absolute);
    if (document == nullptr && m_opener) {
        m_opener(absolute);
        return nullptr;
    }
    try {
        if (document == nullptr) {
            DocumentSnapshot saved = Document::read(absolute);
            if (m_readFilter)
                saved.content.text = m_readFilter(absolute, saved.content.text);
            document = addTab(saved);
            tellOfEncoding(document, saved.content.isDamaged);
        }
    } catch (const Failure &failure) {
        showProblem(failure.finding());
        return nullptr;
    }
    raise(document);
    if (document->hasFile())
        addRecentFile(document->path());
    return document;
}

Document *EditorPane::create(const QString &text, const QString &baseName, const QString &ending)
{
    return addTab({untitledPath(baseName, ending), false, {text}});
}

Document *EditorPane::lend(const QString &path, const QString &text, Document::Custody custody)
{
    return addTab({path, false, {text}}, nullptr, custody);
}

void EditorPane::addCornerWidget(QWidget *widget)
{
    m_tabRow->addWidget(widget, 1);
}

void EditorPane::setWithholdsFixes(bool withholds)
{
    m_assistant->setWithholdsFixes(withholds);
}

Document *EditorPane::addTab(const DocumentSnapshot &saved, const DocumentSnapshot *unsaved, Document::Custody custody)
{
    auto *editor = new CodeEditor;
    auto *document = new Document(*editor, saved, custody);
    if (unsaved != nullptr)
        document->restore(*unsaved);
    const Tab tab{document, new QWidget, new Banner, RecoveryStore::newId()};
    tab.banner->setObjectName("diskBanner"_L1);
    auto *layout = new QVBoxLayout(tab.page);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(tab.banner);
    layout->addWidget(editor, 1);
    m_pages->addWidget(tab.page);
    m_tabs.append(tab);

    QToolButton *closeButton = nullptr;
    if (custody != Document::Custody::Lent) {
        closeButton = makeCloseButton();
        connect(closeButton, &QToolButton::clicked, this, [this, document] { close(document); });
    }
    {
        const QSignalBlocker untilOpened(m_tabBar);
        m_tabBar->setTabButton(m_tabBar->addTab({}), QTabBar::RightSide, closeButton);
    }

    connect(document, &Document::edited, this, [this, document] { noteUnsavedWork(document); });
    connect(document, &Document::attachmentChanged, this, [this, document] { noteUnsavedWork(document); });
    connect(document, &Document::modifiedChanged, this, [this, document] {
        noteUnsavedWork(document);
        labelTabs();
    });
    connect(document, &Document::pathChanged, this, [this, editor] {
        if (!editor->lineMarks().breakpoints().empty())
            Q_EMIT breakpointsChanged();
    });
    connectEditor(editor);
    applyViewSettings();
    markFindings(document);
    markNotes(document);
    labelTabs();
    watchFiles();
    Q_EMIT opened(document);
    raise(document);
    return document;
}

void EditorPane::connectEditor(CodeEditor *editor)
{
    connect(editor, &CodeEditor::cursorPositionChanged, this, &EditorPane::reportCursor);
    connect(&editor->lineMarks(), &LineMarks::noteClicked, this, &EditorPane::lineNoteClicked);
    connect(&editor->lineMarks(), &LineMarks::breakpointsChanged, this, &EditorPane::breakpointsChanged);
    connect(editor, &CodeEditor::menuWanted, this, &EditorPane::showMenu);
    connect(editor, &CodeEditor::SCN_ZOOM, this, [this, editor] { setZoom(editor->send(CodeEditor::SCI_GETZOOM)); });
    connect(editor, &CodeEditor::escaped, this, [this] {
        if (!m_assistant->dismiss())
            m_findBar->dismiss();
    });
    connect(editor, &CodeEditor::SCN_URIDROPPED, this, [this](const QUrl &url) {
        if (url.isLocalFile())
            open(url.toLocalFile());
    });
}

void EditorPane::removeTab(Document *document)
{
    Q_EMIT aboutToClose(document);
    const int index = indexOf(document);
    const Tab tab = m_tabs.takeAt(index);
    m_recovery->forget(tab.recoveryId);
    document->disconnect(this);
    document->editor().disconnect(this);
    {
        const QSignalBlocker untilRemoved(m_tabBar);
        m_tabBar->removeTab(index);
    }
    followTabBar();
    m_pages->removeWidget(tab.page);
    tab.page->deleteLater();
    labelTabs();
    watchFiles();
    document->editor().lineMarks().setBreakpoints({});
}

void EditorPane::raise(Document *document)
{
    m_tabBar->setCurrentIndex(indexOf(document));
    followTabBar();
    document->editor().setFocus();
}

void EditorPane::followTabBar()
{
    const Tab tab = m_tabs.value(m_tabBar->currentIndex());
    m_tabBar->setVisible(!m_tabs.isEmpty());
    if (std::exchange(m_current, tab.document) == tab.document)
        return;
    const bool hadFocus = m_pages->isAncestorOf(window()->focusWidget());
    setFocusProxy(currentEditor());
    m_pages->setCurrentWidget(m_current == nullptr ? m_pages->widget(0) : tab.page);
    m_findBar->setEditor(currentEditor());
    m_assistant->setDocument(m_current);
    if (m_current != nullptr && hadFocus)
        currentEditor()->setFocus();
    enableActions();
    Q_EMIT currentChanged(m_current);
    reportCursor();
}

void EditorPane::labelTabs()
{
    m_tabBar->setAccessibleName(tr("Open files"));
    for (int index = 0; index < m_tabs.size(); ++index) {
        const Document *document = m_tabs[index].document;
        QString title = document->title();
        if (std::ranges::count(documents(), title, &Document::title) > 1)
            title.prepend(QFileInfo(document->path()).dir().dirName() + u'/');
        m_tabBar->setAccessibleTabName(index, document->isModified() ? tr("%1, not saved").arg(title) : title);
        if (QWidget *closeButton = m_tabBar->tabButton(index, QTabBar::RightSide))
            closeButton->setAccessibleName(tr("Close %1").arg(title));
        m_tabBar->setTabText(index, title.replace(u'&', "&&"_L1) + (document->isModified() ? u" •"_s : QString()));
        if (document->isLent())
            continue;
        m_tabBar->setTabToolTip(index, document->hasFile() ? QDir::toNativeSeparators(document->path())
                                                           : tr("Saving will ask for a name."));
    }
}

void EditorPane::reportCursor()
{
    if (const CodeEditor *editor = currentEditor()) {
        const Place place = editor->placeOf(editor->caret());
        Q_EMIT cursorMoved(place.line, place.column);
    }
}

void EditorPane::showPlace(const Place &place)
{
    Document *document = place.file.isEmpty() ? m_current : documentAt(place.file);
    if (document == nullptr && !place.file.isEmpty())
        document = open(place.file);
    if (document == nullptr)
        return;
    raise(document);
    if (place.line > 0) {
        const int position = document->editor().positionOf(place);
        document->editor().reveal({position, position});
    }
}

void EditorPane::applyFix(const Fix &fix)
{
    const bool isOfFinding = std::ranges::any_of(
        m_findings, [&fix](const Finding &finding) { return finding.fix && isSameFix(*finding.fix, fix); });
    std::map<Document *, std::vector<TextEdit>> edits;
    for (const TextEdit &edit : std::vector(fix.edits)) {
        Document *document = edit.place.file.isEmpty() ? m_current : open(edit.place.file);
        if (document == nullptr)
            return;
        if (document->custody() == Document::Custody::LentReadOnly) {
            raise(document);
            m_assistant->say(Text::tr("This code is read-only, so the fix was not applied."));
            return;
        }
        if (isOfFinding && !document->editor().areFindingsFresh()) {
            raise(document);
            m_assistant->say(Text::tr("The code has changed since this fix was suggested, so it was not applied."));
            return;
        }
        edits[document].push_back(edit);
    }
    for (const auto &[document, itsEdits] : edits)
        document->editor().applyEdits(itsEdits);
}

void EditorPane::setFindings(const Findings &findings)
{
    m_findings = findings;
    for (Document *document : documents())
        markFindings(document);
}

void EditorPane::markFindings(Document *document)
{
    Findings its;
    std::ranges::copy_if(m_findings, std::back_inserter(its), [document](const Finding &finding) {
        return isSameFile(finding.place.file, document->path());
    });
    document->editor().setFindings(its);
}

bool EditorPane::isIn(const Place &place, const Document *document) const
{
    return place.file.isEmpty() ? document == m_current : isSameFile(place.file, document->path());
}

void EditorPane::setLineNotes(const std::vector<LineNote> &notes)
{
    m_lineNotes = notes;
    for (Document *document : documents())
        markNotes(document);
}

void EditorPane::markNotes(Document *document)
{
    std::vector<LineNote> its;
    std::ranges::copy_if(m_lineNotes, std::back_inserter(its),
                         [&](const LineNote &note) { return isIn(note.place, document); });
    document->editor().lineMarks().setNotes(its);
}

void EditorPane::setCurrentLine(const Place &place)
{
    for (const Document *document : documents())
        document->editor().lineMarks().setCurrentLine(isIn(place, document) ? place.line : 0);
}

std::vector<Place> EditorPane::breakpoints() const
{
    std::vector<Place> places;
    for (const Document *document : documents()) {
        for (const int line : document->editor().lineMarks().breakpoints())
            places.push_back({document->path(), line});
    }
    return places;
}

void EditorPane::showProblem(const Finding &finding)
{
    m_showsFailedSave = false;
    m_banner->say(finding);
}

void EditorPane::setSourceProvider(std::function<SourceInput(const Document &)> provider)
{
    m_assistant->setSourceProvider(std::move(provider));
}

} // namespace clatelier
