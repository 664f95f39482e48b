#include "experiment/data_file.h"

#include "experiment/data_formats.h"
#include "experiment/files.h"
#include "experiment/saving.h"
#include "system/machine.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <cmath>

namespace clatelier {

namespace {

enum class DataFormat : std::uint8_t { Csv, Npy, Png, Raw };

QString endingOf(const QString &path)
{
    return QFileInfo(path).suffix().toLower();
}

DataFormat dataFormatOf(const QString &path)
{
    // Taken for raw numbers, these would give nonsense without a word.
    static const QStringList foreign =
        u"bmp bz2 gif gz h5 hdf5 jpeg jpg json mat npz parquet pgm pkl ppm svg tif tiff wav webp xz zip"_s.split(u' ');
    static const QStringList workbooks = u"fods gnumeric numbers ods ots xls xlsb xlsm xlsx xltx"_s.split(u' ');
    const QString ending = endingOf(path);
    if (ending == "csv"_L1 || ending == "tsv"_L1 || ending == "txt"_L1)
        return DataFormat::Csv;
    if (ending == "npy"_L1)
        return DataFormat::Npy;
    if (ending == "png"_L1)
        return DataFormat::Png;
    if (workbooks.contains(ending)) {
        refuseData("unknown-format", Text::tr("`.%1` is not a format for buffers.").args(ending),
                   Text::tr("Use `.csv`, which every spreadsheet program opens, and writes with “Save as”."));
    }
    if (foreign.contains(ending)) {
        refuseData("unknown-format", Text::tr("`.%1` is not a format for buffers.").args(ending),
                   Text::tr("Use `.csv`, `.npy` or `.png`, or `.bin` for the bytes as they are."));
    }
    return DataFormat::Raw;
}

std::uint64_t memoryAllowance()
{
    // A run needs room for a second copy on the device.
    return usableMemoryBytes() / 2;
}

/// Tables also come as .dat, .prn or .tab, and their characters would make numbers of any type.
bool looksLikeTable(const QByteArray &start)
{
    static const QRegularExpression control(uR"([\x00-\x08\x0e-\x19])"_s);
    static const QRegularExpression numbers(uR"(^[-+.,;|"\s]*\d[-+.,;|"\s\deE]*$)"_s);
    const QString text = decodeText(start).text;
    const QStringList lines = text.split(u'\n', Qt::SkipEmptyParts);
    return text.contains(u'\n') && !text.contains(control) && lines.filter(numbers).size() * 2 > lines.size();
}

Buffer readRaw(const Buffer &wanted, QFile &file)
{
    const auto size = static_cast<std::uint64_t>(file.size());
    if (file.peek(6) == "\x93NUMPY" || file.peek(8) == "\x89PNG\r\n\x1a\n") {
        refuseData("wrong-ending", Text::tr("This is an NPY or PNG file, but its name does not say so."),
                   Text::tr("Let its name end in `.npy` or `.png`."));
    }
    if (const QString ending = endingOf(file.fileName());
        ending != "bin"_L1 && ending != "raw"_L1 && looksLikeTable(file.peek(4096))) {
        refuseData("wrong-ending", Text::tr("This file is a table of text, but its name does not say so."),
                   Text::tr("Let its name end in `.csv`, or in `.bin` for the bytes as they are."));
    }
    if (!wanted.shape.empty() && size != wanted.byteCount()) {
        refuseData("wrong-count",
                   Text::tr("The file's size in bytes is %1, but the shape %2 with the type `%3` needs %4.")
                       .args(size, formatShape(wanted.shape), wanted.type.name, wanted.byteCount()),
                   Text::tr("Correct `type` or `shape`, or leave `shape` out."));
    }
    if (size % wanted.type.size != 0) {
        refuseData("wrong-count",
                   Text::tr("The file's size in bytes is %1, which is no multiple of %2, the size of the type `%3`.")
                       .args(size, wanted.type.size, wanted.type.name),
                   Text::tr("Correct `type`. If the file is text, let its name end in `.csv`."));
    }
    Buffer buffer = allocateFor(wanted, {size / wanted.type.size});
    if (file.read(reinterpret_cast<char *>(buffer.bytes.writableData()), file.size()) != static_cast<qint64>(size))
        refuseData("unreadable-file", Text::tr("The file cannot be read to its end."));
    return buffer;
}

/// Binary formats have no way to say "unset": reals become NaN and integers 0.
Buffer withAllSet(const Buffer &buffer)
{
    if (!buffer.bytes.isEmpty() && !buffer.unset)
        return buffer;
    requireMemory(buffer.byteCount());
    Buffer copy{buffer.name, buffer.type, buffer.shape,
                buffer.bytes.isEmpty() ? Blob::allocate(buffer.byteCount())
                                       : Blob::copyOf(buffer.bytes.data(), buffer.bytes.size())};
    std::byte *to = copy.bytes.writableData();
    for (std::uint64_t element = 0, count = buffer.count(); element < count; ++element, to += buffer.type.size) {
        for (std::size_t index = 0; index < buffer.type.leaves.size(); ++index) {
            const DataType::Leaf &leaf = buffer.type.leaves[index];
            if (!buffer.isSet(element, index))
                storeNumber(leaf.scalar, isFloating(leaf.scalar) ? Number::fromReal(NAN) : Number(), to + leaf.offset);
        }
    }
    return copy;
}

template <typename Work>
auto namingFile(const QString &path, Work work)
{
    try {
        try {
            return work();
        } catch (const std::bad_alloc &) {
            refuseData("file-too-large", Text::tr("There is not enough free memory for this data."));
        }
    } catch (const Failure &failure) {
        Finding finding = failure.finding();
        if (finding.place.line == 0) {
            finding.title = Text::tr("%1: %2", "a file and what is wrong with it").args(path, finding.title);
        } else {
            finding.title = Text::tr("%1, line %2: %3").args(path, finding.place.line, finding.title);
            finding.place.file = path;
        }
        throw Failure(finding);
    }
}

} // namespace

void refuseData(const char *id, const Text &cause, const Text &hint, int line)
{
    throw Failure(badInput(id, cause, hint).at({{}, line}));
}

void requireMemory(std::uint64_t byteCount)
{
    if (byteCount > memoryAllowance()) {
        refuseData("file-too-large", Text::tr("The data would take %1, and the limit on this computer is %2.")
                                         .args(Text::bytes(byteCount), Text::bytes(memoryAllowance())));
    }
}

Buffer allocateFor(const Buffer &wanted, const Shape &found)
{
    if (productOf(found) == 0)
        refuseData("no-data", Text::tr("The file holds no numbers."));
    Buffer buffer{wanted.name, wanted.type, wanted.shape.empty() ? found : wanted.shape};
    // Equal counts are not enough: 480 × 640 for 640 × 480 would scramble the rows.
    const bool isScrambled = found.size() > 1 && found.size() == buffer.shape.size() && found != buffer.shape &&
                             std::ranges::count(found, 1U) + std::ranges::count(buffer.shape, 1U) == 0;
    if (buffer.count() != productOf(found) || isScrambled) {
        refuseData("wrong-count",
                   Text::tr("Read as `%2`, the file has the shape %1, but the shape of `%3` is %4.")
                       .args(formatShape(found), wanted.type.name, wanted.name, formatShape(wanted.shape)),
                   Text::tr("Correct `shape`, which gives the width first, or leave it out."));
    }
    if (buffer.shape.size() > 3) {
        refuseData("wrong-count",
                   Text::tr("The data has %n dimension(s), and a buffer at most three.", nullptr, std::ssize(found)),
                   Text::tr("Give a `shape` with the same number of elements."));
    }
    requireMemory(buffer.byteCount());
    buffer.bytes = Blob::allocate(buffer.byteCount());
    return buffer;
}

Shape flatShape(const DataType &type, std::uint64_t valueCount)
{
    if (valueCount % type.leaves.size() != 0) {
        refuseData("wrong-count", Text::tr("The count of numbers, %1, is no multiple of the %2 in the type `%3`.")
                                      .args(valueCount, type.leaves.size(), type.name));
    }
    return {valueCount / type.leaves.size()};
}

Buffer readDataFile(const DataRequest &request)
{
    const DataFormat format = namingFile(request.path, [&] { return dataFormatOf(request.path); });
    QFile file(request.path);
    const bool isStreamed = format == DataFormat::Raw && QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly);
    // Where a raw file could not be opened, this says why.
    const QByteArray bytes =
        isStreamed ? QByteArray() : readFile(request.path, static_cast<qint64>(memoryAllowance() / 2));
    return namingFile(request.path, [&] {
        if (format == DataFormat::Csv)
            return readCsv(request, bytes);
        if (!request.column.isEmpty() || !request.decimal.isEmpty()) {
            refuseData("not-csv", Text::tr("`column` and `decimal` apply to CSV files alone."),
                       Text::tr("Leave them out or, if the file is text, let its name end in `.csv`."));
        }
        if (format == DataFormat::Raw)
            return readRaw(request.wanted, file);
        return format == DataFormat::Npy ? readNpy(request.wanted, bytes) : readPng(request.wanted, bytes);
    });
}

void writeDataFile(const QString &path, const Buffer &buffer)
{
    const DataFormat format = namingFile(path, [&] { return dataFormatOf(path); });
    saveFile(path, [&](QIODevice &file) {
        namingFile(path, [&] {
            if (format == DataFormat::Csv) {
                writeCsv(file, buffer, endingOf(path) == "tsv"_L1 ? '\t' : ',');
            } else if (format == DataFormat::Npy) {
                writeNpy(file, withAllSet(buffer));
            } else if (format == DataFormat::Png) {
                writePng(file, withAllSet(buffer));
            } else {
                const Blob bytes = withAllSet(buffer).bytes;
                file.write(reinterpret_cast<const char *>(bytes.data()), static_cast<qint64>(bytes.size()));
            }
        });
    });
}

} // namespace clatelier
