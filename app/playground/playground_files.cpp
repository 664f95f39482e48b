// How the Playground opens sources and experiments, and keeps each source's launch in its file.
#include "playground/playground_page.h"

#include "editor/editor_pane.h"
#include "experiment/foreign_code.h"
#include "packs/pack_file.h"
#include "playground/export_dialog.h"
#include "playground/gallery_dialog.h"
#include "playground/host_files.h"
#include "port/cuda_port.h"
#include "ui/file_dialogs.h"

#include <QFileDialog>
#include <QMessageBox>

namespace clatelier {

bool PlaygroundPage::open(const QString &path)
{
    if (isCudaFile(path)) {
        Q_EMIT cudaWanted(path);
        return true;
    }
    if (isPackFile(path)) {
        Q_EMIT packWanted(path);
        return true;
    }
    Q_EMIT wanted();
    if (path.endsWith(".checkpoints"_L1, Qt::CaseInsensitive)) {
        Q_EMIT checkpointsWanted(path);
        return true;
    }
    if (!isExperimentFile(path))
        return editor().open(path) != nullptr;
    try {
        const LaunchFile launch = LaunchFile::read(path);
        Document *document = editor().open(launch.experiment().sourcePath());
        if (document == nullptr)
            return false;
        Workspace &opened = spaceOf(document);
        if (opened.launch.isUnsaved() && opened.launch.experiment() != launch.experiment() &&
            QMessageBox::question(this, tr("Open an experiment"),
                                  tr("The launch of %1 has unsaved changes. Replace it with %2?")
                                      .arg(document->title(), QFileInfo(path).fileName())) != QMessageBox::Yes)
            return false;
        opened.launch = launch;
        ++opened.revision;
        attachLaunch(document);
        if (launch.hasFile())
            editor().addRecentFile(launch.experiment().path);
        activate(document);
        return true;
    } catch (const Failure &failure) {
        // A slip in the file is best mended in the file, where the check will mark it.
        if (failure.finding().place.file.isEmpty())
            editor().showProblem(failure.finding());
        else
            editor().showPlace(failure.finding().place);
        return false;
    }
}

bool PlaygroundPage::openExperimentOf(Document *document)
{
    return (!document->isModified() || editor().save(document)) && open(document->path());
}

void PlaygroundPage::openCopy(const QString &source, const Experiment &experiment)
{
    // A copy of someone else's code is theirs until the user saves it elsewhere.
    const QString foreign = foreignFolderOf(experiment);
    const QString name = QFileInfo(experiment.source).completeBaseName();
    launchCopy(editor().create(source, foreign.isEmpty() ? name : foreign + u'/' + name), experiment);
}

void PlaygroundPage::runBeside(const QString &source, const Experiment &experiment)
{
    const QFileInfo file(experiment.sourcePath());
    const QString stem = file.dir().filePath(file.completeBaseName());
    // The copy of an earlier click gives way, unless somebody has worked on it.
    for (Document *document : editor().documents()) {
        if (!document->hasFile() && !document->isModified() && document->path().section(u'-', 0, -2) == stem)
            editor().close(document);
    }
    launchCopy(editor().create(source, stem), experiment);
    run();
}

void PlaygroundPage::launchCopy(Document *document, const Experiment &experiment)
{
    Workspace &copy = spaceOf(document);
    copy.launch = LaunchFile::copyOf(experiment, document->path());
    ++copy.revision;
    attachLaunch(document);
    activate(document);
}

void PlaygroundPage::replaceLaunch(Document *document, const Experiment &experiment)
{
    spaceOf(document).kernels.reset();
    launchCopy(document, experiment);
}

void PlaygroundPage::replaceHostSettings(Document *program, const HostSettings &settings)
{
    spaceOf(program).hostSettings = settings;
    attachLaunch(program);
    showHostForm();
}

HostOrderFitter PlaygroundPage::hostOrderFitter() const
{
    if (active() == nullptr || !active()->isLent())
        return {};
    // A checkpoint, whose data lie in its folder.
    return [](HostOrder &order) { order.isIsolated = false; };
}

bool PlaygroundPage::recover()
{
    const QList<Document *> recovered = editor().recover();
    for (Document *document : recovered) {
        if (isHostCode(*document)) {
            spaceOf(document).hostSettings = HostSettings::fromSnapshot(document->attachment());
        } else if (std::optional<LaunchFile> launch = LaunchFile::fromSnapshot(document->attachment())) {
            spaceOf(document).launch = std::move(*launch);
            // The editor may have had to give it another name.
            if (spaceOf(document).launch.experiment().sourcePath() != document->path())
                spaceOf(document).launch.moveSource(document->path());
            ++spaceOf(document).revision;
        }
    }
    activate(active());
    return !recovered.isEmpty();
}

QStringList PlaygroundPage::openPaths() const
{
    QStringList paths;
    QList<Document *> documents = editor().documents();
    // Opened again at the end, it comes to the front.
    if (active() != nullptr)
        documents.append(active());
    for (const Document *document : std::as_const(documents)) {
        const LaunchFile &launch = spaceOf(document).launch;
        paths.append(launch.hasFile() ? launch.experiment().path : document->path());
    }
    return paths;
}

void PlaygroundPage::findLaunch(Document *document)
{
    try {
        if (isHostCode(*document) && document->hasFile()) {
            spaceOf(document).hostSettings = HostSettings::storedFor(document->path());
            if (document->attachment().isEmpty())
                attachLaunch(document);
        } else if (!isHostCode(*document) && !isExperimentFile(document->path())) {
            spaceOf(document).launch = LaunchFile::beside(document->path());
        }
    } catch (const Failure &failure) {
        Finding finding = failure.finding().asWarning();
        finding.explanation = finding.title;
        finding.title =
            Text::tr("The launch is guessed, because of a fault on line %1 of %2.")
                .args(finding.place.line, QFileInfo(LaunchFile::pathBesideSource(document->path())).fileName());
        editor().showProblem(finding);
    }
    connect(document, &Document::pathChanged, this, [this, document](const QString &oldPath) {
        try {
            copyExampleHeaders(document->text(), oldPath, document->path());
        } catch (const Failure &failure) {
            editor().showProblem(failure.finding());
        }
        spaceOf(document).launch.moveSource(document->path());
        spaceOf(document).checkedRevision = 0;
        attachLaunch(document);
        showLaunch();
        check();
    });
}

void PlaygroundPage::chooseFile()
{
    const QString near =
        active() != nullptr && active()->hasFile() ? active()->path() : editor().recentFiles().value(0);
    const QStringList paths = QFileDialog::getOpenFileNames(
        this, tr("Open a kernel, an experiment or a host program"), near.isEmpty() ? QString() : QFileInfo(near).path(),
        tr("Kernels, experiments and programs (*.cl *.ocl *.toml *.h *.c *.cpp *.cc *.hpp *.py *.cu *.clpack "
           "*.checkpoints);;All "
           "files (*)"));
    for (const QString &path : paths)
        open(path);
}

void PlaygroundPage::showGallery()
{
    auto *gallery = new GalleryDialog(this);
    gallery->setAttribute(Qt::WA_DeleteOnClose);
    connect(gallery, &GalleryDialog::chosen, this, [this](const QString &path) {
        // An example that is open already keeps the changes made to it.
        if (editor().open(readExperiment(path).sourcePath()) != nullptr)
            run();
    });
    connect(gallery, &GalleryDialog::hostChosen, this, [this](const QString &path) {
        openHostCopy(path, QFileInfo(path).baseName());
        run();
    });
    connect(gallery, &GalleryDialog::laddersWanted, this, &PlaygroundPage::laddersWanted);
    gallery->open();
}

void PlaygroundPage::attachLaunch(Document *document)
{
    if (isHostCode(*document)) {
        const HostSettings &settings = spaceOf(document).hostSettings;
        document->setAttachment(settings.snapshot(), false);
        if (document->hasFile())
            settings.storeFor(document->path());
        return;
    }
    const LaunchFile &launch = spaceOf(document).launch;
    document->setAttachment(launch.snapshot(), launch.isUnsaved());
}

bool PlaygroundPage::saveLaunch(Document &document)
{
    const LaunchFile &launch = spaceOf(&document).launch;
    if (!launch.isUnsaved() || isHostCode(document))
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
        spaceOf(&document).launch.saveTo(path);
    } catch (const Failure &failure) {
        editor().showProblem(failure.finding());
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
    Document *document = active();
    const LaunchFile &launch = spaceOf(document).launch;
    if (launch.experiment().launches.empty()) {
        editor().showProblem(
            badInput("no-launch", Text::tr("There is no launch to save until the source has a kernel.")));
    } else if (!document->hasFile()) {
        // An experiment names its source, so that needs a name first; the launch goes beside it.
        if (editor().saveAs(document) && !launch.hasFile() &&
            !launch.wouldOverwrite(LaunchFile::pathBesideSource(document->path())))
            saveLaunchTo(*document, LaunchFile::pathBesideSource(document->path()));
    } else {
        const QString path = askWhereToSave(this, tr("Save as experiment"),
                                            LaunchFile::pathBesideSource(document->path()), tr("Experiments (*.toml)"));
        if (!path.isEmpty() && saveLaunchTo(*document, path) && document->isModified())
            editor().save(document);
    }
    showLaunch();
}

void PlaygroundPage::exportProgram()
{
    if (!prepareRun())
        return;
    auto *dialog = new ExportDialog({workspace()->launch.experiment(), ProgramLanguage::C, editor().openFiles()},
                                    launchFitter(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ExportDialog::programWanted, this, &PlaygroundPage::open);
    connect(dialog, &ExportDialog::exported, this, [this](const QString &folder) { announce(exportedNote(folder)); });
    dialog->open();
}

void PlaygroundPage::followExperimentFile()
{
    if (active() == nullptr)
        return;
    LaunchFile &launch = spaceOf(active()).launch;
    const QString path = launch.experiment().path;
    // With changes in the form too, the next save asks which to keep.
    if (!launch.hasFile() || launch.isUnsaved() || !launch.wouldOverwrite(path))
        return;
    try {
        const LaunchFile changed = LaunchFile::read(path);
        if (changed.experiment().sourcePath() != active()->path())
            return;
        launch = changed;
        attachLaunch(active());
        showLaunch();
        noteEdit();
        announce(Text::tr("%1 changed on disk, and the launch form has followed it.").args(QFileInfo(path).fileName()));
    } catch (const Failure &failure) {
        Finding finding = failure.finding().asWarning();
        finding.explanation = finding.title;
        finding.title = Text::tr("%1 changed on disk, and has a fault on line %2. The launch form is as it was.")
                            .args(QFileInfo(path).fileName(), finding.place.line);
        editor().showProblem(finding);
    }
}

} // namespace clatelier
