// A type of the kernel's as a host program declares it: the same numbers at the same offsets.
#pragma once

#include "experiment/data_type.h"
#include "export/spelling.h"

namespace clatelier {

/// Such as `int32_t`, or `np.int32`.
QString hostScalar(Scalar scalar, ProgramLanguage language);

class HostType
{
public:
    /// A struct takes a name from `identifiers`.
    HostType(DataType type, ProgramLanguage language, Identifiers &identifiers);

    [[nodiscard]] const DataType &data() const { return m_type; }
    /// In C and C++, the type. In Python the dtype, which for a vector is that of its lanes.
    [[nodiscard]] const QString &name() const { return m_name; }
    [[nodiscard]] bool isScalar() const { return m_fields.empty() && m_type.leaves.size() == 1; }
    [[nodiscard]] bool isStruct() const { return !m_fields.empty(); }
    /// Of a vector in memory, where that of a float3 is 4.
    [[nodiscard]] std::size_t storedLanes() const { return m_type.size / sizeOf(m_type.leaves.front().scalar); }

    /// Adds nothing but for a struct.
    void declare(Listing &listing) const;
    /// One number of the element `index` of `array`.
    [[nodiscard]] QString access(const QString &array, const QString &index, std::size_t leaf) const;
    /// An element, from the code for each leaf.
    [[nodiscard]] QString element(const QStringList &leaves) const;
    [[nodiscard]] QStringList literals(const std::byte *element) const;

private:
    /// Nested structs are flattened. A vector or an array of numbers is one field.
    struct Field
    {
        QString name;
        std::size_t firstLeaf = 0;
        /// 0 for a single number.
        std::size_t length = 0;
        /// Unused bytes after it.
        std::size_t gap = 0;
    };

    void findFields();
    void declareDtype(Listing &listing) const;

    DataType m_type;
    ProgramLanguage m_language;
    QString m_name;
    std::vector<Field> m_fields;
};

} // namespace clatelier
