#include "findings/language.h"

#include "findings/text.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>

namespace clatelier {

QStringList Language::available()
{
    QStringList codes{u"en"_s};
    for (const QFileInfo &catalogue : QDir(u":/translations"_s).entryInfoList(QDir::Files, QDir::Name))
        codes.append(catalogue.baseName().section(u'_', 1));
    codes.removeDuplicates();
    return codes;
}

void Language::select(const QString &code)
{
    const QString systemCode = QLocale::system().name().section(u'_', 0, 0);
    const QString wanted = code.isEmpty() ? systemCode : code;
    m_code = available().contains(wanted) ? wanted : u"en"_s;
    QLocale::setDefault(m_code == systemCode ? QLocale::system() : QLocale(m_code));

    QCoreApplication::removeTranslator(&m_ours);
    QCoreApplication::removeTranslator(&m_qt);
    if (m_qt.load("qtbase_"_L1 + m_code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    if (m_ours.load("clatelier_"_L1 + m_code, u":/translations"_s))
        QCoreApplication::installTranslator(&m_ours);
}

} // namespace clatelier
