// The typed contents of a buffer or an image at one moment. Cheap to copy, and safe to read from any thread.
#pragma once

#include "experiment/data_type.h"
#include "experiment/params.h"
#include "system/blob.h"

#include <span>

namespace clatelier {

struct Buffer
{
    QString name;
    DataType type;
    Shape shape;
    /// Empty while nothing at all is set.
    Blob bytes;
    /// For each value, element by element and leaf by leaf, whether nothing has set it. Null if all are set.
    std::shared_ptr<const std::vector<bool>> unset;

    /// Of elements.
    [[nodiscard]] std::uint64_t count() const { return productOf(shape); }
    [[nodiscard]] std::uint64_t valueCount() const { return productOf(shape, type.leaves.size()); }
    [[nodiscard]] std::uint64_t byteCount() const { return productOf(shape, type.size); }
    /// 1 past the buffer's dimensions.
    [[nodiscard]] std::uint64_t extent(std::size_t axis) const { return axis < shape.size() ? shape[axis] : 1; }

    [[nodiscard]] bool isSet(std::uint64_t element, std::size_t leaf = 0) const
    {
        return !bytes.isEmpty() && (!unset || !(*unset)[(element * type.leaves.size()) + leaf]);
    }
    /// Nothing where it is unset.
    [[nodiscard]] std::optional<Number> value(std::uint64_t element, std::size_t leaf = 0) const;
    /// Converts one leaf of `into.size()` elements from `first` on, quickly. Unset values give NaN.
    void readReals(std::uint64_t first, std::size_t leaf, std::span<double> into) const;
    /// As code would name it: `out[7]`, `cells[3, 4]`, `bodies[2].pos.x`.
    [[nodiscard]] QString cellName(std::uint64_t element, std::size_t leaf = 0) const;
};

} // namespace clatelier
