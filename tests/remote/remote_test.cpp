#include "course/checker.h"
#include "devices/discovery.h"
#include "devices/remote_store.h"
#include "devices/remotes_dialog.h"
#include "experiment/files.h"
#include "experiment/foreign_code.h"
#include "ladders/ladders_dialog.h"
#include "limits/measure_bar.h"
#include "remote/servers.h"
#include "speed/sweep_view.h"
#include "support/findings.h"
#include "support/sample_course.h"
#include "system/machine.h"
#include "ui/banner.h"
#include "window/window_fixture.h"

#include <QComboBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>
#include <QToolButton>

namespace clatelier {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// Every byte value occurs in the buffers, and none may be changed on the way.
constexpr auto scrambling = "kernel void k(global uint *a) { a[get_global_id(0)] ^= 0x0a0d0403; }";
constexpr auto spinning = "kernel void k(volatile global uint *a) { while (a[0] == 0) {} }";
constexpr auto distantLaunch = R"(format = 1
source = 'k.cl'
params = { n = 500000 }
buffers.a = { type = 'uint', shape = ['n'], fill = 'i * 4099', expect = '(i * 4099) ^ 0x0a0d0403' }
launch = [{ kernel = 'k', global = ['n'] }])";

class SharedGpu : public WindowFixture
{
protected:
    static void SetUpTestSuite() { servers().emplace(); }
    static void TearDownTestSuite() { servers().reset(); }
    void TearDown() override { QFile::remove(remotesPath()); }

    static std::optional<Servers> &servers()
    {
        static std::optional<Servers> running;
        return running;
    }

    static Remote cluster(bool isBehindSsh)
    {
        Remote remote = servers()->machine();
        remote.usesSlurm = true;
        remote.slurmOptions = {u"--partition=gpus"_s};
        if (!isBehindSsh)
            remote.sshHost.clear();
        return remote;
    }

    static Device deviceOf(Remote remote)
    {
        remote.offer = askRemote(remote);
        storeRemote(remote);
        return chooseDevice(discoverDevices(), remote.name);
    }

    static QString jobs() { return outputOf(u"squeue"_s, {u"--noheader"_s, u"--format=%t"_s}); }

    /// Starts a job called `rival`, behind which any other must wait.
    static void takeTheNode(QProcess &rival)
    {
        waitUntil([] { return jobs().isEmpty(); });
        rival.start(u"srun"_s, {u"--job-name=rival"_s, u"sleep"_s, u"600"_s});
        waitUntil([] { return jobs() == "R"_L1; });
    }

    RunOrder orderOf(const Device &device, const char *source)
    {
        m_scratch.write(u"k.cl"_s, source);
        return {readExperiment(m_scratch.write(u"k.toml"_s, distantLaunch)), device, {std::chrono::minutes(2), 2}};
    }

    /// Calls `act` once, when the run first says something that begins with `activity`.
    static RunObserver upon(const char *activity, const std::function<void()> &act)
    {
        return {[activity, act, isDone = std::make_shared<bool>()](const Text &said) {
            if (said.toString().startsWith(QLatin1StringView(activity)) && !std::exchange(*isDone, true))
                act();
        }};
    }

    Scratch m_scratch;
    Runner m_runner;
};

TEST_F(SharedGpu, ServesRunsAndSweepsBehindEachLauncher)
{
    for (const Remote &remote : {servers()->machine(), cluster(false), cluster(true)}) {
        SCOPED_TRACE(launcherOf(remote).join(u' ').toStdString());
        {
            const Device device = deviceOf(remote);
            EXPECT_THAT(device.name.toStdString(), testing::EndsWith(" (lab)"));
            EXPECT_EQ(chooseDevice(discoverDevices(), {}).remote, nullptr);
            Runner runner;
            const RunOrder order = orderOf(device, scrambling);
            const RunOutcome outcome = runner.run(order);
            EXPECT_THAT(outcome.findings, IsEmpty());
            EXPECT_EQ(outcome.deviceName, device.name);

            const int launcher = runner.workerProcessId();
            const SweepResult sweep = runSweep(
                runner, {{order.experiment}, {device}, {parseSweepAxis(u"n=500000,1000"_s, order.experiment)}});
            for (const SweepPoint &point : sweep.points)
                EXPECT_EQ(point.status, PointStatus::Correct) << testing::PrintToString(point.findings);
            EXPECT_EQ(runner.workerProcessId(), launcher);

            const char *crashing = "kernel void k(global uint *a) { a[(long)get_global_size(0) << 26] = 1; }";
            EXPECT_THAT(idsOf(runner.run(orderOf(device, crashing)).findings), ElementsAre("kernel-crashed"));
        }
        waitUntil([] { return jobs().isEmpty(); });
    }
}

