// Runs every example as the window would, from the program's resources.
#include "findings/language.h"
#include "kernels/gallery.h"

#include "devices/discovery.h"
#include "experiment/data_file.h"
#include "experiment/files.h"
#include "gallery/references.h"
#include "runtime/runner.h"
#include "support/findings.h"
#include "support/scratch.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace clatelier {

namespace {

class Example : public testing::TestWithParam<std::size_t>
{
protected:
    void runAndCheck(const Device &device, const char *params)
    {
        SCOPED_TRACE(params);
        RunOrder order{m_runner.open(galleryEntries().at(GetParam()).experimentPath()),
                       device,
                       {.timeLimit = std::chrono::minutes(2), .repeats = 0}};
        for (const QString &assignment : QString::fromLatin1(params).split(u' ', Qt::SkipEmptyParts))
            setParam(order.experiment, assignment);
        const RunOutcome outcome = m_runner.run(order);
        ASSERT_THAT(outcome.findings, testing::IsEmpty());
        reference().check(outcome);
    }

    static const Reference &reference() { return references().at(GetParam()); }

private:
    Runner m_runner;
};

TEST_P(Example, IsRightOnPoclAsItComesAndAtAwkwardSizes)
{
    const DeviceList list = discoverDevices();
    runAndCheck(chooseDevice(list, {}), "");
    runAndCheck(chooseDevice(list, {}), reference().smallParams);
}

TEST_P(Example, IsRightInTheSimulator)
{
    const DeviceList list = discoverDevices();
    if (std::ranges::count(list.devices, DeviceType::Simulator, &Device::type) == 0)
        GTEST_SKIP() << "Oclgrind is not installed";
    runAndCheck(chooseDevice(list, u"sim"_s), reference().smallParams);
}

INSTANTIATE_TEST_SUITE_P(Gallery, Example, testing::Range(std::size_t{0}, references().size()),
                         [](const auto &example) { return references().at(example.param).name; });

TEST(Gallery, EveryExampleHasAReferenceAndAThumbnail)
{
    ASSERT_EQ(galleryEntries().size(), references().size());
    for (std::size_t index = 0; index < references().size(); ++index) {
        const GalleryEntry &entry = galleryEntries()[index];
        EXPECT_EQ(entry.name.toStdString(), references()[index].name);
        const Buffer thumbnail = readDataFile({entry.thumbnailPath(), {{}, DataType::of(Scalar::UChar, 4)}});
        EXPECT_EQ(thumbnail.shape, (Shape{192, 128})) << entry.name.toStdString();
    }
}

TEST(Gallery, NoFileStrays)
{
    static const QRegularExpression include(uR"re(#include "(.*)")re"_s);
    QStringList used = {u"CMakeLists.txt"_s, u"LICENSE"_s, u"gallery.cpp"_s, u"gallery.h"_s};
    for (const GalleryEntry &entry : galleryEntries()) {
        const Experiment experiment = readExperiment(entry.experimentPath());
        EXPECT_EQ(experiment.source, entry.name + ".cl"_L1);
        used << experiment.source << entry.name + ".toml"_L1 << "thumbnails/"_L1 + entry.name + ".png"_L1;
        for (const BufferSpec &buffer : experiment.buffers)
            used.append(buffer.file);
        for (const QRegularExpressionMatch &match : include.globalMatch(readTextFile(experiment.sourcePath()).text))
            used.append(match.captured(1));
    }
    for (const GalleryEntry &entry : allExamples())
        used << u"host/%1.%2"_s.arg(entry.name, entry.hostEnding) << "thumbnails/"_L1 + entry.name + ".png"_L1;
    used << u"host/new.c"_s << u"host/new.cpp"_s << u"host/new.py"_s;
    used << u"ladder.cpp"_s << u"ladder.h"_s << u"ladder_words.cpp"_s << u"ladder_words.h"_s;
    for (const QString &language : Language::available())
        used << u"translations/%1/gallery.po"_s.arg(language) << u"translations/%1/ladders.po"_s.arg(language);
    const QDir folder(projectPath(u"kernels"_s));
    for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString file = folder.relativeFilePath(files.next());
        // The tests of the ladders look for strays among theirs.
        EXPECT_TRUE(used.contains(file) || file.startsWith("ladders/"_L1)) << file.toStdString();
    }
}

TEST(Gallery, ShowsEveryView)
{
    QStringList views;
    for (const GalleryEntry &entry : galleryEntries()) {
        for (const BufferSpec &buffer : readExperiment(entry.experimentPath()).buffers)
            views.append(buffer.view);
    }
    EXPECT_THAT(views, testing::IsSupersetOf(viewNames()));
}

} // namespace

} // namespace clatelier
