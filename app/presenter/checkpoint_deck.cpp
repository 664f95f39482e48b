#include "presenter/checkpoint_deck.h"

#include "classroom/class_messages.h"
#include "classroom/projection.h"
#include "classroom/shared_program.h"
#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "experiment/files.h"
#include "playground/host_files.h"
#include "playground/playground_page.h"
#include "reader/line_diff.h"
#include "ui/banner.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace clatelier {

namespace {

QString checkpointsFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/checkpoints"_L1;
}

QString folderNameFor(const QByteArray &content)
{
    return QString::fromLatin1(QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex().left(24));
}

/// By their content, so that the consent to do without a sandbox holds for no other checkpoints.
QString replayFolderFor(const Checkpoints &checkpoints)
{
    return checkpointsFolder() + "/replayed/"_L1 + folderNameFor(formatCheckpoints(checkpoints));
}

void revealAdded(CodeEditor &editor, const QString &before)
{
    std::vector<int> lines;
    for (const DiffLine &line : diffLines(before.split(u'\n'), editor.text().split(u'\n'))) {
        if (line.change == DiffLine::Change::Added)
            lines.push_back(static_cast<int>(line.after) + 1);
    }
    if (lines.empty())
        return;
    for (const int line : {lines.back(), lines.front()}) {
        const int position = editor.positionOf({{}, line});
        editor.reveal({position, position});
    }
}

/// A host program is kept whole, whichever of its files is in front. Any other header in front is kept alone.
ClassScene sceneOfBench(const Workbench &bench, QStringList &leftOut)
{
    const EditorPane &editor = bench.editor();
    const Experiment &launch = bench.workspace()->launch.experiment();
    if (bench.isHostActive()) {
        HostOrder order{.device = bench.device().value_or(Device())};
        try {
            if (const HostOrderFitter fit = bench.hostOrderFitter())
                fit(order);
        } catch (const Failure &) { // NOLINT(bugprone-empty-catch): the code is worth keeping even where it cannot run
        }
        return sceneOfProgram(bench, *bench.active(), order, &leftOut);
    }
    const Document &front = *editor.current();
    return packScene(front.path() == launch.sourcePath() ? launch : guessExperiment(front.path(), nullptr),
                     front.text(), editor.openFiles(), &leftOut);
}

} // namespace

CheckpointDeck::CheckpointDeck(PlaygroundPage &playground) : m_playground(playground)
{
    m_typingTimer.setSingleShot(true);
    m_typingTimer.setInterval(std::chrono::milliseconds(500));
    connect(&m_typingTimer, &QTimer::timeout, this, &CheckpointDeck::keepTyping);
    // The last moment at which the Playground still knows the tab's launch.
    connect(&playground, &Workbench::aboutToForget, this, [this](const Document *document) {
        if (isShown(document)) {
            keepTyping();
            m_tab = nullptr;
            m_parts.clear();
        }
    });
}

void CheckpointDeck::open(const QString &path)
{
    Checkpoints read;
    try {
        read = readCheckpoints(path);
    } catch (const Failure &failure) {
        Finding finding = failure.finding();
        if (finding.place.line > 0) {
            finding.explanation = finding.title;
            finding.title = Text::tr("%1 cannot be opened, because of a fault on line %2.")
                                .args(QFileInfo(path).fileName(), finding.place.line);
        }
        m_playground.editor().showProblem(finding);
        return;
    }
    if (!close())
        return;
    m_checkpoints = std::move(read);
    m_folder = replayFolderFor(m_checkpoints);
    m_playground.editor().addRecentFile(path);
    show(0);
    Q_EMIT opened();
}

