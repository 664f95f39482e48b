// clatelier [--course FOLDER] [--lesson ID] [FILE…]: the window.
#include "findings/application_name.h"
#include "shell/main_window.h"
#include "system/carried.h"
#include "system/driver_cache.h"
#include "system/ending_signals.h"
#include "system/lean_heap.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QFontDatabase>
#include <QIcon>
#include <QSettings>
#include <QSocketNotifier>
#include <QTimer>

#include <clocale>
#include <iostream>
#include <span>

namespace clatelier {

namespace {

bool hasOption(std::span<char *> arguments, std::initializer_list<std::string_view> options)
{
    return std::ranges::find_first_of(arguments, options) != arguments.end();
}

/// Without one, Qt would abort.
bool hasDisplay(std::span<char *> arguments)
{
    return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty) ||
           hasOption(arguments, {"-display", "--display", "-platform", "--platform"});
}

void prepareApplication()
{
    // Qt has taken over the system's locale, and numbers in files must not depend on it.
    std::setlocale(LC_NUMERIC, "C");
    nameApplication();
    QCoreApplication::setApplicationVersion(QStringLiteral(CLATELIER_VERSION));
}

/// Ends the program if the arguments ask for the help or the version, or are wrong.
void parseArguments(QCommandLineParser &parser)
{
    const Language language;
    parser.setApplicationDescription(Text::tr("A workbench for learning OpenCL.").toString());
    parser.addPositionalArgument(u"files"_s, Text::tr("Kernels, experiments or packs to open.").toString(),
                                 u"[FILE…]"_s);
    parser.addOptions(
        {{u"course"_s, Text::tr("Learn from the course in this folder, not the built-in one.").toString(), u"FOLDER"_s},
         {u"lesson"_s, Text::tr("Open this lesson.").toString(), u"ID"_s}});
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(QCoreApplication::arguments());
}

int answerWithoutWindow(int argc, char **argv)
{
    // Qt would warn about a locale that is not UTF-8, though it goes on in UTF-8 as we want.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &) {});
    const QCoreApplication application(argc, argv);
    qInstallMessageHandler(nullptr);
    prepareApplication();
    QCommandLineParser parser;
    parseArguments(parser);
    const Language language;
    std::cerr << Text::tr("There is no display for the window. `clatelier-cli` needs none.").toString().toStdString()
              << '\n';
    return 2;
}

void loadCarriedFonts()
{
    const QString folder = QFile::decodeName(carriedPath(Carried::Fonts).c_str());
    for (const QFileInfo &font : folder.isEmpty() ? QFileInfoList() : QDir(folder).entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(font.filePath());
}

int runWindow(int argc, char **argv)
{
    // The archive's Qt has no OpenGL, and without that it draws no title bar on Wayland.
    const bool prefersX11 = !carriedPath(Carried::Everything).empty() && !qEnvironmentVariableIsEmpty("DISPLAY") &&
                            qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
    if (prefersX11)
        qputenv("QT_QPA_PLATFORM", "xcb;wayland");
    const QApplication application(argc, argv);
    if (prefersX11)
        qunsetenv("QT_QPA_PLATFORM");
    prepareApplication();
    QApplication::setApplicationDisplayName(u"Clatelier"_s);
    QApplication::setDesktopFileName(QStringLiteral(CLATELIER_DESKTOP_ID));
    QApplication::setWindowIcon(QIcon(u":/clatelier.svg"_s));
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QCommandLineParser parser;
    parseArguments(parser);
    loadCarriedFonts();

    const DriverCache cache;
    // With no questions, since nobody may be there to answer: the next start recovers what is unsaved.
    QSocketNotifier ending(watchEndingSignals(), QSocketNotifier::Read);
    QObject::connect(&ending, &QSocketNotifier::activated, [] { QApplication::exit(1); });

    QTimer trimming;
    QObject::connect(&trimming, &QTimer::timeout, returnFreedMemory);
    trimming.start(std::chrono::seconds(10));

    MainWindow window(parser.positionalArguments(), {parser.value(u"course"_s), parser.value(u"lesson"_s)});
    window.show();
    return QApplication::exec();
}

} // namespace

} // namespace clatelier

int main(int argc, char **argv)
{
    using namespace clatelier;

    const std::span arguments(argv, static_cast<std::size_t>(argc));
    if (!hasDisplay(arguments) || hasOption(arguments, {"-h", "--help", "-v", "--version"}))
        return answerWithoutWindow(argc, argv);
    keepHeapLean();
    const int status = runWindow(argc, argv);
    // A helper that is ended while it starts leaves its folder.
    clearOrphanedScratch();
    endIfSignalled();
    return status;
}
