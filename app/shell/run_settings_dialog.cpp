#include "shell/run_settings_dialog.h"

#include "ui/dialog.h"
#include "ui/live.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace clatelier {

bool askRunSettings(QWidget *parent, Preferences &preferences)
{
    Dialog dialog(parent);
    auto *form = new QFormLayout(&dialog);
    const auto addNumber = [form](const QString &id, const Text &title, const Text &help, int least, qint64 most,
                                  qint64 value) {
        auto *box = new QSpinBox;
        box->setObjectName(id);
        box->setRange(least, static_cast<int>(most));
        box->setValue(static_cast<int>(value));
        QLabel *label = makeLabel(title);
        label->setWordWrap(false);
        label->setBuddy(box);
        form->addRow(label, box);
        form->addRow(makeLabel(help, "muted"));
        return box;
    };
    QSpinBox *limit = addNumber(
        u"timeLimit"_s, Text::tr("Time limit in seconds"),
        Text::tr("A run that takes longer is stopped. Compiling does not count, except inside a host program."), 1,
        Preferences::longestTimeLimit.count(), preferences.timeLimit.count());
    QSpinBox *repeats = addNumber(u"repeats"_s, Text::tr("Timed repeats"),
                                  Text::tr("After a first run, the launches are repeated on fresh inputs and timed. "
                                           "Automatic takes up to 20, as many as half a second holds."),
                                  0, Preferences::mostRepeats, preferences.repeats);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    onLanguageChange(&dialog, [&dialog, repeats] {
        dialog.setWindowTitle(Text::tr("Run settings").toString());
        repeats->setSpecialValueText(Text::tr("Automatic", "number of repeats").toString());
    });
    dialog.setMinimumWidth(400);
    dialog.ensurePolished();
    // Its hint is the height for a lesser width.
    const int width = std::max(dialog.minimumWidth(), dialog.sizeHint().width());
    dialog.resize(width, dialog.heightForWidth(width));
    limit->selectAll();
    if (dialog.exec() != QDialog::Accepted)
        return false;
    preferences.timeLimit = std::chrono::seconds(limit->value());
    preferences.repeats = repeats->value();
    return true;
}

} // namespace clatelier