void CheckpointDeck::add(const Workbench &bench)
{
    const Document *front = bench.editor().current();
    if (front == nullptr || bench.workspace() == nullptr)
        return;
    keepTyping();
    if (isShown(front)) {
        m_isDraft = false;
        m_untouched = sceneOfTab();
        return;
    }
    QStringList leftOut;
    const ClassScene scene = sceneOfBench(bench, leftOut);
    if (!leftOut.isEmpty()) {
        bench.editor().bannerOf(front).say(
            "warning", Text::tr("The checkpoint lacks these files, which are too large or outside its folder: %1")
                           .args(leftOut.join(", "_L1)));
    }
    if (!m_checkpoints.empty() && m_checkpoints.back().scene == scene)
        return;
    m_checkpoints.push_back({scene, {}});
    if (m_folder.isEmpty())
        m_folder = replayFolderFor(m_checkpoints);
    if (m_tab == nullptr)
        m_position = m_checkpoints.size() - 1;
    store();
    Q_EMIT changed();
}

void CheckpointDeck::step(int steps)
{
    if (m_checkpoints.empty())
        return;
    keepTyping();
    const bool isInFront = isShown(m_playground.editor().current()) && m_playground.isVisible();
    Q_EMIT m_playground.wanted();
    const std::ptrdiff_t wanted = static_cast<std::ptrdiff_t>(m_position) + (isInFront ? steps : 0);
    if (m_tab != nullptr && !isInFront)
        m_playground.editor().showPlace({m_tab->path()});
    else if (wanted >= 0 && wanted < std::ssize(m_checkpoints))
        show(static_cast<std::size_t>(wanted));
}

void CheckpointDeck::show(std::size_t position)
{
    const ClassScene scene = m_checkpoints[position].scene;
    const ClassScene before = m_checkpoints[m_position].scene;
    if (scene.fileName != before.fileName || scene.files != before.files)
        closeTab();
    m_position = position;
    m_isDraft = false;
    try {
        if (m_tab == nullptr)
            openTab(scene);
        m_tab->editor().setText(scene.code);
        // Undoing a step would count as typing.
        m_tab->editor().send(CodeEditor::SCI_EMPTYUNDOBUFFER);
        m_playground.replaceLaunch(m_tab, launchOf(scene, QFileInfo(m_tab->path()).path()));
        if (isHostCode(*m_tab))
            m_playground.replaceHostSettings(m_tab, settingsOf(SceneProgram::fromText(scene.program)));
        m_untouched = sceneOfTab();
        revealChanges();
    } catch (const Failure &failure) {
        m_playground.editor().showProblem(failure.finding());
    }
    Q_EMIT changed();
}

void CheckpointDeck::revealChanges()
{
    const ClassScene &scene = m_checkpoints[m_position].scene;
    const std::vector<ChangedFile> changes =
        m_position == 0 ? std::vector<ChangedFile>() : changesBetween(m_checkpoints[m_position - 1].scene, scene);
    Document *front = m_tab;
    if (!changes.empty()) {
        const auto part = std::ranges::find(m_parts, pathBeside(m_tab->path(), changes.front().name), &Document::path);
        front = part == m_parts.end() ? m_tab : *part;
        if (front != m_tab || changes.front().name == scene.fileName)
            revealAdded(front->editor(), changes.front().before);
    }
    if (m_playground.editor().current() != front)
        m_playground.editor().showPlace({front->path()});
}

bool CheckpointDeck::isShown(const Document *document) const
{
    return document != nullptr && (document == m_tab || m_parts.contains(document));
}

void CheckpointDeck::openTab(const ClassScene &scene)
{
    makeForeignFolder(m_folder);
    // The tab shows the last part while another file has the same name.
    const QString folder = m_folder + u'/' + folderNameFor(scene.files.toUtf8()) + "/checkpoint"_L1;
    unpackFiles(scene, folder);
    m_tab = m_playground.editor().lend(sourcePathOf(scene, folder), scene.code, Document::Custody::Lent);
    const auto noteTyping = [this] {
        // Not restarted, or steady typing would put it off for ever.
        if (!m_typingTimer.isActive())
            m_typingTimer.start();
    };
    connect(m_tab, &Document::edited, this, noteTyping);
    connect(m_tab, &Document::attachmentChanged, this, noteTyping);
    for (const auto &[name, text] : isHostCode(*m_tab) ? partsOf(scene) : std::map<QString, QString>()) {
        m_parts.append(m_playground.editor().lend(folder + u'/' + name, text, Document::Custody::Lent));
        connect(m_parts.last(), &Document::edited, this, noteTyping);
    }
}

