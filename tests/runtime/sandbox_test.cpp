#include "experiment/foreign_code.h"
#include "runtime/run_fixture.h"
#include "support/environment.h"
#include "support/listener.h"
#include "system/descriptor.h"
#include "system/sandbox.h"

#include <QDir>
#include <QFileInfo>

#include <array>

namespace clatelier {

namespace {

using testing::HasSubstr;
using testing::Not;

constexpr auto foreignInt = "buffers.a = { type = 'int', values = [1] }\nlaunch = [{ kernel = 'k', global = [1] }]";
constexpr auto addsOne = "kernel void k(global int *a) { a[0] += 1; }";

struct ShellRun
{
    std::string said;
    std::string ending;
};

ShellRun runInShell(const std::string &script, const std::optional<SandboxGrant> &grant = SandboxGrant())
{
    const std::vector<std::string> words = {"bash", "-c", "exec >&2 3>&1; " + script};
    HelperProcess process({grant ? sandboxed(*grant, words) : words});
    try {
        process.awaitGreeting("never", Patience::of(std::chrono::minutes(5)));
    } catch (const ChannelError &error) {
        EXPECT_EQ(error.cause(), ChannelError::Cause::Closed);
    }
    while (process.isRunning())
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    return {process.takeErrorOutput(), process.end()};
}

TEST(Sandbox, HidesFilesAndVariablesThatWereNotGranted)
{
    const Scratch scratch;
    const std::string hidden = scratch.write(u"hidden.txt"_s, "private words").toStdString();
    const std::string given = scratch.write(u"given.txt"_s, "shared words").toStdString();
    const ScopedEnvironment password("A_PASSWORD", u"private words"_s);
    const std::string script =
        "cat '" + hidden + "' '" + given + "' /proc/1/environ; env; echo changed >'" + given + "'; exit 3";
    const ShellRun run = runInShell(script, SandboxGrant{.readable = {given}});
    EXPECT_THAT(run.said, AllOf(HasSubstr("shared words"), Not(HasSubstr("private words"))));
    EXPECT_EQ(run.ending, "exit status 3");
    EXPECT_EQ(scratch.read(u"given.txt"_s), "shared words");
    EXPECT_THAT(runInShell(script, std::nullopt).said, HasSubstr("private words"));
}

TEST(Sandbox, StartsWithALinkAmongTheLibraryFolders)
{
    // Images for NVIDIA's GPUs have such a link there. This one is in every Debian.
    ASSERT_TRUE(QFileInfo(u"/usr/local/man"_s).isSymLink());
    const ScopedEnvironment libraries("LD_LIBRARY_PATH", u"/usr/local/man"_s);
    EXPECT_EQ(whySandboxFails(), "");
}

TEST(Sandbox, ShowsAGrantedLinkInsideAGrantedFolder)
{
    const Scratch scratch;
    scratch.write(u"outer/first.txt"_s, "first words");
    scratch.write(u"aside/second.txt"_s, "second words");
    scratch.write(u"outermost/hidden.txt"_s, "private words");
    ASSERT_TRUE(QFile::link(u"../aside"_s, scratch.path(u"outer/granted"_s)));
    ASSERT_TRUE(QFile::link(u"../outermost"_s, scratch.path(u"outer/other"_s)));
    const std::string outer = scratch.path(u"outer"_s).toStdString();
    const ShellRun run = runInShell("cd '" + outer + "'; cat first.txt granted/second.txt other/hidden.txt",
                                    SandboxGrant{.readable = {outer, outer + "/granted"}});
    EXPECT_THAT(run.said, AllOf(HasSubstr("first words"), HasSubstr("second words"), Not(HasSubstr("private words"))));
}

TEST(Sandbox, HasNoNetwork)
{
    const LoopbackListener listener;
    const std::string script = "export LC_ALL=C; echo >/dev/tcp/127.0.0.1/" + std::to_string(listener.port());
    EXPECT_EQ(runInShell(script, std::nullopt).ending, "exit status 0");
    EXPECT_THAT(runInShell(script).said, HasSubstr("Connection refused"));
}

TEST(Sandbox, EndsWhatTakesTooMuch)
{
    ScopedEnvironment littleMemory("CLATELIER_SANDBOX_MIB", u"200"_s);
    const ShellRun hog = runInShell("tail /dev/zero & tail /dev/zero");
    littleMemory.restore();
    EXPECT_THAT(hog.said, HasSubstr("more than 200 MiB of memory"));
    EXPECT_EQ(hog.ending, "SIGKILL");
    EXPECT_THAT(runInShell("for i in {1..80}; do sleep 600 & done; wait").said, HasSubstr("more than 64 processes"));
    EXPECT_THAT(runInShell("LC_ALL=C head -c 300M /dev/zero >/tmp/large").said, HasSubstr("No space left"));
}

TEST(Sandbox, LeavesNoProcessBehind)
{
    // Whatever holds the pipe open is still there.
    std::array<int, 2> ends = {-1, -1};
    ASSERT_EQ(::pipe(ends.data()), 0);
    const Descriptor reading(ends[0]);
    std::optional<Descriptor> writing(ends[1]);
    HelperProcess process({sandboxed({}, {"bash", "-c", "setsid sleep 6000 & echo ready; sleep 6000"})});
    writing.reset();
    process.awaitGreeting("ready", Patience::of(std::chrono::minutes(1)));
    process.end();
    char unused = 0;
    EXPECT_EQ(::read(reading.number(), &unused, 1), 0);
}

class ForeignCode : public RunFixture
{
protected:
    ForeignCode() { markAsForeign(scratch().path()); }

