#include "experiment/data_type.h"

#include "findings/finding.h"
#include "findings/nearest_name.h"

#include <QRegularExpression>

namespace clatelier {

namespace {

std::optional<DataType> builtinType(const QString &name)
{
    static const QRegularExpression pattern(u"^(unsigned )?([a-z]+)(2|3|4|8|16)?$"_s);
    const QRegularExpressionMatch match = pattern.match(name);
    const std::optional<Scalar> scalar = scalarNamed((match.hasCaptured(1) ? u"u"_s : QString()) + match.captured(2));
    if (!scalar)
        return std::nullopt;
    return DataType::of(*scalar, match.hasCaptured(3) ? match.captured(3).toUInt() : 1);
}

} // namespace

QString DataType::Leaf::label() const
{
    const QString joined = path.join(QString());
    return joined.startsWith(u'.') ? joined.mid(1) : joined;
}

DataType DataType::of(Scalar scalar, std::size_t lanes)
{
    if (lanes == 1)
        return {nameOf(scalar), sizeOf(scalar), {{{}, scalar, 0}}};
    DataType type{nameOf(scalar) + QString::number(lanes), sizeOf(scalar) * (lanes == 3 ? 4 : lanes)};
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        const QString step =
            lanes <= 4 ? u"."_s + u"xyzw"_s.at(static_cast<qsizetype>(lane)) : ".s"_L1 + QString::number(lane, 16);
        type.leaves.push_back({{step}, scalar, lane * sizeOf(scalar)});
    }
    return type;
}

std::optional<DataType> DataType::of(const TypeLayout &layout)
{
    DataType type{QString::fromStdString(layout.name), layout.size};
    for (const LayoutLeaf &leaf : layout.leaves) {
        const std::optional<Scalar> scalar = scalarNamed(QString::fromStdString(leaf.scalar));
        if (!scalar || leaf.offset >= layout.size || sizeOf(*scalar) > layout.size - leaf.offset)
            return std::nullopt;
        QStringList path;
        for (const std::string &step : leaf.path)
            path.append(QString::fromStdString(step));
        type.leaves.push_back({path, *scalar, leaf.offset});
    }
    return type.leaves.empty() ? std::nullopt : std::optional(type);
}

DataType DataType::named(const QString &name, const std::vector<TypeLayout> &declared)
{
    const QString wanted = name.simplified();
    if (const std::optional<DataType> builtin = builtinType(wanted))
        return *builtin;
    QStringList known =
        u"char uchar short ushort int uint long ulong half float double float2 float4 uchar4"_s.split(u' ');
    for (const TypeLayout &layout : declared) {
        known.append(QString::fromStdString(layout.name));
        if (known.last() != wanted && known.last() != "struct "_L1 + wanted)
            continue;
        if (const std::optional<DataType> type = of(layout))
            return *type;
        throw Failure(badInput("unusable-type", Text::tr("The type `%1` holds more than numbers.").args(name),
                               Text::tr("Pointers, `bool` and `size_t` cannot pass between host and device. Use "
                                        "types such as `int` and `float`.")));
    }
    throw Failure(badInput("unknown-type",
                           Text::tr("`%1` is neither an OpenCL type nor one that the source declares.").args(name),
                           suggestName(wanted, known)));
}

std::optional<Scalar> DataType::commonScalar() const
{
    if (leaves.empty() || std::ranges::count(leaves, leaves.front().scalar, &Leaf::scalar) != std::ssize(leaves))
        return std::nullopt;
    return leaves.front().scalar;
}

bool DataType::isDense() const
{
    const std::optional<Scalar> scalar = commonScalar();
    return scalar && sizeOf(*scalar) * leaves.size() == size;
}

bool DataType::hasLayoutOf(const DataType &other) const
{
    return size == other.size && std::ranges::equal(leaves, other.leaves, [](const Leaf &first, const Leaf &second) {
               return first.scalar == second.scalar && first.offset == second.offset;
           });
}

} // namespace clatelier