TEST_F(SharedGpu, TellsOfALostLinkAndConnectsAgain)
{
    const Device device = deviceOf(servers()->machine());
    const RunObserver cut = upon("Running", [] { servers()->dropConnections(); });
    EXPECT_THAT(idsOf(m_runner.run(orderOf(device, spinning), {}, cut).findings), ElementsAre("remote-link-lost"));
    EXPECT_THAT(m_runner.run(orderOf(device, scrambling)).findings, IsEmpty());

    const RunObserver cancel = upon("Running", [] { outputOf(u"scancel"_s, {u"--name=clatelier"_s}); });
    const RunOutcome cancelled = m_runner.run(orderOf(deviceOf(cluster(true)), spinning), {}, cancel);
    EXPECT_THAT(idsOf(cancelled.findings), ElementsAre("remote-link-lost"));
}

TEST_F(SharedGpu, WaitsInTheQueueAndLeavesItOnStop)
{
    for (const bool isBehindSsh : {false, true}) {
        const RunOrder order = orderOf(deviceOf(cluster(isBehindSsh)), scrambling);
        QProcess rival;
        takeTheNode(rival);

        Runner runner;
        std::stop_source stop;
        EXPECT_THROW(runner.run(order, stop.get_token(),
                                upon("Waiting in the queue of `lab`, as job ", [&] { stop.request_stop(); })),
                     Stopped);
        waitUntil([] { return jobs() == "R"_L1; });

        const RunObserver makeRoom = upon("Waiting", [] { outputOf(u"scancel"_s, {u"--name=rival"_s}); });
        EXPECT_THAT(runner.run(order, {}, makeRoom).findings, IsEmpty());
        EXPECT_TRUE(rival.waitForFinished(-1));
    }
}

