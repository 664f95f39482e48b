// The header of an NPY file, which describes the array behind it as a Python literal.
#pragma once

#include "experiment/buffer.h"

namespace clatelier {

struct NpyHeader
{
    /// One number in an item of the array.
    struct Field
    {
        /// Of the outermost member that it lies in; empty unless the dtype is structured.
        QString member;
        /// 'b', 'i', 'u' or 'f'. A complex number is two fields.
        char kind = 'f';
        std::size_t size = 0;
        bool isBigEndian = false;
        std::size_t offset = 0;
    };

    std::vector<Field> fields;
    std::size_t itemSize = 0;
    /// As NumPy has it: the last axis is x.
    std::vector<std::uint64_t> axes;
    bool isFortranOrder = false;
    std::size_t dataOffset = 0;
};

/// Throws a Failure for a damaged header, or a dtype that is not made of numbers.
NpyHeader parseNpyHeader(const QByteArray &file);
/// For the buffer's values without any padding.
QByteArray formatNpyHeader(const Buffer &buffer);

/// The `pos` of `pos.x`.
QString outermostMember(const QString &label);

} // namespace clatelier
