// The Playground: a workbench for any file, with the launch as a form beside it.
#pragma once

#include "playground/workbench.h"

namespace clatelier {

class Banner;
class HostForm;
class LaunchForm;

class PlaygroundPage : public Workbench
{
    Q_OBJECT

public:
    explicit PlaygroundPage(Actions &actions, QWidget *parent = nullptr);

    /// A source, or an experiment with its source. A failure is shown, and gives false.
    bool open(const QString &path);
    /// A new source that has no file yet, named after that of `experiment` and launched as that is.
    void openCopy(const QString &source, const Experiment &experiment);
    /// The same in the folder of that source, so that code from someone else stays so, and runs it.
    void runBeside(const QString &source, const Experiment &experiment);
    [[nodiscard]] const LaunchFile &launchFileOf(const Document *document) const { return spaceOf(document).launch; }
    /// Gives an open source another launch, which owes nothing to its earlier kernels, and makes it the active one.
    void replaceLaunch(Document *document, const Experiment &experiment);
    void replaceHostSettings(Document *program, const HostSettings &settings);
    [[nodiscard]] HostOrderFitter hostOrderFitter() const override;
    /// Reopens what a killed program left, and says whether there was anything.
    bool recover();
    /// What open() needs to bring back the present tabs.
    [[nodiscard]] QStringList openPaths() const;

Q_SIGNALS:
    /// A file was asked for, even one that was in front already.
    void wanted();
    void laddersWanted();
    /// open() was given a CUDA file, which is for another page.
    void cudaWanted(const QString &path);
    /// The same for a file of checkpoints.
    void checkpointsWanted(const QString &path);
    /// The same for a pack of lessons.
    void packWanted(const QString &path);

protected:
    [[nodiscard]] LaunchFitter launchFitter() const override;
    void activated() override;
    void launchFitted(bool hasChanged) override;
    bool prepareRun() override;
    void editLaunch(const Experiment &launch) override;
    bool event(QEvent *event) override;

private:
    // playground_page.cpp: the form and the commands
    void fillLaunchColumn();
    void addFileActions(Actions &actions);
    void showLaunch();
    void showHostForm();
    /// A new host program with the text of a template or an example.
    void openHostCopy(const QString &resource, const QString &baseName = {});

    // playground_files.cpp: documents and experiment files
    void findLaunch(Document *document);
    void launchCopy(Document *document, const Experiment &experiment);
    void chooseFile();
    void showGallery();
    void attachLaunch(Document *document);
    bool saveLaunch(Document &document);
    bool saveLaunchTo(Document &document, const QString &path);
    void saveExperiment();
    void exportProgram();
    void followExperimentFile();
    bool openExperimentOf(Document *document);

    LaunchForm *m_form;
    HostForm *m_hostForm;
    Banner *m_launchNote;
    QAction *m_saveExperiment = nullptr;
    QAction *m_export = nullptr;
};

} // namespace clatelier
