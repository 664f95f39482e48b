// The name under which Clatelier's programs keep their settings and data.
#pragma once

#include <QCoreApplication>

namespace clatelier {

/// Call it before any path is asked for, so that the window and the command line share their folders.
inline void nameApplication()
{
    QCoreApplication::setOrganizationName(QStringLiteral("clatelier"));
    QCoreApplication::setApplicationName(QStringLiteral("clatelier"));
}

} // namespace clatelier
