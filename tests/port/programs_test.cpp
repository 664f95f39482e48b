// Ports whole CUDA programs, runs them, and holds their buffers against what the originals left on an NVIDIA GPU.
#include "devices/discovery.h"
#include "experiment/files.h"
#include "port/cuda_port.h"
#include "runtime/runner.h"
#include "support/findings.h"
#include "support/scratch.h"

#include <QDir>

namespace clatelier {

namespace {

/// tools/record-cuda-results fills each allocation with it first.
constexpr char untouchedByte = '\xCD';

/// Integers must be equal. CUDA packs a vector of three, which OpenCL pads.
bool holdsTheSame(const Buffer &buffer, const QByteArray &recorded)
{
    const std::size_t size = recorded.size() / buffer.count();
    const std::vector<DataType::Leaf> &leaves = buffer.type.leaves;
    const bool isPacked = leaves.size() == 3 && size == 3 * sizeOf(leaves.front().scalar);
    if (size * buffer.count() != static_cast<std::size_t>(recorded.size()) || (size != buffer.type.size && !isPacked))
        return false;
    for (std::uint64_t element = 0; element < buffer.count(); ++element) {
        for (std::size_t leaf = 0; leaf < leaves.size(); ++leaf) {
            const Scalar scalar = leaves[leaf].scalar;
            const QByteArray bytes = recorded.mid((element * size) + leaves[leaf].offset, sizeOf(scalar));
            const Number wanted = loadNumber(scalar, reinterpret_cast<const std::byte *>(bytes.constData()));
            const std::optional<Number> got = buffer.value(element, leaf);
            const double tolerance =
                (scalar == Scalar::Double ? 1e-12 : 1e-5) * std::max(1.0, std::abs(wanted.toReal()));
            const bool isSame = !got                 ? bytes.count(untouchedByte) == bytes.size()
                                : isFloating(scalar) ? std::abs(got->toReal() - wanted.toReal()) <= tolerance
                                                     : *got == wanted;
            if (!isSame)
                return false;
        }
    }
    return true;
}

/// Every `parts`th program, so that the tests share the work and the start of their helpers.
void checkPrograms(qsizetype part, qsizetype parts)
{
    const QFileInfoList files = QDir(projectPath(u"tests/port/programs"_s)).entryInfoList({u"*.cu"_s});
    ASSERT_GE(files.size(), 24);
    const Device device = chooseDevice(discoverDevices(), qEnvironmentVariable("CLATELIER_TEST_DEVICE", u"cpu"_s));
    Runner runner;
    for (qsizetype index = part; index < files.size(); index += parts) {
        const QString name = files[index].completeBaseName();
        SCOPED_TRACE(name.toStdString());
        const CudaPort port = portCuda({files[index].filePath(), readTextFile(files[index].filePath()).text});
        EXPECT_EQ(idsOf(port.findings),
                  name == "nbody"_L1 ? std::vector<std::string>{"cuda-triple"} : std::vector<std::string>());
        // As it is saved, and read again.
        const Scratch scratch;
        for (const auto &[file, bytes] : filesOf(port))
            scratch.write(file, bytes);
        const RunOutcome outcome =
            runner.run({readExperiment(scratch.path(name + ".toml"_L1)), device, {.repeats = 1}});
        EXPECT_THAT(outcome.findings, testing::IsEmpty());

        std::vector<BufferResult> left = outcome.buffers;
        const QByteArrayList allocations =
            readFile(projectPath(u"tests/port/nvcc/%1.txt"_s.arg(name)), largestTextFile).trimmed().split('\n');
        for (const QByteArray &allocation : allocations) {
            const auto same =
                std::ranges::find_if(left, [bytes = QByteArray::fromHex(allocation)](const BufferResult &buffer) {
                    return holdsTheSame(buffer.after, bytes);
                });
            if (same == left.end())
                ADD_FAILURE() << "no buffer holds what allocation " << allocations.indexOf(allocation) << " did";
            else
                left.erase(same);
        }
    }
}

TEST(Programs, GiveTheResultsOfNvccFirstHalf)
{
    checkPrograms(0, 2);
}

TEST(Programs, GiveTheResultsOfNvccSecondHalf)
{
    checkPrograms(1, 2);
}

} // namespace

} // namespace clatelier
