// What of an experiment travels to a student, and where it may land.
#include "classroom/class_messages.h"
#include "classroom/scene.h"
#include "experiment/foreign_code.h"
#include "support/findings.h"
#include "support/scratch.h"

namespace clatelier {

TEST(ClassScene, CarriesWhatTheCodeNeedsIntoAForeignFolderAndNoFurther)
{
    const Scratch scratch;
    scratch.write(u"own/lib/a.h"_s, "stale");
    scratch.write(u"own/lib/b.h"_s, "#pragma once\n#include \"a.h\"\n");
    scratch.write(u"own/exam.cl"_s, "unrelated");
    scratch.write(u"above.h"_s, "above");
    scratch.write(u"own/large.npy"_s, QByteArray(1 << 20, 'x'));
    scratch.write(u"private/in.csv"_s, "1,2,3");
    const Experiment experiment = readExperiment(scratch.write(u"own/k.toml"_s, R"(format = 1
source = "k.cl"
buffers.in = { type = "float", file = "../private/in.csv" }
buffers.more = { type = "float", file = "large.npy" }
launch = [{ kernel = "k", global = [3] }]
)"));
    const QString code = u"#include \"lib/a.h\"\n// #include \"exam.cl\"\n#include \"../above.h\"\n"_s;
    QStringList leftOut;
    ClassScene scene = packScene(experiment, code,
                                 {{scratch.path(u"own/lib/a.h"_s), u"#pragma once\n#include \"b.h\"\n"_s},
                                  {scratch.path(u"own/exam.cl"_s), u"open"_s}},
                                 &leftOut);
    EXPECT_EQ(jsonObject(scene.files).keys().join(u' '), u"data/in.csv lib/a.h lib/b.h"_s);
    EXPECT_EQ(leftOut.join(u' '), u"above.h large.npy"_s);
    EXPECT_FALSE(scene.launch.contains("private"_L1));

    const QString folder = scratch.path(u"theirs/live"_s);
    scratch.write(u"theirs/live/old.h"_s, "old");
    EXPECT_EQ(idOf(failureOf([&] { unpackScene(scene, folder); })), "outside-foreign-folder");
    markAsForeign(scratch.path(u"theirs"_s));
    const Experiment copy = readExperiment(unpackScene(scene, folder));
    EXPECT_EQ(copy.launches, experiment.launches);
    EXPECT_FALSE(foreignFolderOf(copy).isEmpty());
    EXPECT_EQ(scratch.read(u"theirs/live/k.cl"_s), code.toUtf8());
    EXPECT_EQ(scratch.read(u"theirs/live/lib/a.h"_s), "#pragma once\n#include \"b.h\"\n");
    EXPECT_EQ(scratch.read("theirs/live/"_L1 + copy.findBuffer(u"in"_s)->file), "1,2,3");
    EXPECT_FALSE(QFileInfo::exists(folder + "/old.h"_L1));

    for (const QString &name : {u"../.from-someone-else"_s, u".from-someone-else"_s, u"a/../../b"_s, u"a\\..\\b"_s,
                                u"a/"_s, scratch.path(u"above.h"_s), QString()}) {
        scene.files = jsonText({{name, u"eA=="_s}});
        EXPECT_EQ(idOf(failureOf([&] { unpackFiles(scene, folder); })), "outside-foreign-folder") << qPrintable(name);
        scene.fileName = name;
        EXPECT_EQ(sourcePathOf(scene, folder), folder + "/kernel.cl"_L1);
    }
    scene.launch.replace("k.cl"_L1, "../../own/exam.cl"_L1);
    EXPECT_EQ(launchOf(scene, folder).sourcePath(), folder + "/kernel.cl"_L1);
}

} // namespace clatelier
