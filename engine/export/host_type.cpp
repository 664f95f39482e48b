#include "export/host_type.h"

#include "findings/text.h"

namespace clatelier {

namespace {

/// Whether `step` is the way to the item `index` of a vector or an array.
bool leadsToItem(const QString &step, std::size_t index)
{
    const auto at = static_cast<qsizetype>(index);
    return step == u"[%1]"_s.arg(index) || step == u".s%1"_s.arg(index, 0, 16) ||
           (index < 4 && step == u'.' + u"xyzw"_s.mid(at, 1));
}

} // namespace

QString hostScalar(Scalar scalar, ProgramLanguage language)
{
    const QString bits = QString::number(8 * sizeOf(scalar));
    const QString integer = (isSigned(scalar) ? "int"_L1 : "uint"_L1) + bits;
    if (language == ProgramLanguage::Python)
        return "np."_L1 + (isFloating(scalar) ? "float"_L1 + bits : integer);
    if (scalar == Scalar::Half)
        return u"uint16_t"_s;
    return isFloating(scalar) ? QString(nameOf(scalar)) : integer + "_t"_L1;
}

HostType::HostType(DataType type, ProgramLanguage language, Identifiers &identifiers)
    : m_type(std::move(type)), m_language(language)
{
    const Scalar scalar = m_type.leaves.front().scalar;
    const std::size_t lanes = m_type.leaves.size();
    const DataType builtin = DataType::of(scalar, lanes);
    const bool isBuiltin =
        (lanes <= 4 || lanes == 8 || lanes == 16) && builtin.size == m_type.size && builtin.leaves == m_type.leaves;
    if (!isBuiltin) {
        m_name = identifiers.take(m_type.name.section(u' ', -1));
        findFields();
    } else if (lanes == 1 || language == ProgramLanguage::Python) {
        m_name = hostScalar(scalar, language);
    } else {
        m_name = "cl_"_L1 + DataType::of(scalar == Scalar::Half ? Scalar::UShort : scalar, lanes).name;
    }
}

void HostType::findFields()
{
    Identifiers names = Identifiers::forFields(m_language);
    const std::vector<DataType::Leaf> &leaves = m_type.leaves;
    for (std::size_t first = 0; first < leaves.size();) {
        const DataType::Leaf &leaf = leaves[first];
        const QStringList parent = leaf.path.mid(0, leaf.path.size() - 1);
        std::size_t length = 0;
        for (; first + length < leaves.size() && !parent.isEmpty(); ++length) {
            const DataType::Leaf &next = leaves[first + length];
            if (next.path.mid(0, next.path.size() - 1) != parent || !leadsToItem(next.path.last(), length) ||
                next.scalar != leaf.scalar || next.offset != leaf.offset + (length * sizeOf(leaf.scalar)))
                break;
        }
        Field field{names.take((length > 0 ? parent : leaf.path).join(QString())), first, length};
        first += std::max<std::size_t>(1, length);
        field.gap = (first < leaves.size() ? leaves[first].offset : m_type.size) - leaves[first - 1].offset -
                    sizeOf(leaf.scalar);
        m_fields.push_back(field);
    }
}

void HostType::declare(Listing &listing) const
{
    if (!isStruct())
        return;
    listing.comment(Text::tr("`%1` as the device lays it out, padding included.").args(m_type.name).toString());
    if (m_language == ProgramLanguage::Python) {
        declareDtype(listing);
        return;
    }
    const bool isPacked = std::ranges::any_of(m_type.leaves, [this](const DataType::Leaf &leaf) {
        return leaf.offset % sizeOf(leaf.scalar) != 0 || m_type.size % sizeOf(leaf.scalar) != 0;
    });
    const bool isC = m_language == ProgramLanguage::C;
    if (isPacked)
        listing.add(u"#pragma pack(push, 1)"_s);
    listing.open(isC ? u"typedef struct {"_s : u"struct %1 {"_s.arg(m_name));
    for (const Field &field : m_fields) {
        listing.add(u"%1 %2%3;"_s.arg(hostScalar(m_type.leaves[field.firstLeaf].scalar, m_language), field.name,
                                      field.length > 0 ? u"[%1]"_s.arg(field.length) : QString()));
        // No field is given a name that ends like this.
        if (field.gap > 0)
            listing.add(u"char %1_padding_[%2];"_s.arg(field.name).arg(field.gap));
    }
    listing.close(isC ? u"} %1;"_s.arg(m_name) : u"};"_s);
    if (isPacked)
        listing.add(u"#pragma pack(pop)"_s);
}

void HostType::declareDtype(Listing &listing) const
{
    QStringList names;
    QStringList formats;
    QStringList offsets;
    for (const Field &field : m_fields) {
        const DataType::Leaf &leaf = m_type.leaves[field.firstLeaf];
        const QString scalar = hostScalar(leaf.scalar, m_language);
        names.append(stringLiteral(field.name, m_language));
        formats.append(field.length > 0 ? u"(%1, (%2,))"_s.arg(scalar).arg(field.length) : scalar);
        offsets.append(QString::number(leaf.offset));
    }
    listing.open(m_name + " = np.dtype({"_L1);
    listing.add(u"\"names\": [%1],\n\"formats\": [%2],\n\"offsets\": [%3],\n\"itemsize\": %4,"_s.arg(
        names.join(", "_L1), formats.join(", "_L1), offsets.join(", "_L1), QString::number(m_type.size)));
    listing.close(u"})"_s);
}

QString HostType::access(const QString &array, const QString &index, std::size_t leaf) const
{
    const bool isPython = m_language == ProgramLanguage::Python;
    if (isScalar())
        return u"%1[%2]"_s.arg(array, index);
    if (!isStruct())
        return (isPython ? u"%1[%2, %3]"_s : u"%1[%2].s[%3]"_s).arg(array, index, QString::number(leaf));
    const Field &field = *std::prev(std::ranges::upper_bound(m_fields, leaf, {}, &Field::firstLeaf));
    const QString item = field.length == 0 ? QString() : (isPython ? u", %1"_s : u"[%1]"_s).arg(leaf - field.firstLeaf);
    return (isPython ? u"%1[\"%3\"][%2%4]"_s : u"%1[%2].%3%4"_s).arg(array, index, field.name, item);
}

QString HostType::element(const QStringList &leaves) const
{
    const bool isPython = m_language == ProgramLanguage::Python;
    const auto list = [isPython](const QStringList &items) {
        return (isPython ? u"[%1]"_s : u"{%1}"_s).arg(items.join(", "_L1));
    };
    if (isScalar())
        return leaves.first();
    if (!isStruct())
        return isPython ? list(leaves.size() == 3 ? leaves + QStringList{u"0"_s} : leaves) : list({list(leaves)});
    QStringList fields;
    for (const Field &field : m_fields) {
        const QStringList own =
            leaves.mid(static_cast<qsizetype>(field.firstLeaf), static_cast<qsizetype>(field.length));
        fields.append(field.length == 0 ? leaves[static_cast<qsizetype>(field.firstLeaf)] : list(own));
        if (field.gap > 0 && !isPython)
            fields.append(u"{0}"_s);
    }
    return isPython ? u"(%1%2)"_s.arg(fields.join(", "_L1), fields.size() == 1 ? ","_L1 : ""_L1) : list(fields);
}

QStringList HostType::literals(const std::byte *element) const
{
    QStringList leaves;
    for (const DataType::Leaf &leaf : m_type.leaves)
        leaves.append(storedLiteral(leaf.scalar, element + leaf.offset, m_language));
    return leaves;
}

} // namespace clatelier
