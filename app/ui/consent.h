// Asks before code from someone else runs on a computer that has no sandbox.
#pragma once

#include <QString>

class QWidget;

namespace clatelier {

/// True if there is a sandbox, or the user agrees, now or earlier, to do without one for this marked folder.
bool mayRunForeignCode(QWidget *parent, const QString &foreignFolder);

} // namespace clatelier
