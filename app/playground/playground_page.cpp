#include "playground/playground_page.h"

#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "editor/problems_view.h"
#include "experiment/files.h"
#include "kernels/gallery.h"
#include "launch/launch_form.h"
#include "playground/host_files.h"
#include "playground/host_form.h"
#include "speed/roofline_view.h"
#include "ui/actions.h"
#include "ui/banner.h"
#include "ui/live.h"

#include <QEvent>
#include <QFileInfo>
#include <QVBoxLayout>

namespace clatelier {

namespace {

constexpr auto newKernel = u"kernel void my_kernel(global const float *in, global float *out, int n)\n"
                           "{\n"
                           "    int i = get_global_id(0);\n"
                           "    if (i < n)\n"
                           "        out[i] = in[i] * in[i];\n"
                           "}\n";

void translateIfUntouched(Document &example)
{
    CodeEditor &editor = example.editor();
    if (!example.path().startsWith(":/kernels/"_L1) || example.isModified() || editor.isUndoAvailable() ||
        editor.isRedoAvailable() || !QFileInfo::exists(example.path()))
        return;
    if (const QString text = withTranslatedComments(example.path(), readTextFile(example.path()).text);
        text != example.text()) {
        editor.setText(text);
        editor.send(CodeEditor::SCI_EMPTYUNDOBUFFER);
        editor.setModified(false);
    }
}

} // namespace

PlaygroundPage::PlaygroundPage(Actions &actions, QWidget *parent)
    : Workbench(actions, new QWidget, parent),
      m_form(new LaunchForm),
      m_hostForm(new HostForm),
      m_launchNote(new Banner)
{
    fillLaunchColumn();
    setSizes({275, 505, 500});
    addFileActions(actions);
    connect(&editor(), &EditorPane::opened, this, &PlaygroundPage::findLaunch);
    editor().setAttachmentSaver([this](Document &document) { return saveLaunch(document); });
    editor().setReadFilter(withTranslatedComments);
    activate(nullptr);
    // New text makes results out of date, so an example waits until it is in front, and stays as it is once it has run.
    const auto translateExample = [this] {
        if (active() != nullptr && !workspace()->outcome && !isHostActive())
            translateIfUntouched(*active());
    };
    onLanguageChange(this, translateExample);
    connect(&editor(), &EditorPane::currentChanged, this, translateExample);
}

void PlaygroundPage::fillLaunchColumn()
{
    QWidget *column = widget(0);
    column->setMinimumWidth(240);
    auto *layout = new QVBoxLayout(column);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    auto *noteRow = new QVBoxLayout;
    noteRow->setContentsMargins(10, 6, 10, 0);
    noteRow->addWidget(m_launchNote);
    m_launchNote->setObjectName(u"launchNote"_s);
    m_launchNote->setStacked();
    layout->addLayout(noteRow);
    layout->addWidget(m_form, 1);
    layout->addWidget(m_hostForm, 1);
    connect(m_hostForm, &HostForm::edited, this, [this](const HostSettings &settings) {
        spaceOf(active()).hostSettings = settings;
        attachLaunch(active());
        noteEdit();
    });
    connect(m_hostForm, &HostForm::fileChosen, this, &PlaygroundPage::open);
    connect(m_hostForm, &HostForm::aloneWanted, this, [this] { activate(editor().current()); });
    connect(&editor(), &EditorPane::currentChanged, this, &PlaygroundPage::showHostForm);
    const auto takeEdit = [this](const Experiment &experiment) {
        spaceOf(active()).launch.edit(experiment);
        attachLaunch(active());
        noteEdit();
    };
    connect(m_form, &LaunchForm::edited, this, takeEdit);
    connect(&roofline(), &RooflineView::countsEntered, this, [this, takeEdit](const Experiment &counted) {
        // The launch form may have been edited since the roofline last heard of it.
        Experiment experiment = workspace()->launch.experiment();
        for (std::size_t index = 0; index < std::min(experiment.launches.size(), counted.launches.size()); ++index) {
            experiment.launches[index].bytes = counted.launches[index].bytes;
            experiment.launches[index].operations = counted.launches[index].operations;
        }
        takeEdit(experiment);
        showLaunch();
        run();
    });
}

void PlaygroundPage::addFileActions(Actions &actions)
{
    actions.add("file.new", Text::tr("&New kernel"), {QKeySequence::New},
                [this] { editor().create(QString::fromUtf16(newKernel)); });
    const auto addTemplate = [&](const char *id, const Text &title, const QString &ending) {
        actions.add(id, title, {}, [this, ending] { openHostCopy(hostTemplatePath(ending)); });
    };
    addTemplate("file.newC", Text::tr("New host program in &C"), u"c"_s);
    addTemplate("file.newCpp", Text::tr("New host program in C&++"), u"cpp"_s);
    addTemplate("file.newPython", Text::tr("New host program in &Python"), u"py"_s);
    actions.add("file.open", Text::tr("&Open…"), {QKeySequence::Open}, [this] { chooseFile(); });
    actions.add("file.examples", Text::tr("&Examples…"), {Qt::CTRL | Qt::Key_E}, [this] { showGallery(); });
    m_saveExperiment =
        actions.add("file.saveExperiment", Text::tr("Save as e&xperiment…"), {}, [this] { saveExperiment(); });
    m_export = actions.add("file.export", Text::tr("Export as a &program…"), {}, [this] { exportProgram(); });
    QAction *form = actions.add("view.launch", Text::tr("Show or hide the launch &form"), {Qt::CTRL | Qt::Key_B},
                                [this] { toggleSideColumn(); });
    form->setAutoRepeat(false);
}

Workbench::LaunchFitter PlaygroundPage::launchFitter() const
{
    return [experiment = workspace()->launch.experiment(), before = workspace()->kernels](const Signatures &kernels) {
        return followKernels(experiment, before.value_or(kernels), kernels);
    };
}

void PlaygroundPage::activated()
{
    for (QAction *ofExperiment : {m_saveExperiment, m_export})
        ofExperiment->setEnabled(active() != nullptr && !isHostActive());
    problems().setEmptyTexts(Text::tr("No problems to show"),
                             isHostActive() ? Text::tr("What the compiler and the run find appears here after Run.")
                                            : Text::tr("Mistakes in your code appear here as you type."));
    showLaunch();
}

void PlaygroundPage::launchFitted(bool hasChanged)
{
    if (hasChanged)
        attachLaunch(active());
    showLaunch();
}

bool PlaygroundPage::prepareRun()
{
    if (isExperimentFile(active()->path()) && !openExperimentOf(active()))
        return false;
    followExperimentFile();
    return true;
}

void PlaygroundPage::editLaunch(const Experiment &launch)
{
    Workbench::editLaunch(launch);
    attachLaunch(active());
    showLaunch();
}

void PlaygroundPage::showLaunch()
{
    showHostForm();
    const Workspace *shown = workspace();
    if (shown == nullptr || isHostActive())
        m_form->setExperiment({}, {}, {});
    else
        m_form->setExperiment(shown->launch.experiment(), shown->kernels.value_or(Signatures()), shown->types);
    if (shown == nullptr || !shown->kernels)
        roofline().setLaunch({}, {}, {});
    else
        roofline().setLaunch(shown->launch.experiment(), *shown->kernels, shown->types);
    if (!m_form->experiment().isGuessed || m_form->experiment().launches.empty()) {
        m_launchNote->hide();
    } else if (m_launchNote->isHidden()) {
        m_launchNote->say("info",
                          Text::tr("This launch was guessed from the kernel's signature. Change whatever you like."),
                          {{Text::tr("Save as experiment…"), [this] { saveExperiment(); }}});
    }
}

void PlaygroundPage::showHostForm()
{
    m_form->setVisible(!isHostActive());
    m_hostForm->setVisible(isHostActive());
    if (!isHostActive())
        return;
    const Document *front = editor().current();
    const bool isKernel = front != nullptr && !isHostCode(*front) && !isHeaderFile(front->path());
    m_hostForm->setProgram(active()->path(), workspace()->hostSettings);
    m_hostForm->setKernelFiles(kernelFilesOf(*active(), *workspace()), isKernel ? front->path() : QString());
}

void PlaygroundPage::openHostCopy(const QString &resource, const QString &baseName)
{
    editor().create(withTranslatedComments(resource, readTextFile(resource).text), baseName,
                    QFileInfo(resource).suffix());
}

bool PlaygroundPage::event(QEvent *event)
{
    if (event->type() == QEvent::WindowActivate)
        followExperimentFile();
    return Workbench::event(event);
}

} // namespace clatelier
