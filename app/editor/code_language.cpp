#include "editor/code_language.h"

#include "findings/text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace clatelier {

CodeLanguage codeLanguageOf(const QString &path, const QString &text)
{
    // A kernel has no system headers, no host API and no classes.
    static const QRegularExpression hostSign(
        uR"(^\s*#\s*include\s*<(CL/|OpenCL/|\w+>|std\w+\.h|string\.h)|\bcl[A-Z]\w+\s*\(|\bcl_(u?int|float|mem|context)\b)"_s,
        QRegularExpression::MultilineOption);
    static const QRegularExpression cppSign(uR"(\b(std|cl)::|^\s*(class|namespace|template)\b)"_s,
                                            QRegularExpression::MultilineOption);
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending == "py"_L1)
        return CodeLanguage::Python;
    if (ending == "c"_L1)
        return CodeLanguage::C;
    if (QStringList{u"cpp"_s, u"cc"_s, u"cxx"_s, u"c++"_s, u"cu"_s}.contains(ending))
        return CodeLanguage::Cpp;
    if (!isHeaderFile(path) || ending == "clh"_L1 || text.contains("__OPENCL_"_L1))
        return CodeLanguage::OpenClC;
    if (text.contains(cppSign))
        return CodeLanguage::Cpp;
    if (text.contains(hostSign))
        return ending == "h"_L1 ? CodeLanguage::C : CodeLanguage::Cpp;
    return CodeLanguage::OpenClC;
}

bool isHeaderFile(const QString &path)
{
    return QStringList{u"h"_s, u"hpp"_s, u"hh"_s, u"hxx"_s, u"clh"_s, u"inc"_s}.contains(QFileInfo(path).suffix(),
                                                                                         Qt::CaseInsensitive);
}

} // namespace clatelier
