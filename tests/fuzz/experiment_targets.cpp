// Experiments, their expressions and their data files.
#include "experiment/buffer_maker.h"
#include "experiment/data_file.h"
#include "experiment/expectation.h"
#include "experiment/files.h"
#include "fuzz/targets.h"

#include <QtEndian>

#include <zlib.h>

namespace clatelier {

namespace {

const std::vector<TypeLayout> &declaredTypes()
{
    static const std::vector<TypeLayout> types = {
        {"Body", 16, {{{".pos", ".x"}, "float", 0}, {{".pos", ".y"}, "float", 4}, {{".id"}, "uchar", 8}}}};
    return types;
}

bool readData(const QString &name, const QByteArray &input, const QByteArray &bytes)
{
    static const QStringList types = u"float uchar int ulong half double2 uchar4 Body"_s.split(u' ');
    static const std::array<Shape, 4> shapes = {{{}, {6}, {3, 2}, {1, 2, 3}}};
    static const QStringList columns = {{}, u"2"_s, u"x"_s, {}};
    const unsigned choice = input.isEmpty() ? 0 : static_cast<unsigned char>(input.front());
    DataRequest request{writeFuzzFile(name, bytes),
                        {u"in"_s, DataType::named(types[choice % 8], declaredTypes()), shapes.at(choice / 8 % 4)}};
    if (name.endsWith(".csv"_L1)) {
        request.column = columns[choice / 32 % 4];
        request.decimal = choice < 128 ? QString() : request.column.isEmpty() ? u","_s : u"."_s;
    }
    const Buffer buffer = readDataFile(request);
    require(buffer.count() > 0 && buffer.bytes.size() == buffer.byteCount(), "a buffer has the bytes of its shape");
    require(request.wanted.shape.empty() || buffer.shape == request.wanted.shape, "a buffer has the wanted shape");
    return true;
}

QByteArray bigEndian(quint32 number)
{
    QByteArray bytes(sizeof number, '\0');
    qToBigEndian(number, bytes.data());
    return bytes;
}

QByteArray sealedPng(const QByteArray &file)
{
    QByteArray sealed = file.left(8);
    qsizetype at = sealed.size();
    while (file.size() - at >= 12) {
        const qsizetype size = std::min<qsizetype>(qFromBigEndian<quint32>(file.data() + at), file.size() - at - 12);
        QByteArray chunk = file.mid(at + 4, size + 4);
        if (chunk.startsWith("rDAT"))
            chunk = "IDAT" + qCompress(chunk.mid(4), 1).mid(4);
        const uLong sum = ::crc32_z(0, reinterpret_cast<const Bytef *>(chunk.data()), chunk.size());
        sealed += bigEndian(chunk.size() - 4) + chunk + bigEndian(sum);
        at += size + 12;
    }
    return sealed + file.mid(at);
}

} // namespace

bool fuzzCsv(const QByteArray &input)
{
    return readData(u"in.csv"_s, input, input.mid(1));
}

bool fuzzNpy(const QByteArray &input)
{
    return readData(u"in.npy"_s, input, input.mid(1));
}

bool fuzzPng(const QByteArray &input)
{
    return readData(u"in.png"_s, input, sealedPng(input.mid(1)));
}

bool fuzzRaw(const QByteArray &input)
{
    return readData(u"in.bin"_s, input, input.mid(1));
}

bool fuzzExperiment(const QByteArray &input)
{
    const QString text = QString::fromUtf8(input);
    const Experiment experiment = parseExperiment(text, fuzzPath(u"k.toml"_s));
    const QString saved = formatExperiment(experiment, text);
    try {
        require(formatExperiment(parseExperiment(saved, experiment.path)) == formatExperiment(experiment),
                "an experiment stays the same when it is saved");
    } catch (const Failure &) {
        require(false, "an experiment opens again when it is saved");
    }

    const Evaluator evaluator(experiment);
    std::ignore = evaluator.options();
    for (const LaunchSpec &launch : experiment.launches)
        std::ignore = evaluator.sizes(launch.global, u"global"_s);
    // The device's limit, which is low here for the sake of speed.
    const auto approve = [](const Buffer &buffer) {
        if (buffer.byteCount() > 1024)
            throw Failure(badInput("buffer-too-large", Text::verbatim(buffer.name)));
    };
    const std::vector<Buffer> buffers = BufferMaker().make(evaluator, declaredTypes(), approve);
    for (std::size_t index = 0; index < buffers.size(); ++index) {
        if (const auto wrong = checkExpectation(evaluator, experiment.buffers[index], buffers[index], buffers))
            spellOut({wrong->finding});
    }
    return true;
}

bool fuzzExpression(const QByteArray &input)
{
    const QString text = QString::fromUtf8(input);
    namesIn(text);
    Number::parse(text);
    Value value = Value::fromText(text);
    value.rename(u"n"_s, u"count"_s);
    std::ignore = value.toText() + Value::fromListText(text).toListText();
    const Scope scope{{{u"n"_s, *Number::parse(u"1000"_s)}, {u"dt"_s, Number::fromReal(0.25)}},
                      true,
                      true,
                      {{u"in"_s, [](std::int64_t index) { return Number::fromReal(static_cast<double>(index)); }}}};
    const Expression expression(text, scope);
    std::ignore = expression.fingerprint();
    for (const Cell &cell : {Cell(), Cell{{7, 3, 1, 0, 2}, 1}, Cell{{INT64_MAX, INT32_MAX, 64, 63, 1}}}) {
        const Number number = expression.evaluate(cell);
        std::ignore = number.toString();
        std::array<std::byte, 8> bytes = {};
        for (const Scalar scalar : {Scalar::UChar, Scalar::Int, Scalar::ULong, Scalar::Half, Scalar::Float})
            storeNumber(scalar, number, bytes.data());
    }
    return true;
}

bool fuzzText(const QByteArray &input)
{
    const TextFile file = decodeText(input);
    require(!file.text.contains(u'\r'), "lines end in \\n");
    encodeText(file);
    return true;
}

} // namespace clatelier
