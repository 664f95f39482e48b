// clatelier [FILE…]: the window.
#include "shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>
#include <QSettings>

#include <clocale>

int main(int argc, char **argv)
{
    using namespace clatelier;

    const QApplication application(argc, argv);
    // Qt has taken over the system's locale, and numbers in files must not depend on it.
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setOrganizationName(u"clatelier"_s);
    QApplication::setApplicationName(u"clatelier"_s);
    QApplication::setApplicationDisplayName(u"Clatelier"_s);
    QApplication::setApplicationVersion(QStringLiteral(CLATELIER_VERSION));
    QApplication::setWindowIcon(QIcon(u":/clatelier.svg"_s));
    QSettings::setDefaultFormat(QSettings::IniFormat);

    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("A workbench for learning OpenCL.").toString());
    parser.addPositionalArgument(u"files"_s, Text::tr("Kernels or experiments to open.").toString(), u"[FILE…]"_s);
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    MainWindow window(parser.positionalArguments());
    window.show();
    return QApplication::exec();
}
