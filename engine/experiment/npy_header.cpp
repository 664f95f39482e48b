#include "experiment/npy_header.h"

#include "experiment/data_formats.h"
#include "experiment/files.h"

#include <QRegularExpression>
#include <QtEndian>

namespace clatelier {

namespace {

constexpr QByteArrayView npyMagic("\x93NUMPY");
constexpr std::size_t mostNpyFields = std::size_t{1} << 20U;

[[noreturn]] void refuseNpyHeader()
{
    refuseData("bad-npy", Text::tr("This is not an NPY file, or its header is damaged."),
               Text::tr("Write it with `numpy.save`."));
}

/// A word, or whatever stands in brackets of any kind. A dictionary's keys and values take turns.
struct PythonLiteral
{
    QString word;
    std::vector<PythonLiteral> items;

    [[nodiscard]] const PythonLiteral &entry(QLatin1StringView key) const
    {
        for (std::size_t index = 0; index + 1 < items.size(); index += 2) {
            if (items[index].word == key)
                return items[index + 1];
        }
        refuseNpyHeader();
    }
};

PythonLiteral parseLiteral(const QString &text)
{
    constexpr std::size_t deepestNesting = 64;
    static const QRegularExpression token(uR"re('([^']*)'|"([^"]*)"|([^\s,:'"(){}[\]]+)|[(){}[\]])re"_s);
    std::vector<PythonLiteral> open(1);
    for (const QRegularExpressionMatch &match : token.globalMatch(text)) {
        if (match.lastCapturedIndex() > 0) {
            open.back().items.push_back({match.captured(match.lastCapturedIndex())});
        } else if (QStringView(u"({[").contains(match.capturedView())) {
            if (open.size() > deepestNesting)
                refuseNpyHeader();
            open.emplace_back();
        } else {
            if (open.size() == 1)
                refuseNpyHeader();
            open[open.size() - 2].items.push_back(std::move(open.back()));
            open.pop_back();
        }
    }
    if (open.size() != 1 || open.front().items.size() != 1)
        refuseNpyHeader();
    return std::move(open.front().items.front());
}

std::vector<std::uint64_t> axesOf(const PythonLiteral &tuple)
{
    if (!tuple.word.isEmpty())
        refuseNpyHeader();
    std::vector<std::uint64_t> axes;
    for (const PythonLiteral &item : tuple.items) {
        bool isNumber = false;
        // Python 2 wrote 3L.
        axes.push_back(QString(item.word).remove(u'L').toULongLong(&isNumber));
        if (!isNumber)
            refuseNpyHeader();
    }
    return axes;
}

void addScalarFields(NpyHeader &header, const QString &dtype, const QString &member, bool mayBePadding)
{
    static const QRegularExpression pattern(uR"(^([<>|=]?)(b1|[iu][1248]|f[248]|f16|c8|c16|V\d{1,6})$)"_s);
    const QRegularExpressionMatch match = pattern.match(dtype);
    const QString code = match.captured(2);
    if (!match.hasMatch() || (code.front() == u'V' && !mayBePadding) ||
        (code == "f16"_L1 && sizeof(long double) != 16)) {
        refuseData("npy-not-numbers", Text::tr("The dtype `%1` is not one of plain numbers.").args(dtype),
                   Text::tr("Convert the array first, as in `a.astype(numpy.float32)`."));
    }
    const char kind = code.front().toLatin1();
    const std::size_t size = code.mid(1).toUInt();
    const std::size_t parts = kind == 'c' ? 2 : 1;
    for (std::size_t part = 0; kind != 'V' && part < parts; ++part) {
        header.fields.push_back({member, kind == 'c' ? 'f' : kind, size / parts, match.captured(1) == u'>',
                                 header.itemSize + (part * size / parts)});
    }
    header.itemSize += size;
}

void addFields(NpyHeader &header, const PythonLiteral &dtype, const QString &member, bool mayBePadding = false)
{
    if (dtype.items.empty())
        addScalarFields(header, dtype.word, member, mayBePadding);
    for (const PythonLiteral &field : dtype.items) {
        if (field.items.size() < 2)
            refuseNpyHeader();
        const PythonLiteral &titled = field.items[0];
        const QString name = titled.items.empty() ? titled.word : titled.items.back().word;
        const std::uint64_t repeats = field.items.size() > 2 ? productOf(axesOf(field.items[2])) : 1;
        for (std::uint64_t repeat = 0; repeat < repeats; ++repeat) {
            const std::size_t before = header.fields.size();
            addFields(header, field.items[1], member.isEmpty() ? outermostMember(name) : member, name.isEmpty());
            if (header.fields.size() > mostNpyFields || (repeat > 0 && header.fields.size() == before))
                refuseNpyHeader();
        }
    }
}

QString dtypeOf(Scalar scalar)
{
    const QChar integerKind = isSigned(scalar) ? u'i' : u'u';
    return u"'%1%2%3'"_s.arg(QChar(sizeOf(scalar) == 1 ? u'|' : u'<'))
        .arg(isFloating(scalar) ? QChar(u'f') : integerKind)
        .arg(sizeOf(scalar));
}

} // namespace

QString outermostMember(const QString &label)
{
    return label.section(u'.', 0, 0).section(u'[', 0, 0);
}

NpyHeader parseNpyHeader(const QByteArray &file)
{
    if (file.size() < 12 || !file.startsWith(npyMagic))
        refuseNpyHeader();
    const int version = static_cast<unsigned char>(file[6]);
    if (version < 1 || version > 3)
        refuseData("bad-npy", Text::tr("This NPY file has version %1, and only 1 to 3 are known.").args(version));
    const qsizetype start = version == 1 ? 10 : 12;
    const qsizetype length = version == 1 ? qFromLittleEndian<quint16>(file.constData() + 8)
                                          : qFromLittleEndian<quint32>(file.constData() + 8);
    if (length > file.size() - start || length > largestTextFile)
        refuseNpyHeader();
    const QByteArrayView text(file.constData() + start, length);
    const PythonLiteral dictionary = parseLiteral(version == 3 ? QString::fromUtf8(text) : QString::fromLatin1(text));

    NpyHeader header;
    addFields(header, dictionary.entry("descr"_L1), {});
    header.axes = axesOf(dictionary.entry("shape"_L1));
    const QString order = dictionary.entry("fortran_order"_L1).word;
    if (header.fields.empty() || (order != "True"_L1 && order != "False"_L1))
        refuseNpyHeader();
    header.isFortranOrder = order == "True"_L1;
    header.dataOffset = static_cast<std::size_t>(start + length);
    return header;
}

QByteArray formatNpyHeader(const Buffer &buffer)
{
    const std::vector<DataType::Leaf> &leaves = buffer.type.leaves;
    QStringList axes;
    for (const std::uint64_t size : buffer.shape)
        axes.prepend(QString::number(size));
    QString dtype = dtypeOf(leaves.front().scalar);
    if (leaves != DataType::of(leaves.front().scalar, leaves.size()).leaves) {
        QStringList fields;
        for (const DataType::Leaf &leaf : leaves)
            fields.append(u"('%1', %2)"_s.arg(leaf.label(), dtypeOf(leaf.scalar)));
        dtype = u'[' + fields.join(", "_L1) + u']';
    } else if (leaves.size() > 1) {
        axes.append(QString::number(leaves.size()));
    }
    const QString literal = u"{'descr': %1, 'fortran_order': False, 'shape': (%2,), }"_s.arg(dtype, axes.join(", "_L1));
    QByteArray text = literal.toUtf8();
    // Version 3 has room for long headers, and takes names that are not ASCII.
    const bool isPlain = text.size() == literal.size() && text.size() < 65000;
    const qsizetype start = isPlain ? 10 : 12;
    constexpr qsizetype alignment = 64;
    text += QByteArray(alignment - 1 - ((start + text.size()) % alignment), ' ') + '\n';
    const quint32_le length(static_cast<quint32>(text.size()));
    return npyMagic.toByteArray() + (isPlain ? '\1' : '\3') + '\0' +
           QByteArray(reinterpret_cast<const char *>(&length), start - 8) + text;
}

} // namespace clatelier
