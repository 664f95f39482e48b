// clatelier [--course FOLDER] [--lesson ID] [FILE…]: the window.
#include "shell/main_window.h"
#include "system/driver_cache.h"
#include "system/ending_signals.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>
#include <QSettings>
#include <QSocketNotifier>

#include <clocale>

namespace clatelier {

namespace {

int runWindow(int argc, char **argv)
{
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
    const QCommandLineOption course(
        u"course"_s, Text::tr("Learn from the course in this folder, not the built-in one.").toString(), u"FOLDER"_s);
    const QCommandLineOption lesson(u"lesson"_s, Text::tr("Open this lesson.").toString(), u"ID"_s);
    parser.addOptions({course, lesson});
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    const DriverCache cache;
    // With no questions, since nobody may be there to answer: the next start recovers what is unsaved.
    QSocketNotifier ending(watchEndingSignals(), QSocketNotifier::Read);
    QObject::connect(&ending, &QSocketNotifier::activated, [] { QApplication::exit(1); });

    MainWindow window(parser.positionalArguments(), {parser.value(course), parser.value(lesson)});
    window.show();
    return QApplication::exec();
}

} // namespace

} // namespace clatelier

int main(int argc, char **argv)
{
    const int status = clatelier::runWindow(argc, argv);
    // A helper that is ended while it starts leaves its folder.
    clatelier::clearOrphanedScratch();
    clatelier::endIfSignalled();
    return status;
}
