#include "playground/gallery_dialog.h"

#include "kernels/gallery.h"
#include "ui/live.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace clatelier {

GalleryDialog::GalleryDialog(QWidget *parent) : Dialog(parent)
{
    const QSize picture(150, 100);
    auto *list = new QListWidget;
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize(picture);
    list->setGridSize(picture + QSize(22, 50));
    list->setWordWrap(true);
    list->setStyleSheet(u"QListView { padding: 8px 0 0 8px }"_s);
    for (const GalleryEntry &entry : allExamples()) {
        QIcon icon(entry.thumbnailPath());
        icon.addFile(entry.thumbnailPath(), {}, QIcon::Selected);
        (new QListWidgetItem(icon, {}, list))->setSizeHint(list->gridSize() - QSize(6, 6));
    }
    QLabel *summary = makeLabel({});
    summary->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(list, 1);
    layout->addWidget(summary);
    auto *ladders = new QPushButton;
    ladders->setObjectName("ladders"_L1);
    ladders->setAutoDefault(false);
    auto *bottom = new QHBoxLayout;
    layout->addLayout(bottom);
    bottom->addWidget(ladders);
    bottom->addWidget(buttons, 1);
    resize(1090, 590);

    const auto entryAt = [](int row) -> const GalleryEntry & {
        return allExamples().at(static_cast<std::size_t>(std::max(row, 0)));
    };
    onLanguageChange(this, [this, list, ladders, entryAt] {
        setWindowTitle(tr("Examples"));
        ladders->setText(tr("Ladders: from a naive kernel to a fast one…"));
        list->setAccessibleName(windowTitle());
        for (int row = 0; row < list->count(); ++row) {
            list->item(row)->setText(entryAt(row).title.toString());
            list->item(row)->setToolTip("<p>"_L1 + richText(entryAt(row).summary));
        }
    });
    connect(list, &QListWidget::currentRowChanged, summary,
            [summary, entryAt](int row) { setLiveText(summary, entryAt(row).summary); });
    connect(list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this, list, entryAt] {
        const GalleryEntry &entry = entryAt(list->currentRow());
        if (entry.hostEnding.isEmpty())
            Q_EMIT chosen(entry.experimentPath());
        else
            Q_EMIT hostChosen(entry.programPath());
    });
    connect(ladders, &QPushButton::clicked, this, [this] {
        reject();
        Q_EMIT laddersWanted();
    });
    list->setCurrentRow(0);
}

} // namespace clatelier
