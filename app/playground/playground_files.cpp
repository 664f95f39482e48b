// How the Playground opens sources and experiments, and keeps each source's launch in its file.
#include "playground/playground_page.h"

#include "editor/editor_pane.h"
#include "playground/gallery_dialog.h"

#include <QFileDialog>
#include <QMessageBox>

namespace clatelier {

bool PlaygroundPage::open(const QString &path)
{
    if (!isExperimentFile(path))
        return m_editor->open(path) != nullptr;
    try {
        const LaunchFile launch = LaunchFile::read(path);
        Document *document = m_editor->open(launch.experiment().sourcePath());
        if (document == nullptr)
            return false;
        Workspace &opened = m_workspaces.at(document);
        if (opened.launch.isUnsaved() && opened.launch.experiment() != launch.experiment() &&
            QMessageBox::question(this, tr("Open an experiment"),
                                  tr("The launch of %1 has unsaved changes. Replace it with %2?")
                                      .arg(document->title(), QFileInfo(path).fileName())) != QMessageBox::Yes)
            return false;
        opened.launch = launch;
        ++opened.revision;
        attachLaunch(document);
        if (launch.hasFile())
            m_editor->addRecentFile(launch.experiment().path);
        activate(document);
        return true;
    } catch (const Failure &failure) {
        // A slip in the file is best mended in the file, where the check will mark it.
        if (failure.finding().place.file.isEmpty())
            m_editor->showProblem(failure.finding());
        else
            m_editor->showPlace(failure.finding().place);
        return false;
    }
}

bool PlaygroundPage::openExperimentOf(Document *document)
{
    return (!document->isModified() || m_editor->save(document)) && open(document->path());
}

void PlaygroundPage::recover()
{
    for (Document *document : m_editor->recover()) {
        if (std::optional<LaunchFile> launch = LaunchFile::fromSnapshot(document->attachment())) {
            m_workspaces.at(document).launch = std::move(*launch);
            // The editor may have had to give it another name.
            if (m_workspaces.at(document).launch.experiment().sourcePath() != document->path())
                m_workspaces.at(document).launch.moveSource(document->path());
            ++m_workspaces.at(document).revision;
        }
    }
    activate(m_active);
}

QStringList PlaygroundPage::openPaths() const
{
    QStringList paths;
    QList<Document *> documents = m_editor->documents();
    // Opened again at the end, it comes to the front.
    if (m_active != nullptr)
        documents.append(m_active);
    for (const Document *document : std::as_const(documents)) {
        const LaunchFile &launch = m_workspaces.at(document).launch;
        paths.append(launch.hasFile() ? launch.experiment().path : document->path());
    }
    return paths;
}

void PlaygroundPage::adopt(Document *document)
{
    Workspace &adopted = m_workspaces.emplace(document, Workspace{LaunchFile(document->path())}).first->second;
    try {
        if (!isExperimentFile(document->path()))
            adopted.launch = LaunchFile::beside(document->path());
    } catch (const Failure &failure) {
        Finding finding = failure.finding().asWarning();
        finding.explanation = finding.title;
        finding.title =
            Text::tr("The launch is guessed, because of a fault on line %1 of %2.")
                .args(finding.place.line, QFileInfo(LaunchFile::pathBesideSource(document->path())).fileName());
        m_editor->showProblem(finding);
    }
    connect(document, &Document::edited, this, [this, document] {
        if (document != m_active)
            ++m_workspaces.at(document).revision;
        noteEdit();
    });
    connect(document, &Document::pathChanged, this, [this, document](const QString &oldPath) {
        try {
            copyExampleHeaders(document->text(), oldPath, document->path());
        } catch (const Failure &failure) {
            m_editor->showProblem(failure.finding());
        }
        m_workspaces.at(document).launch.moveSource(document->path());
        m_workspaces.at(document).checkedRevision = 0;
        attachLaunch(document);
        showLaunch();
        check();
    });
}

void PlaygroundPage::forget(Document *document)
{
    if (document == m_running)
        stop();
    if (document == m_active)
        activate(nullptr);
    document->disconnect(this);
    m_workspaces.erase(document);
}

void PlaygroundPage::chooseFile()
{
    const QString near =
        m_active != nullptr && m_active->hasFile() ? m_active->path() : m_editor->recentFiles().value(0);
    const QStringList paths = QFileDialog::getOpenFileNames(
        this, tr("Open a kernel or an experiment"), near.isEmpty() ? QString() : QFileInfo(near).path(),
        tr("Kernels and experiments (*.cl *.ocl *.toml *.h);;All files (*)"));
    for (const QString &path : paths)
        open(path);
}

void PlaygroundPage::showGallery()
{
    auto *gallery = new GalleryDialog(this);
    gallery->setAttribute(Qt::WA_DeleteOnClose);
    connect(gallery, &GalleryDialog::chosen, this, [this](const QString &path) {
        // An example that is open already keeps the changes made to it.
        if (m_editor->open(readExperiment(path).sourcePath()) != nullptr)
            run();
    });
    gallery->open();
}

void PlaygroundPage::attachLaunch(Document *document)
{
    const LaunchFile &launch = m_workspaces.at(document).launch;
    document->setAttachment(launch.snapshot(), launch.isUnsaved());
}

bool PlaygroundPage::saveLaunch(Document &document)
{
    const LaunchFile &launch = m_workspaces.at(&document).launch;
    if (!launch.isUnsaved())
        return true;
    const QString path = launch.hasFile() ? launch.experiment().path : LaunchFile::pathBesideSource(document.path());
    if (launch.wouldOverwrite(path) &&
        QMessageBox::question(
            this, tr("Save the launch"),
            tr("%1 holds something else than was last read or saved. Replace it with the launch form?").arg(path)) !=
            QMessageBox::Yes)
        return false;
    return saveLaunchTo(document, path);
}

bool PlaygroundPage::saveLaunchTo(Document &document, const QString &path)
{
    try {
        m_workspaces.at(&document).launch.saveTo(path);
    } catch (const Failure &failure) {
        m_editor->showProblem(failure.finding());
        return false;
    }
    attachLaunch(&document);
    showLaunch();
    // A check that is under way would bring back the launch as it was before.
    check();
    announce(Text::tr("The launch is saved as %1.").args(path));
    return true;
}

void PlaygroundPage::saveExperiment()
{
    Document *document = m_active;
    const LaunchFile &launch = m_workspaces.at(document).launch;
    if (launch.experiment().launches.empty()) {
        m_editor->showProblem(
            badInput("no-launch", Text::tr("There is no launch to save until the source has a kernel.")));
    } else if (!document->hasFile()) {
        // An experiment names its source, so that needs a name first; the launch goes beside it.
        if (m_editor->saveAs(document) && !launch.hasFile() &&
            !launch.wouldOverwrite(LaunchFile::pathBesideSource(document->path())))
            saveLaunchTo(*document, LaunchFile::pathBesideSource(document->path()));
    } else {
        QFileDialog dialog(this, tr("Save as experiment"), LaunchFile::pathBesideSource(document->path()),
                           tr("Experiments (*.toml)"));
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(u"toml"_s);
        if (dialog.exec() == QDialog::Accepted && saveLaunchTo(*document, dialog.selectedFiles().first()) &&
            document->isModified())
            m_editor->save(document);
    }
    showLaunch();
}

void PlaygroundPage::followExperimentFile()
{
    if (m_active == nullptr)
        return;
    LaunchFile &launch = m_workspaces.at(m_active).launch;
    const QString path = launch.experiment().path;
    // With changes in the form too, the next save asks which to keep.
    if (!launch.hasFile() || launch.isUnsaved() || !launch.wouldOverwrite(path))
        return;
    try {
        const LaunchFile changed = LaunchFile::read(path);
        if (changed.experiment().sourcePath() != m_active->path())
            return;
        launch = changed;
        attachLaunch(m_active);
        showLaunch();
        noteEdit();
        announce(Text::tr("%1 changed on disk, and the launch form has followed it.").args(QFileInfo(path).fileName()));
    } catch (const Failure &failure) {
        Finding finding = failure.finding().asWarning();
        finding.explanation = finding.title;
        finding.title = Text::tr("%1 changed on disk, and has a fault on line %2. The launch form is as it was.")
                            .args(QFileInfo(path).fileName(), finding.place.line);
        m_editor->showProblem(finding);
    }
}

} // namespace clatelier
