#include "editor/editor_pane.h"
#include "kernels/gallery.h"
#include "launch/launch_form.h"
#include "support/stored_forms.h"
#include "ui/banner.h"
#include "window/window_fixture.h"

#include <QComboBox>
#include <QDirIterator>
#include <QLineEdit>
#include <QScrollBar>
#include <QToolButton>

namespace clatelier {

using Form = WindowFixture;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST_F(Form, SaysThatItIsGuessedSurvivesEditsAndSavesAsAnExperiment)
{
    startWith(doubling);
    EXPECT_TRUE(child<Banner>("launchNote").isVisible());
    EXPECT_THAT(child<Banner>("launchNote").message().toStdString(), HasSubstr("guessed"));
    EXPECT_FALSE(page().editor().current()->isModified());

    fill("params.n", "10");
    fill("buffers.in.fill", "100 + i");
    EXPECT_TRUE(page().editor().current()->isModified());
    edit("*in", "*source");
    waitForCheck();
    edit("in[i]", "source[i]");
    runAndWait();
    EXPECT_EQ(child<QLineEdit>("buffers.source.fill").text(), u"100 + i"_s);
    EXPECT_EQ(resultAt("out", 9), 218);

    ASSERT_TRUE(page().editor().save(page().editor().current()));
    EXPECT_FALSE(child<Banner>("launchNote").isVisible());
    EXPECT_EQ(readExperiment(scratch().path(u"k.toml"_s)), space().launch.experiment());
    start({scratch().path(u"k.cl"_s)});
    EXPECT_EQ(child<QLineEdit>("params.n").text(), u"10"_s);
}

TEST(NarrowForm, WrapsLongNamesInsteadOfScrollingAcross)
{
    LaunchForm form;
    form.resize(200, 600);
    form.show();
    form.setExperiment(parseExperiment(uR"(format = 1
        source = "k.cl"
        options = "-DSOMETHINGVERYLONGINDEEDTHATHASNOSPACE={n}"
        params = { n = 60, gravitational_softening_length_squared = "n * 2" }
        buffers.positions_of_all_the_bodies_at_the_start = { type = "float", shape = [60] }
        launch = [{ kernel = "advance_all_the_bodies_by_one_step_in_time", global = [60] }])"_s,
                                       u"/k.toml"_s),
                       {}, {});
    for (QToolButton *button : form.findChildren<QToolButton *>(QRegularExpression(u"more$"_s)))
        button->click();
    QTest::qWait(100);
    EXPECT_EQ(form.horizontalScrollBar()->maximum(), 0);
}

TEST_F(Form, ABadLaunchIsExplainedBeforeAnyRun)
{
    startWith(doubling);
    waitFor([this] { return child<QComboBox>("device").count() > 0; });
    fill("params.n", "1000");
    fill("launch.0.local", "64");
    ASSERT_THAT(idsOf(space().findings), ElementsAre("local-not-dividing"));
    fill("launch.0.global", "round_up(n, 64");
    EXPECT_EQ(child<QLineEdit>("launch.0.global").property("role").toString(), u"error"_s);
    fill("launch.0.global", "round_up(n, 64)");
    EXPECT_THAT(space().findings, IsEmpty());
}

TEST_F(Form, ChoosesAmongKernelsAndAddsLaunches)
{
    startWith(QByteArray(doubling) +
              "kernel void plus(global float *out, float amount) { out[get_global_id(0)] += amount; }");
    click("launch.add");
    EXPECT_EQ(child<QComboBox>("launch.1.kernel").currentText(), u"plus"_s);
    fill("params.amount", "0.5");
    runAndWait();
    EXPECT_EQ(resultAt("out", 4), 8.5);
    click("launch.1.remove");
    runAndWait();
    EXPECT_EQ(resultAt("out", 4), 8);
}

