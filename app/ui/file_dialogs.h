// Where the user's own files go, and asking for the name of one.
#pragma once

#include <QString>

class QWidget;

namespace clatelier {

/// Where a dialog for the user's own files starts. The home folder if there is none for documents.
QString documentsFolder();

/// Empty if that is cancelled. A relative `suggestion` lies in documentsFolder(), and its ending is added to a name
/// that has none.
QString askWhereToSave(QWidget *parent, const QString &title, const QString &suggestion, const QString &filter);

} // namespace clatelier
