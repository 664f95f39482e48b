#include "ui/consent.h"

#include "experiment/foreign_code.h"
#include "ui/live.h"

#include <QMessageBox>
#include <QPushButton>

namespace clatelier {

bool mayRunForeignCode(QWidget *parent, const QString &foreignFolder)
{
    if (!needsConsent(foreignFolder))
        return true;
    const Finding lack = noSandbox();
    QMessageBox box(QMessageBox::Warning, {}, richText(lack.title), QMessageBox::Cancel, parent);
    box.setObjectName("consent");
    box.setTextFormat(Qt::RichText);
    box.setInformativeText("<p>"_L1 + richText(Text::joined({lack.explanation, lack.hint}, u" "_s)) + "</p>"_L1);
    const QPushButton *agree =
        box.addButton(Text::tr("Run without a sandbox").toString(), QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    if (box.clickedButton() != agree)
        return false;
    try {
        giveConsent(foreignFolder);
    } catch (const Failure &failure) {
        QMessageBox::warning(parent, {}, failure.finding().title.toString());
        return false;
    }
    return true;
}

} // namespace clatelier
