#include "host/host_order.h"

#include <QFileInfo>

namespace clatelier {

std::optional<ProgramLanguage> programLanguageOf(const QString &path)
{
    const QString ending = QFileInfo(path).suffix();
    if (ending == "c"_L1)
        return ProgramLanguage::C;
    if (QStringList{u"c"_s, u"cpp"_s, u"cc"_s, u"cxx"_s, u"c++"_s}.contains(ending, Qt::CaseInsensitive))
        return ProgramLanguage::Cpp;
    if (ending.toLower() == "py"_L1)
        return ProgramLanguage::Python;
    return std::nullopt;
}

QString HostOutcome::printed(OutputStream stream) const
{
    QString text;
    for (const OutputPiece &piece : output) {
        if (piece.stream == stream)
            text += piece.text;
    }
    return text;
}

} // namespace clatelier