TEST_F(SharedGpu, LimitsAndLaddersTellOfTheQueueAndOfALostLink)
{
    const Device device = deviceOf(cluster(false));
    QProcess rival;
    takeTheNode(rival);
    const auto comesToSay = [](const QWidget &view, const QString &label, const QString &words) {
        return QTest::qWaitFor([&] { return view.findChild<QLabel *>(label)->text().contains(words); }, 120'000);
    };

    LimitsStore store;
    MeasureBar bar;
    bar.setStore(&store);
    bar.setDevice(device);
    bar.measure();
    EXPECT_TRUE(comesToSay(bar, u"limitsState"_s, u"Waiting in the queue"_s));
    outputOf(u"scancel"_s, {u"--name=clatelier"_s});
    ASSERT_TRUE(comesToSay(bar, u"limitsState"_s, u"Run again to connect anew."_s));
    EXPECT_EQ(idOf(*store.failureOf(device)), "remote-link-lost");

    LaddersDialog ladders;
    ladders.setDevices({device}, 0);
    auto *runOrStop = ladders.findChild<QPushButton *>(u"runLadder"_s);
    runOrStop->click();
    EXPECT_TRUE(comesToSay(ladders, u"ladderNote"_s, u"Waiting in the queue"_s));
    runOrStop->click();
    waitUntil([] { return jobs() == "R"_L1; });
    outputOf(u"scancel"_s, {u"--name=rival"_s});
    EXPECT_TRUE(rival.waitForFinished(-1));
}

TEST_F(SharedGpu, ASweepInTheWindowTellsOfTheQueueAndOfACancelledJob)
{
    const Device device = deviceOf(cluster(false));
    QProcess rival;
    takeTheNode(rival);
    start({orderOf(device, scrambling).experiment.path});
    waitFor([this] { return child<QComboBox>("device").count() > 0; });
    child<QAction>("view.speed").trigger();
    QMenu &rivals = *child<QToolButton>("sweepRivals").menu();
    Q_EMIT rivals.aboutToShow();
    ASSERT_EQ(rivals.actions().last()->text(), device.name);
    rivals.actions().last()->trigger();
    fill("sweepValues0", "64");
    const SweepRuns &runs = child<SweepView>("sweepView").runs();
    const auto sweepAndCancel = [&](const QString &job) {
        click("sweepStart");
        waitFor([this] { return child<QLabel>("sweepState").text().startsWith("Waiting in the queue"_L1); });
        EXPECT_EQ(runs.own->points.at(0).status, PointStatus::Correct);
        outputOf(u"scancel"_s, {"--name="_L1 + job});
        waitFor([this] { return !bench().isRunning(); });
    };
    sweepAndCancel(u"clatelier"_s);
    EXPECT_TRUE(isLinkFault(runs.own->points.at(1).findings.at(0)));
    EXPECT_THAT(child<QLabel>("sweepNotes").text().toStdString(), HasSubstr(">lab<"));
    sweepAndCancel(u"rival"_s);
    EXPECT_EQ(runs.own->points.at(1).status, PointStatus::Correct);
    waitFor([&rival] { return rival.state() == QProcess::NotRunning; });
}

TEST_F(SharedGpu, ACheckTellsOfTheQueueAndBlamesNoAnswerForALostLink)
{
    const SampleCourse course;
    course.edit("scale/lesson.toml", "[budgets", "[[case]]\nparams = { n = 5000 }\ndevice = true\n[budgets");
    const Lesson lesson = readLesson(course.path("scale"), u"scale"_s);
    const CheckOrder order{
        .source = lesson.task->solution, .path = m_scratch.path(u"scale.cl"_s), .device = deviceOf(cluster(false))};
    QProcess rival;
    takeTheNode(rival);
    const RunObserver cancel = upon("Waiting in the queue", [] { outputOf(u"scancel"_s, {u"--name=clatelier"_s}); });
    const CheckOutcome outcome = Checker().check(
        lesson, order, {}, [&](std::size_t, std::size_t, const Text &label) { cancel.progress(label); });
    EXPECT_THAT(idsOf(outcome.findings), ElementsAre("remote-link-lost"));
    EXPECT_FALSE(outcome.failed.has_value());
    outputOf(u"scancel"_s, {u"--name=rival"_s});
    EXPECT_TRUE(rival.waitForFinished(-1));
}

TEST_F(SharedGpu, NamesTheCauseOfAFailure)
{
    const auto adviceOn = [](Remote remote, const std::function<void(Remote &)> &spoil) {
        spoil(remote);
        const Finding finding = failureOf([&remote] { askRemote(remote); });
        EXPECT_EQ(idOf(finding), "remote-not-reached");
        return finding.hint.toString().toStdString();
    };
    const auto withOption = [](const QString &option) {
        return [option](Remote &remote) { remote.sshOptions << u"-o"_s << option; };
    };
    const Remote machine = servers()->machine();
    EXPECT_THAT(adviceOn(machine, withOption(u"Port=2223"_s)), HasSubstr("can reach it"));
    EXPECT_THAT(adviceOn(machine, withOption(u"UserKnownHostsFile=/dev/null"_s)), HasSubstr("machine's key"));
    EXPECT_THAT(adviceOn(machine, withOption(u"PubkeyAuthentication=no"_s)), HasSubstr("without a password"));
    EXPECT_THAT(adviceOn(machine, [](Remote &remote) { remote.worker = u"absent; true"_s; }), HasSubstr("full path"));
    EXPECT_THAT(adviceOn(cluster(true), [](Remote &remote) { remote.slurmOptions = {u"--partition=none"_s}; }),
                HasSubstr("Slurm refused"));
    EXPECT_EQ(idOf(failureOf([] { askRemote({u"lab"_s, u"-oProxyCommand=true"_s}); })), "bad-remote-host");

    Device device = deviceOf(machine);
    markAsForeign(m_scratch.path());
    EXPECT_THAT(idsOf(m_runner.run(orderOf(device, scrambling)).findings), ElementsAre("foreign-code-on-remote"));
    device.name = u"Another card (lab)"_s;
    EXPECT_EQ(idOf(failureOf([&device] { connectTo(device, {}, {}); })), "remote-changed");

    writeFile(remotesPath(), R"({"format": 2})");
    EXPECT_THAT(idsOf(discoverDevices().problems), testing::Contains("bad-remotes-file"));
    EXPECT_EQ(idOf(failureOf([&machine] { storeRemote(machine); })), "bad-remotes-file");
}

TEST_F(SharedGpu, IsAddedAndForgottenInTheDialog)
{
    const Remote machine = servers()->machine();
    RemotesDialog dialog;
    dialog.show();
    QSignalSpy changes(&dialog, &RemotesDialog::remotesChanged);
    const auto fill = [&dialog](const QString &field, const QString &text) {
        dialog.findChild<QLineEdit *>(field)->setText(text);
    };
    const auto *banner = dialog.findChild<Banner *>();
    auto *connecting = dialog.findChild<QPushButton *>(u"connect"_s);
    fill(u"host"_s, machine.sshHost);
    fill(u"sshOptions"_s, "-F \""_L1 + machine.sshOptions.last() + u'"');
    fill(u"worker"_s, u"no-such-worker"_s);
    connecting->click();
    ASSERT_TRUE(QTest::qWaitFor([banner] { return banner->message().contains("could not be reached"_L1); }, 120'000));
    EXPECT_THAT(storedRemotes(), IsEmpty());

    fill(u"worker"_s, machine.worker);
    connecting->click();
    ASSERT_TRUE(changes.wait(120'000));
    EXPECT_THAT(banner->message().toStdString(), HasSubstr("(lab)"));
    EXPECT_EQ(launcherOf(storedRemote(u"lab"_s)), launcherOf(machine));
    EXPECT_EQ(dialog.findChild<QLineEdit *>(u"sshOptions"_s)->text(), "-F \""_L1 + machine.sshOptions.last() + u'"');
    dialog.findChild<QPushButton *>(u"remove"_s)->click();
    EXPECT_THAT(storedRemotes(), IsEmpty());
    EXPECT_EQ(changes.count(), 2);
}

TEST_F(SharedGpu, IsAddedListedAndRemovedOnTheCommandLine)
{
    const auto ask = [](const QStringList &arguments) {
        const QString program = QString::fromStdString(helperPath("clatelier-cli"));
        return QJsonDocument::fromJson(outputOf(program, arguments + QStringList{u"--json"_s}).toUtf8()).object();
    };
    const Remote machine = servers()->machine();
    ask({u"remote"_s, u"lab"_s, u"--ssh"_s, u"lab"_s, "--ssh-options=-F \""_L1 + machine.sshOptions.last() + u'"',
         u"--slurm"_s, u"--slurm-options=--partition=gpus --time=5"_s, u"--worker"_s, machine.worker});
    const QJsonObject listed = ask({u"remote"_s})["remotes"_L1].toArray().at(0).toObject();
    EXPECT_EQ(listed["name"_L1].toString(), "lab"_L1);
    const QString path = orderOf({}, scrambling).experiment.path;
    EXPECT_EQ(ask({u"run"_s, path, u"--device"_s, u"lab"_s})["device"_L1], listed["devices"_L1].toArray().at(0));
    EXPECT_THAT(ask({u"remote"_s, u"lab"_s, u"--remove"_s})["remotes"_L1].toArray().size(), 0);
}

} // namespace

} // namespace clatelier
