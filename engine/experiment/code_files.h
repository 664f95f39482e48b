// Tells the files that hold code, of kernels or of a host program, from data.
#pragma once

#include <QFileInfo>
#include <QStringList>

namespace clatelier {

/// Without the dot.
inline const QStringList &endingsOfCode()
{
    static const QStringList endings = QStringLiteral("cl ocl clh h hh hpp hxx inc c cc cpp cxx c++ py").split(u' ');
    return endings;
}

inline bool hasEndingOfCode(const QString &path)
{
    return endingsOfCode().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

} // namespace clatelier
