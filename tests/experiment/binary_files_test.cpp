// NPY files are held against real NumPy, and PNG files against an encoder of a few lines of Python.
#include "experiment/data_support.h"
#include "support/full_disk.h"

#include <QDir>
#include <QProcess>

namespace clatelier {

namespace {

class BinaryFiles : public testing::Test
{
protected:
    /// Runs the script in the scratch folder, and returns what it prints.
    std::string python(const char *script) const
    {
        QProcess process;
        process.setWorkingDirectory(scratch.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        // The system's own, for which the package python3-numpy is.
        process.start(u"/usr/bin/python3"_s, {u"-c"_s, QString::fromUtf8(prelude + QByteArray(script))});
        EXPECT_TRUE(process.waitForFinished(120'000)) << "python3 did not run";
        const std::string output = process.readAll().trimmed().toStdString();
        EXPECT_EQ(process.exitCode(), 0) << output;
        return output;
    }

    [[nodiscard]] std::string read(const char *name, const Wish &wish = {}) const
    {
        return outcomeOf(path(name), wish);
    }
    [[nodiscard]] QString path(const char *name) const { return scratch.path(QString::fromUtf8(name)); }

    static constexpr const char *prelude = R"(
import numpy as np, struct, zlib
def png(name, width, height, depth, colour, data, extra=[], interlace=0):
    chunk = lambda kind, body: struct.pack('>I', len(body)) + kind + body + struct.pack('>I', zlib.crc32(kind + body))
    chunks = [(b'IHDR', struct.pack('>IIBBBBB', width, height, depth, colour, 0, 0, interlace))] + extra
    chunks += [(b'IDAT', zlib.compress(bytes(data))), (b'IEND', b'')]
    open(name, 'wb').write(b'\x89PNG\r\n\x1a\n' + b''.join(chunk(*c) for c in chunks))
)";

    Scratch scratch;
};

TEST_F(BinaryFiles, NpyOfEveryDtypeOrderAndVersionReadsAlike)
{
    python(R"(
a = np.arange(12).reshape(2, 2, 3)
for code in 'i1 u1 i2 u2 i4 u4 i8 u8 f2 f4 f8 g'.split():
    for end, sign in (('little', '<'), ('big', '>')):
        np.save(f'c{end}{code}', a.astype(sign + code))
        np.save(f'f{end}{code}', np.asfortranarray(a.astype(sign + code)))
for version in (1, 2, 3):
    np.lib.format.write_array(open(f'v{version}.npy', 'wb'), a, (version, 0))
)");
    const QFileInfoList files = QDir(scratch.path()).entryInfoList(QDir::Files);
    EXPECT_EQ(files.size(), 51);
    for (const QFileInfo &file : files) {
        SCOPED_TRACE(file.fileName().toStdString());
        EXPECT_EQ(outcomeOf(file.filePath(), {"int"}), "3 × 2 × 2: 0 1 2 3 4 5 6 7 8 9 10 11");
        EXPECT_EQ(outcomeOf(file.filePath(), {"float3"}), "2 × 2: 0 1 2 3 4 5 6 7 8 9 10 11");
    }
}

TEST_F(BinaryFiles, NpyConvertsOnlyWhatFits)
{
    python(R"(
np.save('big', np.array([2**53 + 1, -2**63]))
np.save('fraction', np.array([1, 2.5]))
np.save('bool', np.array([True, False]))
np.save('complex', np.array([1 + 2j]))
np.save('single', np.float32(7))
np.save('empty', np.zeros(0))
np.save('words', np.array(['a']))
np.save('objects', np.array([{}]))
np.save('grid', np.ones((2, 3), 'i4'))
np.save('four', np.ones((2, 2, 2, 2), 'u1'))
)");
    EXPECT_EQ(read("big.npy", {"long"}), "2: 9007199254740993 -9223372036854775808");
    EXPECT_EQ(read("big.npy", {"int"}), "!out-of-range");
    EXPECT_EQ(read("fraction.npy", {"int"}), "!not-whole");
    EXPECT_THAT(wordsOf(failureOf([&] { readAs(path("fraction.npy"), {"int"}); })), testing::HasSubstr("data[1]"));
    EXPECT_EQ(read("bool.npy", {"uchar"}), "2: 1 0");
    EXPECT_EQ(read("complex.npy", {"float2"}), "1: 1 2");
    EXPECT_EQ(read("complex.npy"), "!wrong-fields");
    EXPECT_EQ(read("single.npy"), "1: 7");
    EXPECT_EQ(read("empty.npy"), "!no-data");
    EXPECT_EQ(read("words.npy"), "!npy-not-numbers");
    EXPECT_EQ(read("objects.npy"), "!npy-not-numbers");
    EXPECT_EQ(read("grid.npy", {"int", {6}}), "6: 1 1 1 1 1 1");
    EXPECT_EQ(read("grid.npy", {"int", {2, 3}}), "!wrong-count");
    EXPECT_EQ(read("grid.npy", {"int2"}), "!wrong-count");
    EXPECT_EQ(read("four.npy"), "!wrong-count");
    EXPECT_EQ(readAs(path("four.npy"), {"int", {4, 4}}).count(), 16U);
}

TEST_F(BinaryFiles, NpyRecordsAreMatchedByName)
{
    python(R"(
np.save('aligned', np.array([(0.5, 7, (1, 2, 3))], np.dtype([('mass', '>f8'), ('id', 'u1'), ('pos', 'f4', 3)], align=True)))
np.save('unnamed', np.array([(1, 2, 3, 7, 0.5)], 'f4,f4,f4,i4,f8'))
np.save('other', np.array([((1, 2, 3), 7, 0.5)], [('pos', 'f4', 3), ('id', 'i4'), ('weight', 'f8')]))
)");
    EXPECT_EQ(read("aligned.npy", {"Body"}), "1: 1 2 3 7 0.5");
    EXPECT_EQ(read("unnamed.npy", {"Body"}), "1: 1 2 3 7 0.5");
    EXPECT_EQ(read("other.npy", {"Body"}), "!wrong-fields");
}

TEST_F(BinaryFiles, NumpyReadsWhatIsWritten)
{
    const std::map<std::string, Buffer> buffers = {
        {"a.npy", bufferOf("ulong", {2}, "18446744073709551615 1")},
        {"b.npy", bufferOf("float3", {2, 1}, "1 2 3 4 5 6")},
        {"c.npy", bufferOf("Body", {2}, "1 2 3 4 0.5 5 6 7 -8 9")},
        {"d.npy", bufferOf("char", {3, 2}, "1 2 3 4 5 -6")},
        {"e.npy", bufferOf("half", {1}, "1.5")},
    };
    for (const auto &[name, buffer] : buffers) {
        writeDataFile(path(name.c_str()), buffer);
        EXPECT_EQ(read(name.c_str(), {buffer.type.name.toStdString()}), contentsOf(buffer));
    }
    writeDataFile(path("f.npy"), bufferOf("float", {2}, "_ 1"));
    EXPECT_EQ(python("for name in 'abcdef': a = np.load(name + '.npy'); print(a.dtype.names or a.dtype, a.tolist())"),
              "uint64 [18446744073709551615, 1]\n"
              "float32 [[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]]\n"
              "('pos.x', 'pos.y', 'pos.z', 'id', 'mass') [(1.0, 2.0, 3.0, 4, 0.5), (5.0, 6.0, 7.0, -8, 9.0)]\n"
              "int8 [[1, 2, 3], [4, 5, -6]]\n"
              "float16 [1.5]\n"
              "float32 [nan, 1.0]");
}

TEST_F(BinaryFiles, FilesCutShortAtAnyByteAreRefused)
{
    for (const auto &[name, refusal] : {std::pair("cut.npy", "!bad-npy"), std::pair("cut.png", "!bad-png")}) {
        writeDataFile(path(name), bufferOf("uchar", {2, 2}, "1 2 3 4"));
        const QByteArray whole = scratch.read(QString::fromUtf8(name));
        for (qsizetype size = 0; size < whole.size(); ++size)
            EXPECT_EQ(outcomeOf(scratch.write(QString::fromUtf8(name), whole.left(size))), refusal) << size;
    }
}

TEST_F(BinaryFiles, PngOfEveryKindGivesItsSamples)
{
    python(R"(
png('grey.png', 2, 1, 8, 0, [0, 51, 255], [(b'gAMA', struct.pack('>I', 100000))])
png('bits.png', 3, 1, 1, 0, [0, 0b10100000])
png('deep.png', 2, 1, 16, 0, [0, 1, 2, 255, 255])
png('rgb.png', 1, 2, 8, 2, [0, 255, 0, 0, 0, 1, 2, 3])
png('rgba.png', 1, 1, 8, 6, [0, 1, 2, 3, 4])
png('palette.png', 2, 1, 8, 3, [0, 1, 0], [(b'PLTE', bytes([1, 2, 3, 4, 5, 6])), (b'tRNS', bytes([9]))])
png('interlaced.png', 2, 2, 8, 0, [0, 1, 0, 2, 0, 3, 4], interlace=1)
png('boast.png', 1000000, 1000000, 8, 6, [0])
)");
    EXPECT_EQ(read("grey.png", {"uchar"}), "2 × 1: 51 255");
    EXPECT_EQ(read("grey.png"), "2 × 1: 0.2 1");
    EXPECT_EQ(read("grey.png", {"int4"}), "2 × 1: 51 51 51 255 255 255 255 255");
    EXPECT_EQ(read("grey.png", {"char"}), "!out-of-range");
    EXPECT_EQ(read("grey.png", {"float8"}), "!not-pixels");
    EXPECT_EQ(read("bits.png", {"uchar"}), "3 × 1: 255 0 255");
    EXPECT_EQ(read("deep.png", {"ushort"}), "2 × 1: 258 65535");
    EXPECT_EQ(read("deep.png", {"uchar"}), "!out-of-range");
    EXPECT_EQ(read("rgb.png", {"uchar3"}), "1 × 2: 255 0 0 1 2 3");
    EXPECT_EQ(read("rgb.png", {"uchar"}), "1 × 2: 76 2");
    EXPECT_EQ(read("rgb.png", {"uchar", {6}}), "6: 255 0 0 1 2 3");
    EXPECT_EQ(read("rgb.png", {"uchar4", {3}}), "!wrong-count");
    EXPECT_EQ(read("rgba.png", {"uchar2"}), "1 × 1: 2 4");
    EXPECT_EQ(read("palette.png", {"uchar4"}), "2 × 1: 4 5 6 255 1 2 3 9");
    EXPECT_EQ(read("interlaced.png", {"uchar"}), "2 × 2: 1 2 3 4");
    EXPECT_EQ(read("boast.png"), "!bad-png");
}

TEST_F(BinaryFiles, PngReadsBackEqual)
{
    for (const Buffer &buffer :
         {bufferOf("uchar4", {1, 2}, "1 2 3 0 5 6 7 255"), bufferOf("ushort3", {1, 1}, "1 258 65535"),
          bufferOf("int", {2, 1}, "7 300"), bufferOf("float2", {2, 1}, "0 0.2 0.6 1")}) {
        writeDataFile(path("out.png"), buffer);
        EXPECT_EQ(read("out.png", {buffer.type.name.toStdString()}), contentsOf(buffer));
    }
    writeDataFile(path("out.png"), bufferOf("float", {4}, "-1 2 nan _"));
    EXPECT_EQ(read("out.png"), "4 × 1: 0 1 0 0");
}

TEST_F(BinaryFiles, AFailedSaveLeavesTheOldFile)
{
    scratch.write(u"out.png"_s, "old");
    EXPECT_EQ(idOf(failureOf([&] { writeDataFile(path("out.png"), bufferOf("int", {1}, "-1")); })), "out-of-range");
    EXPECT_EQ(scratch.read(u"out.png"_s), "old");
    EXPECT_EQ(idOf(failureOf([&] { writeDataFile(path("no/out.csv"), bufferOf("int", {1}, "1")); })),
              "unwritable-file");
    for (const char *name : {"out.csv", "out.npy", "out.png", "out.bin"}) {
        scratch.write(QString::fromLatin1(name), "old");
        const Finding finding = failureOf([&] {
            const FullDisk full(4);
            writeDataFile(path(name), bufferOf("uchar", {6}, "1 2 3 4 5 6"));
        });
        EXPECT_EQ(idOf(finding), "unwritable-file") << name;
        EXPECT_EQ(scratch.read(QString::fromLatin1(name)), "old");
    }
}

TEST_F(BinaryFiles, RawBytesMustFitTheType)
{
    writeDataFile(path("out.bin"), bufferOf("short3", {2}, "1 2 3 4 _ -6"));
    EXPECT_EQ(read("out.bin", {"short"}), "8: 1 2 3 0 4 0 -6 0");
    EXPECT_EQ(read("out.bin", {"short3", {1, 2}}), "1 × 2: 1 2 3 4 0 -6");
    EXPECT_EQ(read("out.bin", {"short", {7}}), "!wrong-count");
    EXPECT_EQ(read("out.bin", {"Body"}), "!wrong-count");
    EXPECT_EQ(read("out.bin", {.column = "2"}), "!not-csv");
    EXPECT_EQ(outcomeOf(scratch.write(u"empty.bin"_s, {})), "!no-data");
}

TEST_F(BinaryFiles, WhatIsNotRawIsNotTakenForIt)
{
    EXPECT_EQ(outcomeOf(scratch.write(u"photo.JPG"_s, "1234")), "!unknown-format");
    EXPECT_EQ(outcomeOf(scratch.write(u"array.dat"_s, "\x93NUMPY12")), "!wrong-ending");
    EXPECT_EQ(outcomeOf(scratch.write(u"table.dat"_s, "t v\n1 2\n3 4\n")), "!wrong-ending");
    EXPECT_EQ(outcomeOf(scratch.write(u"table.bin"_s, "1\n2\n"), {"uchar"}), "4: 49 10 50 10");
    EXPECT_EQ(outcomeOf(scratch.write(u"words.dat"_s, "a\nb\n"), {"uchar"}), "4: 97 10 98 10");
    for (const QString &name : {u"a.xlsx"_s, u"a.ods"_s, u"a.XLSM"_s})
        EXPECT_THAT(wordsOf(failureOf([&] { readAs(scratch.write(name, "PK\3\4"), {}); })),
                    testing::HasSubstr("Save as"));
    EXPECT_EQ(read("none.bin"), "!missing-file");
    EXPECT_EQ(outcomeOf(scratch.path()), "!unreadable-file");
}

TEST_F(BinaryFiles, FilesBeyondTheMemoryAreRefusedUnread)
{
    for (const char *name : {"huge.bin", "huge.csv", "huge.npy"}) {
        QFile sparse(path(name));
        ASSERT_TRUE(sparse.open(QIODevice::WriteOnly) && sparse.resize(qint64{1} << 42));
        EXPECT_EQ(read(name), "!file-too-large") << name;
    }
}

} // namespace

} // namespace clatelier