TEST_F(Form, TakesABuffersContentsFromAFile)
{
    scratch().write(u"my data.csv"_s, "3\n4\n");
    startWith(doubling);
    fill("params.n", "2");
    QTest::keyClicks(&child<QComboBox>("buffers.in.contents"), u"Fil"_s);
    EXPECT_EQ(child<QComboBox>("buffers.in.contents").currentText(), u"File"_s);
    fill("buffers.in.file", "my data.csv");
    runAndWait();
    EXPECT_EQ(resultAt("out", 1), 8);
}

TEST_F(Form, UnsavedChangesAreRecoveredWithTheSource)
{
    startWith(doubling);
    fill("params.n", "77");
    waitFor([this] {
        for (QDirIterator files(scratch().path(u"data"_s), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            if (file.open(QIODevice::ReadOnly) && file.readAll().contains("n = 77"))
                return true;
        }
        return false;
    });
    start();
    EXPECT_EQ(page().editor().current()->title(), u"k.cl"_s);
    EXPECT_EQ(child<QLineEdit>("params.n").text(), u"77"_s);
    EXPECT_TRUE(page().editor().current()->isModified());
}

TEST_F(Form, FollowsItsFileWhenThatChangesOnDisk)
{
    startWith(doubling);
    fill("params.n", "10");
    ASSERT_TRUE(page().editor().save(page().editor().current()));
    scratch().write(u"k.toml"_s, "# Mine.\n" + scratch().read(u"k.toml"_s).replace("n = 10", "n = 20"));
    runAndWait();
    EXPECT_EQ(resultAt("out", 19), 38);
    fill("params.n", "30");
    ASSERT_TRUE(page().editor().save(page().editor().current()));
    EXPECT_THAT(scratch().read(u"k.toml"_s).toStdString(), testing::AllOf(HasSubstr("# Mine."), HasSubstr("n = 30")));
}

TEST(LaunchFiles, AreRewrittenAsTheyWereStoredEvenAfterACrash)
{
    const Scratch scratch;
    const QByteArray toml =
        "# WORD\nformat = 1\nsource = \"k.cl\"\nseed = 1 # WORD\n\n[[launch]]\nkernel = \"k\"\nglobal = [1]\n";
    for (const StoredForm &form : storedForms) {
        const QString path = scratch.write(u"k.toml"_s, form.of(toml));
        LaunchFile launch = LaunchFile::fromSnapshot(LaunchFile::read(path).snapshot()).value();
        Experiment experiment = launch.experiment();
        experiment.seed = Value::expression(u"2"_s);
        launch.edit(experiment);
        launch.saveTo(path);
        EXPECT_EQ(scratch.read(u"k.toml"_s), form.of(QByteArray(toml).replace("seed = 1", "seed = 2")))
            << form.encoding;

        experiment.options = u"-Dλ"_s;
        launch.edit(experiment);
        launch.saveTo(path);
        EXPECT_EQ(readExperiment(path).options, u"-Dλ"_s);
        EXPECT_FALSE(launch.wouldOverwrite(path));
    }
}

TEST_F(Form, EveryExampleSavesAsACopyThatStandsAlone)
{
    start();
    for (const GalleryEntry &entry : galleryEntries()) {
        SCOPED_TRACE(entry.name.toStdString());
        ASSERT_TRUE(page().open(entry.experimentPath()));
        waitForCheck();
        EXPECT_FALSE(page().editor().current()->isModified());
        ASSERT_TRUE(page().editor().saveTo(page().editor().current(), scratch().path(entry.name + "_copy.cl"_L1)));
        waitForCheck();
        EXPECT_THAT(space().findings, IsEmpty());
        EXPECT_FALSE(page().editor().current()->isModified());
        EXPECT_EQ(window().windowTitle(), entry.name + "_copy.cl"_L1);
        const Experiment copy = readExperiment(scratch().path(entry.name + "_copy.toml"_L1));
        EXPECT_EQ(copy.launches, readExperiment(entry.experimentPath()).launches);
        for (const BufferSpec &buffer : copy.buffers)
            EXPECT_TRUE(buffer.file.isEmpty() || QFileInfo::exists(scratch().path(buffer.file)));
    }
}

} // namespace clatelier
