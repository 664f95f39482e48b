// The variables and arrays of a host program, with what is known of their contents.
#pragma once

#include "port/helper/term.h"
#include "protocol/source_messages.h"

#include <clang-c/Index.h>

#include <map>

namespace clatelier {

struct Memory;

/// An element, or a part of one such as ".position.x". It leads nowhere without a memory.
struct Address
{
    Memory *memory = nullptr;
    Term index = Term::whole(0);
    std::string path;
};

struct Scalar
{
    Term number;
    Address pointer;
};

/// By path; a single number or pointer has the empty one.
using HostValue = std::map<std::string, Scalar>;

/// A loop whose counter goes up by one, from `first` to before `end`.
struct CountingLoop
{
    Term first;
    Term end;
};

/// One number of every element of an array.
struct Column
{
    /// Of `$`; for the cells that are not listed.
    Term formula;
    std::map<std::int64_t, Term> cells;

    /// Of `$`, for all cells.
    [[nodiscard]] Term everywhere() const;
};

struct Memory
{
    std::string name;
    ByteRange place;
    /// False for a variable that holds one value, which is in `slots`.
    bool isArray = false;
    Term bytes;
    /// Invalid until a pointer with a type leads here.
    CXType element = {};
    /// An array keeps its pointers here, under "[index]".
    HostValue slots;
    std::map<std::string, Column> columns;
    /// What the columns hold that are not listed: nothing yet, a number, or an unknown term.
    std::optional<Term> rest;
    /// Its index among the experiment's buffers, once a kernel has had it; else -1.
    int buffer = -1;
    /// The host has changed it since, in a way that no buffer can follow.
    bool isStale = false;

    [[nodiscard]] Term count() const;
    [[nodiscard]] Column columnAt(const std::string &path) const;
    /// `paths` are those of the type that is read.
    [[nodiscard]] HostValue load(const Address &from, const std::vector<std::string> &paths) const;
    /// The counters of `loops` may be in the index, the value and the condition under which it is stored.
    void store(const Address &to, const HostValue &value, const Term &condition,
               const std::vector<CountingLoop> &loops);
    void copy(const Term &first, const Address &from, const Term &size);
    void fill(const Term &number);
};

/// The ways to the numbers and pointers in a type.
std::vector<std::string> pathsIn(CXType type);

} // namespace clatelier
