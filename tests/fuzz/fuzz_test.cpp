// Each target gets past its parser with the seeds that it starts from. tools/fuzz has these tests write the seeds out.
#include "fuzz/seeds.h"
#include "fuzz/targets.h"
#include "support/findings.h"

#include <QDir>

namespace clatelier {

namespace {

void trySeeds(const Seeds &seeds)
{
    const QString corpus = qEnvironmentVariable("CLATELIER_FUZZ_CORPUS");
    for (const auto &[target, inputs] : seeds) {
        const FuzzFunction function = fuzzTargets().at(target);
        EXPECT_TRUE(std::ranges::any_of(inputs, std::bind_front(runTarget, function))) << target.toStdString();
        for (qsizetype index = 0; index < inputs.size() && !corpus.isEmpty(); ++index) {
            QFile file(u"%1/%2/seed-%3"_s.arg(corpus, target, QString::number(index)));
            QDir().mkpath(QFileInfo(file).path());
            ASSERT_TRUE(file.open(QIODevice::WriteOnly) && file.write(inputs[index]) == inputs[index].size());
        }
    }
}

TEST(Seeds, ThatAreStoredAreAccepted)
{
    trySeeds(storedSeeds());
}

TEST(Seeds, FromHelpersAreAccepted)
{
    const Seeds seeds = helperSeeds();
    trySeeds(seeds);
    for (const QByteArray &trace : seeds.at(u"trace"_s))
        EXPECT_TRUE(fuzzTrace(trace)) << trace.constData();
}

// It builds and runs fifty programs, so only tools/fuzz asks for it.
TEST(Seeds, DISABLED_FromHostProgramsAreAccepted)
{
    trySeeds(hostSeeds());
}

} // namespace

} // namespace clatelier