    [[nodiscard]] QString workerName()
    {
        return QFileInfo(QFile::symLinkTarget(u"/proc/%1/exe"_s.arg(runner().workerProcessId()))).fileName();
    }
};

TEST_F(ForeignCode, RunsInASandboxOfItsOwn)
{
    EXPECT_EQ(valuesOf(run(addsOne, foreignInt), "a"), "2");
    EXPECT_EQ(workerName(), "clatelier-sandbox"_L1);
    const Finding crash = onlyFinding(run("kernel void k(global int *a) { a[(long)a[0] << 44] = 1; }", foreignInt));
    EXPECT_EQ(idOf(crash), "kernel-crashed");
    EXPECT_THAT(crash.ownWords.toStdString(), HasSubstr("SIGSEGV"));

    RunOrder order = orderOf(addsOne, foreignInt, "sim");
    EXPECT_EQ(valuesOf(runner().run(order), "a"), "2");
    const int first = runner().workerProcessId();
    const Scratch other;
    order.experiment.source = other.write(u"k.cl"_s, addsOne);
    markAsForeign(other.path());
    EXPECT_EQ(valuesOf(runner().run(order), "a"), "2");
    EXPECT_NE(runner().workerProcessId(), first);
}

TEST_F(ForeignCode, ReadsNoFileOutsideItsFolder)
{
    const Scratch outside;
    const QByteArray secret = outside.write(u"secret.h"_s, "#define SECRET 7\n").toUtf8();
    ASSERT_TRUE(QFile::link(QString::fromUtf8(secret), scratch().path(u"link.h"_s)));
    const auto including = [this](const QByteArray &line) {
        return runner().run(orderOf(line + "\nkernel void k(global int *a) { a[0] = SECRET; }", foreignInt, "sim"));
    };
    for (const QByteArray &name : {secret, "link.h"_ba, "../no-such-file.h"_ba})
        EXPECT_EQ(idOf(including("#include \"" + name + '"').findings.at(0)), "outside-foreign-folder");
    // The compilers follow this spelling themselves.
    const RunOutcome spelled = including("%:include \"" + secret + '"');
    EXPECT_EQ(spelled.findings.at(0).kind, FindingKind::CompileError);
    EXPECT_THAT(spelled.buildLog.toStdString(), HasSubstr("file not found"));
    scratch().write(u"own.h"_s, "#define SECRET 5\n");
    EXPECT_EQ(valuesOf(including("#include \"own.h\""), "a"), "5");

    const QString launch = u"\nlaunch = [{ kernel = 'k', global = [1] }]"_s;
    for (const QString &toml :
         {u"source = '../k.cl'"_s, u"source = 'k.cl'\nbuffers.a = { type = 'int', file = '../a.csv' }"_s}) {
        EXPECT_EQ(
            idOf(failureOf([&] { parseExperiment("format = 1\n"_L1 + toml + launch, scratch().path(u"k.toml"_s)); })),
            "outside-foreign-folder");
    }
}

TEST_F(ForeignCode, WithoutASandboxWaitsForConsent)
{
    const RunOrder order = orderOf(addsOne, foreignInt, "sim");
    const Scratch programs;
    ASSERT_TRUE(QFile::link(u"/usr/bin/env"_s, programs.path(u"env"_s)));
    const ScopedEnvironment noSandbox("PATH", programs.path());
    const QString folder = foreignFolderOf(order.experiment);
    EXPECT_TRUE(needsConsent(folder));
    EXPECT_EQ(idOf(onlyFinding(runner().run(order))), "no-sandbox");
    EXPECT_EQ(runner().workerProcessId(), 0);

    // A folder cannot bring its own consent along.
    ASSERT_TRUE(QDir(folder).mkdir(u"inner"_s));
    giveConsent(folder + "/inner"_L1);
    EXPECT_EQ(foreignFolderOf(folder + "/inner/k.cl"_L1), folder);
    giveConsent(folder);
    EXPECT_EQ(valuesOf(runner().run(order), "a"), "2");
    markAsForeign(folder);
    EXPECT_TRUE(needsConsent(folder));
}

} // namespace

} // namespace clatelier
