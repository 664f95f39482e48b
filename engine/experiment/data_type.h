// The type of a buffer's elements or of an argument, as the numbers that it holds and where they lie.
#pragma once

#include "experiment/number.h"
#include "protocol/source_messages.h"

#include <QStringList>

namespace clatelier {

struct DataType
{
    /// One number inside an element.
    struct Leaf
    {
        /// The way to it, such as ".pos", ".x" or "[2]". Empty for a scalar type.
        QStringList path;
        Scalar scalar = Scalar::Float;
        std::size_t offset = 0;

        /// Such as "pos.x".
        [[nodiscard]] QString label() const;
        bool operator==(const Leaf &) const = default;
    };

    QString name;
    /// With padding: a float3 takes 16 bytes and has three leaves.
    std::size_t size = 0;
    std::vector<Leaf> leaves;

    /// A scalar, or a vector of `lanes` of them.
    static DataType of(Scalar scalar, std::size_t lanes = 1);
    /// Nothing for a type that holds anything but numbers.
    static std::optional<DataType> of(const TypeLayout &layout);
    /// A built-in type or one of `declared`. Throws a Failure that suggests the nearest name.
    static DataType named(const QString &name, const std::vector<TypeLayout> &declared = {});

    /// The scalar type of every leaf, if they all have the same.
    [[nodiscard]] std::optional<Scalar> commonScalar() const;
    /// Its leaves are of one scalar type and fill it without gaps.
    [[nodiscard]] bool isDense() const;
    /// The same numbers in the same places, whatever they are called.
    [[nodiscard]] bool hasLayoutOf(const DataType &other) const;
};

} // namespace clatelier
