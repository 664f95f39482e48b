#include "charts/export_button.h"

#include "experiment/saving.h"
#include "ui/banner.h"
#include "ui/live.h"

#include <QFileDialog>
#include <QMenu>

namespace clatelier {

std::vector<ExportButton::Format> ExportButton::pictureFormats(const QString &name, const Preparer &prepare)
{
    return {{Text::tr("This view as PNG…"), name + ".png"_L1, prepare},
            {Text::tr("This view as SVG…"), name + ".svg"_L1, prepare}};
}

std::vector<ExportButton::Format> ExportButton::chartFormats(const QString &name, const Preparer &prepare)
{
    std::vector<Format> formats = pictureFormats(name, prepare);
    formats.push_back({Text::tr("Its numbers as CSV…"), name + ".csv"_L1, prepare});
    return formats;
}

ExportButton::ExportButton(Banner *banner, std::function<std::vector<Format>()> formats) : m_banner(banner)
{
    auto *choices = new QMenu(this);
    setMenu(choices);
    setPopupMode(InstantPopup);
    connect(choices, &QMenu::aboutToShow, this, [this, choices, formats = std::move(formats)] {
        choices->clear();
        for (const Format &format : formats())
            choices->addAction(format.label.toString(), this, [this, format] { askForPath(format); });
    });
    onLanguageChange(this, [this] { showState(); });
}

void ExportButton::writeInBackground(const QString &path, Writer writer)
{
    if (isBusy()) {
        throw Failure(badInput("export-busy", Text::tr("Another export is still being written."),
                               Text::tr("Try again when it has ended.")));
    }
    requireWritable(path);
    m_lane.start(
        [path, writer = std::move(writer)](const JobLane::Job &) -> std::optional<Finding> {
            try {
                writer();
                return std::nullopt;
            } catch (const Failure &failure) {
                return failure.finding();
            } catch (const std::bad_alloc &) {
                return badInput("out-of-memory", Text::tr("There is not enough memory to write %1.").args(path),
                                Text::tr("Close other programs, or export fewer values."));
            }
        },
        [this](const std::optional<Finding> &failure) {
            showState();
            if (failure)
                m_banner->say(*failure);
        });
    m_banner->hide();
    showState();
}

void ExportButton::askForPath(const Format &format)
{
    const QString ending = QFileInfo(format.fileName).suffix();
    auto *dialog = new QFileDialog(this, tr("Export"), m_folder, tr("%1 files (*.%2)").arg(ending.toUpper(), ending));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(ending);
    dialog->selectFile(format.fileName);
    connect(dialog, &QFileDialog::fileSelected, this, [this, prepare = format.prepare](const QString &path) {
        m_folder = QFileInfo(path).absolutePath();
        try {
            writeInBackground(path, prepare(path));
        } catch (const Failure &failure) {
            m_banner->say(failure.finding());
        }
    });
    dialog->open();
}

void ExportButton::showState()
{
    setText(isBusy() ? tr("Exporting…") : tr("Export"));
}

} // namespace clatelier
