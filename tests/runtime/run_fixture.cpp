#include "runtime/run_fixture.h"

namespace clatelier {

RunOrder RunFixture::orderOf(const QByteArray &source, const QByteArray &toml, const char *device)
{
    static const DeviceList devices = discoverDevices();
    m_scratch.write(u"k.cl"_s, source);
    RunOrder order{readExperiment(m_scratch.write(u"k.toml"_s, "format = 1\nsource = 'k.cl'\n" + toml)),
                   chooseDevice(devices, QString::fromLatin1(device))};
    order.settings = {.timeLimit = std::chrono::seconds(120), .repeats = 2};
    return order;
}

std::string valuesOf(const RunOutcome &outcome, const char *buffer)
{
    for (const BufferResult &result : outcome.buffers) {
        if (result.after.name != QLatin1StringView(buffer))
            continue;
        QStringList values;
        const std::vector<DataType::Leaf> &leaves = result.after.type.leaves;
        for (std::uint64_t index = 0; index < result.after.valueCount(); ++index) {
            const std::optional<Number> value = result.after.value(index / leaves.size(), index % leaves.size());
            values.append(value ? formatNumber(leaves[index % leaves.size()].scalar, *value) : u"?"_s);
        }
        return values.join(u' ').toStdString();
    }
    return "no buffer, but " + testing::PrintToString(outcome.findings);
}

Finding onlyFinding(const RunOutcome &outcome)
{
    EXPECT_THAT(outcome.findings, testing::SizeIs(1));
    return outcome.findings.empty() ? Finding() : outcome.findings.front();
}

} // namespace clatelier
