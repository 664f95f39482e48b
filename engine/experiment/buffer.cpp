#include "experiment/buffer.h"

#include <cmath>
#include <cstring>

namespace clatelier {

namespace {

template <typename Stored>
void convertAll(const std::byte *from, std::size_t stride, std::span<double> into)
{
    for (double &real : into) {
        Stored stored{};
        std::memcpy(&stored, from, sizeof stored);
        real = static_cast<double>(stored);
        from += stride;
    }
}

} // namespace

std::optional<Number> Buffer::value(std::uint64_t element, std::size_t leaf) const
{
    if (!isSet(element, leaf))
        return std::nullopt;
    const DataType::Leaf &part = type.leaves[leaf];
    return loadNumber(part.scalar, bytes.data() + (element * type.size) + part.offset);
}

void Buffer::readReals(std::uint64_t first, std::size_t leaf, std::span<double> into) const
{
    if (bytes.isEmpty()) {
        std::ranges::fill(into, NAN);
        return;
    }
    const DataType::Leaf &part = type.leaves[leaf];
    const std::byte *from = bytes.data() + (first * type.size) + part.offset;
    if (part.scalar == Scalar::Float) {
        convertAll<float>(from, type.size, into);
    } else if (part.scalar == Scalar::Int) {
        convertAll<std::int32_t>(from, type.size, into);
    } else if (part.scalar == Scalar::UChar) {
        convertAll<std::uint8_t>(from, type.size, into);
    } else {
        for (std::size_t index = 0; index < into.size(); ++index)
            into[index] = loadNumber(part.scalar, from + (index * type.size)).toReal();
    }
    for (std::size_t index = 0; unset && index < into.size(); ++index) {
        if (!isSet(first + index, leaf))
            into[index] = NAN;
    }
}

QString Buffer::cellName(std::uint64_t element, std::size_t leaf) const
{
    QStringList coordinates;
    for (const std::uint64_t size : shape) {
        coordinates.append(QString::number(element % size));
        element /= size;
    }
    return name + u'[' + coordinates.join(", "_L1) + u']' + type.leaves[leaf].path.join(QString());
}

} // namespace clatelier