void CheckpointDeck::closeTab()
{
    Document *tab = std::exchange(m_tab, nullptr);
    for (Document *part : std::exchange(m_parts, {}))
        m_playground.editor().close(part);
    if (tab != nullptr)
        m_playground.editor().close(tab);
}

ClassScene CheckpointDeck::sceneOfTab() const
{
    if (!isHostCode(*m_tab)) {
        return packScene(m_playground.launchFileOf(m_tab).experiment(), m_tab->text(),
                         m_playground.editor().openFiles());
    }
    std::map<QString, std::optional<QByteArray>> parts;
    for (const QString &name : jsonObject(m_checkpoints[m_position].scene.files).keys())
        parts[pathBeside(m_tab->path(), name)] = std::nullopt;
    for (const Document *part : m_parts)
        parts[part->path()] = part->text().toUtf8();
    HostOrder order;
    try {
        HostSettings::fromSnapshot(m_tab->attachment()).applyTo(order);
    } catch (const Failure &) { // NOLINT(bugprone-empty-catch): a half-typed variable must not cost the code
    }
    return packProgram(m_tab->path(), sceneProgramOf(*m_tab, order), m_tab->path(), m_tab->text(), parts);
}

bool CheckpointDeck::keepTyping()
{
    m_typingTimer.stop();
    if (m_tab == nullptr)
        return m_isStored || store();
    const ClassScene scene = sceneOfTab();
    // A launch that was only guessed is nobody's work.
    const bool isTouched = scene.code != m_untouched.code || scene.files != m_untouched.files ||
                           scene.program != m_untouched.program ||
                           (scene.launch != m_untouched.launch && m_playground.launchFileOf(m_tab).isUnsaved());
    const auto present = m_checkpoints.begin() + static_cast<std::ptrdiff_t>(m_position);
    if (isTouched ? m_isDraft && present->scene == scene : !m_isDraft)
        return m_isStored || store();
    if (!isTouched) {
        m_checkpoints.erase(present);
        --m_position;
    } else if (m_isDraft) {
        present->scene = scene;
    } else {
        m_checkpoints.insert(present + 1, {scene, {}});
        ++m_position;
    }
    m_isDraft = isTouched;
    Q_EMIT changed();
    return store();
}

bool CheckpointDeck::store()
{
    if (m_storePath.isEmpty()) {
        m_storePath = u"%1/%2.%3"_s.arg(
            checkpointsFolder(), QDateTime::currentDateTime().toString(u"yyyy-MM-dd-HHmmss-zzz"_s), checkpointEnding);
    }
    QDir().mkpath(checkpointsFolder());
    try {
        writeFile(m_storePath, formatCheckpoints(m_checkpoints));
        m_playground.editor().addRecentFile(m_storePath);
        m_isStored = true;
    } catch (const Failure &failure) {
        m_playground.editor().showProblem(failure.finding());
        m_isStored = false;
    }
    return m_isStored;
}

bool CheckpointDeck::saveTo(const QString &path)
{
    keepTyping();
    try {
        writeFile(path, formatCheckpoints(m_checkpoints));
    } catch (const Failure &failure) {
        Q_EMIT m_playground.wanted();
        m_playground.editor().showProblem(failure.finding());
        return false;
    }
    m_playground.editor().addRecentFile(path);
    m_isStored = true;
    return true;
}

bool CheckpointDeck::mayLeave()
{
    if (keepTyping() || std::exchange(m_hasRefusedToLeave, true))
        return true;
    Q_EMIT m_playground.wanted();
    return false;
}

bool CheckpointDeck::close()
{
    if (!mayLeave())
        return false;
    closeTab();
    m_checkpoints.clear();
    m_position = 0;
    m_isDraft = false;
    m_folder.clear();
    m_storePath.clear();
    m_isStored = true;
    m_hasRefusedToLeave = false;
    Q_EMIT changed();
    return true;
}

} // namespace clatelier
