// Runs tests of real widgets, off screen unless CLATELIER_TEST_PLATFORM names a Qt platform such as xcb.
#include "findings/language.h"
#include "support/scratch.h"
#include "ui/theme.h"

#include <QApplication>

#include <gmock/gmock.h>

int main(int argc, char **argv)
{
    testing::InitGoogleMock(&argc, argv);
    const clatelier::Scratch home;
    clatelier::isolateUser(home);
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("CLATELIER_TEST_PLATFORM", QStringLiteral("offscreen")).toUtf8());
    const QApplication application(argc, argv);
    QApplication::setApplicationName(QStringLiteral("clatelier"));
    const clatelier::Language language(QStringLiteral("en"));
    clatelier::applyTheme(clatelier::Theme::light());
    return RUN_ALL_TESTS();
}
