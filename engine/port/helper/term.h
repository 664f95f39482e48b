// A number of the host program, as an expression of an experiment and, where that can be told, as a value.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace clatelier {

/// The shortest that reads back equal, as C writes a literal of that type.
std::string realText(double value, bool isFloat);

inline constexpr std::size_t deepestLoop = 4;

/// In its text, `$` is the index of a cell, and `@0` to `@3` are the counters of the loops around it.
struct Term
{
    static constexpr int tightest = 12;

    /// Empty where nothing is known.
    std::string text;
    /// How tightly its outermost operator binds.
    int binding = tightest;
    bool isReal = false;
    /// Wide enough for every 64-bit integer.
    std::optional<long double> value;
    /// It rests on a guess, or on the command line.
    bool isDoubtful = false;
    /// Of an integer that is linear in the counters: the factor of each, then the constant.
    std::optional<std::array<std::int64_t, deepestLoop + 1>> linear;
    /// Of a size in bytes: a size of an element, and the text that it was multiplied by.
    std::int64_t unit = 0;
    std::string count;

    static Term whole(long double number);
    static Term real(long double number);
    static Term symbol(const std::string &text, bool isReal = false);
    static Term counter(std::size_t depth);
    static Term size(std::int64_t bytes);

    [[nodiscard]] bool isKnown() const { return !text.empty(); }
    [[nodiscard]] bool isLiteral() const;
    [[nodiscard]] bool isName() const;
    [[nodiscard]] bool is(long double number) const { return value == number; }
    [[nodiscard]] std::optional<std::int64_t> integer() const;
    /// The same value under the name of a param.
    [[nodiscard]] Term called(const std::string &name) const;
    [[nodiscard]] Term with(std::string_view placeholder, const Term &other) const;
    /// `type` is a scalar type of OpenCL C.
    [[nodiscard]] Term castTo(const std::string &type) const;
    /// How many elements of that size a size in bytes holds.
    [[nodiscard]] Term elements(std::int64_t bytes) const;
};

/// These give an unknown term for whatever an experiment cannot say.
Term combine(const Term &left, std::string_view sign, const Term &right);
Term prefixed(std::string_view sign, const Term &operand);
Term choose(const Term &condition, const Term &then, const Term &otherwise);
Term called(const std::string &function, const std::vector<Term> &arguments);

} // namespace clatelier
