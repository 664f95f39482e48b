#include "playground/export_dialog.h"

#include "experiment/foreign_code.h"
#include "findings/out_of_memory.h"
#include "runtime/runner.h"
#include "ui/banner.h"
#include "ui/file_dialogs.h"
#include "ui/live.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>

namespace clatelier {

struct ExportDialog::Result
{
    std::optional<Finding> fault;
    QStringList clashes;
};

namespace {

QDir homeOf(const Experiment &experiment)
{
    const QFileInfo source(experiment.sourcePath());
    return source.exists() && source.isNativePath() ? source.dir() : QDir(documentsFolder());
}

} // namespace

ExportDialog::ExportDialog(ExportOrder order, Fitter fit, QWidget *parent)
    : Dialog(parent),
      m_order(std::move(order)),
      m_fit(std::move(fit)),
      m_languages(new QButtonGroup(this)),
      m_folder(new QLineEdit),
      m_opens(new QCheckBox),
      m_note(new Banner)
{
    auto *form = new QFormLayout(this);
    const auto addRow = [form](const Text &title, QWidget *buddy, QLayout *row) {
        QLabel *label = makeLabel(title);
        label->setWordWrap(false);
        label->setBuddy(buddy);
        form->addRow(label, row);
    };
    form->addRow(
        makeLabel(Text::tr("Writes the experiment, as it is now, as a small project that runs without Clatelier.")));
    auto *languages = new QHBoxLayout;
    for (const ProgramLanguage each : programLanguages) {
        auto *button = new QRadioButton(titleOf(each));
        button->setObjectName("export."_L1 + nameOf(each));
        button->setChecked(each == m_order.language);
        m_languages->addButton(button, static_cast<int>(each));
        languages->addWidget(button);
    }
    languages->addStretch();
    addRow(Text::tr("Language", "of programming"), m_languages->checkedButton(), languages);
    auto *browse = new QPushButton;
    browse->setAutoDefault(false);
    auto *folderRow = new QHBoxLayout;
    folderRow->addWidget(m_folder, 1);
    folderRow->addWidget(browse);
    m_folder->setObjectName(u"export.folder"_s);
    addRow(Text::tr("Folder"), m_folder, folderRow);
    m_opens->setChecked(true);
    form->addRow(QString(), m_opens);
    m_note->setObjectName(u"export.note"_s);
    m_note->setStacked();
    form->addRow(m_note);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    form->setSizeConstraint(QLayout::SetFixedSize);
    m_folder->setMinimumWidth(380);

    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    connect(browse, &QPushButton::clicked, this, &ExportDialog::chooseFolder);
    connect(m_languages, &QButtonGroup::idToggled, this, &ExportDialog::suggestFolder);
    // A question about replacing files is about the folder and the language that were there when it was asked.
    connect(m_languages, &QButtonGroup::idToggled, m_note, &QWidget::hide);
    connect(m_folder, &QLineEdit::textChanged, m_note, &QWidget::hide);
    onLanguageChange(this, [this, browse, buttons] {
        setWindowTitle(tr("Export as a program"));
        browse->setText(tr("Choose…"));
        m_opens->setText(tr("Open the program in the Playground"));
        buttons->button(QDialogButtonBox::Ok)->setText(tr("Export"));
    });
    suggestFolder();
}

ProgramLanguage ExportDialog::language() const
{
    return static_cast<ProgramLanguage>(m_languages->checkedId());
}

void ExportDialog::suggestFolder()
{
    if (m_folder->isModified() || m_languages->checkedId() < 0)
        return;
    const QString stem = QFileInfo(m_order.experiment.source).completeBaseName();
    m_folder->setText(homeOf(m_order.experiment).filePath(stem + u'-' + nameOf(language())));
}

void ExportDialog::chooseFolder()
{
    const QString folder = QFileDialog::getExistingDirectory(this, windowTitle(), QFileInfo(m_folder->text()).path());
    if (folder.isEmpty())
        return;
    m_folder->setText(folder);
    m_folder->setModified(true);
}

void ExportDialog::reject()
{
    m_lane.stop();
    QDialog::reject();
}

void ExportDialog::start(bool mayReplace)
{
    if (m_folder->text().trimmed().isEmpty()) {
        chooseFolder();
        return;
    }
    QString folder = m_folder->text().trimmed();
    if (folder.startsWith("~/"_L1))
        folder.replace(0, 1, QDir::homePath());
    folder = homeOf(m_order.experiment).absoluteFilePath(folder);
    m_order.language = language();
    m_note->say("info", Text::tr("Exporting…"));
    const auto work = [written = m_order, fit = m_fit, folder, mayReplace](const JobLane::Job &job) -> Result {
        try {
            SourceService sources;
            ExportOrder order = written;
            // The last keys may have changed a signature since the last check.
            if (const CheckedSource source = sources.check(sourceOf(order.experiment, order.openFiles), job.stop());
                !hasError(source.findings) && !source.kernels.empty())
                order.experiment = fit(source.kernels);
            const Project project = exportProject(order, sources, job.stop());
            if (const QStringList clashes = clashesIn(folder, project); !clashes.isEmpty() && !mayReplace)
                return {{}, clashes};
            if (job.stop().stop_requested())
                throw Stopped();
            writeProject(folder, project, mayReplace, !foreignFolderOf(order.experiment).isEmpty());
            return {};
        } catch (const Failure &failure) {
            return {failure.finding()};
        } catch (const std::bad_alloc &) {
            return {memoryRanOut()};
        }
    };
    m_lane.start(work, [this, folder](const Result &result) { finish(folder, result); });
}

void ExportDialog::finish(const QString &folder, const Result &result)
{
    if (result.fault) {
        m_note->say(*result.fault);
    } else if (!result.clashes.isEmpty()) {
        m_note->say("warning", clashNote(folder, result.clashes),
                    {{Text::tr("Replace them"), [this] { start(true); }}});
    } else {
        QDialog::accept();
        if (m_opens->isChecked())
            Q_EMIT programWanted(QDir(folder).filePath("main"_L1 + endingOf(m_order.language)));
        Q_EMIT exported(folder);
    }
}

} // namespace clatelier
