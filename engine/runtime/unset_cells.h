// Tells which cells nothing wrote, from the poison that a device gets in place of an unset buffer.
#pragma once

#include "experiment/buffer.h"

#include <optional>

namespace clatelier {

/// A result that looks like the usual poison is held against a second run with the other.
enum class Poison : std::uint8_t { Usual, Other };

/// The bytes of one element.
std::vector<std::uint8_t> poisonOf(const DataType &type, Poison poison);

struct PoisonTraces
{
    /// Integers that equal the poison, as a kernel's own result can too.
    bool hasDoubtfulIntegers = false;
    /// NaNs, or integers near the poison: what arithmetic on it gives.
    bool hasSuspects = false;
};

/// Sets `buffer.unset`, taking a doubtful integer for unset if it has at least 32 bits.
PoisonTraces markUnset(Buffer &buffer);

/// For a buffer that came from a file with gaps: a cell that differs from `before` is no longer unset.
void forgetWrittenCells(Buffer &buffer, const Blob &before);

/// Corrects `buffer.unset` by the contents after a run with Poison::Other. Returns the first value, counted flat, that
/// was worked out from an unset one.
std::optional<std::uint64_t> settleUnset(Buffer &buffer, const Blob &other);

} // namespace clatelier
