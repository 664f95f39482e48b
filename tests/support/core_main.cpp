// Runs tests that need no widgets.
#include "findings/application_name.h"
#include "findings/language.h"
#include "support/scratch.h"

#include <QCoreApplication>

#include <gmock/gmock.h>

int main(int argc, char **argv)
{
    testing::InitGoogleMock(&argc, argv);
    const clatelier::Scratch home;
    clatelier::isolateUser(home);
    const QCoreApplication application(argc, argv);
    clatelier::nameApplication();
    const clatelier::Language language(QStringLiteral("en"));
    return RUN_ALL_TESTS();
}
