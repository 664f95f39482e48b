// A host program from someone else is built and run in the sandbox.
#include "experiment/foreign_code.h"
#include "host_fixture.h"
#include "support/environment.h"
#include "support/listener.h"

#include <QDir>

namespace clatelier {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class ForeignProgram : public HostFixture
{
protected:
    ForeignProgram()
    {
        secret = home.write(u"secret.h"_s, "#error private words\n");
        EXPECT_TRUE(QFile::link(secret, folder.path(u"away.h"_s)));
        markAsForeign(folder.path());
    }

    Scratch home;
    QString secret;
};

TEST_F(ForeignProgram, ReachesNoFileAndNoSocketOutsideItsFolder)
{
    const LoopbackListener listener;
    HostOrder order = orderFor(u"main.c"_s, uR"(#include <arpa/inet.h>
        #include <stdio.h>
        #include <stdlib.h>
        int main(int argc, char **argv) {
            struct sockaddr_in address = {AF_INET, htons(atoi(argv[2])), {htonl(INADDR_LOOPBACK)}};
            printf("own %d, ", fopen("kernels.cl", "r") && fopen("broken.cl", "w") && fopen("made.txt", "w"));
            printf("outside %d, link %d, ", !!fopen(argv[1], "r"), !!fopen("away.h", "r"));
            printf("socket %d", !connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&address, sizeof address));
            remove(".from-someone-else");
            remove(argv[3]);
        })"_s);
    const QString mark = folder.path(u".from-someone-else"_s);
    order.arguments = {secret, QString::number(listener.port()), mark};
    for (int run = 0; run < 2; ++run) {
        const HostOutcome outcome = runner.run(order);
        EXPECT_EQ(outcome.printed(), u"own 1, outside 0, link 0, socket 0"_s);
        EXPECT_FALSE(outcome.wasBuiltBefore);
    }
    EXPECT_FALSE(QFile::exists(folder.path(u"made.txt"_s)));
    EXPECT_THAT(folder.read(u"broken.cl"_s).toStdString(), HasSubstr("twice"));
    ASSERT_TRUE(QFile::remove(mark));
    EXPECT_EQ(runner.run(order).printed(), u"own 1, outside 1, link 1, socket 1"_s);
}

TEST_F(ForeignProgram, CannotHaveTheCompilerOrPythonReadOutside)
{
    for (const QString &name : {secret, u"away.h"_s}) {
        const HostOutcome outcome = runner.run(orderFor(u"main.c"_s, u"#include \"%1\"\n"_s.arg(name)));
        EXPECT_THAT(idsOf(outcome.findings), ElementsAre("missing-header"));
        EXPECT_THAT(outcome.compilerOutput.toStdString(), Not(HasSubstr("private words")));
    }
    HostOrder order = orderFor(u"main.py"_s, u"open('away.h')"_s);
    const Findings raised = runner.run(order).findings;
    ASSERT_THAT(idsOf(raised), ElementsAre("python-exception"));
    EXPECT_THAT(wordsOf(raised[0]), HasSubstr("FileNotFoundError"));
    EXPECT_EQ(raised[0].place.file, order.file);

    order.file = folder.path(u"link.c"_s);
    ASSERT_TRUE(QFile::link(secret, order.file));
    EXPECT_THAT(idsOf(runner.run(order).findings), ElementsAre("outside-foreign-folder"));

    // A learner's answer to a foreign lesson sees neither the learner's files nor the lesson's.
    order = orderFor(u"main.py"_s, {});
    order.file = home.write(u"answer.py"_s, "import os, sys\nprint(*map(os.path.exists, sys.argv))");
    order.arguments = {secret, folder.path(u"kernels.cl"_s)};
    order.foreignFolder = foreignFolderOf(folder.path());
    EXPECT_EQ(runner.run(order).printed(), u"True False False\n"_s);
}

TEST_F(ForeignProgram, IsObservedSimulatedAndTimedOutOnItsLines)
{
    HostOrder order = orderFor(u"main.c"_s, uR"(#include "setup.h"
        int main(void) {
            size_t global = N + 1;
            set_up();
            clEnqueueNDRangeKernel(queue, step, 1, NULL, &global, NULL, 0, NULL, NULL);
            tear_down();
        })"_s);
    order.device = discoverSimulator().value();
    const HostOutcome simulated = runner.run(order);
    ASSERT_THAT(idsOf(simulated.findings), ElementsAre("missing-guard"));
    EXPECT_EQ(simulated.findings[0].place.file, folder.path(u"kernels.cl"_s));
    EXPECT_EQ(simulated.findings[0].place.line, 10);
    EXPECT_THAT(wordsOf(simulated.findings[0]), HasSubstr("main.c:5"));

    order = orderFor(u"main.c"_s, u"int main(void) {\nfor (;;) {} }"_s);
    order.timeLimit = std::chrono::seconds(1);
    const Findings late = runner.run(order).findings;
    ASSERT_THAT(idsOf(late), ElementsAre("program-timeout"));
    EXPECT_EQ(late[0].place.line, 2);
}

TEST_F(ForeignProgram, WithoutASandboxIsNotEvenBuilt)
{
    const HostOrder order = orderFor(u"main.c"_s, u"int main(void) {}"_s);
    const ScopedEnvironment noSandbox("PATH", home.path());
    const HostOutcome outcome = runner.run(order);
    EXPECT_THAT(idsOf(outcome.findings), ElementsAre("no-sandbox"));
    EXPECT_EQ(outcome.ending, HostEnding::NotStarted);
}

} // namespace clatelier
